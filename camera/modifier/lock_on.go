package modifier

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// LockOn stands behind a target, away from an enemy, and keeps both in frame. With no enemy it is
// a plain boom that follows the look's yaw.
type LockOn struct {
	Target, Enemy    string
	Distance, Height float64
	Pitch, Side      float64
	Bias             float64
	Easing           Easing
	TurnSpeed        float64
	Collision        Collision
}

// NewLockOn returns a camera over the player's right shoulder, on whoever is locked on to.
func NewLockOn() *LockOn {
	return &LockOn{
		Target: camera.Player, Enemy: camera.Locked, Distance: 400, Height: 40, Pitch: -15, Side: 20, Bias: 0.5,
		Easing: spring(0.6), TurnSpeed: 180, Collision: defaultCollision(),
	}
}

// Describe implements [camera.Describer].
func (l *LockOn) Describe() camera.Description {
	return camera.Description{
		Kind: "lock_on", Help: "Stands behind the target, away from an enemy, and keeps both in frame",
		Sets: camera.LocationChannel | camera.RotationChannel,
		Params: slices.Concat([]param.Param{
			param.Number("distance", &l.Distance, param.Length(1000), "Length of the boom; it grows to fit an enemy far above or below").AsMain(),
			param.Number("height", &l.Height, param.Offset(), "Height of the pivot above the target's root").AsMain(),
			param.Number("pitch", &l.Pitch, param.Pitch(), "Pitch of the boom").AsMain(),
			param.Number("side", &l.Side, param.Pitch(), "How far the boom swings to the right, so that the target does not hide the enemy").AsMain(),
			param.Number("bias", &l.Bias, param.Share(), "Where the view rests, from the target (0) to the enemy (1)"),
		}, l.Easing.params("Time to follow the enemy round"), []param.Param{
			param.Number("turn_speed", &l.TurnSpeed, turnSpeed(), "The fastest the boom swings, as when the enemy passes close by"),
		}, l.Collision.params(), []param.Param{
			param.Entity("target", &l.Target, "Whom to stand behind"),
			param.Entity("enemy", &l.Enemy, "Whom to face; with nobody, the boom follows the look"),
		}),
	}
}

type lockOnMemory struct {
	arm
	stairs  stairs
	pullIn  pullIn
	enemy   optionalTarget
	swing   dampedAngle
	toEnemy mgl64.Vec3 // from the target, on the last step
	side    float64    // likewise
	lookYaw float64
	settled bool

	distance, aimYaw, aimPitch camera.Smoothed
}

// Apply implements [camera.Modifier].
func (l *LockOn) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[lockOnMemory](f)
	target, jumped := trackTarget(&m.tracker, f, l.Target, l.Collision.Enabled)
	if target == nil {
		f.Note(noTarget)
		return
	}
	enemy, changed, teleported := m.enemy.find(f, l.Enemy)
	changed = changed || teleported
	if jumped {
		*m = lockOnMemory{tracker: m.tracker, enemy: m.enemy}
	}
	s.Rotation = camera.Rotation{Yaw: l.swing(m, f, target, enemy, changed), Pitch: l.Pitch}
	s.FollowsLook = enemy == nil
	m.yaw.set(s.Rotation.Yaw)
	m.pitch.set(s.Rotation.Pitch)

	distance := l.Distance
	if enemy == nil {
		f.Note("no enemy")
	} else {
		const fill = 0.8
		span := math.Abs(enemy.Root[2]-target.Root[2]) + (enemy.Height+target.Height)/2
		distance = max(distance, span*s.Aspect/(2*fill*math.Tan(s.FOV/2/camera.Radian)))
	}
	distance = l.Easing.chase(&m.distance, distance, changed, f.DT)
	pivot := target.Root.Add(mgl64.Vec3{0, 0, l.Height + m.stairs.offset(target, jumped, f.DT)})
	m.placeBehind(s, pivot[0], pivot[1], pivot[2], distance)
	m.finish(&l.Collision, s, f, target, &boom{pivot: pivot, heading: &m.yaw, swaps: true})
	m.pullIn.alongWall(m.clearance(&l.Collision, s, f), s, f.DT)

	var off camera.Rotation
	if enemy != nil {
		s.Enemy, s.HasEnemy = enemy.Root, true
		view := *s
		view.Optics = f.Shown(s)
		off = l.aim(m, &view, distance, target, enemy)
	}
	s.Rotation = s.Rotation.Add(camera.Rotation{
		Yaw:   l.Easing.chase(&m.aimYaw, off.Yaw, changed, f.DT),
		Pitch: l.Easing.chase(&m.aimPitch, off.Pitch, changed, f.DT),
	})
}

// swing returns the arm's yaw.
func (l *LockOn) swing(m *lockOnMemory, f *camera.Frame, target, enemy *camera.Target, changed bool) float64 {
	var to mgl64.Vec3
	if enemy != nil {
		to = enemy.Root.Sub(target.Root)
	}
	side := l.Side * f.Shoulder()
	goalFor := func(to mgl64.Vec3, side float64) float64 {
		switch {
		case to.Vec2().Len() > 1:
			return yawOf(to) - side
		case enemy != nil && m.settled: // straight overhead, the enemy has no bearing
			return m.swing.goal
		}
		return f.Look.Yaw
	}
	switch {
	case !m.settled:
		m.swing, m.toEnemy = restingAt(goalFor(to, side)), to
		m.side, m.settled = side, true
	case changed:
		m.swing.goal, m.toEnemy = goalFor(to, m.side), to
	case enemy == nil: // steering is never damped
		m.swing.carry(f.Look.Yaw - m.lookYaw)
		m.swing.goal = f.Look.Yaw
	}
	steps := substeps(f.DT)
	furthest := l.TurnSpeed * f.DT / steps
	for step := 1.0; step <= steps; step++ {
		before := m.swing.value
		goal := goalFor(lerp(m.toEnemy, to, step/steps), m.side+(side-m.side)*step/steps)
		turned := camera.Wrap(m.swing.turn(goal, l.Easing.Curve, l.Easing.Seconds, f.DT/steps) - before)
		if math.Abs(turned) > furthest {
			m.swing.value = camera.Wrap(before + math.Copysign(furthest, turned))
			m.swing.speed = between(m.swing.speed, -l.TurnSpeed, l.TurnSpeed)
		}
	}
	m.toEnemy, m.side = to, side
	// The look comes along, so that letting go swings nothing back. In a blend it would jolt the other end.
	if enemy != nil && f.Leads && !f.Blend.Active && !f.LookHeld {
		f.Look.Yaw = m.swing.value
	}
	m.lookYaw = f.Look.Yaw
	return m.swing.value
}

// aim returns the turn off the arm to between the two bodies, as the camera sees them. It changes
// the view that it is given.
func (l *LockOn) aim(m *lockOnMemory, view *camera.State, distance float64, target, enemy *camera.Target) camera.Rotation {
	const (
		furthestBehind = 45  // an arm that has further to swing aims as it will by then
		reach          = 0.4 // of the field of view: the most that the target is off centre
	)
	pivot, length := view.Target, view.Target.Sub(view.Location).Len()
	arm := view.Rotation
	arm.Yaw = m.swing.goal + between(camera.Wrap(arm.Yaw-m.swing.goal), -furthestBehind, furthestBehind)
	view.Rotation = arm

	// Taken from the arm's full length, a direction stays steady when a wall pushes the camera in.
	view.Location = pivot.Sub(arm.Forward().Mul(distance))
	face(view, bodyPoint(target, l.Height))
	onTarget := view.Rotation.Sub(arm)
	toTarget := unit(target.Root.Sub(view.Location))
	toEnemy := unit(enemy.Root.Sub(view.Location))
	face(view, view.Location.Add(lerp(toTarget, toEnemy, l.Bias)))

	view.Location = pivot.Sub(arm.Forward().Mul(length))
	turnToKeep(view, enemy.Root, true)

	// Where both do not fit, the target comes first.
	off := view.Rotation.Sub(arm)
	across, upright := reach*view.FOV, reach*view.VerticalFOV()
	return camera.Rotation{
		Yaw:   between(off.Yaw, -across, across),
		Pitch: between(off.Pitch, onTarget.Pitch-upright, onTarget.Pitch+upright),
	}
}
