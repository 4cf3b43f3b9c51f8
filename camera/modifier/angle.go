package modifier

import (
	"math"

	"camtui/camera"
	"camtui/internal/xyz"
)

// steepestPitch keeps a view off the vertical, where its yaw would be undefined.
const steepestPitch = 89

// angle is a sine and cosine that are worked out only when the angle changes.
type angle struct {
	degrees, sin, cos float64
}

func (a *angle) set(degrees float64) {
	if degrees != a.degrees || a.cos == 0 {
		a.degrees = degrees
		a.sin, a.cos = xyz.SinCos(degrees)
	}
}

// dampedAngle is an angle that chases a goal, the short way round.
type dampedAngle struct {
	value, goal, speed float64
	damper             camera.Damper
}

func restingAt(degrees float64) dampedAngle { return dampedAngle{value: degrees, goal: degrees} }

// held returns the angle to start a step from: its own if it may turn, else the given one.
func (t *dampedAngle) held(free bool, given float64) float64 {
	if !free {
		*t = restingAt(given)
	}
	return t.value
}

// carry turns the angle and its goal alike, with no damping.
func (t *dampedAngle) carry(degrees float64) {
	t.value = camera.Wrap(t.value + degrees)
	t.goal = camera.Wrap(t.goal + degrees)
}

func (t *dampedAngle) turn(goal float64, curve camera.Curve, seconds, dt float64) float64 {
	if goal == t.value { // nothing pulls on this axis
		t.goal = goal
	}
	moved := camera.Wrap(goal - t.goal)
	lag := camera.Lag{Gap: camera.Wrap(t.value-goal) + moved, Speed: t.speed}
	lag = t.damper.Step(lag, moved, curve, seconds, dt)
	if dt > 0 || seconds == 0 {
		t.value = camera.Wrap(goal + lag.Gap)
	}
	t.goal, t.speed = goal, lag.Speed
	return t.value
}

// asin gives the nearest answer where there is no exact one.
func asin(x float64) float64 { return math.Asin(between(x, -1, 1)) }
