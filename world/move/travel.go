package move

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
	"camtui/world"
	"camtui/world/nav"
)

// This file is collision and gravity, for any mover that is simulated.

const (
	// airSlice is the longest time in the air between two looks at the ceiling and the ground.
	airSlice = 1.0 / 50
	// maxSlices bounds the work of one step. A longer step is cut short.
	maxSlices = 1 << 16
	// fallLimit is how far below everything a body falls before it is brought back.
	fallLimit = 500
	// safeDistance is about how far from the edge it comes back.
	safeDistance = 100
)

// footing is what a body remembers of its contact with the level.
type footing struct {
	stance nav.Stance // where the last step left it
	shape  nav.Shape  // the level and size for which the stance holds
	rising float64    // its upward speed while airborne
	held   bool       // it is in a jump that can still be cut short
	still  bool       // another step with no intent would change nothing

	// Two places where it had ground under its middle: recent is near, and safe is the one before.
	safe, recent mgl64.Vec3
}

// takeShape takes up any new position, size or level, and gets out of what the body is then inside.
func (e *Entity) takeShape(body *Body, level *world.Level, heightFactor float64) {
	f := &e.footing
	if body.hasShape(&f.shape, level, heightFactor) && e.Position == f.stance.Feet {
		return
	}
	shape := body.shape(level, heightFactor)
	feet := e.Position
	feet[2] = max(feet[2], shape.Level.Plain())
	if feet != f.stance.Feet {
		f.stance = nav.StanceAt(feet)
	}
	f.shape, f.still = shape, false
	var p world.Probe
	shape.Feel(&p, f.stance, feet[0], feet[1])
	f.stance.Support = p.Support
	if p.Buried || shape.InShell(feet) {
		e.escape()
	}
}

func (e *Entity) escape() {
	f := &e.footing
	if stance, found := f.shape.NearestRoom(f.stance.Feet); found {
		f.stance, f.rising = stance, 0
		e.Airborne = false
	}
}

// travel moves the body at a velocity, in slices so short that nothing can be passed through.
func (e *Entity) travel(velocity xyz.Vec, gravity, dt float64) {
	f := &e.footing
	start, support := xyz.Of(&f.stance.Feet), f.stance.Support
	teleports := e.Teleports
	speed := velocity.Level()
	reach := min(f.shape.Radius/3, f.shape.Step/2)
	for n, left := 0, dt; left > 0 && n < maxSlices; n++ {
		slice := left
		if speed*slice > reach {
			slice = reach / speed
		}
		if e.Airborne {
			slice = min(slice, airSlice)
		}
		left -= slice
		e.slice(velocity.Mul(slice), gravity, slice)
	}
	end := xyz.Of(&f.stance.Feet)
	end.Store(&e.Position)
	end.Sub(start).Mul(1 / dt).Store(&e.Velocity)
	if e.Teleports != teleports {
		e.Velocity = mgl64.Vec3{}
	}
	f.still = end == start && f.stance.Support == support && !e.Airborne
	if e.Airborne && e.Position[2] < f.shape.Level.Lowest()-fallLimit {
		e.comeBack()
	}
}

// comeBack returns a body that has fallen out of the level to where it last stood safely, or near
// there if the level has changed since.
func (e *Entity) comeBack() {
	shape, at := e.footing.shape, e.footing.safe
	if _, fits := shape.Stand(nav.On(at)); !fits {
		if stance, found := shape.NearestRoom(at); found {
			at = stance.Feet
		} else {
			at = respawn(shape, at)
		}
	}
	e.Teleport(at)
}

func respawn(shape nav.Shape, last mgl64.Vec3) mgl64.Vec3 {
	agent := &nav.Agent{Shape: shape}
	if shape.SideOn {
		return agent.SideSpawn(last)
	}
	return agent.Spawn()
}

// takeOff starts a jump, if there is ground under the feet.
func (e *Entity) takeOff(body *Body) {
	if !e.Airborne && body.JumpSpeed > 0 {
		e.Airborne = true
		e.footing.rising = body.JumpSpeed
		e.footing.held = true
	}
}

// endJump takes most of the upward speed out of a jump, once.
func (e *Entity) endJump() {
	const kept = 0.4
	if f := &e.footing; f.held && f.rising > 0 {
		f.rising *= kept
		f.held = false
	}
}

func (e *Entity) slice(move xyz.Vec, gravity, dt float64) {
	f := &e.footing
	shape := f.shape
	p := world.Probe{LookUp: f.rising*dt + shape.Height}
	// A body that is wedged, as between two steep slopes, squeezes through as a thinner one.
	for !shape.Slide(&p, &f.stance, move.X, move.Y) {
		shape.Radius /= 2
		move = move.Mul(0.5)
		if shape.Radius < nav.MinRadius {
			e.escape()
			e.Teleports++ // it did not travel there, so a camera must not chase it through the wall
			return
		}
	}
	z := f.stance.Feet[2]
	rest := shape.Rest(&p, z)
	switch {
	case e.Airborne:
		z = e.fly(z, rest, p.Ceiling-shape.Height, gravity, dt)
	case rest < z-shape.Step-nav.Touch:
		e.Airborne, f.rising = true, 0
	default:
		z = rest
	}
	feet := xyz.Vec{X: inRange(p.X), Y: inRange(p.Y), Z: z}
	feet.Store(&f.stance.Feet)
	f.stance.Support = p.Support
	since := feet.Sub(xyz.Of(&f.recent))
	if z == p.Ground && since.X*since.X+since.Y*since.Y > safeDistance*safeDistance {
		f.safe, f.recent = f.recent, f.stance.Feet
	}
}

func inRange(v float64) float64 { return mgl64.Clamp(v, -world.MaxCoordinate, world.MaxCoordinate) }

// fly is the height after dt of free fall from z, for feet that have room from floor to roof.
func (e *Entity) fly(z, floor, roof, gravity, dt float64) float64 {
	f := &e.footing
	speed := f.rising
	next := z + speed*dt - gravity*dt*dt/2
	f.rising -= gravity * dt
	if next > roof && next > z {
		next, f.rising = max(roof, z), min(f.rising, 0)
	}
	if next > floor+nav.Touch/1000 {
		return min(next, world.MaxCoordinate)
	}
	if f.rising <= 0 {
		e.Impact = math.Sqrt(speed*speed + 2*gravity*max(z-floor, 0))
		e.Airborne, f.rising = false, 0
	}
	return floor
}
