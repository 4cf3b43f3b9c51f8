package check

import (
	"cmp"
	"context"
	"math"
	"slices"

	"camtui/model/measure"
)

const (
	// playsPerStep is how many runs are played before the candidates are ranked again. It is fixed, so
	// that the answer does not depend on the number of cores.
	playsPerStep = 16
	// firstPlays is how many runs a candidate gets before anything is guessed of it.
	firstPlays = 4
	// worthwhile is the gain that a candidate must promise while the limits are not met.
	worthwhile = 0.03
)

// play is one run to be played for one candidate.
type play struct {
	*candidate
	run    int
	result []reading
}

// try reports whether one of some points is better than the best, and makes it the best.
//
// Few are measured in full. Each plays a few runs, and then those that promise most play twice as
// many, for as long as they still look better than the best. Only a full measurement can win.
func (s *search) try(ctx context.Context, points []point) (improved bool) {
	candidates := s.candidatesAt(points)
	for !s.exhausted(ctx) {
		for _, c := range candidates {
			s.judge(c, s.best)
			if c.unknown == 0 && (!s.inRange(s.best.point) || c.beats(c.least, s.best)) {
				s.best, improved = c, true
			}
		}
		if s.meetsLimits() {
			s.budget = min(s.budget, s.allowance(laterBudget))
		}
		candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return c.unknown == 0 })
		plays := s.nextPlays(candidates)
		if len(plays) == 0 {
			break
		}
		s.playAll(ctx, plays, s.toBeat())
		candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return c.dropped })
	}
	return improved
}

// toBeat returns the excess above which a candidate is of no use.
func (s *search) toBeat() float64 {
	if !s.inRange(s.best.point) {
		return math.Inf(1)
	}
	return s.best.least
}

func (s *search) candidatesAt(points []point) (candidates []*candidate) {
	for _, p := range points {
		if s.tried[p] {
			continue
		}
		s.tried[p] = true
		if c := s.candidateAt(p); c != nil {
			candidates = append(candidates, c)
		}
	}
	return candidates
}

func (s *search) candidateAt(p point) *candidate {
	tuning, err := s.retuning(p)
	if err != nil || s.entersHead(tuning) {
		return nil
	}
	return &candidate{point: p, distance: s.distance(p), tuning: tuning, readings: make([][]reading, len(s.runs))}
}

// entersHead reports whether a change makes a rig first person. That meets any limit on seeing the
// player, but is another camera and no answer.
func (s *search) entersHead(tuning *retuning) bool {
	return slices.ContainsFunc(s.varied, func(v Vary) bool {
		name, _ := ownerOf(v.Path)
		before, after := tuning.from.Camera.Rig(name), tuning.to.Camera.Rig(name)
		return before != nil && measure.IntentOf(after, &s.player, false).FirstPerson && !measure.IntentOf(before, &s.player, false).FirstPerson
	})
}

// promise returns the excess that a candidate is ranked by, and whether it is worth more plays.
func (s *search) promise(c *candidate) (float64, bool) {
	switch {
	case c.played == 0:
		return c.least, c.beats(c.least, s.best) || !s.inRange(s.best.point)
	case !s.inRange(s.best.point):
		return c.likely, true
	}
	holdsItsOwn := c.likely <= s.best.least && c.distance < s.best.distance && s.meetsLimits()
	gains := c.likely < s.best.least*(1-worthwhile)
	return c.likely, c.beats(c.least, s.best) && (holdsItsOwn || gains)
}

func (s *search) nextPlays(candidates []*candidate) (plays []play) {
	rank := map[*candidate]float64{}
	var promising []*candidate
	for _, c := range candidates {
		if excess, worthIt := s.promise(c); worthIt {
			rank[c] = excess
			promising = append(promising, c)
		}
	}
	slices.SortStableFunc(promising, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(rank[a], rank[b]), cmp.Compare(a.distance, b.distance))
	})
	for _, c := range promising {
		if len(plays) >= playsPerStep {
			break
		}
		wanted := len(plays) + max(firstPlays, min(c.played, 2*playsPerStep))
		for _, run := range s.order {
			if len(plays) < wanted && c.readings[run] == nil {
				plays = append(plays, play{candidate: c, run: run})
			}
		}
	}
	return plays
}

// playAll drops each candidate that one run puts above some excess, and moves that run to the front.
func (s *search) playAll(ctx context.Context, plays []play, most float64) {
	work := 0
	for _, p := range plays {
		work += s.runs[p.run].ticks()
	}
	err := each(ctx, len(plays), s.progressOver(work), func(i int) {
		p := &plays[i]
		p.result = s.read(ctx, s.runs[p.run], p.tuning, most)
	})
	if err != nil {
		return
	}
	s.spent += work
	for _, p := range plays {
		p.played++
		if p.result == nil {
			p.dropped = true
			s.playFirst(p.run)
			continue
		}
		run := s.runs[p.run]
		run.known[run.key(p.point)] = p.result
	}
}

func (s *search) playFirst(run int) {
	at := slices.Index(s.order, run)
	copy(s.order[1:], s.order[:at])
	s.order[0] = run
}
