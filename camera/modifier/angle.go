package modifier

import (
	"math"

	"camtui/camera"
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
		a.sin, a.cos = sinCos(degrees)
	}
}

// wholeDegrees is the sine and cosine of -180 to 180 degrees. It never changes.
var wholeDegrees = func() (table [361]struct{ sin, cos float64 }) {
	for i := range table {
		table[i].sin, table[i].cos = math.Sincos(float64(i-180) / camera.Radian)
	}
	return table
}()

// sinCos is as accurate as [math.Sincos], which would be a quarter of the cost of a boom's step. It
// adds the angle's fraction of a degree to its whole degrees.
func sinCos(degrees float64) (sin, cos float64) {
	if !(degrees >= -180 && degrees <= 180) {
		return math.Sincos(degrees / camera.Radian)
	}
	whole := int(degrees)
	x := (degrees - float64(whole)) * (1 / camera.Radian)
	square := x * x
	sinX := x + x*square*(-1.0/6+square*(1.0/120))
	cosX := 1 + square*(-1.0/2+square*(1.0/24-square*(1.0/720)))
	base := &wholeDegrees[whole+180]
	return base.sin*cosX + base.cos*sinX, base.cos*cosX - base.sin*sinX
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
