package check

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"camtui/camera/param"
	"camtui/model/command"
	"camtui/model/scene"
)

// maxRounds is how many roams a search may be made on before it gives up.
const maxRounds = 6

// Problem is what to tune.
type Problem struct {
	Scene  *scene.Scene
	Varied []Vary
	Limits Limits
	Seed   uint64
	// Runs returns the runs to search on, for n = 0. They start with the scene.
	Runs func(n int) []Run
	// Fresh says that Runs gives other runs for every n. The answer must then hold on some that were
	// not searched on; those that it fails on join the search.
	Fresh bool
}

// Answer is the best that a search found. Its measures are the worst over all the sets of runs used.
type Answer struct {
	Values        []string       // of what was varied, as a scene file has them
	Edits         []command.Line // what makes them so
	Before, After Values
	Sets          int // of runs
	Interrupted   bool
}

// Tune searches for the smallest change that meets all limits. If it finds none, the answer is the
// nearest miss. When ctx ends, it is the best so far.
func Tune(ctx context.Context, p *Problem, progress Progress) (*Answer, error) {
	b := &bench{scene: p.Scene, varied: p.Varied, limits: p.Limits}
	runs := p.Runs(0)
	for _, v := range p.Varied {
		if why := v.idleIn(runs); why != "" {
			return nil, fmt.Errorf("cannot vary %s: it never ran, because %s", param.Printable(v.Path), why)
		}
	}
	b.suites = []suite{b.newSuite(runs)}
	s := &search{bench: b, random: rand.New(rand.NewPCG(p.Seed, 0))}
	answer := &Answer{Before: b.values(&b.suites[0], nil)}
	answer.After = answer.Before
	meets := func() bool { return p.Limits.Failed(&answer.After) == nil }
	for round := 1; ; round++ {
		if !meets() && ctx.Err() == nil {
			guess := s.best
			// No one knows how many rounds there will be: each takes most of what is left of the bar.
			s.run(ctx, guess, progress.Part(1-1/float64(round*round), 1-1/float64((round+1)*(round+1))))
			if s.best == nil {
				s.best = guess
			}
			answer.After = Values{}
			for i := range b.suites {
				answer.After.raise(b.values(&b.suites[i], s.best))
			}
		}
		if !p.Fresh || !meets() {
			break
		}
		fresh := b.newSuite(p.Runs(round))
		answer.Before.raise(b.values(&fresh, nil))
		answer.After.raise(b.values(&fresh, s.best))
		if b.suites = append(b.suites, fresh); meets() || round == maxRounds {
			break
		}
	}
	answer.Edits, answer.Sets, answer.Interrupted = b.edits(p.Scene, s.best), len(b.suites), ctx.Err() != nil
	for _, v := range p.Varied {
		value := v.Was
		if i := slices.IndexFunc(answer.Edits, func(line command.Line) bool { return line.Arg(0) == v.Path }); i >= 0 {
			value = answer.Edits[i].Arg(1)
		}
		answer.Values = append(answer.Values, value)
	}
	return answer, nil
}

// raise makes each value the larger of two.
func (v *Values) raise(other Values) {
	for id := range v {
		v[id] = max(v[id], other[id])
	}
}
