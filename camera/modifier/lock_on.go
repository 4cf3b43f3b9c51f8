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
			param.Number("distance", &l.Distance, param.Length(1000), "Length of the arm; it grows to fit an enemy far above or below"),
			param.Number("height", &l.Height, param.Offset(), "Height of the pivot above the target's root"),
			param.Number("pitch", &l.Pitch, param.Pitch(), "Pitch of the arm"),
			param.Number("side", &l.Side, param.Pitch(), "How far the arm swings to the right, so that the target does not hide the enemy"),
			param.Number("bias", &l.Bias, param.Share(), "Where the view rests, from the target (0) to the enemy (1)"),
		}, l.Easing.params("Time to follow the enemy round"), []param.Param{
			param.Number("turn_speed", &l.TurnSpeed, turnSpeed(), "The fastest the arm swings, as when the enemy passes close by"),
		}, l.Collision.params(), []param.Param{
			param.Entity("target", &l.Target, "Whom to stand behind"),
			param.Entity("enemy", &l.Enemy, "Whom to face; with nobody, the arm follows the look"),
		}),
	}
}

type lockOnMemory struct {
	arm
	enemy   optionalTarget
	swing   dampedAngle
	lookYaw float64
	settled bool

	distance, aimYaw, aimPitch camera.Smoothed
}

// Apply implements [camera.Modifier].
func (l *LockOn) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[lockOnMemory](f)
	target, jumped := m.tracker.Track(f, l.Target)
	if target == nil {
		f.Note(noTarget)
		return
	}
	enemy, changed, teleported := m.enemy.find(f, l.Enemy)
	if jumped || teleported {
		*m = lockOnMemory{arm: arm{tracker: m.tracker}, enemy: m.enemy}
	}
	s.Rotation = camera.Rotation{Yaw: l.swing(m, f, target, enemy, changed), Pitch: l.Pitch}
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
	pivot := target.Root.Add(mgl64.Vec3{0, 0, l.Height})
	s.Location = m.back(pivot[0], pivot[1], pivot[2], l.Easing.follow(&m.distance, distance, f.DT))
	m.finish(&l.Collision, s, f, target, &boom{pivot: pivot, heading: &m.yaw})
	l.aim(m, s, f, target, enemy)
}

// swing returns the arm's yaw.
func (l *LockOn) swing(m *lockOnMemory, f *camera.Frame, target, enemy *camera.Target, changed bool) float64 {
	goal := f.Look.Yaw
	if enemy != nil {
		to := enemy.Root.Sub(target.Root)
		if math.Hypot(to[0], to[1]) > 1 {
			goal = math.Atan2(to[0], to[1])*camera.Radian - l.Side
		} else if m.settled { // straight overhead, the enemy has no bearing
			goal = m.swing.goal
		}
	}
	switch {
	case !m.settled:
		m.swing, m.settled = restingAt(goal), true
	case changed:
		m.swing.goal = goal
	case enemy == nil: // steering is never damped
		m.swing.value = m.swing.value + camera.Wrap(goal-m.lookYaw)
		m.swing.goal = goal
	}
	before := m.swing.value
	furthest := l.TurnSpeed * f.DT
	if turned := camera.Wrap(m.swing.turn(goal, l.Easing.Curve, l.Easing.Seconds, f.DT) - before); math.Abs(turned) > furthest {
		m.swing.value = camera.Wrap(before + math.Copysign(furthest, turned))
		m.swing.speed = between(m.swing.speed, -l.TurnSpeed, l.TurnSpeed)
	}
	// The look comes along, so that letting go swings nothing back. In a blend it would jolt the other end.
	if enemy != nil && f.Leads && !f.Blend.Active {
		f.Look.Yaw = m.swing.value
	}
	m.lookYaw = f.Look.Yaw
	return m.swing.value
}

// aim turns the view off the arm, to between the two bodies as the camera sees them.
func (l *LockOn) aim(m *lockOnMemory, s *camera.State, f *camera.Frame, target, enemy *camera.Target) {
	var off camera.Rotation
	if enemy != nil {
		// Taken from the arm's full length, a direction stays steady when a wall pushes the camera in.
		view := *s
		view.Location = s.Location.Sub(s.Pushback)
		toTarget := unit(target.Root.Sub(view.Location))
		toEnemy := unit(enemy.Root.Sub(view.Location))
		face(&view, view.Location.Add(toTarget.Mul(1-l.Bias)).Add(toEnemy.Mul(l.Bias)))
		off = view.Rotation.Sub(s.Rotation)
		// While the arm is still swinging round, the target comes first.
		off.Yaw = between(off.Yaw, -0.4*s.FOV, 0.4*s.FOV)
	}
	s.Rotation = s.Rotation.Add(camera.Rotation{
		Yaw: l.Easing.follow(&m.aimYaw, off.Yaw, f.DT), Pitch: l.Easing.follow(&m.aimPitch, off.Pitch, f.DT),
	})
}
