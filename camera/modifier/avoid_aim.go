package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// pivotDrift is how far from the middle to the side of the picture the pivot may get before the view
// turns after it. The player walks by the view's yaw, so none is taken for less.
const pivotDrift = 0.5

// aimSeconds is the damping of the aim: just enough to smooth its sudden changes.
const aimSeconds = 0.12

// reaim moves the offset from the wanted rotation on toward the one that frames the target from a
// place. The wanted shot has itself turned by steered.
func (step *avoidStep) reaim(offset, steered camera.Rotation, at mgl64.Vec3) camera.Rotation {
	goal := step.framing(at).Sub(step.rotation)
	if step.cut {
		return goal
	}
	total := steered.Add(goal.Sub(offset).Scale(closedShare(aimSeconds, step.dt)))
	most := step.TurnSpeed * step.dt
	const catchUp = 1.0 / 6 // the share of its speed that it may add to steering that is faster
	most = max(most, steered.Len()+catchUp*most)
	if size := total.Len(); size > most {
		total = total.Scale(most / size)
	}
	return offset.Add(total.Sub(steered))
}

// framing returns the rotation that has the pivot as high in the picture as the wanted shot has it,
// and not far to the side. It gives way to an enemy for as long as the pivot stays in frame.
func (step *avoidStep) framing(at mgl64.Vec3) camera.Rotation {
	arm, view := polarOf(at.Sub(step.pivot)), step.rotation
	furthest := max(pivotDrift*step.shown.FOV/2, math.Abs(step.arm.asideAt(view.Yaw)))
	if aside := arm.asideAt(view.Yaw); math.Abs(aside) > furthest {
		view.Yaw = arm.yawFor(math.Copysign(furthest, aside))
	}
	view.Pitch += camera.Wrap(arm.pitchAt(view.Yaw) - step.arm.pitchAt(step.rotation.Yaw))
	if step.state.HasEnemy {
		view = step.turnToEnemy(view, at)
	}
	steepest := max(steepestPitch, math.Abs(step.rotation.Pitch))
	view.Pitch = between(view.Pitch, -steepest, steepest)
	return view
}
