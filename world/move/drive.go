package move

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
	"camtui/world"
)

// Drive is the mover of a vehicle, which goes where it points. It takes an intent's velocity as
// steering to the right and throttle, each as a share of the body's speed on that axis.
type Drive struct{}

const (
	reverseShare = 0.4 // of the top speed
	brakeFactor  = 2   // times the acceleration
	coastFactor  = 0.3
	wheelSpeed   = 6   // how much of full lock the wheel turns in a second
	fastestYaw   = 150 // degrees a second; past this the circle widens
	driveRate    = 240 // the fewest parts of a second in which the motion is worked out
)

// vehicle is the running state of a [Drive].
type vehicle struct {
	speed float64 // negative in reverse
	slip  float64 // the degrees by which its course is to the right of its heading
	wheel float64 // from -1 at full left lock to 1

	blocked bool // a wall stopped it on the last step
}

// pedals is what a driver asks for.
type pedals struct {
	steer float64 // from -1 to 1
	speed float64 // to reach; negative is reverse
	brake bool    // slow down hard, and not by coasting
}

// Traits implements [Mover].
func (Drive) Traits() Traits { return Traits{Steers: true} }

// Step implements [Mover].
func (Drive) Step(e *Entity, tick Tick, in Intent) Outcome {
	if !(tick.Dt > 0) {
		return Outcome{}
	}
	body := tick.Body
	e.Impact = 0
	e.takeShape(body, tick.Level, 1)
	asked := pedals{steer: share(in.Velocity[0], body.Speed[0]), speed: share(in.Velocity[1], body.Speed[1]) * body.Speed[1]}
	var outcome Outcome
	if len(in.Route) > 0 {
		asked, outcome.Arrived = e.follower.drive(e, &tick, in.Route, in.Loop)
	}
	outcome.Steered = asked.speed != 0 || asked.steer != 0
	if in.Jump {
		e.takeOff(body)
	}
	velocity := e.roll(body, asked, tick.Dt)
	if velocity != (mgl64.Vec2{}) || e.Airborne || !e.footing.still {
		teleports := e.Teleports
		e.travel(flat(&velocity), tick.Gravity, tick.Dt)
		if e.Teleports == teleports {
			e.scrape(velocity, tick.Dt)
		}
	}
	e.lean(&tick)
	return outcome
}

// share is a value as a part of a whole, from -1 to 1.
func share(value, whole float64) float64 {
	if math.IsNaN(value / whole) {
		return 0
	}
	return mgl64.Clamp(value/whole, -1, 1)
}

// roll works the wheel and the pedals, and returns the mean velocity that they give.
func (e *Entity) roll(body *Body, asked pedals, dt float64) (velocity mgl64.Vec2) {
	v := &e.vehicle
	if e.Airborne {
		return along(e.Yaw + v.slip).Mul(v.speed)
	}
	steps := min(math.Ceil(dt*driveRate-1e-9), driveRate)
	dt /= steps
	grip := math.Pow(0.01, dt/body.Slide)
	for range int(steps) {
		before := *v
		course := e.Yaw + v.slip
		v.wheel = approach(v.wheel, asked.steer, wheelSpeed*dt)
		v.accelerate(body, asked, dt)
		speed := (before.speed + v.speed) / 2
		rate := mgl64.Clamp(mgl64.RadToDeg(speed/body.TurnRadius), -fastestYaw, fastestYaw)
		turn := rate * (before.wheel + v.wheel) / 2 * dt
		e.Yaw += turn
		v.slip = v.slip*grip - turn*math.Sqrt(grip)
		velocity = velocity.Add(along((course + e.Yaw + v.slip) / 2).Mul(speed / steps))
	}
	e.Yaw = xyz.Wrap(e.Yaw)
	return velocity
}

func (v *vehicle) accelerate(body *Body, asked pedals, dt float64) {
	goal := max(asked.speed, -reverseShare*body.Speed[1])
	rate := body.acceleration()
	switch slows := math.Abs(goal) < math.Abs(v.speed); {
	case goal*v.speed < 0:
		goal, rate = 0, rate*brakeFactor
	case slows && asked.brake:
		rate *= brakeFactor
	case slows:
		rate *= coastFactor
	}
	v.speed = approach(v.speed, goal, rate*dt)
}

// scrape takes away the speed that a wall has stopped, and turns a glancing vehicle along the wall.
func (e *Entity) scrape(wanted mgl64.Vec2, dt float64) {
	const glancing = 50 // degrees
	moved := e.Velocity.Vec2()
	v := &e.vehicle
	v.blocked = false
	if moved.Sub(wanted).Len() <= 0.01*wanted.Len() {
		return
	}
	sign := math.Copysign(1, v.speed)
	deflected := xyz.Wrap(yawOf(moved.Mul(sign)) - e.Yaw)
	if math.Abs(deflected) > glancing || moved.Len() < 0.1*wanted.Len() {
		// It keeps a little, so that it can still steer away.
		v.speed = sign * min(math.Abs(v.speed), max(moved.Len(), crawl))
		v.slip = 0
		v.blocked = true
		return
	}
	turn := approach(0, deflected, fastestYaw*dt)
	e.Yaw = xyz.Wrap(e.Yaw + turn)
	v.slip = deflected - turn
	v.speed = sign * min(math.Abs(v.speed), moved.Len())
}

// lean tilts the body toward the lie of the ground under its wheels.
func (e *Entity) lean(tick *Tick) {
	const settle = 0.3 // seconds to close 99% of the angle
	if e.Airborne {
		return
	}
	ahead := along(e.Yaw)
	pitch := e.slope(tick, ahead)
	roll := e.slope(tick, mgl64.Vec2{-ahead[1], ahead[0]})
	left := math.Pow(0.01, tick.Dt/settle)
	e.Pitch = pitch + (e.Pitch-pitch)*left
	e.Roll = roll + (e.Roll-roll)*left
}

// slope is the degrees at which the ground rises in a direction. A wheel at a wall or over a drop does not count.
func (e *Entity) slope(tick *Tick, direction mgl64.Vec2) float64 {
	shape := &e.footing.shape
	highest := shape.Radius * world.MaxSlope
	var rise, run float64
	for _, side := range [2]float64{-1, 1} {
		wheel := e.Position.Add(direction.Mul(side * shape.Radius).Vec3(min(highest, shape.Height)))
		height := tick.Level.Ground(wheel) - e.Position[2]
		if math.Abs(height) <= highest {
			rise += side * height
			run += shape.Radius
		}
	}
	return mgl64.RadToDeg(math.Atan2(rise, run))
}
