package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// patience is the seconds without headway after which a walker looks for a new way, and then gives
// up on the point.
const patience = 0.5

// Walker steers a character along a route. Its zero value starts at the route's first point.
type Walker struct {
	next      int        // the route point that it is going to
	goal      mgl64.Vec2 // what that point was when the way was found
	level     *Level     // in which the way was found; nil if there is no way yet
	corners   []vec      // what is left of the way; shared
	teleports int
	closest   float64 // the nearest that it has been to the next corner
	stalled   float64 // seconds since it got any nearer
	retried   bool
}

// Rejoin picks up the route at the end of the leg nearest to the character.
func (w *Walker) Rejoin(e *Entity, route []mgl64.Vec2) {
	at, first, nearest := unpack(e.Position).flat(), w.next, math.Inf(1)
	*w = Walker{teleports: e.Teleports}
	// Starting from the current leg keeps the direction on a route that retraces its steps.
	for n := range route {
		k := (first + n) % len(route)
		a, b := route[(k+len(route)-1)%len(route)], route[k]
		if distance := nearestOnSegment(vec{a[0], a[1], 0}, vec{b[0], b[1], 0}, at).apart(at); distance < nearest-touch {
			w.next, nearest = k, distance
		}
	}
}

// Follow is the velocity that takes the character dt seconds along the route at its forward speed,
// round whatever lies between the points. A point that cannot be reached is passed as closely as
// possible. done is true once the end of a route that does not loop is reached.
func (w *Walker) Follow(level *Level, body *Body, e *Entity, route []mgl64.Vec2, loop bool, dt float64) (velocity mgl64.Vec2, done bool) {
	if len(route) == 0 {
		return mgl64.Vec2{}, true
	}
	reach := body.Speed[1] * dt
	if !(reach > 0) {
		return mgl64.Vec2{}, false
	}
	start := unpack(e.Position)
	if e.Teleports != w.teleports || w.next >= len(route) {
		w.Rejoin(e, route)
	}
	if w.level != level || w.goal != route[w.next] {
		w.plan(level, body, start, route)
	}
	w.watch(body, start, route, reach, dt)

	at := start
	for legs := 0; ; {
		if len(w.corners) == 0 {
			if done = !loop && w.next == len(route)-1; done || legs > len(route) {
				break
			}
			w.next, w.retried, legs = (w.next+1)%len(route), false, legs+1
			w.plan(level, body, at, route)
		}
		corner := w.corners[0]
		to, distance := corner, at.apart(corner)
		if distance > reach+touch {
			to = at.plus(reach/distance, corner.sub(at))
		}
		if at != start && !canCut(level, body, e, to) {
			break
		}
		if at, reach = to, greater(0, reach-distance); to != corner {
			break
		}
		w.corners, w.closest = w.corners[1:], math.Inf(1)
	}
	return mgl64.Vec2{(at.x - start.x) / dt, (at.y - start.y) / dt}, done
}

func (w *Walker) plan(level *Level, body *Body, from vec, route []mgl64.Vec2) {
	w.level, w.goal = level, route[w.next]
	way := level.trail(from, w.goal, body)
	if w.corners = way.corners; way.lost {
		// Pressing straight on slides the character out of most nooks.
		w.corners = []vec{{w.goal[0], w.goal[1], from.z}}
	}
	w.closest, w.stalled = math.Inf(1), 0
}

// watch notices a lack of headway.
func (w *Walker) watch(body *Body, at vec, route []mgl64.Vec2, reach, dt float64) {
	if len(w.corners) == 0 {
		return
	}
	if distance := at.apart(w.corners[0]); distance < w.closest-reach/4 {
		w.closest, w.stalled = distance, 0
	} else if w.stalled += dt; w.stalled > patience {
		if w.retried {
			w.corners = nil
		} else {
			w.plan(w.level, body, at, route)
		}
		w.retried = true
	}
}

// canCut reports whether a step that goes round a corner of the way may take the straight line.
func canCut(level *Level, body *Body, e *Entity, to vec) bool {
	m, feet := newMover(level, body, 1), unpack(e.Position)
	if feet.apart(to) <= m.radius/2 {
		return true
	}
	_, way := m.walk(stance{feet, e.stance.support}, to, false)
	return way != blocked
}
