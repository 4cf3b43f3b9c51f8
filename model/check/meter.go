package check

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/sim"
)

const (
	// accelerationSpan is the seconds over which each of two speeds is taken. Over single ticks, any
	// sudden change would read higher at a higher tick rate.
	accelerationSpan = 0.1
	// A boom reverses if it is pulled in by boomPlay centimetres within boomSeconds of giving as
	// much back.
	boomPlay    = 10
	boomSeconds = 1
	// flipSeconds is the shortest stay in a rig that is no flip.
	flipSeconds = 0.5
)

// meter follows one run tick by tick.
type meter struct {
	tally
	replay replay

	last      reading
	step      change       // what the last tick did to the pose
	path      []mgl64.Vec3 // the camera's places since the last break, as a ring
	unbroken  int          // how many of those there have been
	boom      boom
	left      string // the rig before the one that holds the shot
	shotSince int
}

// reading is what a meter keeps of the tick before.
type reading struct {
	pose     camera.State
	rig      string
	blending bool
}

func read(r *sim.Runtime, into *reading) {
	into.pose, into.rig, into.blending = *r.Viewer.Pose(), r.Viewer.Shot().Name, r.Viewer.Blend().Active
}

// measure takes every measure of a run but [RateDrift].
func measure(run *Run, tuning *camera.Setup) *tally {
	r := run.Take.Begin(tuning)
	m := &meter{replay: replay{take: run.Take}, path: make([]mgl64.Vec3, 2*spanTicks(r.Hz)+1)}
	m.shown = map[string]int{}
	read(r, &m.last)
	m.accelerate(r)
	var now reading
	settling, breaks := run.Settles, sim.WatchBreaks(r)
	for _, last := run.Take.Ticks(); r.Tick < last; m.last = now {
		m.replay.keep(r)
		in := run.Take.Input(r.Tick)
		r.Step(in)
		read(r, &now)
		isBreak := breaks.After(r, in)
		if settling {
			settling, m.unbroken = now.blending, 0
			continue
		}
		m.ticks++
		m.shown[now.rig]++
		spot := m.watchSight(r, &now.pose)
		if popped := m.watchMotion(r, &now, isBreak); popped {
			spot.Broken = 1
		}
		m.watchShot(r, &now)
		m.visit(r.Player().Position, spot)
	}
	return &m.tally
}

func spanTicks(hz int) int { return max(1, int(accelerationSpan*float64(hz)+0.5)) }

func (m *meter) watchSight(r *sim.Runtime, pose *camera.State) Spot {
	spot, player := Spot{Ticks: 1}, r.Player()
	if (sim.Geometry{Level: r.Scene.Level}).Holds(pose) {
		m.prolong(InsideTicks, r.Tick)
		spot.Broken = 1
	}
	if player.Gone || isFirstPerson(pose, &player.Target) {
		return spot
	}
	if pose.Hidden(player.Target.Root, r) {
		m.sums[LongestHidden] = max(m.sums[LongestHidden], m.prolong(HiddenShare, r.Tick)/float64(r.Hz))
		spot.Hidden, spot.Unseen = 1, 1
	}
	if !pose.InFrame(player.Target.Root) {
		m.prolong(OffscreenShare, r.Tick)
		spot.Unseen = 1
	}
	return spot
}

// isFirstPerson reports whether the camera is in the player's head, and not because a wall put it there.
func isFirstPerson(pose *camera.State, player *camera.Target) bool {
	return pose.Pushback == (mgl64.Vec3{}) && pose.Location.Sub(player.Eye).Len() <= player.Radius
}

// watchMotion reports whether the camera popped.
func (m *meter) watchMotion(r *sim.Runtime, now *reading, isBreak bool) (popped bool) {
	before := m.step
	m.step = changeOf(&m.last.pose, &now.pose)
	if isBreak {
		if r.Viewer.Cut() && now.rig == m.last.rig {
			m.jumps.CutShort++
		}
		m.step, m.unbroken, m.boom = change{}, 0, boom{}
		m.accelerate(r)
		return false
	}
	m.peak(PeakTurnRate, r.Tick, r.Hz, m.step.turn.Len()*float64(r.Hz))
	m.accelerate(r)
	// A jump hardly shows in a fast move, but it does in how that differs from the move before.
	if m.step.minus(before).size() < 0.5 {
		return false
	}
	switch jump := m.replay.jumpAt(r.Tick); {
	case jump == nil:
	case jump.isPullIn():
		m.jumps.PullIns++
		m.jumps.DeepestPullIn = max(m.jumps.DeepestPullIn, jump.move.Len())
	default:
		m.count(Pops, r.Tick, jump.size())
		return true
	}
	return false
}

func (m *meter) accelerate(r *sim.Runtime) {
	size := len(m.path)
	m.path[m.unbroken%size] = r.Viewer.Pose().Location
	if m.unbroken++; m.unbroken >= size {
		at, span := m.unbroken, float64(size/2)/float64(r.Hz)
		m.peak(PeakAcceleration, r.Tick, r.Hz, bend(m.path[at%size], m.path[(at+size/2)%size], m.path[(at-1)%size])/(span*span))
	}
}

// bend returns how far three places are from being evenly spaced along a line.
func bend(a, b, c mgl64.Vec3) float64 { return c.Sub(b).Sub(b.Sub(a)).Len() }

func (m *meter) watchShot(r *sim.Runtime, now *reading) {
	if now.rig != m.last.rig {
		if stay := float64(r.Tick-m.shotSince) / float64(r.Hz); now.rig == m.left && m.shotSince > 0 && stay < flipSeconds {
			m.count(ClaimFlips, r.Tick, flipSeconds-stay)
		}
		m.left, m.shotSince, m.boom = m.last.rig, r.Tick, boom{}
	}
	if took := now.pose.Pushback.Len(); m.boom.reverses(took, r.Time()) {
		m.count(BoomReversals, r.Tick, took-m.last.pose.Pushback.Len())
	}
}

// boom follows the length that collision takes.
type boom struct {
	easing  bool
	extreme float64 // the most that was taken or, while easing, the least
	since   float64 // when it began to ease
}

func (b *boom) reverses(took, now float64) bool {
	switch {
	case b.easing && took >= b.extreme+boomPlay:
		b.easing, b.extreme = false, took
		return now-b.since < boomSeconds
	case b.easing:
		b.extreme = min(b.extreme, took)
	case took <= b.extreme-boomPlay:
		*b = boom{true, took, now}
	default:
		b.extreme = max(b.extreme, took)
	}
	return false
}
