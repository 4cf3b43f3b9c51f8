package camera

import (
	"math"

	"camtui/camera/param"
)

// Curve is the way a damped value closes a gap.
type Curve uint8

// The damping curves. Both are given in seconds to close 99% of a gap.
const (
	Exponential Curve = iota // starts at full speed
	Spring                   // critically damped: eases in as well as out
)

// What rate times settle time comes to when 1% of a gap is left.
const (
	exponentialSettle = 2 * math.Ln10     // exp(-x) = 0.01
	springSettle      = 6.638352067993813 // (1 + x) exp(-x) = 0.01
)

// Param declares the curve as a parameter.
func (c *Curve) Param() param.Param {
	return param.Choice("curve", c, []string{"exponential", "spring"}, "How damping closes a gap: at full speed from the start, or easing in")
}

// Lag is how a damped value stands to its goal.
type Lag struct {
	Gap   float64 // the value minus the goal
	Speed float64 // of the value itself; only a spring has momentum
}

// Damper steps a [Lag]. It keeps its last exponential, which seldom changes between steps.
type Damper struct {
	curve       Curve
	seconds, dt float64
	rate, decay float64
	trail       float64 // the steady gap behind a goal that moves 1 per step
}

// Step returns the lag after dt, during which the goal moved in a straight line. It solves the
// motion exactly, so the result does not depend on how time is cut into steps.
func (d *Damper) Step(lag Lag, moved float64, curve Curve, seconds, dt float64) Lag {
	const instant = 1e-9
	switch {
	case seconds < instant:
		return Lag{}
	case dt < instant:
		return Lag{lag.Gap - moved, lag.Speed}
	case d.seconds != seconds || d.dt != dt || d.curve != curve:
		d.prepare(curve, seconds, dt)
	}
	trail := moved * d.trail
	gap := lag.Gap + trail
	if curve == Exponential {
		return Lag{Gap: flush(gap*d.decay - trail)}
	}
	speed := lag.Speed - moved/dt
	drift := (speed + d.rate*gap) * dt
	return Lag{flush((gap+drift)*d.decay - trail), flush(moved/dt + (speed-d.rate*drift)*d.decay)}
}

func (d *Damper) prepare(curve Curve, seconds, dt float64) {
	rate := exponentialSettle / seconds
	order := 1.0
	if curve == Spring {
		rate, order = springSettle/seconds, 2
	}
	*d = Damper{curve, seconds, dt, rate, math.Exp(-rate * dt), order / (rate * dt)}
}

// flush ends a decay before it reaches the denormal numbers, which are slow.
func flush(value float64) float64 {
	if math.Abs(value) < 1e-12 {
		return 0
	}
	return value
}

// Smoothed is one damped number. The zero value starts at its first goal.
type Smoothed struct {
	damper  Damper
	lag     Lag
	goal    float64
	started bool
}

// Follow returns the value after dt of chasing the goal.
func (s *Smoothed) Follow(goal float64, curve Curve, seconds, dt float64) float64 {
	if s.started {
		s.lag = s.damper.Step(s.lag, goal-s.goal, curve, seconds, dt)
	}
	s.goal, s.started = goal, true
	return goal + s.lag.Gap
}

// Approach is [Smoothed.Follow] for a goal that held for the whole of dt, as a speed does.
func (s *Smoothed) Approach(goal float64, curve Curve, seconds, dt float64) float64 {
	if s.started {
		s.lag.Gap = s.lag.Gap + s.goal - goal
		s.goal = goal
	}
	return s.Follow(goal, curve, seconds, dt)
}

func (s *Smoothed) restsAt(goal float64) bool { return s.started && s.goal == goal && s.lag == Lag{} }

// Settle returns the curve's rate times its settle time.
func (c Curve) Settle() float64 {
	if c == Spring {
		return springSettle
	}
	return exponentialSettle
}
