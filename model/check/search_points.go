package check

import (
	"math"
)

// distance is the size of a change, with each value as a share of its range.
func (s *search) distance(p point) (sum float64) {
	for i, v := range s.varied {
		sum = math.Hypot(sum, (p[i]-v.origin)/(v.High-v.Low))
	}
	return sum
}

func (s *search) inRange(p point) bool {
	for i, v := range s.varied {
		if p[i] < v.Low || p[i] > v.High {
			return false
		}
	}
	return true
}

// at returns the rounded point with some value on each axis.
func (s *search) at(value func(axis int, v *Vary) float64) (p point) {
	for i := range s.varied {
		v := &s.varied[i]
		p[i] = v.noticeable(v.rounded(value(i, v)))
	}
	return p
}

// moved returns the rounded point that differs from another on one axis.
func (s *search) moved(from point, axis int, value float64) point {
	from[axis] = value
	return s.at(func(i int, _ *Vary) float64 { return from[i] })
}

// spread returns points along each axis, since a change of one value is the likeliest answer, and
// points all over the ranges.
func (s *search) spread() []point {
	steps, perAxis := 12, 16
	if len(s.runs) > 1 && len(s.varied) > 2 { // each point is dear
		steps, perAxis = 4, 8
	}
	if len(s.runs) > 1 && s.quick {
		steps, perAxis = min(steps, 8), 2*(len(s.varied)-1)
	}
	points := []point{s.at(func(_ int, v *Vary) float64 { return v.origin })}
	for axis, v := range s.varied {
		for step := range steps + 1 {
			points = append(points, s.moved(s.origin(), axis, v.Low+(v.High-v.Low)*float64(step)/float64(steps)))
		}
	}
	for range perAxis * len(s.varied) {
		// Reaching past the ends makes them, and the corners, likely.
		points = append(points, s.at(func(_ int, v *Vary) float64 { return v.Low + (v.High-v.Low)*(1.3*s.random.Float64()-0.15) }))
	}
	return points
}

// towardOrigin returns the best point with one value moved toward its origin: all the way, and by a
// share of its range or else one notch.
func (s *search) towardOrigin(reach float64) (points []point) {
	best := s.best.point
	for axis, v := range s.varied {
		way := v.origin - best[axis]
		step := math.Copysign(min(math.Abs(way), max(v.notch(), reach*(v.High-v.Low))), way)
		points = append(points, s.moved(best, axis, v.origin), s.moved(best, axis, best[axis]+step))
	}
	return points
}

// around returns points within a share of the ranges from the best.
func (s *search) around(reach float64) []point {
	perAxis := 6
	if len(s.runs) > 1 {
		perAxis = 2
	}
	best := s.best.point
	points := s.towardOrigin(reach)
	for axis, v := range s.varied {
		outward := math.Copysign(reach*(v.High-v.Low), best[axis]-v.origin)
		points = append(points, s.moved(best, axis, best[axis]+outward))
	}
	for range perAxis * len(s.varied) {
		p := s.at(func(axis int, v *Vary) float64 { return best[axis] + reach*(v.High-v.Low)*(2*s.random.Float64()-1) })
		// On many runs, a point that is hardly nearer is not worth playing them all.
		hardlyNearer := s.best.least == 0 && len(s.runs) > 1 && s.distance(p) > (1-2*worthwhile)*s.best.distance
		if !hardlyNearer {
			points = append(points, p)
		}
	}
	return points
}
