package modifier

import (
	"math"

	"camtui/camera"
	"camtui/camera/param"
)

// Easing is one damping with its curve.
type Easing struct {
	Seconds float64
	Curve   camera.Curve
}

func spring(seconds float64) Easing { return Easing{seconds, camera.Spring} }

func (e *Easing) params(help string) []param.Param {
	return []param.Param{param.Number("damping", &e.Seconds, param.Damping(), help).AsMain(), e.Curve.Param()}
}

func (e Easing) follow(value *camera.Smoothed, goal, dt float64) float64 {
	return value.Follow(goal, e.Curve, e.Seconds, dt)
}

// chase follows a goal that moved evenly, or approaches one that leapt as the step began.
func (e Easing) chase(value *camera.Smoothed, goal float64, leapt bool, dt float64) float64 {
	if leapt {
		return e.approach(value, goal, dt)
	}
	return e.follow(value, goal, dt)
}

func (e Easing) approach(value *camera.Smoothed, goal, dt float64) float64 {
	return value.Approach(goal, e.Curve, e.Seconds, dt)
}

// settleRate is the rate a second at which a gap closes, for a damping of one second: it leaves 1%.
const settleRate = 2 * math.Ln10

// closedShare is the share of a gap that exponential damping closes in dt.
func closedShare(damping, dt float64) float64 {
	if dt <= 0 {
		return 0
	}
	return 1 - math.Exp(-settleRate*dt/damping)
}

// substeps is how many parts a step is cut into where motion has no exact solution. Parts this short
// make the tick rate all but irrelevant.
func substeps(dt float64) float64 {
	const rate, most = 240, 64
	return between(math.Ceil(dt*rate-1e-9), 1, most)
}

// maxHalvings is how often a step is halved to find the moment of a sudden change within it.
const maxHalvings = 8
