package move

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
	"camtui/world"
)

// Walk is the mover of a person on foot, who goes where it is asked, slides along walls,
// climbs steps, jumps and crouches.
type Walk struct{}

// swingSpeed is how fast a walker turns to face the way it is asked to go, in degrees a second.
const swingSpeed = 720

// Traits implements [Mover].
func (Walk) Traits() Traits { return Traits{} }

// Step implements [Mover].
func (Walk) Step(e *Entity, tick Tick, in Intent) Outcome {
	in.EndJump = false
	return e.walk(&tick, &in)
}

func (e *Entity) walk(tick *Tick, in *Intent) Outcome {
	if !(tick.Dt > 0) {
		return Outcome{}
	}
	var outcome Outcome
	asked := flat(&in.Velocity)
	if len(in.Route) > 0 {
		next := e.follower.follow(e, tick, in.Route, in.Loop)
		asked, outcome.Arrived = next.velocity, next.arrived
		// A jump of the player's own would spoil one that the route needs.
		in.Jump = next.jump || in.Jump && !e.follower.aboutToJump()
		in.EndJump = in.EndJump && !e.follower.aboutToJump()
		e.momentum = asked // the follower has set the pace
	}
	if !(math.Abs(asked.X)+math.Abs(asked.Y) <= math.MaxFloat64) {
		asked = xyz.Vec{}
	}
	outcome.Steered = asked != (xyz.Vec{})

	e.Impact = 0
	e.takeShape(tick.Body, tick.Level, e.HeightFactor)
	e.crouch(tick.Body, in.Crouch, tick.Dt)
	velocity := e.accelerate(asked, tick.Body.Acceleration, tick.Dt)
	if e.footing.still && !in.Jump && velocity == (xyz.Vec{}) {
		return outcome
	}
	if in.Jump {
		e.takeOff(tick.Body)
	}
	if in.EndJump {
		e.endJump()
	}
	e.travel(velocity, tick.Gravity, tick.Dt)
	e.bump(velocity)
	if outcome.Arrived {
		e.momentum = xyz.Vec{}
	}
	if outcome.Steered {
		e.face(asked, tick.Dt)
	}
	return outcome
}

func (e *Entity) crouch(body *Body, down bool, dt float64) {
	goal := 1.0
	if down {
		goal = body.CrouchFactor
	}
	if e.HeightFactor == goal {
		return
	}
	f := &e.footing
	change := body.CrouchSpeed * dt
	factor := mgl64.Clamp(goal, e.HeightFactor-change, e.HeightFactor+change)
	if factor > e.HeightFactor {
		p := world.Probe{LookUp: body.Height}
		feet := f.stance.Feet
		f.shape.Feel(&p, f.stance, feet[0], feet[1])
		factor = mgl64.Clamp((p.Ceiling-feet[2])/body.Height, e.HeightFactor, factor)
	}
	e.HeightFactor = factor
	f.shape, f.still = body.shape(f.shape.Level, factor), false
}

// face turns the body towards a direction.
func (e *Entity) face(direction xyz.Vec, dt float64) {
	goal := bearing(direction.X, direction.Y)
	if turn := xyz.Wrap(goal - e.Yaw); math.Abs(turn) > swingSpeed*dt {
		goal = e.Yaw + math.Copysign(swingSpeed*dt, turn)
	}
	e.Yaw = xyz.Wrap(goal)
}
