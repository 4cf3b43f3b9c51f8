package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// How far from the middle to the edge of the picture a point may get before the view turns after it.
const (
	// The player walks by the view's yaw, so the pivot drifts some way before any is taken.
	pivotDrift = 0.4
	// With an enemy to show as well, each may go further.
	sharedDrift = 0.65
	enemyDrift  = 0.8
)

const (
	aimSeconds    = 0.12 // the damping of the aim: just enough to round its corners
	steepestPitch = 89
)

// reaim moves the offset from the wanted rotation on toward the one that frames the target from a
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

// bearing is how the camera stands to a point, and how the wanted shot does.
type bearing struct{ actual, wanted polar }

// framing returns the rotation that has the pivot as high in the picture as the wanted shot has it,
// and not far to the side. It gives way to an enemy for as long as the pivot stays in frame.
func (step *avoidStep) framing(at mgl64.Vec3) camera.Rotation {
	view := step.rotation
	pivot := bearing{polarOf(at.Sub(step.pivot)), step.arm}
	if !step.state.HasEnemy {
		view.Yaw = step.yawToHold(pivot, view.Yaw, pivotDrift)
		view.Pitch = step.pitchToKeep(pivot, view.Yaw)
	} else {
		enemy := bearing{polarOf(at.Sub(step.state.Enemy)), polarOf(step.location.Sub(step.state.Enemy))}
		view.Yaw = step.yawToHold(enemy, view.Yaw, enemyDrift)
		view.Yaw = step.yawToHold(pivot, view.Yaw, sharedDrift)
		view.Pitch = step.pitchToKeep(pivot, view.Yaw)
		view.Pitch = step.pitchToHold(enemy, view, enemyDrift)
		view.Pitch = step.pitchToHold(pivot, view, sharedDrift)
	}
	steepest := max(steepestPitch, math.Abs(step.rotation.Pitch))
	view.Pitch = between(view.Pitch, -steepest, steepest)
	return view
}

// pitchToKeep has a point as high in the picture as the wanted shot has it.
func (step *avoidStep) pitchToKeep(point bearing, yaw float64) float64 {
	return step.rotation.Pitch + camera.Wrap(point.actual.pitchAt(yaw)-point.wanted.pitchAt(step.rotation.Yaw))
}

// yawToHold turns just enough to have a point within some drift, or no further out than it is wanted.
func (step *avoidStep) yawToHold(point bearing, yaw, drift float64) float64 {
	most := max(drift*step.shown.FOV/2, math.Abs(point.wanted.asideAt(step.rotation.Yaw)))
	if aside := point.actual.asideAt(yaw); math.Abs(aside) > most {
		return point.actual.yawFor(math.Copysign(most, aside))
	}
	return yaw
}

// pitchToHold is [avoidStep.yawToHold] for pitch.
func (step *avoidStep) pitchToHold(point bearing, view camera.Rotation, drift float64) float64 {
	most := max(drift*step.shown.VerticalFOV()/2, math.Abs(point.wanted.pitchAt(step.rotation.Yaw)-step.rotation.Pitch))
	centred := point.actual.pitchAt(view.Yaw)
	return between(view.Pitch, centred-most, centred+most)
}

// losesEnemy reports whether the pivot and an enemy are too far apart, from some place, to share the picture.
func (step *avoidStep) losesEnemy(at mgl64.Vec3) bool {
	if !step.state.HasEnemy {
		return false
	}
	const span = (sharedDrift + enemyDrift) / 2
	pivot, enemy := polarOf(at.Sub(step.pivot)), polarOf(at.Sub(step.state.Enemy))
	tooWide := math.Abs(pivot.asideAt(enemy.yaw)) > span*step.shown.FOV
	tooTall := math.Abs(pivot.pitchAt(enemy.yaw)+enemy.elevation) > span*step.shown.VerticalFOV()
	return tooWide || tooTall
}

// closed is the share of a gap that exponential damping closes in dt.
func closed(damping, dt float64) float64 {
	const settle = 2 * math.Ln10 // leaves 1% after the whole damping time
	if dt <= 0 {
		return 0
	}
	return 1 - math.Exp(-settle*dt/damping)
}
