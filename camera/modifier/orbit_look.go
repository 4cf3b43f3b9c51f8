package modifier

import (
	"cmp"
	"math"

	"camtui/camera"
)

// limitPitch returns the arm's pitch. It also stops the look at the limit, so that steering back
// answers at once, but not during a blend, when that would jolt the other end.
func (o *Orbit) limitPitch(f *camera.Frame) float64 {
	pitch := f.Look.Pitch + o.BasePitch
	if pitch >= o.MinPitch && pitch <= o.MaxPitch {
		return pitch
	}
	pitch = max(o.MinPitch, min(o.MaxPitch, pitch))
	if f.Leads && !f.Blend.Active {
		f.Look.Pitch = pitch - o.BasePitch
	}
	return pitch
}

// yawRange returns the middle of the yaws that are allowed, and how far they reach each way.
func (o *Orbit) yawRange() (middle, reach float64, limited bool) {
	low, high := -180.0, 180.0
	if o.MinYaw.IsSet {
		low = o.MinYaw.Value
	}
	if o.MaxYaw.IsSet {
		high = o.MaxYaw.Value
	}
	span := high - low
	if span < 0 { // the range runs through south
		span = math.Mod(span, 360) + 360
	}
	return low + span/2, span / 2, span < 360
}

// limitYaw is [Orbit.limitPitch] for the yaw. A look that it could not stop may go on round the back,
// and must not then change to the other limit.
func (o *Orbit) limitYaw(m *orbitMemory, f *camera.Frame) float64 {
	middle, reach, limited := o.yawRange()
	off := m.strayed + camera.Wrap(f.Look.Yaw-middle-m.strayed)
	m.strayed = 0
	if !limited || math.Abs(off) <= reach {
		return f.Look.Yaw
	}
	yaw := camera.Wrap(middle + math.Copysign(reach, off))
	if f.Leads && !f.Blend.Active {
		f.Look.Yaw = yaw
	} else {
		m.strayed = off
	}
	return yaw
}

// recentring is the running state of the swing back behind a target.
type recentring struct {
	yaw, rate float64 // the target's, on the last step
	fastest   float64 // of its rates
	lag       camera.Lag
	damper    camera.Damper
}

func (o *Orbit) recentre(m *recentring, f *camera.Frame, target *camera.Target) {
	if f.DT <= 0 {
		return
	}
	turned := camera.Wrap(target.Yaw - m.yaw)
	turning := m.turningTime(target, turned, f.DT)
	m.rate = math.Abs(turned) / f.DT
	m.fastest = max(m.fastest, m.rate)

	// The wait may end within this step, and so may the target's turn.
	waiting := between(o.RecentreWait-f.Look.Rested, 0, f.DT)
	if waiting == f.DT || f.Steering {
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

// turningTime is how much of a step the target spent turning. One that now faces the way it goes
// may have finished early, at the rate that it had or, from rest, at its fastest.
func (m *recentring) turningTime(target *camera.Target, turned, dt float64) float64 {
	share := math.Abs(turned) / (cmp.Or(m.rate, m.fastest) * dt)
	if !(share > 0 && share < 1) {
		return dt
	}
	course := math.Atan2(target.Velocity[0], target.Velocity[1]) * camera.Radian
	if math.Abs(camera.Wrap(course-target.Yaw)) > 1e-6 {
		return dt
	}
	return share * dt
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
	after := m.damper.Step(m.lag, turned, o.Damping.Curve, o.RecentreDamping, dt)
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
		m.lag = m.damper.Step(m.lag, next-goal, o.Damping.Curve, o.RecentreDamping, dt/steps)
		goal = next
	}
	f.Look.Yaw = camera.Wrap(middle + goal + m.lag.Gap)
}
