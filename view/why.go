package view

import (
	"math"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/model"
	"camtui/view/canvas"
	"camtui/view/picture"
)

// The least that shows, once rounded.
const (
	visibleLength = 0.5
	visibleAngle  = 0.05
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
	if effect.HasPivot && slices.ContainsFunc(effects[i+1:], redoesCollision) {
		wanted := *effect
		wanted.After.Location = effect.After.Location.Sub(effect.After.Pushback)
		wanted.Took = 0
		effect = &wanted
	}
	if effect.Took >= visibleLength {
		return describe(effect, section.Sets), s.b
	}
	return describe(effect, section.Sets), s.dim
}

// redoesCollision reports whether a modifier dealt with the walls afresh, as avoid does. What an
// earlier one lost to them never reached the picture.
func redoesCollision(effect camera.Effect) bool {
	return effect.After.Pushback != effect.Before.Pushback
}

// overwriter names the later modifier by which all that one changed is lost, if there is one.
func overwriter(o *model.Outline, section *model.Section, changed camera.Channels) string {
	past := false
	for i := range o.Sections {
		later := &o.Sections[i]
		runs := later.Entry != nil && !later.Entry.Bypassed
		if past && runs && changed != 0 {
			changed &^= later.Sets
			if changed == 0 {
				return later.Name
			}
		}
		past = past || later == section
	}
	return ""
}

// describe says what an effect changed. It never says "boom", which is the final pose's alone: later
// modifiers and the blend may move the camera again.
func describe(effect *camera.Effect, sets camera.Channels) string {
	before, after := &effect.Before, &effect.After
	parts := make([]string, 0, 4)
	if effect.Note != "" {
		parts = append(parts, effect.Note)
	}
	parts = describeMotion(parts, effect, sets)
	if effect.Took >= visibleLength {
		parts = append(parts, describeCollision(effect))
	}
	if math.Abs(after.FOV-before.FOV) >= visibleAngle {
		parts = append(parts, "fov to "+fixed(after.FOV, 1))
	}
	if math.Abs(after.OrthoWidth-before.OrthoWidth) >= visibleLength {
		parts = append(parts, "width to "+fixed(after.OrthoWidth, 0))
	}
	if before.Shake != after.Shake {
		moved := after.Shake.Offset.Sub(before.Shake.Offset).Len()
		turned := after.Shake.Rotation.Sub(before.Shake.Rotation).Len()
		parts = append(parts, "shook "+fixed(moved, 1)+" cm, "+fixed(turned, 1)+" deg")
	}
	if len(parts) == 0 {
		return "no change"
	}
	return strings.Join(parts, ", ")
}

// describeCollision tells a camera that a wall pulled in from one that only went round it.
func describeCollision(effect *camera.Effect) string {
	after := &effect.After
	pushed := after.HasTarget && redoesCollision(*effect)
	if pushed && picture.Shortening(after) < effect.Took/2 {
		return "moved " + fixed(effect.Took, 0) + " cm clear"
	}
	return "wall took " + fixed(effect.Took, 0)
}

func describeMotion(parts []string, effect *camera.Effect, sets camera.Channels) []string {
	before, after := &effect.Before, &effect.After
	if places := sets&camera.LocationChannel != 0; places {
		switch at := after.Location; {
		case effect.HasPivot:
			return append(parts, fixed(after.Boom(), 0)+" cm back")
		case effect.Changed() != 0:
			return append(parts, "placed at "+fixed(at[0], 0)+","+fixed(at[1], 0)+","+fixed(at[2], 0))
		}
		return parts
	}
	moved := after.Location.Sub(before.Location).Len()
	if moved >= visibleLength && effect.Took < visibleLength {
		parts = append(parts, "moved "+fixed(moved, 0)+" cm")
	}
	aims := sets&camera.RotationChannel != 0
	turned := after.Rotation.Sub(before.Rotation).Len()
	switch {
	case aims && after.Rotation != before.Rotation:
		parts = append(parts, "aimed "+fixed(after.Rotation.Yaw, 0)+", "+fixed(after.Rotation.Pitch, 0)+" deg")
	case !aims && turned >= visibleAngle:
		parts = append(parts, "turned "+fixed(turned, 1)+" deg")
	}
	return parts
}
