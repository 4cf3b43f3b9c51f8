package check

import (
	"iter"

	"camtui/camera"
	"camtui/model/sim"
)

// commonHz is how often ticks at 30, 60 and 144 Hz fall together.
const commonHz = 6

// trio is one camera at each of those rates.
type trio [3]*camera.Director

// apart returns the largest distance between some poses.
func apart(poses []*camera.State) (most float64) {
	for i, a := range poses {
		for _, b := range poses[:i] {
			most = max(most, a.Location.Sub(b.Location).Len())
		}
	}
	return most
}

// atThreeRates plays a take's world once, and yields three cameras on it at each common instant.
// Between those, everyone moves in a straight line and nothing is asked, so all three see the same.
func atThreeRates(take *sim.Take, tuning *camera.Setup, explain bool) iter.Seq2[int, trio] {
	return func(yield func(int, trio) bool) {
		r := take.Begin(tuning)
		r.Viewer.Explain = explain
		p, cameras := passage{Runtime: r}, trio{r.Viewer.Director, r.Fork().Director, r.Fork().Director}
		first, last := take.Ticks()
		for n := 1; r.Tick < last; n++ {
			p.open(take, min(last, first+n*r.Hz/commonHz), 1.0/commonHz)
			for i, steps := range [3]float64{30 / commonHz, 60 / commonHz, 144 / commonHz} {
				for step := 0.0; step < steps; step++ {
					p.advance(cameras[i], step/steps, (step+1)/steps)
				}
			}
			if !yield(r.Tick, cameras) {
				return
			}
		}
	}
}

func (t *tally) addDrift(run *Run, tuning *camera.Setup) {
	settling := run.Settles
	for tick, c := range atThreeRates(run.Take, tuning, false) {
		if settling = settling && (c[0].Blend().Active || c[1].Blend().Active || c[2].Blend().Active); !settling {
			t.peak(RateDrift, tick, run.Take.Hz(), apart([]*camera.State{c[0].Pose(), c[1].Pose(), c[2].Pose()}))
		}
	}
}
