package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/xyz"
)

// skin is the gap that a blocked camera keeps from what blocked it, in centimetres.
const skin = 0.1

// Collision keeps a camera out of geometry by sweeping a sphere from its target. The camera pulls
// in at once, holds, and then eases back out.
type Collision struct {
	Enabled    bool
	Radius     float64
	SafeOffset mgl64.Vec3
	Hold       float64
	Recovery   float64
}

func defaultCollision() Collision {
	return Collision{Enabled: true, Radius: 20, Hold: 0.2, Recovery: 0.6}
}

func (c *Collision) params() []param.Param {
	return []param.Param{
		param.Flag("collision", &c.Enabled, "Keep the camera out of walls, boxes and the ground"),
		param.Number("collision_radius", &c.Radius, param.Length(100).By(1), "Radius of the swept sphere; it always covers the near plane"),
		param.Shift("collision_safe_offset", &c.SafeOffset, "Moves the sweep's start from the pivot"),
		param.Number("collision_hold", &c.Hold, param.Time(2), "Wait before giving back length that collision took"),
		param.Number("collision_recovery", &c.Recovery, param.Damping(), "Time to give back length that collision took"),
	}
}

// probe is the running state of a [Collision].
type probe struct {
	near     nearSphere
	toPivot  leg
	shoulder leg
	arm      leg
}

// nearSphere is the radius that holds a near plane, worked out only when the optics change.
type nearSphere struct {
	projection        camera.Projection
	fov, aspect, near float64
	radius            float64
}

func (n *nearSphere) of(optics *camera.Optics) float64 {
	if n.fov != optics.FOV || n.aspect != optics.Aspect || n.near != optics.Near || n.projection != optics.Projection {
		*n = nearSphere{optics.Projection, optics.FOV, optics.Aspect, optics.Near, optics.NearRadius()}
	}
	return n.radius
}

// boom is the way from a target to where its camera wants to be.
type boom struct {
	pivot    mgl64.Vec3
	heading  *angle
	shoulder mgl64.Vec3 // from the pivot to where the arm starts
	swaps    bool       // it changes sides with the shoulders
}

// resolve moves the camera as far along the boom as it can go. Each leg starts from a place that
// the one before has shown to be free, so no offset can put the probe inside a wall.
func (c *Collision) resolve(m *probe, s *camera.State, f *camera.Frame, target *camera.Target, b *boom) {
	radius := max(c.Radius, m.near.of(&s.Optics))
	wanted := xyz.Of(&s.Location)
	from, to := xyz.Of(&b.pivot), wanted
	if safe := c.SafeOffset; safe != (mgl64.Vec3{}) {
		if b.swaps {
			safe = mirrored(safe, f)
		}
		sin, cos := b.heading.sin, b.heading.cos
		from = from.Add(xyz.Vec{X: safe[0]*cos + safe[1]*sin, Y: safe[1]*cos - safe[0]*sin, Z: safe[2]})
	}
	root := xyz.Of(&target.Root)
	offAxis := from.X != root.X || from.Y != root.Y
	pastEnds := math.Abs(from.Z-root.Z)+radius > target.Height/2
	if m.toPivot.short || offAxis || pastEnds {
		// The body is clear of walls, but a pivot outside it may not be.
		// What lowers the pivot lowers the whole arm.
		height := from.Z
		from = m.toPivot.travel(c, f, root, from, radius)
		to.Z += from.Z - height
	}
	if shoulder := xyz.Of(&b.shoulder); shoulder != (xyz.Vec{}) {
		to = c.giveWay(&m.shoulder, f, from, to, shoulder, radius)
	}
	m.arm.travel(c, f, from, to, radius).Store(&s.Location)
	if m.arm.short && m.arm.length < radius { // a body may overlap a step, and the camera is as good as in it
		s.Location, _ = clearance{f.World, radius}.free(s.Location)
	}
	xyz.Of(&s.Location).Sub(wanted).Store(&s.Pushback)
	if f.Report != nil {
		f.Report.Took = s.Pushback.Len()
	}
}

// giveWay returns where the camera wants to be, less as much of its shoulder offset as a wall on that
// side takes. The arm then keeps its length beside a wall, and the offset stays with a wall behind.
func (c *Collision) giveWay(l *leg, f *camera.Frame, from, wanted, shoulder xyz.Vec, radius float64) xyz.Vec {
	const beyond = 4 // times the arm's length: how far to look for the wall's slant
	full := shoulder.Len()
	free := full
	if share := f.World.Sweep(from.Vec3(), wanted.Vec3(), radius); share < 1 {
		arm := wanted.Sub(shoulder).Sub(from)
		bare := beyond * f.World.Sweep(from.Vec3(), from.Add(arm.Mul(beyond)).Vec3(), radius)
		if bare > share {
			// For a flat wall, the inverse of the free share is linear in the offset.
			fits := max(0, share*(bare-1)/(bare-share)*full-skin)
			sideways := smoothShare(1-share/bare, 0.15, 0.5)
			free -= sideways * (full - fits)
		}
	}
	if free == full && !l.short {
		return wanted
	}
	return wanted.Sub(shoulder.Mul(1 - l.allow(c, f.DT, free, full)/full))
}

// leg is one swept stretch, which remembers being shortened.
type leg struct {
	short  bool
	length float64
	free   float64 // on the last step
	waited float64
	damper camera.Damper
}

// travel returns how far the sphere gets on its way between two points.
func (l *leg) travel(c *Collision, f *camera.Frame, from, to xyz.Vec, radius float64) xyz.Vec {
	share := f.World.Sweep(from.Vec3(), to.Vec3(), radius)
	if share >= 1 && !l.short {
		return to
	}
	way := to.Sub(from)
	full := way.Len()
	free := full
	if share < 1 {
		free = max(0, share*full-skin)
	}
	length := l.allow(c, f.DT, free, full)
	l.short = l.short || share < 1
	if !l.short || full == 0 {
		return to
	}
	return from.Add(way.Mul(length / full))
}

// allow returns the leg's length when only part of it is free. It shortens at once, and grows after a wait.
func (l *leg) allow(c *Collision, dt, free, full float64) float64 {
	// Rounding must not decide whether a boom that slides along a wall is still being pushed.
	if !l.short || free <= l.length+1e-6 {
		l.length, l.waited = free, 0
	} else {
		l.waited += dt
	}
	if l.waited > c.Hold {
		recovering := min(dt, l.waited-c.Hold)
		gained := 0.0 // while it recovered
		if dt > 0 {
			gained = (free - l.free) * recovering / dt
		}
		lag := camera.Lag{Gap: l.length - (free - gained)}
		lag = l.damper.Step(lag, gained, camera.Exponential, c.Recovery, recovering)
		l.length = free + min(0, lag.Gap)
	}
	l.free = free
	l.short = free < full || full-l.length > 1e-3
	return l.length
}
