package camera_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/modifier"
)

type (
	vec  = mgl64.Vec3
	turn = camera.Rotation
)

func orbit(distance float64) *modifier.Orbit {
	o := modifier.NewOrbit()
	o.Distance = distance
	return o
}

func lift(up float64) *modifier.Offset { return &modifier.Offset{PositionOffset: vec{0, 0, up}} }

// studio has a follow camera, which holds the shot, and two posts with round numbers.
func studio() *lab.Lab {
	l := lab.New(camera.NewRig("follow", orbit(400)),
		lab.Post("a", vec{0, 0, 500}, turn{Yaw: 170}, 75),
		lab.Post("b", vec{1000, 0, 500}, turn{Yaw: -170, Pitch: -20}, 35))
	l.Step(0)
	return l
}

// blendTo and cutTo claim a rig from the source "test", above the view.
func blendTo(t testing.TB, l *lab.Lab, rig string, seconds float64) {
	t.Helper()
	lab.Must(t, l.Claim("test", rig, camera.StateRung.Priority(), camera.Timing{Seconds: seconds}))
}

func cutTo(t testing.TB, l *lab.Lab, rig string) camera.State {
	t.Helper()
	lab.Must(t, l.Claim("test", rig, camera.StateRung.Priority(), camera.Timing{Cut: true}))
	return l.Tick()
}

// wallAt is an endless wall of no thickness across the Y axis, which only rays meet.
type wallAt float64

func (w wallAt) Ray(from, direction vec, reach float64) (float64, bool) {
	distance := (float64(w) - from[1]) / direction[1]
	return distance, distance >= 0 && distance <= reach
}

func (wallAt) Sweep(_, _ vec, _ float64) float64 { return 1 }

// modifierFunc is a game's own modifier.
type modifierFunc func(*camera.State, *camera.Frame)

func (m modifierFunc) Apply(s *camera.State, f *camera.Frame) { m(s, f) }
