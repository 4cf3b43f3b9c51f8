package world

import "math"

// line is a ray, or the path of a sphere's centre: origin + t*way for t from 0 to limit.
type line struct {
	origin, way vec
	perWay      vec // 1/way
	radius      float64
	limit       float64 // shrinks as hits are found
}

func (l *line) aim(origin, way vec, radius, limit float64) {
	l.origin, l.way = origin, way
	l.radius, l.limit = radius, limit
	l.perWay = vec{X: inverse(way.X), Y: inverse(way.Y), Z: inverse(way.Z)}
}

func (l *line) at(t float64) vec { return l.origin.Plus(t, l.way) }

// bounds is a box that holds all that a stretch of the line can touch, as its middle and its reach from there.
func (l *line) bounds(from, to float64) (middle, reach vec) {
	half, r := l.way.Mul((to-from)/2), l.radius+100*touch
	return l.at((from + to) / 2), vec{X: math.Abs(half.X) + r, Y: math.Abs(half.Y) + r, Z: math.Abs(half.Z) + r}
}

// between narrows enter..exit to the part of a line that lies from lo to hi on one axis.
func between(lo, hi, origin, perWay, enter, exit float64) (float64, float64) {
	a, b := (lo-origin)*perWay, (hi-origin)*perWay
	if perWay < 0 {
		a, b = b, a
	}
	return greater(enter, a), lesser(exit, b)
}

// clip is the part of the line within its radius of a block on every axis; none if enter > exit.
func (l *line) clip(b *block) (enter, exit float64) {
	r := l.radius + touch
	enter, exit = between(b.lo.Z-r, b.hi.Z+r, l.origin.Z, l.perWay.Z, 0, l.limit)
	enter, exit = between(b.lo.X-r, b.hi.X+r, l.origin.X, l.perWay.X, enter, exit)
	return between(b.lo.Y-r, b.hi.Y+r, l.origin.Y, l.perWay.Y, enter, exit)
}
