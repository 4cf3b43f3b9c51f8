package check

import (
	"context"

	"camtui/model/measure"
)

// MeasureRuns is the part of [Check] that decides the default limits: no drift, moments or advice.
func MeasureRuns(ctx context.Context, runs []Run) (*measure.Result, error) {
	results, err := measureRuns(ctx, runs, nil)
	return measure.Sum(results), err
}
