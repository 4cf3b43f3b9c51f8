package measure

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// The smallest jump: in centimetres, and in degrees of turn or of field of view.
const (
	JumpLength = 20
	JumpAngle  = 5
)

// Change is the difference between two poses.
type Change struct {
	Move mgl64.Vec3
	Turn camera.Rotation
	Zoom float64
}

// ChangeOf returns what leads from one pose to another.
func ChangeOf(from, to *camera.State) Change {
	return Change{to.Location.Sub(from.Location), to.Rotation.Sub(from.Rotation), to.FOV - from.FOV}
}

// Unsteered is [ChangeOf] without what the viewer steered: a turn, and the swing round the shot's
// target that goes with it. Steering accounts only for as much as the camera did turn its way.
func Unsteered(from, to *camera.State, steered camera.Rotation) Change {
	change := ChangeOf(from, to)
	followed := camera.Rotation{
		Yaw:   mgl64.Clamp(change.Turn.Yaw, min(0, steered.Yaw), max(0, steered.Yaw)),
		Pitch: mgl64.Clamp(change.Turn.Pitch, min(0, steered.Pitch), max(0, steered.Pitch)),
	}
	if followed == (camera.Rotation{}) {
		return change
	}
	change.Turn = change.Turn.Sub(followed)
	if from.HasTarget {
		before := from.Rotation.Basis()
		after := from.Rotation.Add(followed).Basis()
		arm := from.Location.Sub(from.Target)
		swing := after.ToWorld(before.ToLocal(arm)).Sub(arm)
		change.Move = change.Move.Sub(swing)
	}
	return change
}

func (c Change) minus(other Change) Change {
	return Change{c.Move.Sub(other.Move), c.Turn.Sub(other.Turn), c.Zoom - other.Zoom}
}

// Size is 1 for the smallest jump.
func (c Change) Size() float64 {
	return max(c.Move.Len()/JumpLength, c.Turn.Len()/JumpAngle, math.Abs(c.Zoom)/JumpAngle)
}
