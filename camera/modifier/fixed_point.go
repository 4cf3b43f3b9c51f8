package modifier

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/xyz"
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
			param.Number("reframe_damping", &p.ReframeDamping, param.Damping(), "Time to bring the target back; a quarter of it beyond the soft zone").AsMain(),
			param.OptionalNumber("low_reframe_damping", &p.LowReframeDamping, param.Damping(), "Damping next to the dead zone, easing to reframe_damping at the soft zone's edge"),
			p.Curve.Param(),
			param.Number("anticipation", &p.Anticipation, param.Time(2), "Frame where the target will be this much later").AsMain(),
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
	members    members
	glide      camera.Glide
	last       sighting
	yaw, pitch dampedAngle
	overhead   overheadTurn
	projector  projector
	outside    float64 // seconds since the target left the dead zone
	started    bool
	shown      bool // the target has been in the picture, and so is kept there
}

// sighting is where the camera and its target are at one moment.
type sighting struct {
	camera, middle mgl64.Vec3
	given          camera.Rotation // by earlier modifiers
}

// Apply implements [camera.Modifier].
func (p *FixedPoint) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[fixedPointMemory](f)
	change := m.members.gather(f, p.Targets, nil)
	if m.members.count == 0 {
		f.Note(noTarget)
		return
	}
	view := *s
	view.Optics = f.Shown(s)
	middle, velocity := m.members.middle()
	if m.members.count > 1 { // if they do not all fit, the first stays in
		middle = besideInFrame(view, middle, m.members.first.Root)
	}
	if change == regrouped && !m.glide.Start(f, m.last.middle.Sub(middle).Add(velocity.Mul(f.DT))) {
		change = relocated
	}
	if change == relocated {
		m.glide = camera.Glide{}
	}
	now := sighting{s.Location, middle.Add(m.glide.Step(f.DT)), s.Rotation}
	lead := velocity.Mul(p.Anticipation)
	if !m.members.first.Airborne { // a step is climbed within one tick, and says nothing of the way ahead
		across := lead.Vec2().Len()
		lead[2] = between(lead[2], -across, across)
	}

	if !m.started {
		m.last = now
		m.face(s.Rotation)
	}
	view.Rotation.Yaw = m.yaw.held(p.CanYaw, s.Rotation.Yaw)
	view.Rotation.Pitch = m.pitch.held(p.CanPitch, s.Rotation.Pitch)
	if change == relocated && (m.started || p.SnapOnEnable) {
		view.Rotation = aimAt(&view, now.middle.Add(lead), p.Ideal, p.CanYaw, p.CanPitch)
		p.keep(m, &view, &now.middle, new(p.limit()), p.CanYaw)
		m.face(view.Rotation)
		m.shown = true
	} else {
		p.follow(m, &view, f, &now, lead)
	}
	m.last, m.started = now, true
	s.Target, s.HasTarget = now.middle, true
	s.Rotation = view.Rotation.Add(p.RotationOffset)
	m.members.view = view
	p.report(f, now.middle.Add(lead))
}

// face puts the camera at rest.
func (m *fixedPointMemory) face(rotation camera.Rotation) {
	m.yaw = restingAt(rotation.Yaw)
	m.pitch = restingAt(rotation.Pitch)
	m.overhead = overheadTurn{}
}

// follow turns the view through a step. Its damping changes with the target's place on screen, so
// it goes in parts.
func (p *FixedPoint) follow(m *fixedPointMemory, view *camera.State, f *camera.Frame, now *sighting, lead mgl64.Vec3) {
	steps := 1.0
	damped := p.ReframeDamping > 0 || p.LowReframeDamping.IsSet || p.Reengage > 0
	if damped && (m.outside > 0 || *now != m.last) {
		steps = substeps(f.DT)
	}
	var steered camera.Rotation
	if view.FollowsLook {
		steered = now.given.Sub(m.last.given).Scale(1 / steps)
	}
	limit, dt := p.limit(), f.DT/steps
	var middle, aim mgl64.Vec3
	for step := 1.0; step <= steps; step++ {
		if p.CanYaw {
			m.yaw.carry(steered.Yaw)
		}
		if p.CanPitch {
			m.pitch.carry(steered.Pitch)
		}
		view.Rotation.Yaw, view.Rotation.Pitch = m.yaw.value, m.pitch.value
		m.overhead.faced = view.Rotation
		partWay(&m.last.camera, &now.camera, step/steps).Store(&view.Location)
		partWay(&m.last.middle, &now.middle, step/steps).Store(&middle)
		xyz.Of(&middle).Add(xyz.Of(&lead)).Store(&aim)
		p.reframe(m, view, f, &aim, dt)
		p.restrain(m, view, &middle, &limit, dt)
	}
}

func (p *FixedPoint) reframe(m *fixedPointMemory, s *camera.State, f *camera.Frame, aim *mgl64.Vec3, dt float64) {
	screen := m.projector.spotOf(s, aim)
	wanted := p.wanted(s, aim, screen)
	outside := m.outside + dt/2
	m.outside += dt
	f.Note("")
	if wanted == s.Rotation && p.Dead != (camera.Zone{}) {
		m.outside = 0
		outside = p.Reengage // a spring brakes at full strength, or it would coast through the zone
		f.Note("in the dead zone")
	}
	seconds := p.damping(p.excursion(screen.x, screen.y), outside)
	if !m.started {
		m.yaw.goal, m.pitch.goal = wanted.Yaw, wanted.Pitch
	}
	s.Rotation.Yaw = m.yaw.turn(wanted.Yaw, p.Curve, seconds, dt)
	s.Rotation.Pitch = max(-90, min(90, m.pitch.turn(wanted.Pitch, p.Curve, seconds, dt)))
}

// restrain keeps the target in the picture whatever the damping, and the camera from whipping round.
func (p *FixedPoint) restrain(m *fixedPointMemory, s *camera.State, middle *mgl64.Vec3, limit *camera.Zone, dt float64) {
	m.shown = m.shown || showsWell(s, *middle)
	if m.shown {
		p.keep(m, s, middle, limit, p.CanYaw)
	}
	if m.overhead.limit(s, xyz.Of(middle).Sub(xyz.Of(&s.Location)), !p.CanYaw || !m.started, dt) && m.shown {
		p.keep(m, s, middle, limit, false)
	}
	m.yaw.value, m.pitch.value = s.Rotation.Yaw, s.Rotation.Pitch
}

// keep makes the least turn that has the target within the limit of the picture.
func (p *FixedPoint) keep(m *fixedPointMemory, s *camera.State, middle *mgl64.Vec3, limit *camera.Zone, canYaw bool) {
	s.Rotation = leastTurnFrom(s, middle, m.projector.spotOf(s, middle), limit, canYaw, p.CanPitch)
}

// wanted returns the least turn that brings the target to where it may rest.
func (p *FixedPoint) wanted(s *camera.State, aim *mgl64.Vec3, from spot) camera.Rotation {
	if p.Dead == (camera.Zone{}) {
		return aimAt(s, *aim, p.Ideal, p.CanYaw, p.CanPitch)
	}
	return leastTurnFrom(s, aim, from, &p.Dead, p.CanYaw, p.CanPitch)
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
