package check

import (
	"cmp"
	"slices"

	"camtui/model/measure"
)

// MaxMoments is the most moments in a report.
const MaxMoments = 52

// worstMoments picks the worst few moments of each failed limit, and the worst one of any other measure.
func worstMoments(results []*measure.Result, failures []measure.Failure) (moments []Moment) {
	const perFailure = 3
	var failed measure.Set
	add := func(found []Moment) {
		for _, moment := range found {
			if !slices.ContainsFunc(moments, moment.repeats) {
				moments = append(moments, moment)
			}
		}
	}
	for _, failure := range failures {
		failed |= measure.SetOf(failure.Measure)
		found := worst(results, failure.Measure, failure.Scope, perFailure)
		for i := range found {
			found[i].Fails = true
		}
		add(slices.DeleteFunc(found, func(m Moment) bool { return m.isPeakWithin(failure.Limit, results[0].Hz) }))
	}
	for id := range measure.Count {
		if !failed.HasAny(id) {
			add(slices.DeleteFunc(worst(results, id, measure.Scope{}, 1), Moment.isSlight))
		}
	}
	return moments[:min(len(moments), MaxMoments)]
}

// repeats reports whether another moment is the same event. One loss of sight, or one jump, counts
// in several measures.
func (m Moment) repeats(other Moment) bool {
	sight := measure.SetOf(measure.LostShare, measure.HiddenShare, measure.OffscreenShare, measure.LongestHidden)
	bothOfSight := sight.HasAny(m.Measure) && sight.HasAny(other.Measure)
	alike := m.Measure == other.Measure || bothOfSight && !m.Fails
	return alike && m.Run == other.Run && m.Tick == other.Tick
}

func (m Moment) isPeakWithin(limit measure.Limit, hz int) bool {
	value := m.size
	if m.Measure == measure.LongestHidden {
		value /= float64(hz)
	}
	return m.Measure.Kind() == measure.Peak && limit.Allows(value)
}

// isSlight reports whether a moment that fails no limit is too small to be worth a look.
func (m Moment) isSlight() bool { return m.Measure == measure.RateDrift && m.size < 1 }

// worst returns some of a measure's findings, worst first: no two from one run, if there are many runs.
func worst(results []*measure.Result, id measure.ID, scope measure.Scope, most int) (moments []Moment) {
	source := id
	if id == measure.LongestHidden && scope.Rig != "" {
		source = measure.HiddenShare // whose findings end with each change of rig
	}
	perRun := (most + len(results) - 1) / len(results)
	descending := func(a, b Moment) int { return cmp.Compare(b.size, a.size) }
	for run, result := range results {
		var found []Moment
		for _, f := range result.Findings[source] {
			if scope.Covers(f.Rig, f.Cinematic) {
				found = append(found, Moment{Measure: id, Run: run, Tick: f.Tick, size: f.Size})
			}
		}
		slices.SortStableFunc(found, descending)
		moments = append(moments, found[:min(len(found), perRun)]...)
	}
	slices.SortStableFunc(moments, descending)
	return moments[:min(len(moments), most)]
}
