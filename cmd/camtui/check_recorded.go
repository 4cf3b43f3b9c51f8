package main

import (
	"context"
	"fmt"
	"slices"

	"camtui/internal/wording"
	"camtui/model/check"
	"camtui/model/measure"
)

// needsGameCamera refuses a flag that works on a recorded camera, where there is none.
func (t *trial) needsGameCamera(flag string) error {
	switch {
	case t.played == nil || t.played.opts.Take == nil:
		return fmt.Errorf("%s needs a take: a game's recorded play, as a .csv or .jsonl file", flag)
	case !t.played.opts.Take.HasCamera():
		return fmt.Errorf("%s needs the game's camera, and %s has no camera.x, camera.y and camera.z", flag, wording.Printable(t.played.opts.Take.Name))
	}
	return nil
}

// checkRecorded is check --recorded.
func (f *trialFlags) checkRecorded(ctx context.Context, t *trial, shown check.Progress) (*check.Report, error) {
	if err := t.needsGameCamera("--recorded"); err != nil {
		return nil, err
	}
	if _, steered := t.played.opts.Take.Look(0); !steered {
		f.notice("the take has no look.yaw or look.pitch, so whatever the player steered counts as the camera's own doing")
	}
	t.Recorded = true
	limits := slices.DeleteFunc(t.limits, func(l measure.Limit) bool { return l.Measure == measure.RateDrift })
	if len(limits) == 0 {
		return nil, fmt.Errorf("%v is the only limit, and a recording cannot show it; give another", measure.RateDrift)
	}
	return check.Recorded(ctx, t.played.take, limits, shown)
}
