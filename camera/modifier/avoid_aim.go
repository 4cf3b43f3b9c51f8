package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

const (
	// driftShare is how far the pivot may drift from the middle to the side of the picture before the
	// view turns after it. The player walks by the view's yaw, so it is the last thing to be taken.
	driftShare = 0.4
	// aimSeconds is the damping of the aim: just enough to round its corners.
	aimSeconds    = 0.12
	steepestPitch = 89
)

// reaim moves the offset from the wanted rotation on toward the one that frames the pivot from a
// place. The wanted shot has itself turned by steered.
func (step *avoidStep) reaim(offset, steered camera.Rotation, at mgl64.Vec3) camera.Rotation {
	goal := step.framing(at).Sub(step.rotation)
	if step.cut {
		return goal
	}
	total := steered.Add(goal.Sub(offset).Scale(closed(aimSeconds, step.dt)))
	most := step.TurnSpeed * step.dt
	most = max(most, steered.Len()+most/6) // fast steering is never held back
	if size := total.Len(); size > most {
		total = total.Scale(most / size)
	}
	return offset.Add(total.Sub(steered))
}

// framing returns the rotation that has the pivot as high in the picture as the wanted shot has it,
// and not far to the side.
func (step *avoidStep) framing(at mgl64.Vec3) camera.Rotation {
	view := step.rotation
	arm := polarOf(at.Sub(step.pivot))
	drift := max(driftShare*step.state.FOV/2, math.Abs(step.arm.asideAt(view.Yaw)))
	aside := arm.asideAt(view.Yaw)
	if math.Abs(aside) > drift {
		view.Yaw = arm.yawFor(math.Copysign(drift, aside))
	}
	view.Pitch += camera.Wrap(arm.pitchAt(view.Yaw) - step.arm.pitchAt(step.rotation.Yaw))
	steepest := max(steepestPitch, math.Abs(step.rotation.Pitch))
	view.Pitch = between(view.Pitch, -steepest, steepest)
	return view
}

// closed is the share of a gap that exponential damping closes in dt.
func closed(damping, dt float64) float64 {
	const left = 0.01 // after the whole damping time
	if dt <= 0 {
		return 0
	}
	return 1 - math.Pow(left, dt/damping)
}
