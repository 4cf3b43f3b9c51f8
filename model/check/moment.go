package check

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/sim"
)

// Moment is one place and time at which a measure was at its worst.
type Moment struct {
	Measure ID
	Run     int
	Tick    int
	Ticks   int // how long it lasts
	Time    float64

	Player, Camera mgl64.Vec3
	Rig, Source    string // the claim that holds the shot
	What           string // such as "jumps 120 cm"
	Cause          string // a modifier's path, a blend or a claim

	size float64
}

// explain plays the moment again, to find what is responsible.
func (m *Moment) explain(take *sim.Take) {
	r := take.Begin(nil)
	explainNow(r.Viewer.Director, r)
	// at is the camera on a tick, with what each modifier did.
	at := func(tick int) *camera.Director {
		playTo(take, r, tick)
		return r.Viewer.Clone()
	}
	hz, hidden := float64(r.Hz), func(s []*camera.State) bool { return s[0].Hidden(r.Player().Target.Root, r) }
	lasting := func(what string, is func([]*camera.State) bool) {
		m.Ticks, m.What = int(m.size), fmt.Sprintf("%s for %.2f s", what, m.size/hz)
		m.Cause = blame([]*camera.Director{at(m.Tick)}, camera.LocationChannel, is)
	}
	switch m.Measure {
	case HiddenShare, LongestHidden:
		lasting("hidden", hidden)
	case OffscreenShare:
		lasting("out of frame", func(s []*camera.State) bool { return !s[0].InFrame(r.Player().Target.Root) })
	case InsideTicks:
		lasting("in geometry", func(s []*camera.State) bool { return sim.Geometry{Level: r.Scene.Level}.Holds(s[0]) })
	case Pops:
		playTo(take, r, m.Tick-1)
		m.explainPop(findJump(take, r.Clone()))
	case PeakTurnRate:
		m.What = fmt.Sprintf("turns at %.0f deg/s", m.size)
		m.Cause = blame([]*camera.Director{at(m.Tick - 1), at(m.Tick)}, camera.RotationChannel, func(s []*camera.State) bool {
			return changeOf(s[0], s[1]).turn.Len()*hz > m.size/2
		})
	case PeakAcceleration:
		span := spanTicks(r.Hz)
		m.explainJolt([]*camera.Director{at(m.Tick - 2*span), at(m.Tick - span), at(m.Tick)})
	case BoomReversals:
		m.What = "pulled in again as it eased out"
		m.Cause = blame([]*camera.Director{at(m.Tick)}, camera.LocationChannel, func(s []*camera.State) bool { return s[0].Pushback != mgl64.Vec3{} })
	case ClaimFlips:
		left := at(m.Tick - 1).Shot()
		m.What, m.Cause = fmt.Sprintf("back after %.2f s in %s", flipSeconds-m.size, left.Name), "claim "+left.Source
	case RateDrift:
		m.explainDrift(take)
	}
	shot := at(m.Tick).Shot()
	m.Time, m.Player, m.Camera, m.Rig, m.Source = r.Time(), r.Player().Position, r.Viewer.Pose().Location, shot.Name, shot.Source
}

func (m *Moment) explainPop(j *jump) {
	channel := camera.LocationChannel
	switch m.What = fmt.Sprintf("jumps %.0f cm", j.move.Len()); {
	case j.move.Len() >= jumpLength:
	case j.turn.Len() >= jumpAngle:
		m.What, channel = fmt.Sprintf("jumps %.0f deg", j.turn.Len()), camera.RotationChannel
	default:
		m.What, channel = fmt.Sprintf("jumps %.0f deg in fov", math.Abs(j.zoom)), camera.OpticsChannel
	}
	m.Cause = blame([]*camera.Director{j.before, j.after}, channel, func(s []*camera.State) bool {
		return changeOf(s[0], s[1]).size() > j.size()/2
	})
}

func (m *Moment) explainJolt(cameras []*camera.Director) {
	whole := bend(cameras[0].Pose().Location, cameras[1].Pose().Location, cameras[2].Pose().Location)
	m.What = fmt.Sprintf("accelerates at %.0f cm/s2", m.size)
	m.Cause = blame(cameras, camera.LocationChannel, func(s []*camera.State) bool {
		return bend(s[0].Location, s[1].Location, s[2].Location) > whole/2
	})
	if took := cameras[2].Pose().Pushback.Len() - cameras[0].Pose().Pushback.Len(); took > whole/2 {
		m.What = fmt.Sprintf("pulled in by %.0f cm", took)
	}
}

func (m *Moment) explainDrift(take *sim.Take) {
	m.What = fmt.Sprintf("drifts %.1f cm", m.size)
	for tick, cameras := range atThreeRates(take, nil, true) {
		if tick >= m.Tick {
			m.Cause = blame(cameras[:], camera.LocationChannel, func(s []*camera.State) bool { return apart(s) > m.size/2 })
			return
		}
	}
}

// blame names what gives a pose some fault. The cameras are one camera at several times or rates,
// and is tells whether their states at one stage have the fault. It goes back from the final stack
// through the blend to the rigs, and stops at the stage that brings the fault in.
func blame(cameras []*camera.Director, channel camera.Channels, is func([]*camera.State) bool) string {
	last := cameras[len(cameras)-1]
	for _, name := range append([]string{camera.FinalName}, shownRigs(last)...) {
		rig := last.Setup().Final
		if name != camera.FinalName {
			rig = last.Setup().Rig(name)
		}
		if culprit := blameStack(cameras, rig, channel, is); culprit != "" {
			return name + "." + culprit
		}
	}
	for _, d := range slices.Backward(cameras) {
		if shot := last.Shot(); d.Shot().Name != shot.Name && !last.Blend().Active {
			return "claim " + shot.Source
		}
		if blend := d.Blend(); blend.Active {
			return fmt.Sprintf("blend from %s to %s", blend.From, blend.To)
		}
	}
	if last.Shot().Name == "" {
		return "no claim"
	}
	return "shake" // the only thing that comes after the final stack
}

// blameStack returns the modifier that brings a fault into a stack which ends with it, or "".
func blameStack(cameras []*camera.Director, rig *camera.Rig, channel camera.Channels, is func([]*camera.State) bool) string {
	if rig == nil {
		return ""
	}
	for _, entry := range slices.Backward(rig.Stack.Entries()) {
		var before, after []*camera.State
		for _, d := range cameras {
			effects := d.Effects(rig.Name)
			if i := slices.IndexFunc(effects, func(e camera.Effect) bool { return e.ID == entry.ID }); i >= 0 {
				before, after = append(before, &effects[i].Before), append(after, &effects[i].After)
			}
		}
		switch {
		case len(after) < len(cameras): // bypassed, or asleep
		case !is(after):
			return ""
		case camera.Describe(entry.Modifier).Sets&channel != 0 || !is(before):
			return entry.Name
		}
	}
	return ""
}
