package check

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"
)

// search looks for the point nearest to the scene's own values that meets the limits. Measures jump
// and lie flat, so it uses no slopes: it tries points all over, and then ever closer round the best.
type search struct {
	*bench
	random *rand.Rand
	best   point
	excess float64
	tried  map[string]bool
}

// distance is the size of a change, with each value as a share of its range.
func (s *search) distance(p point) (sum float64) {
	for i, v := range s.varied {
		sum = math.Hypot(sum, (p[i]-v.origin)/(v.High-v.Low))
	}
	return sum
}

// at returns the tidy point with some value on each axis.
func (s *search) at(value func(axis int, v *Vary) float64) point {
	p := make(point, len(s.varied))
	for i := range p {
		p[i] = s.varied[i].tidy(value(i, &s.varied[i]))
	}
	return p
}

func (s *search) moved(from point, axis int, value float64) point {
	p := slices.Clone(from)
	p[axis] = s.varied[axis].tidy(value)
	return p
}

// run searches afresh, with a first guess that may be nil. When ctx ends, the best so far stands.
func (s *search) run(ctx context.Context, guess point, progress Progress) {
	const widest, movesPerReach, mostStalls = 0.25, 6, 3
	s.best, s.excess, s.tried = nil, math.Inf(1), map[string]bool{}
	finest := widest
	for _, v := range s.varied {
		finest = min(finest, v.notch()/(v.High-v.Low)/2)
	}
	if guess != nil { // what failed by a little is likely to be mended nearby
		s.try(ctx, []point{guess}, nil)
		s.try(ctx, s.around(widest/4), nil)
	}
	s.try(ctx, s.spread(), progress.Part(0, 0.4))
	for reach, stalls := widest, 0; reach > finest && stalls < mostStalls && s.best != nil && ctx.Err() == nil; reach /= 2 {
		progress.tell(0.4 + 0.6*math.Log(widest/reach)/math.Log(widest/finest))
		before := s.excess
		for moves := 0; moves < movesPerReach && s.try(ctx, s.around(reach), nil); moves++ {
		}
		// Far from the limits, and gaining next to nothing, finer steps would only polish a miss.
		if stalls++; s.excess == 0 || s.excess < 0.9*before {
			stalls = 0
		}
	}
	for s.best != nil && s.excess == 0 && s.try(ctx, s.homeward(0), nil) {
	}
}

// spread returns points along each axis, since a change of one value is the likeliest answer, and
// points all over the ranges.
func (s *search) spread() []point {
	const steps, perAxis = 12, 16
	origin := s.at(func(_ int, v *Vary) float64 { return v.origin })
	points := []point{origin}
	for axis, v := range s.varied {
		for step := range steps + 1 {
			points = append(points, s.moved(origin, axis, v.Low+(v.High-v.Low)*float64(step)/steps))
		}
	}
	for range perAxis * len(s.varied) {
		// Reaching past the ends makes them, and the corners, likely.
		points = append(points, s.at(func(_ int, v *Vary) float64 { return v.Low + (v.High-v.Low)*(1.3*s.random.Float64()-0.15) }))
	}
	return points
}

// homeward returns the best point with one value moved toward its origin: all the way, and by a
// share of its range or else one notch.
func (s *search) homeward(reach float64) (points []point) {
	for axis, v := range s.varied {
		way := v.origin - s.best[axis]
		step := math.Copysign(min(math.Abs(way), max(v.notch(), reach*(v.High-v.Low))), way)
		points = append(points, s.moved(s.best, axis, v.origin), s.moved(s.best, axis, s.best[axis]+step))
	}
	return points
}

// around returns points within a share of the ranges from the best.
func (s *search) around(reach float64) []point {
	const perAxis = 6
	if s.best == nil {
		return nil
	}
	points := s.homeward(reach)
	for axis, v := range s.varied {
		points = append(points, s.moved(s.best, axis, s.best[axis]+math.Copysign(reach*(v.High-v.Low), s.best[axis]-v.origin)))
	}
	for range perAxis * len(s.varied) {
		points = append(points, s.at(func(axis int, v *Vary) float64 {
			return s.best[axis] + reach*(v.High-v.Low)*(2*s.random.Float64()-1)
		}))
	}
	return points
}

// try scores points, nearest first, and reports whether one is better than the best. Past the first
// that meets the limits, whatever other cores have found is ignored.
func (s *search) try(ctx context.Context, points []point, progress Progress) (improved bool) {
	slices.SortStableFunc(points, func(a, b point) int { return cmp.Compare(s.distance(a), s.distance(b)) })
	points = slices.DeleteFunc(points, func(p point) bool {
		key := fmt.Sprint(p)
		known := s.tried[key]
		s.tried[key] = true
		return known || s.excess == 0 && s.distance(p) >= s.distance(s.best)
	})
	scores := slices.Repeat([]float64{math.Inf(1)}, len(points))
	var met atomic.Int64 // one more than the index of some point that meets them
	_ = each(ctx, len(points), progress, func(i int) {
		if found := met.Load(); found == 0 || int(found) > i {
			if scores[i] = s.score(ctx, points[i], s.excess); scores[i] == 0 {
				met.Store(int64(i) + 1)
			}
		}
	})
	for i, p := range points {
		if scores[i] < s.excess || s.best != nil && scores[i] == s.excess && s.distance(p) < s.distance(s.best) {
			s.best, s.excess, improved = p, scores[i], true
		}
	}
	return improved
}
