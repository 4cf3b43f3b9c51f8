package check

import (
	"cmp"
	"context"
	"slices"

	"camtui/model/command"
	"camtui/model/measure"
	"camtui/model/scene"
)

// Failure is a limit that is not met, and what to do about it.
type Failure struct {
	measure.Failure
	Rigs []string // those that are to blame, worst first

	// Edits were tried on the runs where the failure is worst, and left Left of it, as a share.
	Edits []command.Line
	Left  float64
	// Vary is ranges for a search, as [ParseVaried] reads them, if the edits will not do.
	Vary []string
	// Hint is for a failure that neither can help.
	Hint string
}

// mended reports whether the edits are likely to be enough.
func (f *Failure) mended() bool {
	const safety = 5 // other runs may gain less than the worst ones do
	return f.Allows(f.Value * f.Left * safety)
}

// adviser finds next steps. The edits that it gives for one failure count as made for the next.
type adviser struct {
	scene   *scene.Scene
	runs    []Run
	results []*measure.Result
	report  *Report
	edits   []command.Line
}

func (a *adviser) advise(ctx context.Context, failed measure.Failure) Failure {
	failure := Failure{Failure: failed, Rigs: a.culprits(failed), Left: 1}
	if curable(failed.Measure) {
		a.tryRemedies(ctx, &failure)
	}
	if !failure.mended() {
		failure.Vary = a.ranges(ctx, &failure)
	}
	if failure.Edits == nil && failure.Vary == nil {
		failure.Hint = hint(failed.Measure)
	}
	return failure
}

// culprits lists the few rigs that fail a limit on their own, with most of the fault first.
func (a *adviser) culprits(failed measure.Failure) []string {
	const most = 4
	amount := func(rig string) float64 {
		amount, _ := a.report.Amount(failed.Measure, measure.Scope{Rig: rig})
		return amount
	}
	rigs := slices.DeleteFunc(a.report.Result.Rigs(), func(name string) bool {
		rig := a.scene.Camera.Rig(name)
		return rig == nil || !failed.Covers(name, rig.Cinematic) || amount(name) == 0
	})
	slices.SortStableFunc(rigs, func(x, y string) int { return cmp.Compare(amount(y), amount(x)) })
	failing := slices.DeleteFunc(slices.Clone(rigs), func(rig string) bool {
		return failed.Allows(a.report.Scores[measure.Scope{Rig: rig}][failed.Measure])
	})
	if len(failing) > 0 {
		rigs = failing
	}
	return rigs[:min(len(rigs), most)]
}

// trialOutcome is how some edits do on a few runs.
type trialOutcome struct {
	amount float64 // of the failure
	excess float64 // over all the limits
}

// tryRemedies keeps each remedy that takes away a good part of a failure, and does no more harm than good.
func (a *adviser) tryRemedies(ctx context.Context, failure *Failure) {
	const goodPart = 0.1
	worst := a.worstRuns(failure)
	var results []*measure.Result
	for _, run := range worst {
		results = append(results, a.results[run])
	}
	whole := a.outcomeOf(results, failure.Limit)
	if whole.amount == 0 {
		return
	}
	now := whole
	keep := func(edits []command.Line) {
		tried, valid := a.try(ctx, worst, edits, failure.Limit)
		if valid && tried.amount <= (1-goodPart)*now.amount && tried.excess <= now.excess {
			now = tried
			a.edits, failure.Edits = edits, edits
			failure.Left = now.amount / whole.amount
		}
	}
	if a.edits != nil {
		keep(a.edits)
	}
	for _, remedy := range remedies(a.scene, failure.Rigs) {
		remedy = slices.DeleteFunc(remedy, func(edit command.Line) bool { return slices.ContainsFunc(a.edits, edit.Equal) })
		if len(remedy) > 0 && !failure.mended() {
			keep(slices.Concat(a.edits, remedy))
		}
	}
}

// worstRuns picks, for each rig that is to blame, the runs with most of its failure.
func (a *adviser) worstRuns(failure *Failure) (picked []int) {
	perRig := max(1, 4/max(1, len(failure.Rigs)))
	for _, rig := range failure.Rigs {
		amounts := make([]float64, len(a.results))
		var runs []int
		for i, result := range a.results {
			amounts[i], _ = result.Amount(failure.Measure, measure.Scope{Rig: rig})
			if amounts[i] > 0 && !slices.Contains(picked, i) {
				runs = append(runs, i)
			}
		}
		slices.SortStableFunc(runs, func(x, y int) int { return cmp.Compare(amounts[y], amounts[x]) })
		picked = append(picked, runs[:min(len(runs), perRig)]...)
	}
	return picked
}

func (a *adviser) try(ctx context.Context, runs []int, edits []command.Line, limit measure.Limit) (_ trialOutcome, valid bool) {
	tuning, err := newRetuning(a.scene, func(s *scene.Scene) (*scene.Scene, error) { return s.Edit(edits...) })
	if err != nil {
		return trialOutcome{}, false
	}
	results := make([]*measure.Result, len(runs))
	cancelled := func(*measure.Result) bool { return ended(ctx) }
	err = each(ctx, len(runs), nil, func(i int) {
		results[i] = tuning.of(a.runs[runs[i]]).measure(measure.Everything, cancelled)
	})
	if err != nil {
		return trialOutcome{}, false
	}
	return a.outcomeOf(results, limit), true
}

func (a *adviser) outcomeOf(results []*measure.Result, limit measure.Limit) (outcome trialOutcome) {
	sum := measure.Sum(results)
	outcome.amount, _ = sum.Amount(limit.Measure, limit.Scope)
	for _, other := range a.report.Limits {
		if other.Measure != measure.RateDrift { // which a trial does not measure
			outcome.excess += overshoot(other, other.Measure.Kind(), sum.Values(other.Scope)[other.Measure])
		}
	}
	return outcome
}

// ranges picks values that bear on a failure: those of the modifiers that its moments name, and then
// those of its rigs.
func (a *adviser) ranges(ctx context.Context, failure *Failure) (texts []string) {
	const most = 4
	var named, others []string
	for _, rig := range failure.Rigs {
		id := failure.Measure
		pops, _ := a.report.Amount(measure.Pops, measure.Scope{Rig: rig})
		jumps, _ := a.report.Amount(measure.JumpsPerMinute, measure.Scope{Rig: rig})
		if id == measure.JumpsPerMinute && 2*pops > jumps {
			id = measure.Pops
		}
		for _, suggested := range suggestions(a.scene, rig, id) {
			blamed := slices.ContainsFunc(a.report.Moments, func(m Moment) bool {
				return m.Measure == failure.Measure && suggested.answersTo(m)
			})
			if blamed {
				named = append(named, suggested.text)
			} else {
				others = append(others, suggested.text)
			}
		}
	}
	for _, text := range slices.Concat(named, others) {
		varied, err := ParseVaried(a.scene, text)
		if len(texts) < most && err == nil && varied[0].whyUnread(ctx, a.runs) == "" {
			texts = append(texts, text)
		}
	}
	return texts
}
