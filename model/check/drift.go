package check

import (
	"iter"

	"camtui/camera"
	"camtui/model/measure"
	"camtui/model/sim"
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
		rates := run.startThreeRates()
		for rates.next(explained) && yield(rates.between.Tick, rates.cameras) {
		}
	}
}

// threeRates is a run that is being played to three cameras.
type threeRates struct {
	take     *sim.Take
	cameras  copies
	between  interval
	instants int
	settling bool
}

func (run Run) startThreeRates() *threeRates {
	r := run.Take.Begin(run.tuning)
	return &threeRates{
		take: run.Take, between: interval{Runtime: r}, settling: run.Settles,
		cameras: copies{r.Viewer.Director, r.Fork().Director, r.Fork().Director},
	}
}

// next goes on to the next common instant, and reports whether there was one.
func (t *threeRates) next(explained int) bool {
	r := t.between.Runtime
	first, last := t.take.Ticks()
	if r.Tick >= last {
		return false
	}
	t.instants++
	t.between.open(t.take, min(last, first+t.instants*r.Hz/commonHz), 1.0/commonHz)
	for i, steps := range [3]float64{30 / commonHz, 60 / commonHz, 144 / commonHz} {
		t.cameras[i].Explain = r.Tick == explained
		for step := 0.0; step < steps; step++ {
			t.between.advance(t.cameras[i], step/steps, (step+1)/steps)
		}
	}
	return true
}

// addTo enters the drift at this instant in a result.
func (t *threeRates) addTo(result *measure.Result) {
	c := t.cameras
	blending := c[0].Blend().Active || c[1].Blend().Active || c[2].Blend().Active
	t.settling = t.settling && blending
	if t.settling {
		return
	}
	name := c[1].Shot().Name
	rig := c[1].Setup().Rig(name)
	result.AddDrift(t.between.Tick, name, rig != nil && rig.Cinematic, apart([]*camera.State{c[0].Pose(), c[1].Pose(), c[2].Pose()}))
}

func (run Run) addDrift(result *measure.Result) {
	for rates := run.startThreeRates(); rates.next(-1); {
		rates.addTo(result)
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
