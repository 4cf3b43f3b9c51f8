package modifier

import (
	"math"

	"camtui/camera"
)

// recentring is the running state of the swing back behind a target. It is always a spring, whatever
// the curve of the lag: the gap opens all at once, and an exponential would whip the boom round.
type recentring struct {
	yaw    float64 // the target's, on the last step
	timer  turnTimer
	lag    camera.Lag
	damper camera.Damper
}

func (o *Orbit) recentre(m *recentring, f *camera.Frame, target *camera.Target) {
	if f.DT <= 0 {
		return
	}
	turned := camera.Wrap(target.Yaw - m.yaw)
	turning := m.timer.step(target, turned, f.DT)

	// The wait may end within this step, and so may the target's turn.
	waiting := between(o.RecentreWait-f.Look.Rested, 0, f.DT)
	if waiting == f.DT || f.Steering || f.LookHeld {
		m.lag = camera.Lag{}
		return
	}
	if waiting < turning {
		o.swing(m, f, m.yaw+turned*waiting/turning, target.Yaw, turning-waiting, maxHalvings)
	}
	if still := f.DT - max(waiting, turning); still > 0 {
		o.swing(m, f, target.Yaw, target.Yaw, still, maxHalvings)
	}
}

// swing damps the look toward a yaw that turns evenly from one angle to another.
func (o *Orbit) swing(m *recentring, f *camera.Frame, from, to, dt float64, halvings int) {
	if middle, reach, limited := o.yawRange(); limited {
		o.swingWithin(m, f, middle, reach, camera.Wrap(from-middle), camera.Wrap(to-from), dt)
		return
	}
	turned := camera.Wrap(to - from)
	// A swing under way keeps its direction until the other way is clearly shorter, and rounding does
	// not pick the side when the look is exactly opposite.
	const longest, tie = 225, 1e-6
	m.lag.Gap += camera.Wrap(f.Look.Yaw-from-m.lag.Gap-tie) + tie
	if math.Abs(m.lag.Gap) > longest {
		m.lag.Gap = camera.Wrap(m.lag.Gap)
	}
	after := m.damper.Step(m.lag, turned, camera.Spring, o.RecentreDamping, dt)
	if math.Abs(after.Gap) > longest && halvings > 0 { // it changes direction within the step
		o.swing(m, f, from, from+turned/2, dt/2, halvings-1)
		o.swing(m, f, from+turned/2, to, dt/2, halvings-1)
		return
	}
	m.lag = after
	f.Look.Yaw = camera.Wrap(to + after.Gap)
}

// swingWithin is [Orbit.swing] under limits, which may bar the short way. The target's yaw starts at
// some angle from the middle of the range.
func (o *Orbit) swingWithin(m *recentring, f *camera.Frame, middle, reach, start, turned, dt float64) {
	if math.Abs(start+turned) > 180+1e-6 { // the other limit becomes the nearer one
		side := math.Copysign(180, turned)
		share := (side - start) / turned
		o.swingWithin(m, f, middle, reach, start, turned*share, dt*share)
		o.swingWithin(m, f, middle, reach, -side, turned*(1-share), dt*(1-share))
		return
	}
	steps := substeps(dt)
	goal := between(start, -reach, reach)
	m.lag.Gap = camera.Wrap(f.Look.Yaw-middle) - goal
	for step := 1.0; step <= steps; step++ {
		next := between(start+turned*step/steps, -reach, reach)
		m.lag = m.damper.Step(m.lag, next-goal, camera.Spring, o.RecentreDamping, dt/steps)
		goal = next
	}
	f.Look.Yaw = camera.Wrap(middle + goal + m.lag.Gap)
}
