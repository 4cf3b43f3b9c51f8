package scene

import (
	"fmt"

	"camtui/camera/param"
)

// blendSite is a change of shot under a preset. An empty name stands for any.
type blendSite struct{ preset, from, to string }

// bounds reports whether settings move a blend's min or max, the only two that can clash.
func bounds(settings param.Settings) bool { return settings["min"] != "" || settings["max"] != "" }

// CheckBlends refuses blend settings that contradict each other once they are combined.
func (s *Scene) CheckBlends() error {
	_, err := s.blendClash()
	return err
}

func (s *Scene) blendClash() (blendSite, error) {
	if err := s.Camera.Blend.Validate(); err != nil {
		return blendSite{}, err
	}
	sites := s.boundedSites()
	for i, name := range s.Camera.PresetNames() {
		if i > 0 && !bounds(s.Camera.Presets[i].Blend) {
			continue
		}
		preset := s.Camera.Preset(name)
		for _, site := range sites {
			if _, err := s.Camera.BlendBetween(preset, site.from, site.to); err != nil {
				site.preset = name
				return site, fmt.Errorf("%s: %w", site, err)
			}
		}
	}
	return blendSite{}, nil
}

// boundedSites lists the changes of shot that have a min or a max of their own.
func (s *Scene) boundedSites() []blendSite {
	sites := []blendSite{{}}
	for _, rig := range s.Camera.Rigs {
		if bounds(rig.Blend) {
			sites = append(sites, blendSite{to: rig.Name})
		}
	}
	for _, pair := range s.Camera.Pairs {
		if bounds(pair.Settings) {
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
