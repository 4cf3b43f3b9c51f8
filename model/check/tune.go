package check

import (
	"context"
	"fmt"
	"math/rand/v2"

	"camtui/internal/wording"
	"camtui/model/command"
	"camtui/model/measure"
	"camtui/model/scene"
)

// maxRounds is how many roams a search may be made on before it gives up.
const maxRounds = 6

// Problem is what to tune.
type Problem struct {
	Scene  *scene.Scene
	Varied []Vary
	Limits measure.Limits
	Seed   uint64
	Runs   []Run // to search on; they start with the scene
	// More, if set, returns other runs for each n from 1. The answer must then hold on some that were
	// not searched on; those that it fails on join the search.
	More func(ctx context.Context, n int) ([]Run, error)
	// Quick cuts the search short, for someone who is waiting, and leaves out drift unless it has a limit.
	Quick bool
	// AllOrNothing has [Tune] return at once, with an error, when its context ends.
	AllOrNothing bool
}

// MoreRoams returns a [Problem.More] that gives the roams of the seeds after a roam's own.
func MoreRoams(s *scene.Scene, opts RoamOptions) func(context.Context, int) ([]Run, error) {
	return func(ctx context.Context, n int) ([]Run, error) {
		next := opts
		next.Seed += uint64(n)
		roam, err := NewRoam(ctx, s, next, nil)
		if err != nil {
			return nil, err
		}
		return roam.Runs, nil
	}
}

// Answer is the best that a search found. Its measures are the worst over all the sets of runs used.
type Answer struct {
	Values        []string       // of what was varied, as a scene file has them
	Inert         []string       // for each of those, why it was not searched, or ""
	Edits         []command.Line // what makes them so
	Before, After measure.Scores
	Sets          int // of runs
	Interrupted   bool
}

// Tune searches for the smallest change that meets all limits. If it finds none, the answer is the
// nearest miss. When ctx ends, the search stops, and the best so far is measured and returned.
func Tune(ctx context.Context, p *Problem, progress Progress) (*Answer, error) {
	measuring := context.WithoutCancel(ctx)
	if p.AllOrNothing {
		measuring = ctx
	}
	searched, inert, err := p.liveValues(ctx, progress.Part(0, 0.05))
	if err != nil {
		return nil, err
	}
	player := p.Runs[0].Take.Prepare(nil).Player().Target
	s := newSearch(newTrials(p, searched), player, rand.New(rand.NewPCG(p.Seed, 0)))
	if err := s.addSet(measuring, p.Runs); err != nil {
		return nil, err
	}
	for round := 1; ; round++ {
		if !s.meetsLimits() {
			// No one knows how many rounds there will be: each takes most of what is left.
			left := 0.85 / float64(round*round*round)
			next := 0.85 / float64((round+1)*(round+1)*(round+1))
			s.run(ctx, progress.Part(0.9-left, 0.9-next))
		}
		if p.More == nil || !s.meetsLimits() {
			break
		}
		fresh, err := p.More(measuring, round)
		if err == nil {
			err = s.addSet(measuring, fresh)
		}
		if err != nil {
			return nil, err
		}
		if s.meetsLimits() || round == maxRounds {
			break
		}
	}
	answer := &Answer{Inert: inert, Edits: s.edits(p.Scene, s.best.point), Sets: len(s.sets), Interrupted: ctx.Err() != nil}
	answer.Values = valuesAfter(p.Varied, answer.Edits)
	answer.Before = s.scores(measuring, s.origin(), progress.Part(0.9, 0.95))
	answer.After = answer.Before
	if len(answer.Edits) > 0 {
		answer.After = s.scores(measuring, s.best.point, progress.Part(0.95, 1))
	}
	return answer, measuring.Err()
}

// liveValues returns the values that are worth a search, and for each varied one why it is not, or "".
// It refuses one that never ran, and a problem in which switches have made all of them inert.
func (p *Problem) liveValues(ctx context.Context, progress Progress) (live []Vary, inert []string, _ error) {
	if err := refuseUnread(ctx, p.Varied, p.Runs); err != nil {
		return nil, nil, err
	}
	inert = make([]string, len(p.Varied))
	_ = each(ctx, len(p.Varied), progress, func(i int) { inert[i] = p.whyInert(ctx, i) }) // the search heeds ctx next
	switchedOff := 0
	for i, why := range inert {
		if why == "" {
			live = append(live, p.Varied[i])
		} else if why != noEffect {
			switchedOff++
		}
	}
	if switchedOff == len(p.Varied) {
		return nil, nil, fmt.Errorf("cannot vary %s: %s", wording.Printable(p.Varied[0].Path), wording.Printable(inert[0]))
	}
	return live, inert, nil
}

func valuesAfter(varied []Vary, edits []command.Line) []string {
	values := make([]string, len(varied))
	for i, v := range varied {
		values[i] = v.Was
		for _, edit := range edits {
			if edit.Arg(0) == v.Path {
				values[i] = edit.Arg(1)
			}
		}
	}
	return values
}

// Worsening is a measure that an answer made worse.
type Worsening struct {
	Measure       measure.ID
	Rig           string // "" if it is worse over the whole run
	Before, After float64
}

// Worse lists every measure that the answer made worse: over the whole run, or else in some rigs.
func (a *Answer) Worse(rigs []string) (worse []Worsening) {
	const rounding = 1e-6
	add := func(id measure.ID, rig string) bool {
		scope := measure.Scope{Rig: rig}
		before, after := a.Before[scope][id], a.After[scope][id]
		rose := after > before*(1+rounding)+rounding
		if rose {
			worse = append(worse, Worsening{id, rig, before, after})
		}
		return rose
	}
	for id := range measure.Count {
		if add(id, "") {
			continue
		}
		for _, rig := range rigs {
			add(id, rig)
		}
	}
	return worse
}
