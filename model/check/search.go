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
		improved = s.try(ctx, s.towardOrigin(0))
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
