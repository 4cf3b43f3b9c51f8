package check

import (
	"context"
	"math"
	"math/rand/v2"

	"camtui/camera"
)

// How many ticks a search on many runs may play: in its first round, and in each later one or once
// the limits are met. On a large level, it gets some passes over the whole roam instead.
const (
	firstBudget  = 3_000_000
	laterBudget  = 1_000_000
	fewestPasses = 12
	// A quick search has this budget in all, however large the level.
	quickBudget = 300_000
	quickPasses = 3
)

// search looks for the point nearest to the scene's own values that meets the limits. Measures jump
// and lie flat, so it uses no slopes: it tries points all over, and then ever closer round the best.
type search struct {
	*trials
	random *rand.Rand
	player camera.Target // as the first run starts
	best   *candidate    // measured in full; at first the scene's own values, even if they are out of range
	tried  map[point]bool
	order  []int // in which runs are played

	// The ticks that this round has played, that it is expected to, and that it may.
	spent, expected, budget int
	progress                Progress
}

func newSearch(t *trials, player camera.Target, random *rand.Rand) *search {
	return &search{trials: t, player: player, random: random}
}

// addSet takes in more runs, and measures the best point on them.
func (s *search) addSet(ctx context.Context, runs []Run) error {
	first := len(s.runs)
	if err := s.add(ctx, runs); err != nil {
		return err
	}
	s.order = s.random.Perm(len(s.runs))
	p := s.origin()
	if s.best != nil {
		p = s.best.point
	}
	s.best = s.candidateAt(p)
	var plays []play
	for run := first; run < len(s.runs); run++ {
		plays = append(plays, play{candidate: s.best, run: run})
	}
	s.progress = nil
	s.playAll(ctx, plays, math.Inf(1))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	s.judge(s.best, nil)
	s.leadWithFailures()
	return nil
}

// leadWithFailures plays first the few runs in which the best point breaks a limit by that run
// alone. A rare fault is told from its absence nowhere else.
func (s *search) leadWithFailures() {
	moved := 0
	for i, run := range s.runs {
		alone := make([]reading, len(s.limits))
		for j, r := range s.best.readings[i] {
			alone[j] = reading{r.amount, s.sets[run.set].ticks}
		}
		if moved < firstPlays/2 && s.excess(alone) >= failing {
			s.playFirst(i)
			moved++
		}
	}
}

func (s *search) meetsLimits() bool { return s.best.least < failing }

func (s *search) exhausted(ctx context.Context) bool { return s.spent >= s.budget || ctx.Err() != nil }

// progressOver returns the progress of the next ticks to be played.
func (s *search) progressOver(work int) Progress {
	return func(share float64) {
		played := float64(s.spent) + share*float64(work)
		s.progress.tell(1 - math.Exp(-2*played/float64(s.expected)))
	}
}

// run searches from the best so far. When ctx ends, or the budget does, the best so far stands.
func (s *search) run(ctx context.Context, progress Progress) {
	const (
		widest        = 0.25
		movesPerReach = 6
		mostStalls    = 3
	)
	s.begin(progress)
	finest := widest
	for _, v := range s.varied {
		finest = min(finest, v.notch()/(v.High-v.Low)/2)
	}
	if len(s.sets) > 1 { // what failed by a little is likely to be mended nearby
		s.try(ctx, s.around(widest/4))
	}
	if !s.meetsLimits() {
		s.try(ctx, s.spread())
	}
	stalls := 0
	for reach := widest; reach > finest && stalls < mostStalls; reach /= 2 {
		before := s.best.least
		for range movesPerReach {
			if !s.try(ctx, s.around(reach)) {
				break
			}
			s.leadWithFailures()
		}
		// Far from the limits, and gaining next to nothing, finer steps would only polish a miss.
		stalls++
		if s.meetsLimits() || s.best.least-failing < 0.9*(before-failing) {
			stalls = 0
		}
	}
	for improved := s.meetsLimits(); improved; {
		improved = s.try(ctx, s.homeward(0))
	}
	if s.meetsLimits() && len(s.runs) > 1 {
		s.undoNeedless(ctx)
	}
}

// undoNeedless puts back each value that the answer can do without. The best point is at the very
// edge of the margin, where any change may tip it over, so this spends half of that.
func (s *search) undoNeedless(ctx context.Context) {
	margin := s.margin
	s.setMargin(margin / 2)
	defer s.setMargin(margin)
	clear(s.tried)
	for axis, v := range s.varied {
		s.budget = s.allowance(laterBudget)
		s.try(ctx, []point{s.moved(s.best.point, axis, v.origin)})
	}
}

func (s *search) setMargin(margin float64) {
	s.margin = margin
	s.judge(s.best, nil)
}

func (s *search) begin(progress Progress) {
	s.progress = progress
	s.tried = map[point]bool{}
	s.spent = 0
	const pointsPerValue = 80
	pass := s.sets[0].ticks
	s.budget = s.allowance(laterBudget)
	if len(s.sets) == 1 {
		s.budget = s.allowance(firstBudget)
	}
	s.expected = min(s.budget, max(1, pointsPerValue*len(s.varied)*pass))
}

// allowance returns the budget that leaves some more ticks to play. A tape is searched to the end.
func (s *search) allowance(ticks int) int {
	if s.quick {
		return max(quickBudget, quickPasses*s.sets[0].ticks)
	}
	if len(s.runs) == 1 {
		return math.MaxInt
	}
	return s.spent + max(ticks, fewestPasses*s.sets[0].ticks)
}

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

// at returns the tidy point with some value on each axis.
func (s *search) at(value func(axis int, v *Vary) float64) (p point) {
	for i := range s.varied {
		v := &s.varied[i]
		p[i] = v.noticeable(v.tidy(value(i, v)))
	}
	return p
}

// moved returns the tidy point that differs from another on one axis.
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

// homeward returns the best point with one value moved toward its origin: all the way, and by a
// share of its range or else one notch.
func (s *search) homeward(reach float64) (points []point) {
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
	points := s.homeward(reach)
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
