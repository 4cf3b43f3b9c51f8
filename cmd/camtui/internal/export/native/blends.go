package native

import (
	"maps"
	"slices"
	"strings"

	"camtui/camera"
)

// Blend is a change of shot. One with no From holds for every rig that has no blend of its own to To.
type Blend struct {
	From, To string
	Seconds  float64 // 0 cuts
	Function camera.BlendFunction
}

// Blends returns a blend to each rig, then the pairs that differ from those, under the base preset.
// The engine has a counterpart for some functions. Call it after [Cameras].
func (e *Export) Blends(functions ...camera.BlendFunction) ([]Blend, error) {
	setup := e.Scene.Camera
	base := setup.Preset("")
	starts := []string{""}
	paired := map[[2]string]bool{{"", ""}: true}
	for _, pair := range setup.Pairs {
		paired[[2]string{pair.From, pair.To}] = true
		if slices.Contains(e.rigs, pair.From) && !slices.Contains(starts, pair.From) {
			starts = append(starts, pair.From)
		}
	}
	var blends []Blend
	left := map[string]bool{}
	for _, from := range starts {
		for i, to := range e.rigs {
			if !paired[[2]string{from, ""}] && !paired[[2]string{from, to}] {
				continue
			}
			config, err := setup.BlendBetween(base, from, to)
			if err != nil {
				return nil, err
			}
			blend := Blend{from, to, duration(config), config.Function}
			if blend.Seconds > 0 {
				for _, setting := range leftOfBlend(config, functions) {
					left[setting] = true
				}
			}
			if from == "" || from != to && !blend.isLike(blends[i]) {
				blends = append(blends, blend)
			}
		}
	}
	if len(left) > 0 {
		e.omit("blends: %s", strings.Join(slices.Sorted(maps.Keys(left)), ", "))
	}
	for _, name := range setup.PresetNames() {
		if !maps.Equal(setup.Preset(name).Blend, base.Blend) {
			e.omit("preset %q: its blend", name)
		}
	}
	return blends, nil
}

func (b Blend) isLike(other Blend) bool {
	return b.Seconds == other.Seconds && b.Function == other.Function
}

func duration(c camera.BlendConfig) float64 {
	switch {
	case c.Function == camera.Cut || c.Default == 0:
		return 0
	case c.Clamp:
		return max(c.Min, min(c.Max, c.Default))
	}
	return c.Default
}

func leftOfBlend(c camera.BlendConfig, functions []camera.BlendFunction) []string {
	v := newValues(c.Params(), new(camera.DefaultBlend()).Params())
	v.Skip("default", "min", "max", "clamp", "preserve_metadata")
	if slices.Contains(functions, c.Function) {
		v.Skip("function")
	}
	for _, channel := range []string{"location", "rotation", "fov"} {
		if !v.Flag(channel) {
			v.Leave(channel)
		}
	}
	return v.left()
}
