package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// How far from the middle to the edge of the picture each may get, when both must fit.
const (
	sharedDrift = 0.8
	enemyDrift  = 0.85
)

// The dampings of the lens. It widens about as fast as the camera rises, and narrows at leisure.
const (
	widenSeconds  = 0.35
	narrowSeconds = 1.2
)

// viewOfBoth is the shot from a place that has the pivot and the enemy either side of its middle.
func (step *avoidStep) viewOfBoth(at mgl64.Vec3) camera.State {
	middle := unit(step.pivot.Sub(at)).Add(unit(step.state.Enemy.Sub(at)))
	arm := polarOf(middle.Mul(-1))
	return camera.State{Location: at, Rotation: camera.Rotation{Yaw: arm.yaw, Pitch: -arm.elevation}, Optics: step.shown}
}

// fovForBoth is the field of view in which the pivot and the enemy both fit, from some place.
func (step *avoidStep) fovForBoth(at mgl64.Vec3) float64 {
	view := step.viewOfBoth(at)
	halfWidth := math.Tan(view.FOV/2/camera.Radian) * driftOf(&view, step.pivot) / sharedDrift
	return 2 * math.Atan(halfWidth) * camera.Radian
}

// fovLacking is the degrees by which a place needs a wider lens than the wanted shot has, or needs itself.
func (step *avoidStep) fovLacking(at mgl64.Vec3) float64 {
	if !step.state.HasEnemy || step.shown.Projection != camera.Perspective {
		return 0
	}
	return max(0, step.fovForBoth(at)-step.enoughFOV)
}

// widen moves the degrees that are added to the field of view on toward those that a place lacks.
func (step *avoidStep) widen(added float64, at mgl64.Vec3) float64 {
	goal := min(step.fovLacking(at), step.spareFOV)
	damping := narrowSeconds
	if goal > added {
		damping = widenSeconds
	}
	return added + (goal-added)*closedShare(damping, step.dt)
}

// turnToEnemy turns a view of the pivot just far enough to show the enemy too. Where both do not fit,
// the pivot comes first. Either may be as far out as the wanted shot has it.
func (step *avoidStep) turnToEnemy(rotation camera.Rotation, at mgl64.Vec3) camera.Rotation {
	const halvings = 10
	enemy := step.state.Enemy
	wanted := camera.State{Location: step.location, Rotation: step.rotation, Optics: step.shown}
	pivotLimit := max(sharedDrift, driftOf(&wanted, step.pivot))
	enemyLimit := max(enemyDrift, driftOf(&wanted, enemy))

	view := camera.State{Location: at, Rotation: rotation, Optics: step.shown}
	if driftOf(&view, enemy) <= enemyLimit {
		return rotation
	}
	turn := step.viewOfBoth(at).Rotation.Sub(rotation)
	for range halvings {
		turn = turn.Scale(0.5)
		view.Rotation = rotation.Add(turn)
		if driftOf(&view, enemy) > enemyLimit && driftOf(&view, step.pivot) < pivotLimit {
			rotation = view.Rotation
		}
	}
	return rotation
}

// enemyCostAt is what counts against a place for its view of the enemy.
func (step *avoidStep) enemyCostAt(place mgl64.Vec3) float64 {
	lacking := step.fovLacking(place)
	cost := widenCost * lacking
	if lacking > step.spareFOV || step.geometry.Sweep(place, step.state.Enemy, 0) < 1 {
		cost += enemyCost
	}
	return cost
}

// driftOf is how far a point is from the middle of a picture, where 1 is at the nearest edge.
func driftOf(view *camera.State, point mgl64.Vec3) float64 {
	screen, _ := view.Project(point)
	return 2 * max(math.Abs(screen[0]-0.5), math.Abs(screen[1]-0.5))
}
