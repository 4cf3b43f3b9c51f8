package move

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
	"camtui/world/nav"
)

// This file is how a follower takes a vehicle along a route.

const (
	// crawl is a speed that is as good as standing, in centimetres a second.
	crawl = 60
	// fullLock is the degrees off course at which a driver steers as hard as it can.
	fullLock = 25
	// stuckAfter is the seconds against a wall after which a driver backs out.
	stuckAfter = 0.2
)

// drive works the wheel and the pedals for one tick along the route. It slows for bends, cuts the
// corners that are clear, and backs out when it is stuck or a corner is inside its turning circle.
func (f *follower) drive(e *Entity, tick *Tick, route []nav.Place, loop bool) (asked pedals, arrived bool) {
	body := tick.Body
	if !(body.Speed[1] > 0) {
		return pedals{}, false
	}
	f.keepUp(e, tick, route)
	f.stalled += tick.Dt
	if !e.vehicle.blocked {
		f.stalled = 0
	}
	if f.stalled > stuckAfter {
		f.manoeuvre.stopping = true
	}
	if f.manoeuvre.isUnderWay() {
		return f.shunt(e, tick, route), false
	}
	for legs := 0; len(f.corners) == 0 || f.hasPassed(e, tick, route, loop); legs++ {
		if len(f.corners) > 0 {
			f.corners = f.corners[1:]
		}
		if len(f.corners) > 0 {
			continue
		}
		arrived = !loop && f.next == len(route)-1
		if arrived || legs > len(route) {
			return pedals{brake: true}, arrived
		}
		f.next, f.manoeuvre = (f.next+1)%len(route), manoeuvre{}
		f.plan(tick, e.Position, route)
	}

	way := f.corners[0].At.Sub(e.Position).Vec2()
	off := xyz.Wrap(yawOf(way) - e.Yaw)
	if e.cannotTurnTo(body, way) {
		f.manoeuvre.stopping = true
	}
	speed := min(body.Speed[1]*bendShare(off), f.approachSpeed(e, body, route, loop))
	return pedals{steer: share(off, fullLock), speed: speed, brake: true}, false
}

// bendShare is the share of its top speed at which a vehicle takes a bend of some degrees.
func bendShare(degrees float64) float64 {
	const (
		gentle = 20
		sharp  = 120
		least  = 0.35
	)
	return 1 - (1-least)*mgl64.Clamp((math.Abs(degrees)-gentle)/(sharp-gentle), 0, 1)
}

// approachSpeed is the fastest from which it can still slow for the next corner.
func (f *follower) approachSpeed(e *Entity, body *Body, route []nav.Place, loop bool) float64 {
	atCorner, distance := 0.0, nav.Apart(e.Position, f.corners[0].At)
	if bend, _, goesOn := f.bend(e.Position, route, loop); goesOn {
		atCorner = body.Speed[1] * bendShare(bend)
		distance -= lead(body, bend)
	} else {
		distance -= body.Radius / 2
	}
	return max(crawl, math.Sqrt(atCorner*atCorner+brakeFactor*body.acceleration()*max(distance, 0)))
}

// lead is how far before a corner the arc starts that joins its two legs.
func lead(body *Body, bend float64) float64 {
	return body.TurnRadius * math.Tan(mgl64.DegToRad(min(bend, 90)/2))
}

// hasPassed reports whether the vehicle is at the next corner, or may turn for the one after.
func (f *follower) hasPassed(e *Entity, tick *Tick, route []nav.Place, loop bool) bool {
	corner := f.corners[0].At
	distance := nav.Apart(e.Position, corner) - math.Abs(e.vehicle.speed)*tick.Dt
	if distance <= tick.Body.Radius {
		return true
	}
	bend, after, goesOn := f.bend(e.Position, route, loop)
	missed := e.cannotTurnTo(tick.Body, corner.Sub(e.Position).Vec2())
	if !goesOn || !missed && distance > lead(tick.Body, bend)+tick.Body.Radius {
		return false
	}
	// The first few metres tell whether the cut is clear, however long the next leg is.
	if onward := after.Sub(corner); onward.Len() > tick.Body.TurnRadius {
		after = corner.Add(onward.Mul(tick.Body.TurnRadius / onward.Len()))
	}
	return e.footing.shape.Walks(e.footing.stance, after)
}

// cannotTurnTo reports whether a point, given from the vehicle, is well inside its turning circle.
func (e *Entity) cannotTurnTo(body *Body, way mgl64.Vec2) bool {
	aside := math.Abs(way.Dot(along(e.Yaw + 90)))
	middle := mgl64.Vec2{aside - body.TurnRadius, way.Dot(along(e.Yaw))}
	return middle.Len() < body.TurnRadius-body.Radius/2
}
