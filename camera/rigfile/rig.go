package rigfile

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/internal/tomlparam"
	"camtui/internal/tomltree"
	"camtui/internal/wording"
)

func (r *reader) rigs(list *node) {
	if list == nil || list.Kind == tomltree.Array && len(list.Items) == 0 {
		r.Failf(r.Doc.Root, `the scene has no rig; add [[rig]] with name = "follow", then [[rig.modifier]] with kind = "orbit"`)
	}
	r.Tables(list, "rig", MaxRigs, func(n *node) {
		rig := camera.NewRig(r.UniqueName(n, "rig", "", r.rigNames, BlendName, camera.FinalName))
		r.Params(n, rig.Name, rig.Params(), "name", camera.LensName, BlendName, "modifier")
		if lens := r.Table(n.Field(camera.LensName)); lens != nil {
			r.configure(lens, rig.Name+"."+camera.LensName, rig.Stack.Entries()[0].Modifier)
		}
		rig.Blend = r.ownBlend(n.Field(BlendName), rig.Name, blendSite{to: rig.Name})
		r.modifiers(rig, n.Field("modifier"), "rig.modifier")
		r.setup.Rigs = append(r.setup.Rigs, rig)
	})
}

func (r *reader) final(n *node) {
	r.Params(n, camera.FinalName, nil, "modifier")
	r.modifiers(r.setup.Final, n.Field("modifier"), camera.FinalName+".modifier")
}

func (r *reader) configure(n *node, where string, m camera.Modifier, own ...string) {
	if r.Params(n, where, camera.Describe(m).Accepted(), own...) {
		r.OK(n, where, camera.Validate(m))
	}
}

func (r *reader) modifiers(rig *camera.Rig, list *node, header string) {
	names := tomlparam.Names{}
	r.Tables(list, header, MaxModifiers-len(rig.Stack.Entries()), func(n *node) {
		m := r.ofKind(n, rig.Name)
		if m == nil {
			return
		}
		name := r.UniqueName(n, "modifier", strings.ToLower(n.Field("kind").Text), names, BlendName, camera.LensName)
		where := rig.Name + "." + name
		position := r.position(n.Field("position"), where, rig.Stack.End())
		bypassed := false
		if given := n.Field("bypass"); given != nil {
			r.Set(given, where, param.Flag("bypass", &bypassed, ""))
		}
		r.configure(n, where, m, "kind", "name", "position", "bypass")
		handle := rig.Stack.AddNamed(name, position, m)
		if bypassed {
			rig.Stack.Bypass(handle.ID, true)
		}
	})
}

func (r *reader) position(n *node, where string, fallback camera.Position) camera.Position {
	if n == nil {
		return fallback
	}
	position, err := camera.ParsePosition(n.Text)
	if !r.OK(n, where, err) {
		return fallback
	}
	return position
}

// ofKind returns a modifier of the kind that a table names, or nil.
func (r *reader) ofKind(table *node, where string) camera.Modifier {
	n := table.Field("kind")
	if n == nil {
		r.Failf(table, "%s: this modifier has no kind; add one of: %s", where, strings.Join(r.kindNames(), ", "))
	}
	kind, given := r.Text(n)
	if !given {
		return nil
	}
	defaults, err := r.defaultsOf(kind)
	if !r.OK(n, where, err) {
		return nil
	}
	return modifier.Clone(defaults)
}

func (r *reader) defaultsOf(kind string) (camera.Describer, error) {
	key := strings.ToLower(kind)
	if key == camera.LensName {
		return nil, errors.New("a rig has one lens, which is always first; write it as lens = { fov = 80 } under [[rig]]")
	}
	if r.kinds[key] == nil {
		builtIn, err := modifier.New(kind)
		if err != nil {
			return nil, wording.Unknown("kind", kind, r.kindNames())
		}
		r.kinds[key] = builtIn
	}
	return r.kinds[key], nil
}

// kindNames lists the built-in kinds, and then the game's own.
func (r *reader) kindNames() []string {
	names := modifier.Kinds()
	for _, name := range slices.Sorted(maps.Keys(r.kinds)) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// rigName reads the name of one of the file's rigs.
func (r *reader) rigName(n *node, where string) string {
	name, given := r.Text(n)
	if given && r.rigNames[name] == nil && len(r.rigNames) > 0 {
		r.OK(n, where, wording.Unknown("rig", name, r.setup.RigNames()))
	}
	return name
}
