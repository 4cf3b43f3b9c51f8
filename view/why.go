package view

import (
	"math"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/model"
	"camtui/view/canvas"
)

// explain says what a modifier did to the state on this tick.
func (s *screen) explain(rig string, section *model.Section) (string, canvas.Style) {
	effects := s.subject.Viewer.Effects(rig)
	i := slices.IndexFunc(effects, func(e camera.Effect) bool { return e.ID == section.Entry.ID })
	switch {
	case section.Entry.Bypassed:
		return "bypassed", s.dim
	case len(effects) == 0:
		return "asleep", s.dim
	case i < 0:
		return "from the next tick", s.dim
	}
	effect := &effects[i]
	if section.Entry.Position.IsFirst() {
		if effect.After.Projection == camera.Orthographic {
			return "orthographic, " + brief(effect.After.OrthoWidth) + " wide", s.dim
		}
		return "perspective, fov " + brief(effect.After.FOV), s.dim
	}
	if later := overwriter(s.Outline(), section, effect.Changed()); later != "" {
		return "overwritten by " + later, s.bad
	}
	if effect.Took >= 0.5 {
		return describe(effect, section.Sets), s.b
	}
	return describe(effect, section.Sets), s.dim
}

// overwriter names the later modifier by which all that one changed is lost, if there is one.
func overwriter(o *model.Outline, section *model.Section, changed camera.Channels) string {
	past := false
	for i := range o.Sections {
		later := &o.Sections[i]
		if past && changed != 0 && later.Entry != nil && !later.Entry.Bypassed {
			if changed &^= later.Sets; changed == 0 {
				return later.Name
			}
		}
		past = past || later == section
	}
	return ""
}

func describe(effect *camera.Effect, sets camera.Channels) string {
	before, after := &effect.Before, &effect.After
	parts := make([]string, 0, 4)
	say := func(when bool, words ...string) {
		if when {
			parts = append(parts, strings.Join(words, ""))
		}
	}
	places, aims := sets&camera.LocationChannel != 0, sets&camera.RotationChannel != 0
	moved, turned := after.Location.Sub(before.Location).Len(), after.Rotation.Sub(before.Rotation).Len()
	say(effect.Note != "", effect.Note)
	switch changed := effect.Changed(); {
	case places && effect.HasPivot:
		say(true, "boom ", fixed(after.Location.Sub(effect.Pivot).Len(), 0), " cm")
	case places && changed != 0:
		say(true, "placed at ", fixed(after.Location[0], 0), ",", fixed(after.Location[1], 0), ",", fixed(after.Location[2], 0))
	case !places:
		say(moved >= 0.5 && effect.Took < 0.5, "moved ", fixed(moved, 0), " cm")
		say(turned >= 0.05 && !aims, "turned ", fixed(turned, 1), " deg")
		say(changed&camera.RotationChannel != 0 && aims, "aimed ", fixed(after.Rotation.Yaw, 0), ", ", fixed(after.Rotation.Pitch, 0), " deg")
	}
	say(effect.Took >= 0.5, "wall took ", fixed(effect.Took, 0))
	say(math.Abs(after.FOV-before.FOV) >= 0.05, "fov to ", fixed(after.FOV, 1))
	say(math.Abs(after.OrthoWidth-before.OrthoWidth) >= 0.5, "width to ", fixed(after.OrthoWidth, 0))
	if before.Shake != after.Shake {
		say(true, "shook ", fixed(after.Shake.Offset.Sub(before.Shake.Offset).Len(), 1), " cm, ", fixed(after.Shake.Rotation.Sub(before.Shake.Rotation).Len(), 1), " deg")
	}
	say(len(parts) == 0, "no change")
	return strings.Join(parts, ", ")
}
