package modifier

import (
	"slices"

	"camtui/camera"
	"camtui/camera/param"
)

// Avoid swings the camera round its target before an obstacle comes between them. It starts from
// where an earlier boom wanted to be, and then runs collision again on the swung arm.
type Avoid struct {
	Target       string
	MaxAngle     float64
	Margin       float64
	Anticipation float64
	MoveIn       bool
	Easing       Easing
	Collision    Collision
}

// NewAvoid returns a swing of up to 60 degrees round the player.
func NewAvoid() *Avoid {
	return &Avoid{Target: camera.Player, MaxAngle: 60, Margin: 30, Anticipation: 0.6, MoveIn: true, Easing: spring(0.7), Collision: defaultCollision()}
}

// Describe implements [camera.Describer].
func (a *Avoid) Describe() camera.Description {
	angles := param.Range{Unit: param.Degrees, Max: 180, High: 120, Step: 5}
	return camera.Description{
		Kind: "avoid", Help: "Swings round an obstacle before it hides the target; add it after the boom",
		Params: slices.Concat([]param.Param{
			param.Number("max_angle", &a.MaxAngle, angles, "The furthest it swings each way"),
			param.Number("margin", &a.Margin, param.Length(100).By(1), "Room to keep between the line of sight and an obstacle"),
			param.Number("anticipation", &a.Anticipation, param.Time(2), "Also keep the view clear from where the target will be this much later"),
			param.Flag("move_in", &a.MoveIn, "Where no swing helps, glide closer before collision has to pull in at once"),
		}, a.Easing.params("Time to swing"), a.Collision.params(), []param.Param{
			param.Entity("target", &a.Target, "What to keep in sight"),
		}),
	}
}

type avoidMemory struct {
	arm
	yawWas, waited float64 // at the last look round, and since
	angle, share   float64 // what it chose then
	swing, length  camera.Smoothed
}

// Apply implements [camera.Modifier].
func (a *Avoid) Apply(s *camera.State, f *camera.Frame) {
	const interval = 1.0/30 - 1e-9 // between looks round, which cost many sweeps
	m, _ := camera.Recall[avoidMemory](f)
	target, jumped := m.tracker.Track(f, a.Target)
	if target == nil {
		f.Note(noTarget)
		return
	}
	if jumped {
		*m = avoidMemory{arm: arm{tracker: m.tracker}, yawWas: s.Rotation.Yaw}
	}
	w := whiskers{geometry: f.World, pivot: target.Root, margin: a.Margin}
	if s.HasTarget {
		w.pivot = s.Target
	}
	w.arm = s.Location.Sub(s.Pushback).Sub(w.pivot)
	if m.waited += f.DT; jumped || m.waited >= interval {
		ahead := target.Velocity.Vec2().Vec3(0).Mul(a.Anticipation)
		w.way = reached(f.World, w.pivot, w.pivot.Add(ahead), a.Margin).Sub(w.pivot)
		w.turn = between(camera.Wrap(s.Rotation.Yaw-m.yawWas)*a.Anticipation/max(m.waited, interval), -45, 45)
		m.angle, m.share = w.choose(between(m.angle, -a.MaxAngle, a.MaxAngle), a.MaxAngle)
		m.yawWas, m.waited = s.Rotation.Yaw, 0
	}
	degrees, share := a.Easing.approach(&m.swing, m.angle, f.DT), 1.0
	if m.angle != 0 {
		f.Note("swinging round an obstacle")
	}
	if a.MoveIn {
		share = a.Easing.approach(&m.length, m.share, f.DT)
	}
	s.Location, s.Rotation.Yaw = w.pivot.Add(w.swung(degrees).Mul(share)), camera.Wrap(s.Rotation.Yaw+degrees)
	m.yaw.set(s.Rotation.Yaw)
	m.finish(&a.Collision, s, f, target, &boom{pivot: w.pivot, heading: &m.yaw})
}
