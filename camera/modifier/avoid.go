package modifier

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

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
	Easing       Easing
	Collision    Collision
}

// NewAvoid returns a swing of up to 60 degrees round the player.
func NewAvoid() *Avoid {
	return &Avoid{Target: camera.Player, MaxAngle: 60, Margin: 30, Anticipation: 0.6, Easing: spring(0.7), Collision: defaultCollision()}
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
		}, a.Easing.params("Time to swing"), a.Collision.params(), []param.Param{
			param.Entity("target", &a.Target, "What to keep in sight"),
		}),
	}
}

// The angles that Avoid tries are this many degrees apart, and it looks this many seconds apart.
const (
	avoidNotch    = 7.5
	avoidInterval = 1.0 / 30
)

type avoidMemory struct {
	arm
	goal   float64
	swing  camera.Smoothed
	waited float64
}

// Apply implements [camera.Modifier].
func (a *Avoid) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[avoidMemory](f)
	target, jumped := m.tracker.Track(f, a.Target)
	if target == nil {
		f.Note(noTarget)
		return
	}
	pivot := target.Root
	if s.HasTarget {
		pivot = s.Target
	}
	if jumped {
		*m = avoidMemory{arm: arm{tracker: m.tracker}}
	}
	w := whiskers{geometry: f.World, now: pivot, arm: s.Location.Sub(s.Pushback).Sub(pivot), margin: a.Margin}
	if m.waited += f.DT; jumped || m.waited >= avoidInterval-1e-9 {
		ahead := target.Velocity.Vec2().Vec3(0).Mul(a.Anticipation)
		w.later = reached(f.World, pivot, pivot.Add(ahead), a.Margin)
		m.goal, m.waited = w.choose(between(m.goal, -a.MaxAngle, a.MaxAngle), a.MaxAngle), 0
	}
	degrees := a.Easing.approach(&m.swing, m.goal, f.DT)
	if m.goal != 0 {
		f.Note("swinging round an obstacle")
	}
	s.Location, s.Rotation.Yaw = pivot.Add(w.swung(degrees)), camera.Wrap(s.Rotation.Yaw+degrees)
	m.yaw.set(s.Rotation.Yaw)
	m.finish(&a.Collision, s, f, target, &boom{pivot: pivot, heading: &m.yaw})
}

// whiskers feels for a clear line of sight from where a pivot is and will be.
type whiskers struct {
	geometry        camera.Geometry
	now, later, arm mgl64.Vec3
	margin          float64
}

func (w *whiskers) swung(degrees float64) mgl64.Vec3 {
	sin, cos := math.Sincos(degrees / camera.Radian)
	return mgl64.Vec3{w.arm[0]*cos + w.arm[1]*sin, w.arm[1]*cos - w.arm[0]*sin, w.arm[2]}
}

// room returns the share of the arm that is free at an angle now, and the least that it will be.
// The whiskers along the way are close together, or a pole could slip between them.
func (w *whiskers) room(degrees float64) (now, least float64) {
	arm, way := w.swung(degrees), w.later.Sub(w.now)
	now = w.geometry.Sweep(w.now, w.now.Add(arm), w.margin)
	least = now
	const most = 4
	steps := min(most, math.Ceil(way.Len()/max(2*w.margin, 1)))
	for step := 1.0; step <= steps; step++ {
		from := w.now.Add(way.Mul(step / steps))
		least = min(least, w.geometry.Sweep(from, from.Add(arm), w.margin))
	}
	return now, least
}

// choose returns the angle to swing to: back toward 0 while that is clear, else the nearest clear
// one that the arm can reach without crossing an obstacle.
func (w *whiskers) choose(current, furthest float64) float64 {
	here, most := w.room(current)
	if most >= 1 {
		if back := current - between(current, -avoidNotch, avoidNotch); back != current {
			if _, least := w.room(back); least >= 1 {
				return back
			}
		}
		return current
	}
	const clearlyMore = 0.15
	best, open := current, [2]bool{true, true}
	inward := -math.Copysign(avoidNotch, current)
	for notches := 1.0; open[0] || open[1]; notches++ {
		for side, degrees := range [2]float64{current + notches*inward, current - notches*inward} {
			if open[side] = open[side] && math.Abs(degrees) <= furthest; !open[side] {
				continue
			}
			now, least := w.room(degrees)
			switch {
			case now < here-clearlyMore:
				open[side] = false
			case least >= 1:
				return degrees
			case least > most+clearlyMore:
				best, most = degrees, least
			}
		}
	}
	return best
}
