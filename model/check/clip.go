package check

import (
	"context"
	"math"

	"camtui/camera"
	"camtui/model/measure"
	"camtui/model/sim"
)

// Span returns the ticks that show a moment: some before it, the start of it, and some after.
func (m *Moment) Span(take *sim.Take) (from, to int) {
	const (
		leadIn       = 2.5 // seconds
		leadOut      = 1.5
		longestShown = 4
	)
	hz := float64(take.Hz())
	first, last := take.Ticks()
	shown := min(float64(m.Ticks), longestShown*hz)
	return max(first, m.Tick-int(leadIn*hz)), min(last, m.Tick+int(math.Ceil(shown+leadOut*hz)))
}

// Clip is a moment with a short take that shows it, on which other tunings can be tried at once.
type Clip struct {
	Moment
	Take *sim.Take

	limits measure.Limits
	limit  *measure.Limit  // the one that it fails, if any
	was    *measure.Result // under the tuning that was checked
}

// Clips cuts a report's moments out of the runs that it was made on.
func (r *Report) Clips(ctx context.Context, runs []Run, progress Progress) ([]Clip, error) {
	const prerollSeconds = 8
	var clips []Clip
	for _, moment := range r.Moments {
		if moment.Fails || moment.Measure != measure.RateDrift { // which no loop can show
			clips = append(clips, Clip{Moment: moment, limits: r.Limits, limit: r.limitFailedBy(moment)})
		}
	}
	err := each(ctx, len(clips), progress, func(i int) {
		c := &clips[i]
		run := runs[c.Run]
		from, to := c.Span(run.Take)
		c.Take = run.Take.Clip(max(from, run.settledAt()), to, prerollSeconds*run.Take.Hz())
		c.was = c.measure(nil)
	})
	return clips, err
}

func (r *Report) limitFailedBy(m Moment) (failed *measure.Limit) {
	for i := range r.Failures {
		limit := &r.Failures[i].Limit
		fails := m.Fails && limit.Measure == m.Measure
		if fails && (failed == nil || limit.Rig == m.Rig) {
			failed = limit
		}
	}
	return failed
}

// settledAt returns the tick from which a run is measured.
func (run Run) settledAt() (tick int) {
	first, _ := run.Take.Ticks()
	if !run.Settles {
		return first
	}
	for r := range run.Take.Play(nil) {
		tick = r.Tick
		if tick > first && !r.Viewer.Blend().Active {
			break
		}
	}
	return tick
}

func (c *Clip) measure(tuning *camera.Setup) *measure.Result {
	run := Run{Take: c.Take, tuning: tuning}
	result := run.measure(c.limits.Measures()|measure.SetOf(c.Measure), nil)
	if c.Measure == measure.RateDrift {
		run.addDrift(result)
	}
	return result
}

// Standing is how a moment fares under a tuning, beside the one that was checked.
type Standing uint8

// The standings.
const (
	Unknown Standing = iota
	Same
	Better
	Worse
	Traded // it is gone, but a limit that was met there no longer is
	Mended
)

// Outcome is what has become of a moment.
type Outcome struct {
	Standing Standing
	Instead  measure.ID // what it was traded for
}

// Under plays the clip under a tuning. The moment is mended once its fault is gone from the clip,
// or has come within its limit there.
func (c *Clip) Under(tuning *camera.Setup) Outcome {
	const notable = 1.2
	result := c.measure(tuning)
	var scope measure.Scope
	if c.limit != nil {
		scope = c.limit.Scope
	}
	before, now := c.was.Values(scope)[c.Measure], result.Values(scope)[c.Measure]
	cameWithin := c.limit != nil && !c.limit.Allows(before) && c.limit.Allows(now)
	switch {
	case now == before:
		return Outcome{Standing: Same}
	case now == 0 || cameWithin:
		return c.mendedUnless(result)
	case now*notable < before:
		return Outcome{Standing: Better}
	case now > before*notable:
		return Outcome{Standing: Worse}
	}
	return Outcome{Standing: Same}
}

// mendedUnless looks for a fault that has taken the moment's place.
func (c *Clip) mendedUnless(result *measure.Result) Outcome {
	for _, failure := range c.limits.Failures(result.Scores()) {
		if failure.Allows(c.was.Values(failure.Scope)[failure.Measure]) {
			return Outcome{Standing: Traded, Instead: failure.Measure}
		}
	}
	return Outcome{Standing: Mended}
}
