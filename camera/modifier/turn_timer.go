package modifier

import (
	"cmp"
	"math"

	"camtui/camera"
)

// turnTimer works out when, within a step, a target finished turning.
type turnTimer struct {
	rate    float64 // degrees a second, on the last step
	fastest float64 // of all its rates
}

// step returns how much of a step the target spent turning by some degrees. One that now faces the
// way it goes may have finished early, at the rate that it had or, from rest, at its fastest.
func (t *turnTimer) step(target *camera.Target, turned, dt float64) float64 {
	angle, expected := math.Abs(turned), cmp.Or(t.rate, t.fastest)*dt
	t.rate = angle / dt
	t.fastest = max(t.fastest, t.rate)
	slower := angle > 1e-9 && angle < expected // a straight walk wavers by rounding
	if !slower || math.Abs(camera.Wrap(yawOf(target.Velocity)-target.Yaw)) > 1e-6 {
		return dt
	}
	return angle / expected * dt
}
