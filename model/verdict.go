package model

import (
	"context"

	"camtui/internal/wording"
	"camtui/model/check"
	"camtui/model/scene"
)

// Verdict is what a check found.
type Verdict struct {
	*check.Report
	Subject  string      // such as "the level"
	Roam     *check.Roam // without its runs; nil for a take
	Clips    []check.Clip
	Recorded bool // it is about the game's camera, which no edit changes

	trial    *trial
	outcomes []check.Outcome
	of       *scene.Scene // the tuning that the outcomes are for
	changed  bool         // that is not the one that was checked
}

// check is the work of a job.
func (t *trial) check(ctx context.Context, progress check.Progress) (*Verdict, error) {
	runs, roam, err := t.runs(ctx, progress.Part(0, 0.25))
	if err != nil {
		return nil, err
	}
	v := &Verdict{Subject: t.subject(), Roam: roam, Recorded: t.args.recorded, trial: t}
	if v.Recorded {
		v.Report, err = check.Recorded(ctx, t.played, t.limits, progress.Part(0.25, 0.95))
	} else {
		v.Report, err = check.Check(ctx, t.scene, runs, t.limits, progress.Part(0.25, 0.95))
	}
	if err != nil {
		return nil, err
	}
	v.Clips, err = v.Report.Clips(ctx, runs, progress.Part(0.95, 1))
	if roam != nil {
		roam.Runs = nil // they take megabytes
	}
	return v, err
}

// Tally counts the limits that fail.
func (v *Verdict) Tally() string {
	if len(v.Failures) == 0 {
		return "passed"
	}
	return wording.Count(len(v.Failures), "limit") + " failed"
}

// Outcomes says what has become of each moment under the live tuning. While edits keep coming, only
// the one that loops is tried, and the others are unknown.
func (c *Checks) Outcomes() []check.Outcome {
	v, looping := c.current(), c.Looping()
	if c.LevelChanged() {
		return v.outcomes
	}
	atRest := c.m.atRest()
	for i := range v.outcomes {
		switch {
		case v.outcomes[i].Standing != check.Unknown:
		case !v.changed || v.Recorded:
			v.outcomes[i].Standing = check.Same
		case atRest || i == looping:
			v.outcomes[i] = v.Clips[i].Under(v.of.Camera)
		}
	}
	return v.outcomes
}

// current returns the verdict, without what it knew of an earlier tuning.
func (c *Checks) current() *Verdict {
	v, live := c.Verdict, c.m.Session().Scene()
	if v.of != live {
		v.of, v.changed = live, differ(v.trial.scene, live)
		v.outcomes = make([]check.Outcome, len(v.Clips))
	}
	return v
}

func differ(a, b *scene.Scene) bool {
	return a != b && (len(scene.Diff(a, b)) > 0 || !a.SameButForTuning(b))
}

// Stale reports whether the scene has changed since it was checked.
func (c *Checks) Stale() bool { return c.current().changed && !c.Verdict.Recorded }

// LevelChanged reports whether the moments were found in another version of the level.
func (c *Checks) LevelChanged() bool {
	return c.Verdict.trial.scene.Level != c.m.Session().Scene().Level
}
