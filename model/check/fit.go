package check

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// poseError is how one pose differs from another, all in centimetres: place, rotation and zoom.
type poseError [7]float64

func (e *poseError) dot(other *poseError) (sum float64) {
	for i := range e {
		sum += e[i] * other[i]
	}
	return sum
}

// size is the error's length, rounded off below a centimetre so that it has a slope at 0. Squares
// would let a few moments that no value can mend, such as another collision, pull the whole fit.
func (e *poseError) size() float64 { return math.Sqrt(1 + e.dot(e)) }

// fitter minimises the mean size of some errors by Levenberg-Marquardt steps, with reweighting.
type fitter struct {
	varied   []Vary
	errorsAt func(point) []poseError // nil for values that clash
}

// attempt is a point that has been tried.
type attempt struct {
	point  point
	errors []poseError
	cost   float64
}

func (f *fitter) try(p point) attempt {
	a := attempt{point: p, errors: f.errorsAt(p), cost: math.Inf(1)}
	if a.errors != nil {
		sum := 0.0
		for i := range a.errors {
			sum += a.errors[i].size() - 1
		}
		a.cost = sum / float64(len(a.errors))
	}
	return a
}

func (f *fitter) tryAll(ctx context.Context, points []point) []attempt {
	attempts := make([]attempt, len(points))
	for i := range attempts {
		attempts[i] = attempt{point: points[i], cost: math.Inf(1)}
	}
	_ = each(ctx, len(points), nil, func(i int) { attempts[i] = f.try(points[i]) }) // callers heed ctx
	return attempts
}

func byCost(a, b attempt) int { return cmp.Compare(a.cost, b.cost) }

// with returns a point with one value changed, and brought into its range.
func (f *fitter) with(p point, i int, value float64) point {
	p[i] = max(f.varied[i].Low, min(f.varied[i].High, value))
	return p
}

// fit descends from the best few of some scattered points, among them the scene's own.
func (f *fitter) fit(ctx context.Context, origin point, random *rand.Rand, thorough bool, progress Progress) attempt {
	const perfect = 1e-6
	scattered, descents := 4, 1
	if thorough {
		scattered, descents = 8+4*len(f.varied), 3
	}
	points := make([]point, scattered)
	for i := range points {
		points[i] = origin
	}
	for axis, v := range f.varied {
		origin = f.with(origin, axis, origin[axis])
		for i, slot := range random.Perm(scattered) { // one in each slice of the range
			points[i] = f.with(points[i], axis, v.Low+(v.High-v.Low)*(float64(slot)+random.Float64())/float64(scattered))
		}
	}
	starts := append([]attempt{f.try(origin)}, f.tryAll(ctx, points)...)
	slices.SortStableFunc(starts, byCost)
	best := starts[0]
	for i, start := range starts[:descents] {
		if best.cost < perfect || start.errors == nil {
			break
		}
		part := progress.Part(float64(i)/float64(descents), float64(i+1)/float64(descents))
		found := f.descend(ctx, start, part)
		agrees := i > 0 && math.Abs(found.cost-best.cost) < 0.01*best.cost+1e-3
		best = slices.MinFunc([]attempt{best, found}, byCost)
		if agrees { // two ways led to the same place
			break
		}
	}
	return best
}

func (f *fitter) descend(ctx context.Context, now attempt, progress Progress) attempt {
	const (
		mostSteps   = 40
		leastGain   = 1e-4
		mostDamping = 1e4
	)
	damping := 1e-3
	for step := 0; step < mostSteps && ctx.Err() == nil; step++ {
		progress.tell(1 - math.Exp(-float64(step)/5))
		equations := f.linearise(ctx, now)
		next := now
		for next.cost >= now.cost && damping < mostDamping && ctx.Err() == nil {
			// Reweighting makes steps too short, so a longer one is tried beside each.
			move := equations.solve(damping)
			next = slices.MinFunc(f.tryAll(ctx, []point{f.moved(now.point, move, 1), f.moved(now.point, move, 2)}), byCost)
			damping *= 10
		}
		damping /= 100
		if next.cost >= now.cost {
			break
		}
		gain := now.cost - next.cost
		now = next
		if gain < leastGain*now.cost+1e-7 {
			break
		}
	}
	return now
}

// moved adds a multiple of a move, which is in shares of the ranges.
func (f *fitter) moved(p point, move []float64, times float64) point {
	for i, v := range f.varied {
		p = f.with(p, i, p[i]+times*move[i]*(v.High-v.Low))
	}
	return p
}

// simplify gives each value back as it was, or else rounds it, as far as that costs next to nothing.
func (f *fitter) simplify(best attempt, origin point) attempt {
	const finest = 3 // decimals beyond those of a search
	allowed := best.cost*1.001 + 1e-4
	for i, v := range f.varied {
		choices := []float64{origin[i]}
		for range finest + 1 {
			choices = append(choices, v.rounded(best.point[i]))
			v.decimals++
		}
		for n, value := range choices {
			tried := f.try(f.with(best.point, i, value))
			if tried.cost <= allowed || n == len(choices)-1 && tried.errors != nil {
				best = tried
				break
			}
		}
	}
	return best
}

// isInert reports whether a value makes no difference from one end of its range to the other.
func (f *fitter) isInert(at attempt, i int) bool {
	same := func(value float64) bool { return slices.Equal(f.errorsAt(f.with(at.point, i, value)), at.errors) }
	return same(f.varied[i].Low) && same(f.varied[i].High)
}
