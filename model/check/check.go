// Package check finds a camera's faults. It plays takes to the measures, roams a level to make takes
// of its own, replays the worst moments to name their cause, and searches for values that meet limits.
// It touches no files and no terminal, and its results are the same on any number of cores.
package check

import (
	"context"
	"slices"

	"camtui/model/measure"
	"camtui/model/scene"
)

// Report is what a check found.
type Report struct {
	*measure.Result // of all the runs as one
	Scores          measure.Scores
	Limits          measure.Limits
	Failures        []Failure
	Rigs            []RigTime // every rig, in the scene's order
	Moments         []Moment  // those of failed limits first
	DriftRuns       int       // how many of the runs drift was measured on
}

// RigTime is how long a rig held the shot.
type RigTime struct {
	Name    string  `json:"name"`
	Seconds float64 `json:"seconds"`
}

// LimitsOf returns a scene's limits, overridden by some such as "aim.crowded_share<=0.01". With
// neither, it returns the defaults.
func LimitsOf(s *scene.Scene, given ...string) (measure.Limits, error) {
	return measure.ParseLimits(s.Limits, s.Camera.RigNames(), given...)
}

// Check measures one or more runs of a scene as one, explains their worst moments, and finds a next
// step for each limit that fails.
func Check(ctx context.Context, s *scene.Scene, runs []Run, limits measure.Limits, progress Progress) (*Report, error) {
	results, driftRuns, err := measureAll(ctx, runs, limits, progress.Part(0, 0.8))
	if err != nil {
		return nil, err
	}
	total := measure.Sum(results)
	report := &Report{Result: total, Scores: total.Scores(), Limits: limits, DriftRuns: driftRuns}
	for _, rig := range rigNames(s, total) {
		report.Rigs = append(report.Rigs, RigTime{rig, total.Seconds(measure.Scope{Rig: rig})})
	}
	failures := limits.Failures(report.Scores)
	report.Moments = worstMoments(results, failures)
	err = each(ctx, len(report.Moments), progress.Part(0.8, 0.85), func(i int) {
		moment := &report.Moments[i]
		moment.explain(runs[moment.Run])
	})
	if err != nil {
		return nil, err
	}
	adviser := adviser{scene: s, runs: runs, results: results, report: report}
	for i, failure := range failures {
		report.Failures = append(report.Failures, adviser.advise(ctx, failure))
		progress.tell(0.85 + 0.15*float64(i+1)/float64(len(failures)))
	}
	return report, ctx.Err()
}

// Score is [Check] for the numbers alone.
func Score(ctx context.Context, runs []Run, limits measure.Limits, progress Progress) (measure.Scores, error) {
	results, _, err := measureAll(ctx, runs, limits, progress)
	if err != nil {
		return nil, err
	}
	return measure.Sum(results).Scores(), nil
}

// measureAll takes every measure of some runs, and says on how many of them it measured drift.
func measureAll(ctx context.Context, runs []Run, limits measure.Limits, progress Progress) ([]*measure.Result, int, error) {
	results, err := measureRuns(ctx, runs, progress.Part(0, 0.6))
	if err != nil {
		return nil, 0, err
	}
	driftRuns, err := addDrifts(ctx, runs, results, limits, progress.Part(0.6, 1))
	return results, driftRuns, err
}

// measureRuns takes every measure but drift.
func measureRuns(ctx context.Context, runs []Run, progress Progress) ([]*measure.Result, error) {
	results := make([]*measure.Result, len(runs))
	cancelled := func(*measure.Result) bool { return ended(ctx) }
	return results, each(ctx, len(runs), progress, func(i int) {
		results[i] = runs[i].measure(measure.Everything, cancelled)
	})
}

// addDrifts adds drift to a sample of the results, and says to how many.
func addDrifts(ctx context.Context, runs []Run, results []*measure.Result, limits measure.Limits, progress Progress) (int, error) {
	if ctx.Err() != nil { // some results may be missing
		return 0, ctx.Err()
	}
	sample := driftSample(results, limits)
	return len(sample), each(ctx, len(sample), progress, func(i int) {
		runs[sample[i]].addDrift(results[sample[i]])
	})
}

// rigNames lists a scene's rigs, and then those that a tape added.
func rigNames(s *scene.Scene, result *measure.Result) []string {
	added := slices.DeleteFunc(result.Rigs(), func(rig string) bool { return s.Camera.Rig(rig) != nil })
	return append(s.Camera.RigNames(), added...)
}
