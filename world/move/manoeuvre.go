package move

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
	"camtui/world/nav"
)

const (
	// mostManoeuvres is how many a driver tries without gaining ground, before it gives up on a point.
	mostManoeuvres = 5
	// manoeuvreSpeed is the fastest that it goes in one.
	manoeuvreSpeed = 350
)

// manoeuvre is the running state of a driver who backs out, or turns where there is little room.
type manoeuvre struct {
	stopping bool      // it is worked out once the vehicle has stopped
	arcs     []nav.Arc // what is left of it; shared
	driven   float64   // of the first arc

	tries int
	toGo  float64 // the length of the way that was left when it last gained ground
}

func (m *manoeuvre) isUnderWay() bool { return m.stopping || len(m.arcs) > 0 }

// shunt works the wheel and the pedals for one tick of a manoeuvre.
func (f *follower) shunt(e *Entity, tick *Tick, route []nav.Place) pedals {
	m, v := &f.manoeuvre, &e.vehicle
	if m.stopping {
		if v.speed == 0 && !e.Airborne {
			f.planManoeuvre(e, tick, route)
		}
		return pedals{brake: true}
	}
	arc := m.arcs[0]
	gear := math.Copysign(1, arc.Length)
	m.driven += v.speed * gear * tick.Dt
	left := math.Abs(arc.Length) - m.driven
	if left <= 0 {
		m.arcs, m.driven = m.arcs[1:], -left
		if len(m.arcs) > 0 && m.arcs[0].Length*gear < 0 {
			m.driven = left
		}
		return pedals{steer: arc.Steer, speed: v.speed}
	}
	speed := min(manoeuvreSpeed, tick.Body.Speed[1])
	for _, next := range m.arcs[1:] {
		if next.Length*gear < 0 { // it must stop to change gear
			speed = min(speed, max(crawl, math.Sqrt(brakeFactor*tick.Body.acceleration()*left)))
			break
		}
		left += math.Abs(next.Length)
	}
	v.wheel = arc.Steer // the arcs allow no time for turning it
	return pedals{steer: arc.Steer, speed: gear * speed, brake: true}
}

// planManoeuvre finds the way afresh, and the arcs that line the vehicle up with a point some way along it.
func (f *follower) planManoeuvre(e *Entity, tick *Tick, route []nav.Place) {
	body, m := tick.Body, &f.manoeuvre
	f.plan(tick, e.Position, route)
	m.stopping, m.driven = false, 0
	if toGo := wayLength(e.Position, f.corners); m.tries == 0 || toGo < m.toGo-body.TurnRadius/2 {
		m.tries, m.toGo = 0, toGo
	}
	m.tries++
	if m.tries > mostManoeuvres {
		f.corners = nil
		return
	}
	aim, corners := pointAlong(e.Position, f.corners, 1.5*body.TurnRadius)
	m.arcs = e.footing.shape.Manoeuvre(e.footing.stance, e.Yaw, body.TurnRadius, aim)
	if len(m.arcs) > 0 {
		f.corners = append([]nav.Corner{{At: aim}}, corners...)
		return
	}
	// Where no turn fits, it backs off with its nose swinging toward the way.
	off := xyz.Wrap(yawOf(aim.Sub(e.Position).Vec2()) - e.Yaw)
	m.arcs = []nav.Arc{{Steer: -math.Copysign(1, off), Length: -2 * body.Radius}}
}

func wayLength(from mgl64.Vec3, corners []nav.Corner) (length float64) {
	for _, corner := range corners {
		length += nav.Apart(from, corner.At)
		from = corner.At
	}
	return length
}

// pointAlong is the point some distance along a way, or else its end, and the corners after that.
func pointAlong(from mgl64.Vec3, corners []nav.Corner, distance float64) (mgl64.Vec3, []nav.Corner) {
	for k, corner := range corners {
		leg := nav.Apart(from, corner.At)
		if leg > distance {
			return from.Add(corner.At.Sub(from).Mul(distance / leg)), corners[k:]
		}
		from, distance = corner.At, distance-leg
	}
	return from, nil
}
