package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

const (
	// The limits of the camera's own motion, on top of what the wanted shot gives it.
	flightSpeed        = 900.0
	flightAcceleration = 12_000.0
	// orbitShare is the part of turn_speed at which it may go round the pivot, so that the aim keeps up.
	orbitShare = 0.6

	// Within leastGap of the body, the camera backs off by pushRate times the difference a second.
	leastGap = 45.0
	pushRate = 60.0

	// longestOnTrail is the seconds after which a camera that has not caught up cuts to its goal.
	longestOnTrail = 2.0
)

// flight moves the camera to its goal as a solid sphere, so that it is never in a wall and never jumps.
type flight struct {
	at           mgl64.Vec3
	velocity     mgl64.Vec3 // its own
	trail        route      // a way to the pivot, by where that has been
	trailStart   mgl64.Vec3 // where the camera was when that began
	trailSeconds float64    // seconds since it could last fly straight to its goal
}

// isStuck reports whether the target went where the camera cannot follow, or the level changed round it.
func (f *flight) isStuck(c clearance) bool {
	return f.trailSeconds > longestOnTrail || f.trailSeconds > 0 && !c.open(f.at, f.at)
}

func (f *flight) advance(step *avoidStep, last *wantedShot, goal mgl64.Vec3, urgent bool) {
	if step.cut {
		f.at = goal
		return
	}
	carry := f.carry(step, last, goal)
	before := f.velocity
	if step.dt > 0 {
		damping := step.Recovery
		if urgent {
			damping = step.Damping
		}
		// These two dampings in a row make a critically damped spring, with a speed that can be limited.
		const positionShare, velocityShare = 1.39, 0.35
		wanted := f.wantedVelocity(step, goal, carry, min(settleRate/(positionShare*damping), 1/step.dt))
		change := wanted.Sub(f.velocity).Mul(closedShare(velocityShare*damping, step.dt))
		f.velocity = f.velocity.Add(shortened(change, flightAcceleration*step.dt))
	}
	// With the step's mean velocity, the path is much the same at any tick rate.
	mean := before.Add(f.velocity).Mul(0.5)
	f.at = step.slide(f.at, carry.Add(mean.Mul(step.dt)))
}

// carry is how the wanted shot's move takes the camera along, so that steering is never damped.
// A camera on its way in is swung only as much as its goal is, or it would be swung behind walls.
func (f *flight) carry(step *avoidStep, last *wantedShot, goal mgl64.Vec3) mgl64.Vec3 {
	move := step.location.Sub(last.location)
	if step.rotation == last.rotation {
		return move
	}
	arm := f.at.Sub(last.pivot)
	share := min(1, (goal.Sub(step.pivot).Vec2().Len()+1)/(arm.Vec2().Len()+1))
	offset := last.pivot.Add(arm.Mul(share)).Sub(last.location)
	before, after := last.rotation.Basis(), step.rotation.Basis()
	return move.Add(after.ToWorld(before.ToLocal(offset))).Sub(offset)
}

// wantedVelocity is what the camera would like: straight to the goal, at some rate a second times
// the gap half-way through the step, or else along the trail at full speed.
func (f *flight) wantedVelocity(step *avoidStep, goal, carry mgl64.Vec3, rate float64) (wanted mgl64.Vec3) {
	speed := max(flightSpeed, 2*step.body.Velocity.Len())
	// A slimmer sphere is tried, since the real one slides past what it only brushes.
	slim := clearance{step.geometry, 0.6 * step.radius}
	if slim.open(f.at, goal) {
		f.restartTrail(goal, step.pivot)
		halfWay := f.at.Add(carry).Add(f.velocity.Mul(step.dt / 2))
		wanted = shortened(step.wayPastBody(halfWay, goal).Mul(rate), speed)
		arm := f.at.Sub(step.pivot)
		along := unit(arm).Mul(wanted.Dot(unit(arm)))
		wanted = along.Add(shortened(wanted.Sub(along), arm.Len()*mgl64.DegToRad(orbitShare*step.TurnSpeed)))
	} else {
		if f.trailSeconds == 0 {
			f.joinTrail(slim)
		}
		f.trailSeconds += step.dt
		f.extendTrail(step.clearance, step.pivot)
		way := f.nextCorner(slim, step.body, goal).Sub(f.at)
		wanted = shortened(way, speed*step.dt).Sub(carry).Mul(1 / step.dt)
	}
	return shortened(wanted.Add(f.backOff(step, goal)), speed)
}

// wayPastBody is the way from a place to the goal, tilted over the target's head if it leads through the body.
func (step *avoidStep) wayPastBody(from, goal mgl64.Vec3) mgl64.Vec3 {
	way := goal.Sub(from)
	share := step.body.Root.Sub(from).Vec2().Dot(way.Vec2()) / way.Vec2().LenSqr()
	if !(share > 0 && share < 1) {
		return way
	}
	nearest := from.Add(way.Mul(share))
	if gapTo(step.body, nearest) >= leastGap/2 {
		return way
	}
	over := mgl64.Vec3{nearest[0], nearest[1], step.body.Root[2] + step.body.Height/2 + leastGap}
	return unit(over.Sub(from)).Mul(way.Len())
}

// backOff is the velocity that keeps the camera off the body. It only steers a camera whose goal
// has more room: where there is no way round, to pass quickly is better than to hover.
func (f *flight) backOff(step *avoidStep, goal mgl64.Vec3) mgl64.Vec3 {
	gap := gapTo(step.body, f.at)
	depth := min(leastGap, gapTo(step.body, step.location)) - gap
	if depth <= 0 {
		return mgl64.Vec3{}
	}
	out := unit(fromAxis(step.body, f.at))
	const steep = 0.7
	if out[2] > steep && !step.open(f.at, f.at.Add(mgl64.Vec3{0, 0, depth})) {
		out = unit(out.Vec2().Vec3(0)) // under a ceiling, the only way out is sideways
	}
	if gapTo(step.body, goal) > gap {
		ahead := unit(goal.Sub(f.at))
		out = out.Sub(ahead.Mul(min(0, out.Dot(ahead))))
	}
	return out.Mul(depth * min(pushRate, 1/step.dt))
}

// restartTrail notes the way to the pivot while the goal is in reach, for when it no longer is.
func (f *flight) restartTrail(goal, pivot mgl64.Vec3) {
	f.trail.count, f.trailSeconds = 0, 0
	f.trailStart = f.at
	f.trail.add(goal)
	f.trail.add(pivot)
}

// joinTrail leaves the old goal out of a trail that is now needed, if the pivot was in sight without it.
func (f *flight) joinTrail(c clearance) {
	if f.trail.count > 1 && c.geometry.Sweep(f.trailStart, f.trail.corners[1], 0) >= 1 {
		f.trail.pass()
	}
}

// extendTrail adds the pivot, and drops the corners that can be cut at either end.
func (f *flight) extendTrail(c clearance, pivot mgl64.Vec3) {
	trail := &f.trail
	if c.open(f.at, pivot) {
		trail.count = 0
	} else if trail.count > 1 && c.open(trail.corners[trail.count-2], pivot) {
		trail.count--
	}
	trail.add(pivot)
	for trail.count > 1 && (f.at.Sub(trail.corners[0]).Len() < c.radius || c.open(f.at, trail.corners[1])) {
		trail.pass()
	}
}

// nextCorner is where to head for when the goal is out of reach. To dive under a lintel, or to climb
// over a wall, is a shorter way than the trail, and keeps away from the target's head.
func (f *flight) nextCorner(c clearance, body *camera.Target, goal mgl64.Vec3) mgl64.Vec3 {
	corner := mgl64.Vec3{f.at[0], f.at[1], goal[2]}
	if gap := gapTo(body, corner); gap < leastGap { // beside the body, on the goal's side of it
		beside := unit(goal.Sub(body.Root).Vec2().Vec3(0))
		corner = corner.Add(beside.Mul(leastGap - gap))
	}
	if c.open(corner, goal) && c.open(f.at, corner) {
		return corner
	}
	return f.nextOnTrail(c, goal)
}

// nextOnTrail is the trail's first corner or, since the trail leads through the target's head, a
// place near it: part of the way on to the goal, or above it.
func (f *flight) nextOnTrail(c clearance, goal mgl64.Vec3) mgl64.Vec3 {
	const headLength = 70
	corner := f.trail.corners[0]
	beyond := corner.Add(shortened(goal.Sub(corner), headLength))
	above := mgl64.Vec3{corner[0], corner[1], max(corner[2], min(f.at[2], goal[2]))}
	for _, place := range [2]mgl64.Vec3{above, beyond} {
		isReached := place.Sub(f.at).Len() < headLength/2
		if !isReached && c.open(f.at, place) {
			return place
		}
	}
	return corner
}
