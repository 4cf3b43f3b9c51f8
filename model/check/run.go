package check

import (
	"camtui/camera"
	"camtui/model/measure"
	"camtui/model/scene"
	"camtui/model/sim"
)

// Run is a take to measure.
type Run struct {
	Take *sim.Take
	// Settles leaves out the start, until no blend runs: a roam's take begins with a teleport, and a
	// blend across the level is no part of play.
	Settles bool

	tuning *camera.Setup // if set, it stands in for the one that the take was recorded with
}

// Take measures a take under a tuning, or with nil under the one that it was recorded with. It
// leaves [measure.RateDrift] at 0, because [Drift] costs more than all the others together.
func Take(take *sim.Take, tuning *camera.Setup) measure.Values {
	return Run{Take: take, tuning: tuning}.measure(measure.Everything, nil).Values(measure.Scope{})
}

// Drift returns a take's [measure.RateDrift].
func Drift(take *sim.Take, tuning *camera.Setup) float64 {
	result := &measure.Result{Hz: take.Hz()}
	Run{Take: take, tuning: tuning}.addDrift(result)
	return result.Values(measure.Scope{})[measure.RateDrift]
}

func (run Run) ticks() int {
	first, last := run.Take.Ticks()
	return last - first
}

// measure plays the run to a meter. It returns nil if giveUp, which may be nil, says so on the way.
func (run Run) measure(wanted measure.Set, giveUp func(*measure.Result) bool) *measure.Result {
	const askEvery = 64 // ticks
	m := run.startMetering(wanted)
	for m.next() {
		if giveUp != nil && !m.settling && m.r.Tick%askEvery == 0 && giveUp(m.meter.Result()) {
			return nil
		}
	}
	return m.meter.Result()
}

// metering is a run that is being played to a meter.
type metering struct {
	r        *sim.Runtime
	samples  *sampler
	past     replay
	meter    *measure.Meter
	settling bool
}

func (run Run) startMetering(wanted measure.Set) *metering {
	r := run.Take.Begin(run.tuning)
	m := &metering{r, newSampler(r), replay{take: run.Take}, measure.NewMeter(r.Hz), run.Settles}
	m.meter.Wanted = wanted
	m.meter.Replay = m.past.jumpAt
	m.meter.Start(m.samples.first())
	return m
}

// next plays a tick, and reports whether there was one.
func (m *metering) next() bool {
	r, take := m.r, m.past.take
	if _, last := take.Ticks(); r.Tick >= last {
		return false
	}
	if m.meter.Wanted.HasAny(measure.Pops, measure.JumpsPerMinute) {
		m.past.keep(r)
	}
	rig := r.Viewer.Shot().Name
	in := take.Input(r.Tick)
	r.Step(in)
	sample := m.samples.after(in)
	if m.settling {
		m.settling = r.Viewer.Blend().Active
		m.meter.Start(sample)
		return true
	}
	m.meter.Add(sample)
	if r.Viewer.Cut() && sample.Rig == rig {
		m.meter.Result().BlendsCutShort++
	}
	return true
}

// retuning is a change to a scene's camera, to play its runs under.
type retuning struct {
	from, to *scene.Scene
	// apply makes the same change to a scene that a tape has edited on the way.
	apply func(*scene.Scene) (*scene.Scene, error)
}

func newRetuning(from *scene.Scene, apply func(*scene.Scene) (*scene.Scene, error)) (*retuning, error) {
	to, err := apply(from)
	return &retuning{from, to, apply}, err
}

// of returns a run as it plays under the change.
func (t *retuning) of(run Run) Run {
	first, last := run.Take.Ticks()
	edited := false
	for tick := first; tick < last && !edited; tick++ {
		edited = run.Take.Input(tick).Scene != t.from
	}
	if !edited {
		run.tuning = t.to.Camera
		return run
	}
	run.Take = run.Take.Retuned(func(recorded *scene.Scene) *scene.Scene {
		if recorded == t.from {
			return t.to
		}
		retuned, err := t.apply(recorded)
		if err != nil { // where the change clashes with the tape, the tape wins
			return recorded
		}
		return retuned
	})
	return run
}
