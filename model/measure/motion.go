package measure

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

const (
	// accelerationSpan is the seconds over which each of two speeds is taken. Over single ticks, any
	// sudden change would read higher at a higher tick rate.
	accelerationSpan = 0.1
	// FrameRate is that of the screen on which a jump is judged to be sudden.
	FrameRate = 60
	// pullInGap is the seconds within which more pulling in belongs to the same jump.
	pullInGap = 3.5 / FrameRate
)

// JumpKind says what a sudden change was.
type JumpKind uint8

// The kinds of jump.
const (
	NoJump JumpKind = iota // only a fast move
	PullIn                 // collision shortened a boom
	Pop                    // anything else
)

// Jump is a sudden change that nobody asked for.
type Jump struct {
	Kind JumpKind
	Change
}

// SpanTicks returns the ticks over which each of the two speeds of an acceleration is taken.
func SpanTicks(hz int) int { return max(1, int(accelerationSpan*float64(hz)+0.5)) }

// path is the camera's last few steps.
type path struct {
	steps    [2]Change    // the last, and the one before
	place    mgl64.Vec3   // the sum of their moves
	places   []mgl64.Vec3 // that sum on each tick since the last break, as a ring
	unbroken int          // how many of those there have been
}

func newPath(hz int) path { return path{places: make([]mgl64.Vec3, 2*SpanTicks(hz)+1)} }

func (p *path) restart() {
	*p = path{places: p.places, unbroken: 1}
	p.places[0] = p.place
}

// advance takes in a step, and returns how far the path is from an even, straight one.
func (p *path) advance(step Change) (bend float64) {
	size := len(p.places)
	p.steps = [2]Change{step, p.steps[0]}
	p.place = p.place.Add(step.Move)
	p.places[p.unbroken%size] = p.place
	p.unbroken++
	if p.unbroken < size {
		return 0
	}
	return Bend(p.places[p.unbroken%size], p.places[(p.unbroken+size/2)%size], p.place)
}

// motion follows the camera both as it moved and without what was steered. A jolt counts only if it
// is in both: a wall that holds a steered camera still does not jolt it.
type motion struct {
	actual, unsteered path
	jumpEnds          float64 // until this time, a pull-in is part of the last jump
}

func newMotion(hz int) motion { return motion{actual: newPath(hz), unsteered: newPath(hz)} }

func (m *motion) restart() {
	m.actual.restart()
	m.unsteered.restart()
}

// Bend returns how far three places are from being evenly spaced along a line.
func Bend(a, b, c mgl64.Vec3) float64 { return c.Sub(b).Sub(b.Sub(a)).Len() }

func (m *Meter) watchMotion(s *Sample, spot *Spot) {
	if s.Break {
		m.motion.restart()
		return
	}
	hz := float64(m.result.Hz)
	actual := ChangeOf(&m.last, s.Pose)
	step := Unsteered(&m.last, s.Pose, s.Steered)
	if m.Wanted.HasAny(Pops, JumpsPerMinute) {
		m.recordJump(m.findJump(s, actual, step), s.Tick, spot)
	}
	span := float64(SpanTicks(m.result.Hz)) / hz
	m.result.peak(PeakTurnRate, s.Tick, m.tally, step.Turn.Len()*hz)
	bend := min(m.motion.actual.advance(actual), m.motion.unsteered.advance(step))
	m.result.peak(PeakAcceleration, s.Tick, m.tally, bend/(span*span))
}

// findJump looks at how a step differs from the one before, since a jump hardly shows in a fast move.
func (m *Meter) findJump(s *Sample, actual, step Change) Jump {
	jolt := step.minus(m.motion.unsteered.steps[0])
	if seen := actual.minus(m.motion.actual.steps[0]); seen.Size() < jolt.Size() {
		jolt = seen
	}
	if jolt.Size() < 0.5 {
		return Jump{}
	}
	// Collision that takes much of a boom within one frame is a jump to the eye, instant or not.
	length := jolt.Move.Len()
	visible := length > JumpLength*max(1, FrameRate/float64(m.result.Hz))
	taken := s.Pose.Pushback.Len() - m.last.Pushback.Len()
	if visible && taken >= length/2 {
		return Jump{PullIn, jolt}
	}
	if step.minus(m.motion.unsteered.steps[1]).Size() < 0.5 { // the end of a jump: it moves on as before
		return Jump{}
	}
	if m.Replay != nil {
		return m.Replay(s.Tick)
	}
	switch {
	case s.Smooth, min(jolt.Size(), step.Size()) < 1:
		return Jump{}
	case s.Player != nil && m.approach(s) >= max(length, JumpLength)/2 && AtWall(s.Pose, s.Level):
		return Jump{PullIn, jolt}
	}
	return Jump{Pop, jolt}
}

// AtWall reports whether a camera is near enough to geometry for that to have pushed it.
func AtWall(pose *camera.State, level Level) bool {
	const reach = 60 // above the probes and margins that engines use
	return level.Inside(pose.Location, reach)
}

// approach returns how much nearer to the player the camera came.
func (m *Meter) approach(s *Sample) float64 {
	return m.last.Location.Sub(s.Player.Eye).Len() - s.Pose.Location.Sub(s.Player.Eye).Len()
}

func (m *Meter) recordJump(jump Jump, tick int, spot *Spot) {
	if jump.Kind == NoJump {
		return
	}
	now := float64(tick) / float64(m.result.Hz)
	isNew := now >= m.motion.jumpEnds
	m.motion.jumpEnds = now + pullInGap
	if jump.Kind == Pop {
		m.count(Pops, tick, jump.Size())
		m.count(JumpsPerMinute, tick, jump.Size())
		spot.Broken++
		return
	}
	m.result.DeepestPullIn = max(m.result.DeepestPullIn, jump.Move.Len())
	if isNew {
		m.result.PullIns++
		m.count(JumpsPerMinute, tick, jump.Size())
		spot.Jumps++
	}
}
