package world

import "math"

// facet tests a triangle: first its plane, then its outline, and last the edges that are in the way.
func (s *sweep) facet(f *facet) {
	height := s.origin.Sub(f.a).Dot(f.normal)
	side := math.Copysign(1, height+touch)
	height *= side
	closing := -s.way.Dot(f.normal) * side
	if min(height-touch, height-closing*s.limit) > s.radius || s.isLeaving(f) {
		return
	}
	if s.seeksContact() {
		if height <= s.gap && !f.courseOf(s.origin, s.origin, s.gap+100*touch).isClear {
			s.startsOn(f.nearest(s.origin), f.normal.Mul(side))
		}
		return
	}
	near := height <= s.radius+touch
	reaches := 0.0 // when the sphere first touches the facet's plane
	if !near {
		reaches = (height - s.radius) / closing
	}
	// Once the sphere is clear of the plane again, the rest of its way cannot matter.
	reach := s.radius + 100*touch
	parts := min(s.limit, (reach+height*math.Copysign(1, closing))/math.Abs(closing))
	switch c := f.courseOf(s.at(reaches), s.at(parts), reach); {
	case c.isClear:
	case near && s.startsOn(f.nearest(s.origin), f.normal.Mul(side)):
	case !near && c.startsOver:
		s.limit = lesser(s.limit, reaches)
	default:
		s.edges(f, c.beyond)
	}
}

// course is how a stretch of line lies to a facet, seen along its normal.
type course struct {
	isClear    bool  // it stays out of reach beyond one edge
	startsOver bool  // it starts within the outline
	beyond     uint8 // a bit for each edge that some of it lies beyond
}

func (f *facet) courseOf(from, to vec, reach float64) course {
	c := course{startsOver: true}
	corners := f.ring()
	for k := range 3 {
		a, b := *corners[k], *corners[k+1]
		outward := b.Sub(a).Cross(f.normal) // as long as the edge
		first, last := from.Sub(a).Dot(outward), to.Sub(a).Dot(outward)
		if gap := min(first, last); gap*math.Abs(gap) > reach*reach*outward.Dot(outward) {
			return course{isClear: true}
		}
		if first > -edgeSlack {
			c.startsOver = false
		}
		if max(first, last) > 0 {
			c.beyond |= 1 << k
		}
	}
	return c
}

// isLeaving reports whether a facet lies behind a surface that the sphere is leaving.
func (s *sweep) isLeaving(f *facet) bool {
	for _, p := range s.leaving[:s.nLeaving] {
		if max(p.height(f.a), p.height(f.b), p.height(f.c)) <= 100*touch {
			return true
		}
	}
	return false
}

// edges tests those of a facet's edges that have a bit set.
func (s *sweep) edges(f *facet, which uint8) {
	corners := f.ring()
	for k := range 3 {
		if which>>k&1 != 0 {
			s.edge(*corners[k], *corners[k+1])
		}
	}
}

// edge tests the cylinder round the edge from a to b and, past either end, the ball there.
func (s *sweep) edge(a, b vec) {
	axis, from := b.Sub(a), s.origin.Sub(a)
	perLength := 1 / axis.Dot(axis)
	start, rate := from.Dot(axis)*perLength, s.way.Dot(axis)*perLength
	t := approach(from.Plus(-start, axis), s.way.Plus(-rate, axis), s.radius)
	if t >= s.limit {
		return
	}
	switch along := start + rate*t; {
	case along < 0:
		t = approach(from, s.way, s.radius)
	case along > 1:
		t = approach(s.origin.Sub(b), s.way, s.radius)
	}
	s.limit = lesser(s.limit, t)
}

// approach is the first t from 0 on at which from + t*way is within radius of the origin, or infinity.
func approach(from, way vec, radius float64) float64 {
	closing, outside := -from.Dot(way), from.Dot(from)-radius*radius
	if outside < 0 {
		return 0
	}
	square := closing*closing - way.Dot(way)*outside
	if min(closing, square) <= 0 {
		return math.Inf(1)
	}
	return outside / (closing + math.Sqrt(square))
}
