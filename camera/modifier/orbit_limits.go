package modifier

import (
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
	switch {
	case f.LookHeld: // it may go round and round, so the nearer limit serves
	case f.Leads && !f.Blend.Active:
		f.Look.Yaw = yaw
	default:
		m.strayed = off
	}
	return yaw
}
