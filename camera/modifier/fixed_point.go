package modifier

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// FixedPoint leaves the camera where it is, and turns it to keep some targets framed.
type FixedPoint struct {
	Targets []string
	Zones
	CanYaw, CanPitch  bool
	ReframeDamping    float64
	LowReframeDamping param.Maybe
	Curve             camera.Curve
	Anticipation      float64
	Reengage          float64
	SnapOnEnable      bool
	RotationOffset    camera.Rotation
}

// NewFixedPoint returns a camera that keeps the player in the middle of the screen.
func NewFixedPoint() *FixedPoint {
	return &FixedPoint{Targets: []string{camera.Player}, Zones: centred(), CanYaw: true, CanPitch: true, SnapOnEnable: true}
}

// Describe implements [camera.Describer].
func (p *FixedPoint) Describe() camera.Description {
	description := camera.Description{
		Kind: "fixed_point", Help: "Stays put and turns to keep its targets framed, like a security camera",
		Params: slices.Concat([]param.Param{
			param.Number("reframe_damping", &p.ReframeDamping, param.Damping(), "Time to bring the target back; a quarter of it beyond the soft zone"),
			param.OptionalNumber("low_reframe_damping", &p.LowReframeDamping, param.Damping(), "Damping next to the dead zone, easing to reframe_damping at the soft zone's edge"),
			p.Curve.Param(),
			param.Number("anticipation", &p.Anticipation, param.Time(2), "Frame where the target will be this much later"),
			param.Number("reengage", &p.Reengage, param.Time(2), "Time to come up to strength after the target leaves the dead zone"),
		}, p.params(), []param.Param{
			param.Flag("can_yaw", &p.CanYaw, "Off makes a camera that only tilts"),
			param.Flag("can_pitch", &p.CanPitch, "Off makes a camera that only pans"),
			param.Flag("snap_on_enable", &p.SnapOnEnable, "Start already framed, instead of easing in"),
			p.RotationOffset.Param("rotation_offset", "Turns the camera after framing"),
			param.Entities("targets", &p.Targets, "What to keep in frame; with several, their middle"),
		}),
	}
	if p.CanYaw && p.CanPitch {
		description.Sets = camera.RotationChannel
	}
	return description
}

type fixedPointMemory struct {
	trackers   [param.MaxEntities]camera.Tracker
	yaw, pitch dampedAngle
	outside    float64 // seconds since the target left the dead zone
	started    bool
}

// Apply implements [camera.Modifier].
func (p *FixedPoint) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[fixedPointMemory](f)
	middle, velocity, found, jumped := p.track(m, f)
	if !found {
		f.Note(noTarget)
		return
	}
	aim := middle.Add(velocity.Mul(p.Anticipation))
	if m.started {
		s.Rotation.Yaw = m.yaw.held(p.CanYaw, s.Rotation.Yaw)
		s.Rotation.Pitch = m.pitch.held(p.CanPitch, s.Rotation.Pitch)
	}
	switch {
	case !m.started && p.SnapOnEnable, m.started && jumped:
		s.Rotation = aimAt(s, aim, p.Ideal, p.CanYaw, p.CanPitch)
		m.yaw = restingAt(s.Rotation.Yaw)
		m.pitch = restingAt(s.Rotation.Pitch)
	default:
		p.reframe(m, s, f, aim)
	}
	m.started = true
	s.Target, s.HasTarget = middle, true
	s.Rotation = s.Rotation.Add(p.RotationOffset)
	p.report(f, aim)
}

func (p *FixedPoint) track(m *fixedPointMemory, f *camera.Frame) (middle, velocity mgl64.Vec3, found, jumped bool) {
	count := 0.0
	for i, name := range p.Targets[:min(len(p.Targets), len(m.trackers))] {
		if target, moved := m.trackers[i].Track(f, name); target != nil {
			middle = middle.Add(target.Root)
			velocity = velocity.Add(target.Velocity)
			count, jumped = count+1, jumped || moved
		}
	}
	share := 1 / max(count, 1)
	return middle.Mul(share), velocity.Mul(share), count > 0, jumped
}

func (p *FixedPoint) reframe(m *fixedPointMemory, s *camera.State, f *camera.Frame, aim mgl64.Vec3) {
	screen, depth := s.Project(aim)
	rest := p.goal(screen)
	wanted := p.wanted(s, aim, screen, rest, depth > 0)
	if wanted == s.Rotation && p.Dead != (camera.Zone{}) {
		m.outside = 0
		f.Note("in the dead zone")
	}
	if !m.started {
		m.yaw = dampedAngle{value: s.Rotation.Yaw, goal: wanted.Yaw}
		m.pitch = dampedAngle{value: s.Rotation.Pitch, goal: wanted.Pitch}
	}
	seconds := p.damping(p.excursion(screen, rest), m.outside+f.DT/2)
	m.outside += f.DT
	s.Rotation.Yaw = m.yaw.turn(wanted.Yaw, p.Curve, seconds, f.DT)
	s.Rotation.Pitch = max(-90, min(90, m.pitch.turn(wanted.Pitch, p.Curve, seconds, f.DT)))
}

// wanted returns the least turn that brings the target to where it may rest.
func (p *FixedPoint) wanted(s *camera.State, aim mgl64.Vec3, screen, rest mgl64.Vec2, ahead bool) camera.Rotation {
	const onEdge = 1e-9
	if p.Dead == (camera.Zone{}) {
		return aimAt(s, aim, rest, p.CanYaw, p.CanPitch)
	}
	if !ahead { // behind the camera, its place on screen says only which way round is shorter
		side := clampToZone(mgl64.Vec2{math.Copysign(1, screen[0]-0.5), p.Ideal[1]}, p.Dead)
		return aimAt(s, aim, side, p.CanYaw, p.CanPitch)
	}
	sideways := math.Abs(screen[0]-rest[0]) > onEdge
	upright := math.Abs(screen[1]-rest[1]) > onEdge
	if !sideways && !upright {
		return s.Rotation
	}
	rolled := s.Rotation.Roll != 0
	return aimAt(s, aim, rest, p.CanYaw && (sideways || rolled), p.CanPitch && (upright || rolled))
}

// damping returns the settle time for a target at some excursion, so long after it left the dead zone.
func (p *FixedPoint) damping(excursion, outside float64) float64 {
	seconds := p.ReframeDamping
	if low := p.LowReframeDamping; low.IsSet {
		seconds = low.Value + (seconds-low.Value)*min(excursion, 1)
	}
	if outside < p.Reengage && p.Dead != (camera.Zone{}) {
		strength := max(outside/p.Reengage, 1e-6)
		seconds += p.Reengage * (1 - strength) / strength
	}
	return seconds * catchUp(excursion)
}

// dampedAngle is a damped angle.
type dampedAngle struct {
	value, goal, speed float64
	damper             camera.Damper
}

func restingAt(degrees float64) dampedAngle { return dampedAngle{value: degrees, goal: degrees} }

// held returns the angle to start a step from: its own if it may turn, else the given one.
func (t *dampedAngle) held(free bool, given float64) float64 {
	if !free {
		*t = restingAt(given)
	}
	return t.value
}

func (t *dampedAngle) turn(goal float64, curve camera.Curve, seconds, dt float64) float64 {
	if goal == t.value { // nothing pulls on this axis
		t.goal = goal
	}
	moved := camera.Wrap(goal - t.goal)
	lag := camera.Lag{Gap: camera.Wrap(t.value-goal) + moved, Speed: t.speed}
	lag = t.damper.Step(lag, moved, curve, seconds, dt)
	if dt > 0 || seconds == 0 {
		t.value = camera.Wrap(goal + lag.Gap)
	}
	t.goal, t.speed = goal, lag.Speed
	return t.value
}
