package check

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/measure"
	"camtui/model/sim"
)

// Moment is one place and time at which a measure was at its worst.
type Moment struct {
	Measure measure.ID
	Fails   bool // it is an example of a limit that fails
	Run     int
	Tick    int
	Ticks   int // how long it lasts
	Time    float64

	Player, Camera mgl64.Vec3
	Rig, Source    string // the claim that holds the shot
	What           string // such as "jumps 120 cm"
	Cause          string // a modifier's path, a blend or a claim

	size float64 // as in [measure.Finding]
}

// explainer plays a run up to a moment.
type explainer struct {
	*Moment
	run     Run
	runtime *sim.Runtime
}

// explain plays the moment again, to find what is responsible.
func (m *Moment) explain(run Run) {
	r := run.Take.Begin(nil)
	explainNow(r.Viewer.Director, r)
	e := explainer{m, run, r}
	switch m.Measure {
	case measure.Pops, measure.JumpsPerMinute:
		e.jump()
	case measure.PeakTurnRate:
		e.turn()
	case measure.PeakAcceleration:
		e.acceleration()
	case measure.BoomReversals:
		m.What = reversalWords
		m.Cause = blame(e.at(m.Tick), camera.LocationChannel, func(s []*camera.State) bool { return s[0].Pushback != mgl64.Vec3{} })
	case measure.ClaimFlips:
		left := e.at(m.Tick - 1)[0].Shot()
		m.What = flipWords(m.size) + " in " + left.Name
		m.Cause = "claim " + left.Source
	case measure.RateDrift:
		e.drift()
	default:
		e.lasting()
	}
	playTo(run.Take, r, m.Tick)
	m.Time = r.Time()
	m.Player, m.Camera = r.Player().Position, r.Viewer.Pose().Location
	m.Rig, m.Source = r.Viewer.Shot().Name, r.Viewer.Shot().Source
}

// at returns the camera on some rising ticks, with what each modifier did.
func (e explainer) at(ticks ...int) (cameras []*camera.Director) {
	for _, tick := range ticks {
		playTo(e.run.Take, e.runtime, tick)
		cameras = append(cameras, e.runtime.Viewer.Clone())
	}
	return cameras
}

// lasting explains a fault that can be told from one tick.
func (e explainer) lasting() {
	cameras := e.at(e.Tick)
	has := e.lasts(newSampler(e.runtime).first(), e.runtime.Hz)
	e.Cause = blame(cameras, camera.LocationChannel, func(s []*camera.State) bool { return has(s[0]) })
}

// lasts words such a fault from its first sample, and returns the test for it.
func (m *Moment) lasts(sample *measure.Sample, hz int) func(*camera.State) bool {
	see := func(pose *camera.State) measure.Sight { return measure.See(pose, sample.Player, sample.Level) }
	what := "hidden"
	has := func(pose *camera.State) bool { return see(pose).Hidden }
	switch lost := m.Measure == measure.LostShare; {
	case m.Measure == measure.OffscreenShare, lost && see(sample.Pose).Offscreen:
		what = "out of frame"
		has = func(pose *camera.State) bool { return see(pose).Offscreen }
	case lost:
		has = func(pose *camera.State) bool { return !see(pose).Visible }
	case m.Measure == measure.CrowdedShare:
		what = "against the player"
		has = func(pose *camera.State) bool { return measure.Crowds(pose, sample.Player) }
	case m.Measure == measure.EnemyLostShare:
		what = "loses a target"
		has = func(pose *camera.State) bool { return measure.AnyLost(pose, sample.Enemies, sample.Level) }
	case m.Measure == measure.InsideTicks:
		what = "in geometry"
		has = func(pose *camera.State) bool { return measure.InGeometry(pose, sample.Level) }
	}
	m.Ticks = int(m.size)
	m.What = fmt.Sprintf("%s for %.2f s", what, m.size/float64(hz))
	return has
}

func (e explainer) jump() {
	before := e.at(e.Tick - 1)[0]
	j := findJump(e.run.Take, e.runtime.Clone())
	pulledIn := j == nil || j.isPullIn()
	if j == nil { // within one frame, though not at once
		j = new(jumpBetween(before, e.at(e.Tick)[0]))
	}
	var channel camera.Channels
	e.What, channel = jumpWords(j.Change, pulledIn)
	e.Cause = blame([]*camera.Director{j.before, j.after}, channel, func(s []*camera.State) bool {
		return measure.ChangeOf(s[0], s[1]).Size() > j.Size()/2
	})
}

func (e explainer) turn() {
	cameras := e.at(e.Tick-1, e.Tick)
	steered := newSampler(e.runtime).after(e.run.Take.Input(e.Tick - 1)).Steered
	e.What = turnWords(e.size)
	e.Cause = blame(cameras, camera.RotationChannel, func(s []*camera.State) bool {
		return measure.Unsteered(s[0], s[1], steered).Turn.Len()*float64(e.runtime.Hz) > e.size/2
	})
}

func (e explainer) acceleration() {
	span := measure.SpanTicks(e.runtime.Hz)
	cameras := e.at(e.Tick-2*span, e.Tick-span, e.Tick)
	first := cameras[0].Pose()
	middle := cameras[1].Pose()
	last := cameras[2].Pose()
	whole := measure.Bend(first.Location, middle.Location, last.Location)
	e.What = accelerationWords(e.size)
	e.Cause = blame(cameras, camera.LocationChannel, func(s []*camera.State) bool {
		return measure.Bend(s[0].Location, s[1].Location, s[2].Location) > whole/2
	})
	if taken := last.Pushback.Len() - first.Pushback.Len(); taken > whole/2 {
		e.What = pullInWords(taken)
	}
}

func (e explainer) drift() {
	e.What = fmt.Sprintf("drifts %.1f cm", e.size)
	for tick, cameras := range e.run.atThreeRates(e.Tick) {
		if tick >= e.Tick {
			e.Cause = blame(cameras[:], camera.LocationChannel, func(s []*camera.State) bool { return apart(s) > e.size/2 })
			return
		}
	}
}
