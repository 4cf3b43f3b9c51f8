package check

import (
	"iter"

	"camtui/camera"
	"camtui/model/measure"
)

// commonHz is how often ticks at 30, 60 and 144 Hz fall together.
const commonHz = 6

// copies is one camera at each of those rates.
type copies [3]*camera.Director

// apart returns the largest distance between some poses.
func apart(poses []*camera.State) (most float64) {
	for i, a := range poses {
		for _, b := range poses[:i] {
			most = max(most, a.Location.Sub(b.Location).Len())
		}
	}
	return most
}

// atThreeRates plays a run's world once, and yields three cameras on it at each common instant.
// Between those, everyone moves in a straight line and nothing is asked, so all three see the same.
// The instant at the tick explained says what each modifier did.
func (run Run) atThreeRates(explained int) iter.Seq2[int, copies] {
	return func(yield func(int, copies) bool) {
		r := run.Take.Begin(run.tuning)
		cameras := copies{r.Viewer.Director, r.Fork().Director, r.Fork().Director}
		between := interval{Runtime: r}
		first, last := run.Take.Ticks()
		for n := 1; r.Tick < last; n++ {
			between.open(run.Take, min(last, first+n*r.Hz/commonHz), 1.0/commonHz)
			for i, steps := range [3]float64{30 / commonHz, 60 / commonHz, 144 / commonHz} {
				cameras[i].Explain = r.Tick == explained
				for step := 0.0; step < steps; step++ {
					between.advance(cameras[i], step/steps, (step+1)/steps)
				}
			}
			if !yield(r.Tick, cameras) {
				return
			}
		}
	}
}

func (run Run) addDrift(result *measure.Result) {
	settling := run.Settles
	for tick, c := range run.atThreeRates(-1) {
		blending := c[0].Blend().Active || c[1].Blend().Active || c[2].Blend().Active
		settling = settling && blending
		if settling {
			continue
		}
		name := c[1].Shot().Name
		rig := c[1].Setup().Rig(name)
		result.AddDrift(tick, name, rig != nil && rig.Cinematic, apart([]*camera.State{c[0].Pose(), c[1].Pose(), c[2].Pose()}))
	}
}

// driftSample picks the runs to measure drift on, which costs four times as much as the rest. Unless
// it has a limit, a large roam gets every few takes, and for each rig the take that shows it longest.
func driftSample(results []*measure.Result, limits measure.Limits) (picked []int) {
	const enough = 16
	stride := max(1, len(results)/enough)
	if limits.Measures().HasAny(measure.RateDrift) {
		stride = 1
	}
	longest := map[string]int{}
	for i, result := range results {
		for _, rig := range result.Rigs() {
			scope := measure.Scope{Rig: rig}
			best, found := longest[rig]
			if !found || result.Seconds(scope) > results[best].Seconds(scope) {
				longest[rig] = i
			}
		}
	}
	showsMost := map[int]bool{}
	for _, i := range longest {
		showsMost[i] = true
	}
	for i := range results {
		if i%stride == 0 || showsMost[i] {
			picked = append(picked, i)
		}
	}
	return picked
}
