package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// forecastSteps is how many moments are tried along the target's course.
const forecastSteps = 3

// The most that a forecast turns the look. Nobody keeps up a flick of the mouse.
const (
	forecastYaw   = 60
	forecastPitch = 20
)

// moment is where the pivot and the look may be.
type moment struct {
	after float64 // seconds from now
	pivot mgl64.Vec3
	turn  camera.Rotation
}

// forecast is the present, the course ahead, and a turn off it to either side.
type forecast struct {
	moments [1 + forecastSteps + 2]moment
	count   int
}

func (f *forecast) all() []moment { return f.moments[:f.count] }

func (f *forecast) add(m moment) {
	f.moments[f.count] = m
	f.count++
}

// tryFirst moves a moment to the front: one that has ruled out a bend is likely to rule out the next.
func (f *forecast) tryFirst(i int) { f.moments[0], f.moments[i] = f.moments[i], f.moments[0] }

// riseOfJump is how much higher a body that is on its way up will get, under the Earth's gravity.
func (step *avoidStep) riseOfJump() float64 {
	const gravity = 980
	body := step.body
	if !body.Airborne || body.Velocity[2] <= 0 {
		return 0
	}
	rise := body.Velocity[2] * body.Velocity[2] / (2 * gravity)
	crown := body.Root.Add(mgl64.Vec3{0, 0, max(0, body.Height/2-step.radius-1)})
	return reached(step.geometry, crown, crown.Add(mgl64.Vec3{0, 0, rise}), step.radius)[2] - crown[2]
}

// predict has the target keep its speed, sliding along walls, and the look its degrees a second.
// It starts from when the plan was due, late seconds ago, so that every tick rate plans alike.
func (step *avoidStep) predict(turning camera.Rotation, late float64) (f forecast) {
	const (
		slowestWalk = 1  // cm a second
		slowestTurn = 20 // degrees a second; less is a nudge of the aim, which will not go on
	)
	turns := turning.Len() > slowestTurn
	if !turns {
		turning = camera.Rotation{}
	}
	velocity := step.body.Velocity.Vec2().Vec3(0)
	moves := velocity.Len() > slowestWalk
	rise := step.riseOfJump()
	f.add(moment{pivot: reached(step.geometry, step.pivot, step.pivot.Sub(velocity.Mul(late)), step.radius)})
	if !moves && !turns && rise == 0 {
		return f
	}
	interval := step.Anticipation / forecastSteps
	next := f.moments[0]
	next.pivot[2] += rise
	for range forecastSteps {
		next.after += interval
		next.turn.Yaw = between(turning.Yaw*next.after, -forecastYaw, forecastYaw)
		next.turn.Pitch = between(turning.Pitch*next.after, -forecastPitch, forecastPitch)
		next.pivot = step.slide(next.pivot, velocity.Mul(interval))
		f.add(next)
	}
	if !moves || step.Margin == 0 {
		return f
	}
	// Players turn without warning, and most often just past a door, where it hides them at once.
	right := unit(mgl64.Vec3{velocity[1], -velocity[0], 0})
	for _, side := range [2]float64{-step.Margin, step.Margin} {
		aside := f.moments[1]
		aside.pivot = reached(step.geometry, aside.pivot, aside.pivot.Add(right.Mul(side)), max(step.radius, step.body.Radius))
		aside.after = step.Anticipation // it may never come, so there is no hurry
		f.add(aside)
	}
	return f
}
