package move

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
	"camtui/world/nav"
)

// This file is acceleration on foot, and the small sums that movers share.

// accelerate brings a walker's momentum toward a velocity, and returns the mean velocity of the step.
func (e *Entity) accelerate(goal xyz.Vec, acceleration, dt float64) xyz.Vec {
	start := e.momentum
	if !(acceleration > 0) || goal == start {
		e.momentum = goal
		return goal
	}
	change := goal.Sub(start)
	needed := change.Len() / acceleration // seconds
	spent := min(needed, dt)
	e.momentum = goal.Sub(change.Mul(1 - spent/needed))
	return e.momentum.Add(start.Sub(e.momentum).Mul(spent / dt / 2))
}

// bump takes away the momentum that a wall has stopped.
func (e *Entity) bump(wanted xyz.Vec) {
	const noticeable = 1e-3
	stopped := xyz.Vec{X: wanted.X - e.Velocity[0], Y: wanted.Y - e.Velocity[1]}
	if stopped.Dot(stopped) > noticeable*noticeable {
		into := stopped.Unit()
		e.momentum = e.momentum.Sub(into.Mul(max(0, e.momentum.Dot(into))))
	}
}

// pace is the speed at which a walker follows its route on this tick. One with an acceleration
// gathers speed, and slows for bends and for the end. A jump is always at full speed.
func (f *follower) pace(e *Entity, tick *Tick, route []nav.Place, loop bool, top float64) float64 {
	acceleration := tick.Body.Acceleration
	if acceleration == 0 || len(f.corners) == 0 || f.aboutToJump() {
		return top
	}
	var atCorner float64
	if bend, _, goesOn := f.bend(e.Position, route, loop); goesOn {
		atCorner = top * max(0, math.Cos(mgl64.DegToRad(bend)))
	}
	allowed := math.Sqrt(atCorner*atCorner + 2*acceleration*nav.Apart(e.Position, f.corners[0].At))
	gain := acceleration * tick.Dt
	return min(top, max(allowed-gain, gain), e.momentum.Len()+gain)
}

// bend is the degrees by which the way turns at the next corner, and the point that it heads for then.
func (f *follower) bend(from mgl64.Vec3, route []nav.Place, loop bool) (degrees float64, after mgl64.Vec3, goesOn bool) {
	corner := f.corners[0].At
	switch {
	case len(f.corners) > 1:
		after = f.corners[1].At
	case loop || f.next < len(route)-1:
		after = route[(f.next+1)%len(route)].Vec3(corner[2])
	default:
		return 0, after, false
	}
	return math.Abs(xyz.Wrap(yawOf(after.Sub(corner).Vec2()) - yawOf(corner.Sub(from).Vec2()))), after, true
}

// approach moves a value toward a goal by at most a step.
func approach(value, goal, step float64) float64 { return mgl64.Clamp(goal, value-step, value+step) }

// along is the unit vector of a yaw.
func along(yaw float64) mgl64.Vec2 {
	sin, cos := math.Sincos(mgl64.DegToRad(yaw))
	return mgl64.Vec2{sin, cos}
}

func yawOf(direction mgl64.Vec2) float64 { return bearing(direction[0], direction[1]) }

func bearing(east, north float64) float64 { return math.Atan2(east, north) * 180 / math.Pi }

// flat is a vector of the map, with no height.
func flat(v *mgl64.Vec2) xyz.Vec { return xyz.Vec{X: v[0], Y: v[1]} }
