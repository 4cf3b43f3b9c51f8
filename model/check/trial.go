package check

import (
	"cmp"
	"context"
	"math"
	"slices"

	"camtui/camera"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// point is a number for each value that is varied. nil is the scene as it was.
type point []float64

// bench measures points.
type bench struct {
	scene  *scene.Scene
	varied []Vary
	limits Limits
	suites []suite
}

// suite is some runs that are measured as one. Every suite must meet the limits.
type suite struct {
	runs   []Run
	ticks  int  // in all its takes
	edited bool // a tape changes the scene on the way
}

func (b *bench) newSuite(runs []Run) suite {
	s := suite{runs: runs}
	for _, run := range runs {
		first, last := run.Take.Ticks()
		s.ticks += last - first
		for tick := first; tick < last; tick++ {
			s.edited = s.edited || run.Take.Input(tick).Scene != b.scene
		}
	}
	return s
}

// edits lists the commands that take a scene to a point. They leave alone what a tape has set.
func (b *bench) edits(s *scene.Scene, p point) (lines []command.Line) {
	for i, value := range p {
		if v := &b.varied[i]; v.changes(value) && (s == b.scene || v.holds(s)) {
			lines = append(lines, v.set(value))
		}
	}
	return lines
}

// under returns a run and the tuning to play it with, for a point that gives the scene tuned.
func (b *bench) under(s *suite, run Run, p point, tuned *scene.Scene) (*Run, *camera.Setup) {
	if !s.edited {
		return &run, tuned.Camera
	}
	first, last := run.Take.Ticks()
	inputs, was, now := make([]sim.Input, last-first), b.scene, tuned
	for i := range inputs {
		if inputs[i] = *run.Take.Input(first + i); inputs[i].Scene != was {
			was = inputs[i].Scene
			next, _ := was.Edit(b.edits(was, p)...) // where the point clashes with the tape, the tape wins
			now = cmp.Or(next, was)
		}
		inputs[i].Scene = now
	}
	run.Take = sim.NewTake(tuned, run.Take.Hz(), inputs)
	return &run, nil
}

// values takes every measure of a suite at a point, on all cores. It also puts the suite's worst
// runs first, where they fail a bad point soonest.
func (b *bench) values(s *suite, p point) Values {
	tuned, _ := b.scene.Edit(b.edits(b.scene, p)...) // only points that have been scored come here
	tallies := make([]*tally, len(s.runs))
	_ = each(context.Background(), len(s.runs), nil, func(i int) {
		run, tuning := b.under(s, s.runs[i], p, tuned)
		tallies[i] = measure(run, tuning)
		tallies[i].addDrift(run, tuning)
	})
	var total tally
	badness := map[*sim.Take]float64{}
	for i, t := range tallies {
		total.add(t)
		badness[s.runs[i].Take] = b.excess(new(t.values()))
	}
	s.runs = slices.Clone(s.runs)
	slices.SortStableFunc(s.runs, func(x, y Run) int { return cmp.Compare(badness[y.Take], badness[x.Take]) })
	return total.values()
}

// excess is 0 when the limits are met, and grows with how far each is missed. It only guides the
// search toward points that meet them; it never ranks two that do.
func (b *bench) excess(values *Values) (sum float64) {
	for id := range measureCount {
		scale := b.limits[id]
		if scale == 0 && id <= OffscreenShare {
			scale = 0.01
		}
		sum += math.Log1p(b.limits.Over(id, values) / cmp.Or(scale, 1))
	}
	return sum
}

// score returns a point's excess in its worst suite, or infinity as soon as that is sure to be above most.
func (b *bench) score(ctx context.Context, p point, most float64) (excess float64) {
	tuned, err := b.scene.Edit(b.edits(b.scene, p)...)
	if err != nil { // values that clash, such as a near plane beyond the far one
		return math.Inf(1)
	}
	_, drifts := b.limits[RateDrift]
	for i := range slices.Backward(b.suites) { // the newest is there because it failed
		s := &b.suites[i]
		var total tally
		hopeless := func() bool {
			least := tally{ticks: s.ticks, sums: total.sums} // as if the other runs were flawless
			return b.excess(new(least.values())) > most || ctx.Err() != nil
		}
		for _, run := range s.runs {
			run, tuning := b.under(s, run, p, tuned)
			if total.add(measure(run, tuning)); drifts && !hopeless() {
				total.addDrift(run, tuning)
			}
			if hopeless() {
				return math.Inf(1)
			}
		}
		excess = max(excess, b.excess(new(total.values())))
	}
	return excess
}
