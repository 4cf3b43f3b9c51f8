package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// stretch is the part of a rail that the camera keeps to. Another part may come nearer to the
// target, at a hairpin or a crossing, but takes over only once the target has clearly left this one.
type stretch struct {
	target      mgl64.Vec3
	along       float64 // the place that is abreast of it
	distance    float64 // between the two
	otherNearer bool    // another part of the rail is nearer
	receded     float64 // how much the distance has grown since
}

func stretchNearest(path spline, closed bool, target mgl64.Vec3) stretch {
	return stretchAt(path, path.nearest(target, closed), target)
}

func stretchAt(path spline, along float64, target mgl64.Vec3) stretch {
	return stretch{target: target, along: along, distance: path.at(along).at.Sub(target).Len()}
}

// after returns the stretch once the target has moved.
func (s stretch) after(path spline, closed bool, target mgl64.Vec3) stretch {
	const clearlyLeft = 250
	if target == s.target {
		return s
	}
	own := stretchAt(path, path.nearestFrom(s.along, target, closed), target)
	nearest := stretchNearest(path, closed, target)
	own.otherNearer = nearest.distance < own.distance-1
	if own.otherNearer {
		own.receded = max(0, s.receded+own.distance-s.distance)
	}
	if own.receded > clearlyLeft {
		return nearest
	}
	return own
}

// gap returns the way from one place on the path to another, the short way if it is closed.
func (m *railMemory) gap(from, to float64) float64 {
	if length := m.path.length(); m.closed && length > 0 {
		return math.Remainder(to-from, length)
	}
	return to - from
}

// speedLimit is the fastest that the camera may go while its target walks some way, or 0 for no limit.
// The nearest point leaps at the centre of a ring and at a change of stretch. With next to no damping
// to smooth that, there is always a limit, well above what keeping abreast takes.
func (r *Rail) speedLimit(walked, dt float64) float64 {
	const (
		leastDamping = 0.5 // seconds
		leastLimit   = 900
		gain         = 3 // times the target's speed
	)
	if r.MaxSpeed > 0 || r.Easing.Seconds >= leastDamping || dt <= 0 {
		return r.MaxSpeed
	}
	return max(leastLimit, gain*walked/dt)
}

// chase moves toward the place that is abreast of the target.
func (r *Rail) chase(m *railMemory, target mgl64.Vec3, dt float64, halvings int) {
	next := m.stretch.after(m.path, m.closed, target)
	moved := m.gap(m.stretch.along, next.along)
	walked := target.Sub(m.stretch.target).Len()
	leaps := math.Abs(moved) > 2*walked+1
	if halvings > 0 && (leaps || next.otherNearer != m.stretch.otherNearer) {
		r.chase(m, lerp(m.stretch.target, target, 0.5), dt/2, halvings-1)
		r.chase(m, target, dt/2, halvings-1)
		return
	}
	lag := camera.Lag{Gap: m.gap(next.along, m.along) + moved, Speed: m.speed}
	limit := r.speedLimit(walked, dt)
	steps := substeps(dt)
	moved, dt = moved/steps, dt/steps
	for range int(steps) {
		still := lag.Gap - moved
		lag = m.damper.Step(lag, moved, r.Easing.Curve, r.Easing.Seconds, dt)
		if limit > 0 {
			lag.Gap = between(lag.Gap, still-limit*dt, still+limit*dt)
			lag.Speed = between(lag.Speed, -limit, limit)
		}
	}
	m.stretch = next
	m.along = next.along + lag.Gap
	m.speed = lag.Speed
}
