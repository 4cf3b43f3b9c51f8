package sim

import (
	"reflect"
	"slices"

	"camtui/model/scene"
)

// Retuned returns the take with each scene that it was recorded with replaced by another.
func (t *Take) Retuned(replace func(recorded *scene.Scene) *scene.Scene) *Take {
	retuned := *t
	recorded := t.start.Scene
	replacement := replace(recorded)
	if t.start.Tick == 0 {
		retuned.start = StartRuntime(replacement, t.Hz(), t.start.opening)
	} else {
		retuned.start = t.start.Clone()
		retuned.start.Use(replacement)
	}
	retuned.inputs = slices.Clone(t.inputs)
	for i := range retuned.inputs {
		in := &retuned.inputs[i]
		if in.Scene != recorded {
			recorded = in.Scene
			replacement = replace(recorded)
		}
		in.Scene = replacement
	}
	return &retuned
}

// Under returns the take as if it had been recorded with a scene's camera. The world does what it did.
func (t *Take) Under(s *scene.Scene) *Take {
	return t.Retuned(func(recorded *scene.Scene) *scene.Scene {
		sameWorld := recorded.Level == s.Level && reflect.DeepEqual(recorded.Entities, s.Entities) && reflect.DeepEqual(recorded.Volumes, s.Volumes)
		if sameWorld {
			return s
		}
		mixed := *recorded
		mixed.Camera = s.Camera
		return &mixed
	})
}

// Clip returns the stretch between two ticks as a take of its own, with at most some ticks of
// pre-roll. Under the tuning that it was recorded with, the camera does just what it did.
func (t *Take) Clip(first, last, preroll int) *Take {
	start, cues := t.Prepare(nil), t.cues
	if first-preroll > start.Tick {
		for _, cue := range cues {
			_ = start.Apply(cue) // checked when it was given
		}
		cues = nil
		for start.Tick < first-preroll {
			start.Step(t.Input(start.Tick))
		}
	}
	inputs := t.inputs[start.Tick-t.start.Tick : last-t.start.Tick]
	return &Take{start: start, inputs: slices.Clone(inputs), lead: first - start.Tick, cues: cues}
}
