package check_test

import (
	"math"
	"testing"

	"camtui/model/check"
	"camtui/model/measure"
)

func TestAGaugeGivesEachMeasureOnceItHasPlayedEnough(t *testing.T) {
	take := play(screen+boom+"lateral_damping = 1\n", 60).walk(300, 0, 4).take()
	gauge := check.NewGauge(take, nil)
	for seconds := -0.5; seconds <= 8; seconds += 0.25 {
		values := gauge.After(seconds)
		if math.IsNaN(values[measure.Pops]) != (seconds < 4) || math.IsNaN(values[measure.RateDrift]) != (seconds < 8) {
			t.Fatalf("after %v s of a take of 4 s, the measures are %v", seconds, values)
		}
	}
	want := check.Take(take, nil)
	want[measure.RateDrift] = check.Drift(take, nil)
	if got := *gauge.After(math.Inf(1)); got != want {
		t.Errorf("in stretches the measures are %v, and at once %v", got, want)
	}
}
