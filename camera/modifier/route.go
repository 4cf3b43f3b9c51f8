package modifier

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// route is the corners of a detour, of which the first count are still to be passed.
type route struct {
	corners [6]mgl64.Vec3
	count   int
}

func (r *route) left() []mgl64.Vec3 { return r.corners[:r.count] }

// add puts a corner at the end, in place of the last one if there is no room.
func (r *route) add(corner mgl64.Vec3) {
	r.count = min(r.count+1, len(r.corners))
	r.corners[r.count-1] = corner
}

func (r *route) pass() {
	r.count = copy(r.corners[:], r.corners[1:r.count])
}

// length is that of the whole way between two ends.
func (r *route) length(from, to mgl64.Vec3) (length float64) {
	for _, corner := range r.left() {
		length += corner.Sub(from).Len()
		from = corner
	}
	return length + to.Sub(from).Len()
}

// tighten drops the corners that can be cut, and reports whether what is left is open at both ends.
func (c clearance) tighten(r *route, from, to mgl64.Vec3) bool {
	if c.open(from, to) {
		r.count = 0
		return true
	}
	for r.count > 1 && c.open(from, r.corners[1]) {
		r.pass()
	}
	return r.count > 0 && c.open(from, r.corners[0]) && c.open(r.corners[r.count-1], to)
}

// reroute keeps a route that still serves, or plans another. It reports whether there is one.
func (c clearance) reroute(r *route, from, to, subject mgl64.Vec3) (found bool) {
	if c.tighten(r, from, to) {
		return true
	}
	*r, found = c.plan(from, to, subject)
	return found
}

// travel goes some length along a route. It stops at a corner rather than cut across what is behind it.
func (c clearance) travel(r *route, from, to mgl64.Vec3, length float64) mgl64.Vec3 {
	for at := from; ; r.pass() {
		next := to
		if r.count > 0 {
			next = r.corners[0]
		}
		way := next.Sub(at)
		length -= way.Len()
		if length < 0 {
			next = at.Add(shortened(way, way.Len()+length))
		}
		if at != from && !c.open(from, next) {
			return at
		}
		at = next
		if length < 0 || r.count == 0 {
			return at
		}
	}
}

// waypoint is a place in the search for a route.
type waypoint struct {
	at       mgl64.Vec3
	cost     float64 // of the shortest known way from the start
	previous int
	done     bool
}

// plan uses A* to find the shortest way between two places by way of a few others: beside and above both
// ends, and by the subject, which both ends can usually see.
func (c clearance) plan(from, to, subject mgl64.Vec3) (r route, found bool) {
	const start, end = 0, 1
	points := append(make([]waypoint, 0, 32), waypoint{at: from}, waypoint{at: to, cost: math.Inf(1)})
	consider := func(anchor, offset mgl64.Vec3) {
		points = append(points, waypoint{at: reached(c.geometry, anchor, anchor.Add(offset), c.radius), cost: math.Inf(1)})
	}
	side := unit(mgl64.Vec3{to[1] - from[1], from[0] - to[0], 0})
	if side == (mgl64.Vec3{}) {
		side[0] = 1
	}
	for _, anchor := range [3]mgl64.Vec3{from, to, subject} {
		for _, reach := range [3]float64{100, 300, 800} {
			consider(anchor, mgl64.Vec3{0, 0, reach})
			consider(anchor, side.Mul(reach))
			consider(anchor, side.Mul(-reach))
		}
	}
	consider(subject, mgl64.Vec3{})

	for at := start; at != end; {
		here := &points[at]
		least := math.Inf(1)
		next := -1
		here.done = true
		for i := range points {
			p := &points[i]
			if p.done {
				continue
			}
			if cost := here.cost + p.at.Sub(here.at).Len(); cost < p.cost && c.open(here.at, p.at) {
				p.cost, p.previous = cost, at
			}
			if estimate := p.cost + to.Sub(p.at).Len(); estimate < least {
				least, next = estimate, i
			}
		}
		at = next
		if at < 0 {
			return route{}, false
		}
	}
	for at := points[end].previous; at != start; at = points[at].previous {
		if r.count == len(r.corners) {
			return route{}, false
		}
		r.corners[r.count] = points[at].at
		r.count++
	}
	slices.Reverse(r.left())
	return r, true
}
