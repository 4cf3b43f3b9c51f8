package world

import "math"

// facet tests a triangle: first its plane, then its sides, and last the edges that are in the way.
func (s *sweep) facet(f *facet) {
	height := s.origin.sub(f.a).dot(f.normal)
	side := math.Copysign(1, height+touch)
	height *= side
	closing := -s.way.dot(f.normal) * side
	if min(height-touch, height-closing*s.limit) > s.radius || s.isLeaving(f) {
		return
	}
	if s.seeksContact() {
		if height <= s.gap {
			s.startsOnFacet(f, side, s.gap)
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
	from, to := s.at(reaches), s.at(parts)
	corners := [4]*vec{&f.a, &f.b, &f.c, &f.a}
	var first, last [3]float64
	for k := range 3 {
		a, b := corners[k], corners[k+1]
		outward := b.sub(*a).cross(f.normal) // as long as the edge
		first[k], last[k] = from.sub(*a).dot(outward), to.sub(*a).dot(outward)
		gap := min(first[k], last[k])
		if gap*math.Abs(gap) > reach*reach*outward.dot(outward) {
			return
		}
	}
	if near && s.startsOnFacet(f, side, s.radius) {
		return
	}
	if !near && max(first[0], first[1], first[2]) <= -edgeSlack {
		s.limit = lesser(s.limit, reaches)
		return
	}
	for k := range 3 {
		if max(first[k], last[k]) > 0 {
			s.edge(*corners[k], *corners[k+1])
		}
	}
}

func (s *sweep) startsOnFacet(f *facet, side, reach float64) bool {
	return !f.clearOf(s.origin, s.origin, reach+100*touch) && s.startsOn(f.nearest(s.origin), f.normal.scale(side))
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

// edge tests the cylinder round the edge from a to b and, past either end, the ball there.
func (s *sweep) edge(a, b vec) {
	axis, from := b.sub(a), s.origin.sub(a)
	perLength := 1 / axis.dot(axis)
	start, rate := from.dot(axis)*perLength, s.way.dot(axis)*perLength
	t := approach(from.plus(-start, axis), s.way.plus(-rate, axis), s.radius)
	if t >= s.limit {
		return
	}
	switch along := start + rate*t; {
	case along < 0:
		t = approach(from, s.way, s.radius)
	case along > 1:
		t = approach(s.origin.sub(b), s.way, s.radius)
	}
	s.limit = lesser(s.limit, t)
}

// approach is the first t from 0 on at which from + t*way is within radius of the origin, or infinity.
func approach(from, way vec, radius float64) float64 {
	closing, outside := -from.dot(way), from.dot(from)-radius*radius
	if outside < 0 {
		return 0
	}
	square := closing*closing - way.dot(way)*outside
	if min(closing, square) <= 0 {
		return math.Inf(1)
	}
	return outside / (closing + math.Sqrt(square))
}
