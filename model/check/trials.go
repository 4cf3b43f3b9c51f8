package check

import (
	"cmp"
	"context"
	"math"
	"slices"

	"camtui/model/command"
	"camtui/model/measure"
	"camtui/model/scene"
)

// mostPathBytes is the memory spent on not walking everyone again for each point.
const mostPathBytes = 96 << 20

// point is a number for each value that is searched.
type point [MaxVaried]float64

// reading is how much of one limit's measure was seen, and over how many ticks.
type reading struct {
	amount float64
	ticks  int
}

// trials measures points on sets of runs. Each set is measured as one, and must meet the limits.
type trials struct {
	scene  *scene.Scene
	varied []Vary
	limits measure.Limits
	kinds  []measure.Kind // of each limit
	// margin is the share of a limit to stay under by, so that the answer holds on other runs too.
	margin float64
	hz     int
	quick  bool

	sets      []runSet
	runs      []*trialRun // of all sets
	pathBytes int
}

type runSet struct {
	runs  []Run
	ticks int
}

// trialRun is a run, and what it is known to read at some points.
type trialRun struct {
	Run
	set   int
	uses  [MaxVaried]bool     // the values that can change it
	known map[point][]reading // one for each limit
}

func newTrials(p *Problem, varied []Vary) *trials {
	t := &trials{scene: p.Scene, varied: varied, limits: p.Limits, hz: p.Runs[0].Take.Hz(), quick: p.Quick}
	for _, limit := range p.Limits {
		t.kinds = append(t.kinds, limit.Measure.Kind())
	}
	if p.More != nil || p.Quick && len(p.Runs) > 1 {
		t.margin = 0.1
	}
	return t
}

func (t *trials) add(ctx context.Context, runs []Run) error {
	set := runSet{runs: slices.Clone(runs)}
	keepsPaths := make([]bool, len(runs))
	for i, run := range runs {
		set.ticks += run.ticks()
		t.pathBytes += run.Take.PathBytes()
		keepsPaths[i] = t.pathBytes <= pathBytes(ctx)
	}
	added := make([]*trialRun, len(runs))
	err := each(ctx, len(runs), nil, func(i int) {
		run := &set.runs[i]
		if keepsPaths[i] {
			run.Take = run.Take.WithPaths()
		}
		added[i] = &trialRun{Run: *run, set: len(t.sets), uses: t.usedBy(*run), known: map[point][]reading{}}
	})
	t.sets = append(t.sets, set)
	t.runs = append(t.runs, added...)
	return err
}

// usedBy finds the values that a run reads. Which rigs it shows does not depend on them, unless a
// clear shot chooses.
func (t *trials) usedBy(run Run) (uses [MaxVaried]bool) {
	var shot, source string
	for r := range run.Take.Play(nil) {
		chooses := len(r.Viewer.Preset().ClearShot) > 0
		unchanged := r.Viewer.Shot().Name == shot && r.Viewer.BlendSource() == source && shot != ""
		if unchanged && !chooses {
			continue
		}
		shot, source = r.Viewer.Shot().Name, r.Viewer.BlendSource()
		readsAll := chooses || shot == "" // with no claim, the first rig gives the first pose
		for i := range t.varied {
			head, name := ownerOf(t.varied[i].Path)
			uses[i] = uses[i] || readsAll || reads(r, head, name)
		}
	}
	return uses
}

// key returns what of a point matters to a run.
func (r *trialRun) key(p point) point {
	for i, used := range r.uses {
		if !used {
			p[i] = 0
		}
	}
	return p
}

// origin returns the scene's own values.
func (t *trials) origin() (p point) {
	for i, v := range t.varied {
		p[i] = v.origin
	}
	return p
}

// edits lists the commands that take a scene to a point. They leave alone what a tape has set.
func (t *trials) edits(s *scene.Scene, p point) (lines []command.Line) {
	for i := range t.varied {
		v := &t.varied[i]
		if v.changes(p[i]) && (s == t.scene || v.holds(s)) {
			lines = append(lines, v.set(p[i]))
		}
	}
	return lines
}

// retuning fails for values that clash, such as a near plane beyond the far one.
func (t *trials) retuning(p point) (*retuning, error) {
	return newRetuning(t.scene, func(s *scene.Scene) (*scene.Scene, error) { return s.Edit(t.edits(s, p)...) })
}

// read measures what the limits need of a run. It returns nil as soon as the run alone gives its
// set an excess above most, or when ctx ends.
func (t *trials) read(ctx context.Context, run *trialRun, tuning *retuning, most float64) []reading {
	hopeless := func(result *measure.Result) bool {
		readings := t.readingsOf(result)
		for i := range readings {
			readings[i].ticks = t.sets[run.set].ticks // as if all the rest were flawless
		}
		return t.excess(readings) > most || ended(ctx)
	}
	retuned := tuning.of(run.Run)
	wanted := t.limits.Measures()
	result := retuned.measure(wanted, hopeless)
	if result == nil || hopeless(result) {
		return nil
	}
	if wanted.HasAny(measure.RateDrift) {
		retuned.addDrift(result)
	}
	return t.readingsOf(result)
}

func (t *trials) readingsOf(result *measure.Result) []reading {
	readings := make([]reading, len(t.limits))
	for i, limit := range t.limits {
		readings[i].amount, readings[i].ticks = result.Amount(limit.Measure, limit.Scope)
	}
	return readings
}

// failing is added to the excess of whatever breaks a limit, and not only its margin.
const failing = 1

// excess is 0 when the limits are met with their margin, and grows with how far each is missed. It
// only guides the search toward points that meet them; it never ranks two that do.
func (t *trials) excess(readings []reading) (sum float64) {
	broken := false
	for i, limit := range t.limits {
		value := t.kinds[i].Value(readings[i].amount, readings[i].ticks, t.hz)
		broken = broken || !limit.Allows(value)
		if t.kinds[i] != measure.Peak {
			limit.Most *= 1 - t.margin
		}
		sum += overshoot(limit, t.kinds[i], value)
	}
	if broken {
		return failing + sum
	}
	return min(sum, failing/2.0)
}

// overshoot is 0 within a limit, and grows ever more slowly beyond it.
func overshoot(limit measure.Limit, kind measure.Kind, value float64) float64 {
	if limit.Allows(value) {
		return 0
	}
	unit := 1.0
	if kind == measure.Share {
		unit = 0.01
	}
	return math.Log1p((value - limit.Most) / cmp.Or(limit.Most, unit))
}

// scores takes every measure at a point that has been tried, as the worst over the sets.
func (t *trials) scores(ctx context.Context, p point, progress Progress) measure.Scores {
	tuning, _ := t.retuning(p)
	worst := measure.Scores{}
	part := 1 / float64(len(t.sets))
	for i, set := range t.sets {
		runs := make([]Run, len(set.runs))
		for j, run := range set.runs {
			runs[j] = tuning.of(run)
		}
		// If ctx ends, nobody wants the scores.
		results, _ := measureRuns(ctx, runs, progress.Part(float64(i)*part, float64(i+1)*part))
		if !t.quick || t.limits.Measures().HasAny(measure.RateDrift) {
			_, _ = addDrifts(ctx, runs, results, t.limits, nil)
		}
		if ctx.Err() == nil {
			worst.Raise(measure.Sum(results).Scores())
		}
	}
	return worst
}
