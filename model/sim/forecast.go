package sim

import (
	"slices"

	"camtui/internal/parallel"
)

const (
	// A forecast pays once the input has stayed the same for a while, and has long to go.
	leastSteadyTicks   = 30
	leastForecastTicks = 1000
	// With more entities than this, the cameras would only wait for it.
	mostForecastEntities = 16
	// Batches end on multiples of this tick. So do checkpoints at the usual rates, which then cost less.
	batchTicks = 960
)

// Foresee says that some more ticks will be run at once, likely with the last one's input. The world
// never reads the camera, so it may then run ahead on another core. That changes no result: any other
// input discards what was foreseen.
func (r *Runtime) Foresee(ticks int) {
	if r.forecast != nil || ticks < leastForecastTicks || r.steadyTicks < leastSteadyTicks {
		return
	}
	// The end of an errand changes more than the entities.
	if r.Errand == nil && len(r.Actors) <= mostForecastEntities && parallel.Cores() > 1 {
		r.forecast = &forecast{last: r.Tick + ticks, current: &batch{end: r.withoutCameras()}, coming: &batch{}}
		r.forecast.order()
	}
}

// withoutCameras returns a copy of as much as [Runtime.coast] needs.
func (r *Runtime) withoutCameras() *Runtime {
	return &Runtime{
		Tick: r.Tick, Hz: r.Hz, Scene: r.Scene, Actors: slices.Clone(r.Actors),
		Patrolling: r.Patrolling, Crouching: r.Crouching, Last: r.Last,
	}
}

// coast moves the entities through one more tick of the last input.
func (r *Runtime) coast() (moving bool) {
	moving = r.move(&r.Last.Input)
	r.Tick++
	return moving
}

// leaveForecast makes the entities fit to be simulated again, since a path is only what shows of them.
func (r *Runtime) leaveForecast() {
	if r.forecast == nil {
		return
	}
	known := r.forecast.current.end
	if known.Tick > r.Tick {
		known = r.forecast.current.start.withoutCameras()
	}
	for known.Tick < r.Tick {
		known.coast()
	}
	for i := range r.Actors {
		r.Actors[i].Entity = known.Actors[i].Entity
	}
	r.forecast = nil
}

// forecast is everyone's path on the coming ticks. One batch is followed while the next is worked out.
type forecast struct {
	last            int // the tick at which it ends
	current, coming *batch
}

type batch struct {
	paths
	start, end *Runtime // without cameras; they never change
	working    parallel.Group
}

// order starts work on the coming batch. That ends by itself, so a forecast can simply be dropped.
func (f *forecast) order() {
	b := f.coming
	b.start = f.current.end
	last := min(f.last, (b.start.Tick/batchTicks+1)*batchTicks)
	b.working.Go(func() { b.fill(last) })
}

func (b *batch) fill(last int) {
	r := b.start.withoutCameras()
	b.restart(r, last-r.Tick)
	for r.Tick < last {
		b.add(r, r.coast())
	}
	b.end = r
}

// pathsFrom returns the paths that lead on from a tick, once they are ready.
func (f *forecast) pathsFrom(tick int) *paths {
	if tick == f.current.end.Tick {
		f.current, f.coming = f.coming, f.current
		f.current.working.Wait()
		f.order()
	}
	return &f.current.paths
}
