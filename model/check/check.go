package check

import (
	"cmp"
	"context"
	"slices"

	"camtui/model/scene"
)

// Report is what a check found.
type Report struct {
	Seconds float64
	Values  Values
	Limits  Limits
	Jumps   Jumps
	Rigs    []RigTime // every rig, in the scene's order
	Moments []Moment  // those of failed limits first
	Spots   []Spot    // the same square may be there many times
}

// RigTime is how long a rig held the shot.
type RigTime struct {
	Name    string  `json:"name"`
	Seconds float64 `json:"seconds"`
}

// Failed lists the measures that are above their limits.
func (r *Report) Failed() []ID { return r.Limits.Failed(&r.Values) }

// Check measures one or more runs of a scene, as one, and explains their worst moments.
func Check(ctx context.Context, s *scene.Scene, runs []Run, limits Limits, progress Progress) (*Report, error) {
	tallies := make([]*tally, len(runs))
	err := each(ctx, len(runs), progress, func(i int) {
		tallies[i] = measure(&runs[i], nil)
		tallies[i].addDrift(&runs[i], nil)
	})
	if err != nil {
		return nil, err
	}
	var total tally
	report, shown, hz := &Report{Limits: limits}, map[string]int{}, float64(runs[0].Take.Hz())
	for _, t := range tallies {
		total.add(t)
		report.Spots = append(report.Spots, t.spots...)
		for rig, ticks := range t.shown {
			shown[rig] += ticks
		}
	}
	report.Seconds, report.Values, report.Jumps = float64(total.ticks)/hz, total.values(), total.jumps
	for _, rig := range rigNames(s, shown) {
		report.Rigs = append(report.Rigs, RigTime{rig, float64(shown[rig]) / hz})
	}
	report.Moments = report.choose(tallies, hz)
	return report, each(ctx, len(report.Moments), nil, func(i int) {
		report.Moments[i].explain(runs[report.Moments[i].Run].Take)
	})
}

// rigNames lists a scene's rigs, and then those that a tape added.
func rigNames(s *scene.Scene, shown map[string]int) []string {
	var added []string
	for rig := range shown {
		if rig != "" && s.Camera.Rig(rig) == nil {
			added = append(added, rig)
		}
	}
	slices.Sort(added)
	return append(s.Camera.RigNames(), added...)
}

// choose picks the worst few moments of each failed limit, and the worst one of any other measure.
func (r *Report) choose(tallies []*tally, hz float64) (moments []Moment) {
	const perFailure = 3
	failed := r.Failed()
	// The two measures of hiding share their moments.
	twin := HiddenShare
	if slices.Contains(failed, HiddenShare) && !slices.Contains(failed, LongestHidden) {
		twin = LongestHidden
	}
	for _, id := range failed {
		if id != twin {
			moments = append(moments, slices.DeleteFunc(worst(tallies, id, perFailure), func(m Moment) bool { return r.allows(&m, hz) })...)
		}
	}
	for id := range measureCount {
		if id != twin && !slices.Contains(failed, id) && !id.isSlight(r.Values[id]) {
			moments = append(moments, worst(tallies, id, 1)...)
		}
	}
	return moments
}

// allows reports whether a moment is a peak that is within its limit.
func (r *Report) allows(m *Moment, hz float64) bool {
	var alone Values
	if alone[m.Measure] = m.size; m.Measure == LongestHidden {
		alone[m.Measure] /= hz
	}
	return m.Measure.isPeak() && r.Limits.Over(m.Measure, &alone) == 0
}

// isSlight reports whether a value that fails no limit is too small to be worth a look.
func (id ID) isSlight(value float64) bool { return id == RateDrift && value < 1 }

// worst returns some of a measure's findings, worst first: no two from one run, if there are many runs.
func worst(tallies []*tally, id ID, most int) (moments []Moment) {
	kept := id
	if id == LongestHidden {
		kept = HiddenShare
	}
	descending := func(a, b Moment) int { return cmp.Compare(b.size, a.size) }
	for run, t := range tallies {
		var found []Moment
		for _, f := range t.findings[kept] {
			found = append(found, Moment{Measure: id, Run: run, Tick: f.tick, size: f.value})
		}
		slices.SortStableFunc(found, descending)
		moments = append(moments, found[:min(len(found), (most+len(tallies)-1)/len(tallies))]...)
	}
	slices.SortStableFunc(moments, descending)
	return moments[:min(len(moments), most)]
}
