package scene

import (
	"errors"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/internal/tomltree"
)

func (r *reader) rigs(list *node) {
	r.rigNames, r.blends = map[string]*node{}, map[blendSite]*node{}
	if list == nil || list.Kind == tomltree.Array && len(list.Items) == 0 {
		r.failf(r.doc.Root, `the scene has no rig; add [[rig]] with name = "follow", then [[rig.modifier]] with kind = "orbit"`)
	}
	r.tables(list, "rig", MaxRigs, func(n *node) {
		rig := camera.NewRig(r.name(n, "rig", "", r.rigNames, BlendName, camera.FinalName))
		r.check(n, rig.Name, rig.Params(), "name", camera.LensName, BlendName, "modifier")
		if lens := r.table(n.Field(camera.LensName)); lens != nil {
			r.configure(lens, rig.Name+"."+camera.LensName, rig.Stack.Entries()[0].Modifier)
		}
		rig.Blend = r.ownBlend(n.Field(BlendName), rig.Name, blendSite{to: rig.Name})
		r.modifiers(rig, n.Field("modifier"))
		r.Camera.Rigs = append(r.Camera.Rigs, rig)
	})
}

func (r *reader) configure(n *node, where string, m camera.Modifier, own ...string) {
	if r.check(n, where, camera.Describe(m).Params, own...) {
		r.ok(n, where, camera.Validate(m))
	}
}

func (r *reader) modifiers(rig *camera.Rig, list *node) {
	header, names := "rig.modifier", map[string]*node{}
	if rig == r.Camera.Final {
		header = camera.FinalName + ".modifier"
	}
	r.tables(list, header, MaxModifiers-len(rig.Stack.Entries()), func(n *node) {
		m := r.ofKind(n, rig.Name)
		if m == nil {
			return
		}
		name := r.name(n, "modifier", strings.ToLower(n.Field("kind").Text), names, BlendName, camera.LensName)
		where, position, bypassed := rig.Name+"."+name, rig.Stack.End(), false
		if given := n.Field("position"); given != nil {
			if exact, err := camera.ParsePosition(given.Text); r.ok(given, where, err) {
				position = exact
			}
		}
		if given := n.Field("bypass"); given != nil {
			r.set(given, where, param.Flag("bypass", &bypassed, ""))
		}
		r.configure(n, where, m, "kind", "name", "position", "bypass")
		if id := rig.Stack.AddNamed(name, position, m).ID; bypassed {
			rig.Stack.Bypass(id, true)
		}
	})
}

// ofKind returns a modifier of the kind that a table names, or nil.
func (r *reader) ofKind(table *node, where string) camera.Modifier {
	n := table.Field("kind")
	if n == nil {
		r.failf(table, "%s: this modifier has no kind; add one of: %s", where, strings.Join(modifier.Kinds(), ", "))
	}
	kind, given := r.text(n)
	if !given {
		return nil
	}
	if r.kinds[kind] == nil {
		m, err := modifier.New(kind)
		if _, isLens := m.(*camera.Lens); isLens {
			err = errors.New("a rig has one lens, which is always first; write it as lens = { fov = 80 } under [[rig]]")
		}
		if !r.ok(n, where, err) {
			return nil
		}
		r.kinds[kind] = m
	}
	return modifier.Clone(r.kinds[kind])
}

// rigName reads the name of one of the scene's rigs.
func (r *reader) rigName(n *node, where string) string {
	name, given := r.text(n)
	if given && r.rigNames[name] == nil && len(r.rigNames) > 0 {
		r.ok(n, where, param.Unknown("rig", name, r.Camera.RigNames()))
	}
	return name
}

// ownBlend reads the blend of a rig or a preset: seconds, "cut" or a table.
func (r *reader) ownBlend(n *node, where string, site blendSite) param.Settings {
	switch where += "." + BlendName; {
	case n == nil:
		return nil
	case n.Kind == tomltree.Table:
		return r.settings(n, where, site)
	case n.Kind == tomltree.String && strings.EqualFold(n.Text, camera.Cut.String()):
		return param.Settings{"function": camera.Cut.String()}
	}
	var settings param.Settings
	if _, err := strconv.ParseFloat(n.Text, 64); err == nil {
		seconds, _ := param.Find(blendOverrides(&settings), "default")
		r.set(n, where, seconds)
	} else {
		r.failf(n, `%s: write seconds, "cut", or a table such as { default = 0.3, function = "ease_out" }`, where)
	}
	return settings
}

func blendOverrides(settings *param.Settings) []param.Param {
	return param.Overrides(settings, new(camera.DefaultBlend()).Params())
}

func (r *reader) settings(n *node, where string, site blendSite, own ...string) param.Settings {
	var settings param.Settings
	r.check(n, where, blendOverrides(&settings), own...)
	if bounds(settings) {
		r.blends[site] = n
	}
	return settings
}

// blend comes after rigs and presets, because it checks their settings together with its own.
func (r *reader) blend(n *node) {
	const where = BlendName + ".pair"
	r.check(n, BlendName, r.Camera.Blend.Params(), "pair")
	r.tables(n.Field("pair"), where, MaxPairs, func(item *node) {
		pair := camera.BlendPair{From: r.rigName(item.Field("from"), where), To: r.rigName(item.Field("to"), where)}
		pair.Settings = r.settings(item, where, blendSite{from: pair.From, to: pair.To}, "from", "to")
		r.Camera.Pairs = append(r.Camera.Pairs, pair)
	})
	if site, err := r.blendClash(); err != nil {
		for _, culprit := range []*node{r.blends[blendSite{from: site.from, to: site.to}], r.blends[blendSite{preset: site.preset}], n, r.doc.Root} {
			if culprit != nil {
				r.ok(culprit, "", err)
				return
			}
		}
	}
}
