package rigfile

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/tomltree"
)

// ownBlend reads the blend of a rig or a preset: seconds, "cut" or a table.
func (r *reader) ownBlend(n *node, owner string, site blendSite) param.Settings {
	where := owner + "." + BlendName
	switch {
	case n == nil:
		return nil
	case n.Kind == tomltree.Table:
		return r.settings(n, where, site)
	case n.Kind == tomltree.String && strings.EqualFold(n.Text, camera.Cut.String()):
		return param.Settings{"function": camera.Cut.String()}
	}
	if _, err := strconv.ParseFloat(n.Text, 64); err != nil {
		r.Failf(n, `%s: write seconds, "cut", or a table such as { default = 0.3, function = "ease_out" }`, where)
		return nil
	}
	var settings param.Settings
	seconds, _ := param.Find(camera.BlendOverrides(&settings), "default")
	r.Set(n, where, seconds)
	return settings
}

func (r *reader) settings(n *node, where string, site blendSite, own ...string) param.Settings {
	var settings param.Settings
	r.Params(n, where, camera.BlendOverrides(&settings), own...)
	if hasBounds(settings) {
		r.blends[site] = n
	}
	return settings
}

// blend comes after rigs and presets, because it checks their settings together with its own.
func (r *reader) blend(n *node) {
	const where = BlendName + ".pair"
	r.Params(n, BlendName, r.setup.Blend.Params(), "pair")
	r.Tables(n.Field("pair"), where, MaxPairs, func(item *node) {
		pair := camera.BlendPair{From: r.rigName(item.Field("from"), where), To: r.rigName(item.Field("to"), where)}
		pair.Settings = r.settings(item, where, blendSite{from: pair.From, to: pair.To}, "from", "to")
		r.setup.Pairs = append(r.setup.Pairs, pair)
	})
	if site, err := findClash(r.setup); err != nil {
		ofRigs := r.blends[blendSite{from: site.from, to: site.to}]
		ofPreset := r.blends[blendSite{preset: site.preset}]
		r.OK(cmp.Or(ofRigs, ofPreset, n, r.Doc.Root), "", err)
	}
}

// blendSite is a change of shot under a preset. An empty name stands for any.
type blendSite struct{ preset, from, to string }

// hasBounds reports whether settings move a blend's min or max, the only two that can clash.
func hasBounds(settings param.Settings) bool { return settings["min"] != "" || settings["max"] != "" }

// CheckBlends refuses blend settings that contradict each other once they are combined.
func CheckBlends(setup *camera.Setup) error {
	_, err := findClash(setup)
	return err
}

func findClash(setup *camera.Setup) (blendSite, error) {
	if err := setup.Blend.Validate(); err != nil {
		return blendSite{}, err
	}
	sites := boundedSites(setup)
	for i, name := range setup.PresetNames() {
		if i > 0 && !hasBounds(setup.Presets[i].Blend) {
			continue
		}
		preset := setup.Preset(name)
		for _, site := range sites {
			if _, err := setup.BlendBetween(preset, site.from, site.to); err != nil {
				site.preset = name
				return site, fmt.Errorf("%s: %w", site, err)
			}
		}
	}
	return blendSite{}, nil
}

// boundedSites lists the changes of shot that have a min or a max of their own.
func boundedSites(setup *camera.Setup) []blendSite {
	sites := []blendSite{{}}
	for _, rig := range setup.Rigs {
		if hasBounds(rig.Blend) {
			sites = append(sites, blendSite{to: rig.Name})
		}
	}
	for _, pair := range setup.Pairs {
		if hasBounds(pair.Settings) {
			sites = append(sites, blendSite{from: pair.From, to: pair.To})
		}
	}
	return sites
}

func (b blendSite) String() string {
	text := fmt.Sprintf("in preset %q", b.preset)
	if b.from != "" {
		text += fmt.Sprintf(", from rig %q", b.from)
	}
	if b.to != "" {
		text += fmt.Sprintf(", to rig %q", b.to)
	}
	return text
}
