// Package lab is a bench for the camera's tests: a director, some targets, and a clock.
package lab

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Lab is a [camera.World] whose targets move in straight lines, with a director that watches it.
type Lab struct {
	*camera.Director
	camera.Geometry
	Setup   *camera.Setup
	Targets camera.OpenWorld
	Player  *camera.Target
	Gone    map[string]bool // the sources that have vanished
	Hz      float64
}

// New returns open ground with the player at the origin. Blends are linear. Nothing has run yet.
func New(rigs ...*camera.Rig) *Lab {
	l := &Lab{Setup: camera.NewSetup(rigs...), Geometry: camera.OpenWorld{}, Targets: camera.OpenWorld{}, Gone: map[string]bool{}, Hz: 60}
	l.Setup.Blend.Function = camera.Linear
	l.Director = camera.NewDirector(l.Setup)
	l.Player = l.Place(camera.Player, 0, 0)
	l.Explain = true
	return l
}

// Place stands a person on the ground.
func (l *Lab) Place(name string, x, y float64) *camera.Target {
	l.Targets[name] = &camera.Target{Root: mgl64.Vec3{x, y, 90}, Eye: mgl64.Vec3{x, y, 170}, Height: 180, Radius: 35}
	return l.Targets[name]
}

// Target implements [camera.Targets].
func (l *Lab) Target(name string) *camera.Target { return l.Targets[name] }

// Vanished implements [camera.Lifetimes].
func (l *Lab) Vanished(source string) bool { return l.Gone[source] }

// Step moves every target at its velocity for dt, and updates the camera.
func (l *Lab) Step(dt float64) camera.State {
	for _, target := range l.Targets {
		if target == nil {
			continue
		}
		moved := target.Velocity.Mul(dt)
		target.Root = target.Root.Add(moved)
		target.Eye = target.Eye.Add(moved)
	}
	return *l.Update(l, dt)
}

// Tick is one step at the lab's rate.
func (l *Lab) Tick() camera.State { return l.Step(1 / l.Hz) }

// Run ticks for some seconds, after a step of no time that shows the camera where things start.
func (l *Lab) Run(seconds float64) camera.State {
	pose := l.Step(0)
	for range int(math.Round(seconds * l.Hz)) {
		pose = l.Tick()
	}
	return pose
}

// Walk runs with the player moving east and north at some speeds, and then stops the player.
func (l *Lab) Walk(east, north, seconds float64) camera.State {
	l.Step(0)
	l.Player.Velocity = mgl64.Vec3{east, north, 0}
	defer func() { l.Player.Velocity = mgl64.Vec3{} }()
	return l.Run(seconds)
}

// Teleport moves the player east at once.
func (l *Lab) Teleport(east float64) {
	l.Player.Root[0] += east
	l.Player.Eye[0] += east
	l.Player.Teleports++
}

// Screen returns where a point falls in the last pose.
func (l *Lab) Screen(point mgl64.Vec3) mgl64.Vec2 {
	screen, _ := l.Pose().Project(point)
	return screen
}

// Post returns a rig whose lens stands at a place.
func Post(name string, at mgl64.Vec3, facing camera.Rotation, fov float64, modifiers ...camera.Modifier) *camera.Rig {
	rig := camera.NewRig(name, modifiers...)
	lens := Lens(rig)
	lens.Location = at
	lens.Rotation = facing
	lens.FOV = fov
	return rig
}

// Lens returns a rig's lens.
func Lens(rig *camera.Rig) *camera.Lens { return rig.Stack.Entries()[0].Modifier.(*camera.Lens) }

// Set changes one parameter by its key.
func Set(t testing.TB, params []param.Param, key, value string) {
	t.Helper()
	p, err := param.Find(params, key)
	Must(t, err)
	Must(t, p.Set(value))
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal fails the test unless two values are the same.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

// Near fails the test unless a number is within some distance of another.
func Near(t testing.TB, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s = %v, want %v within %v", what, got, want, within)
	}
}

// At fails the test unless the camera is within 0.01 cm of a place.
func At(t testing.TB, pose camera.State, x, y, z float64) {
	t.Helper()
	if want := (mgl64.Vec3{x, y, z}); !(pose.Location.Sub(want).Len() <= 0.01) {
		t.Errorf("the camera is at %.3f, want %.3f", pose.Location, want)
	}
}

// Facing fails the test unless the camera is within 0.01 degrees of a rotation.
func Facing(t testing.TB, pose camera.State, yaw, pitch, roll float64) {
	t.Helper()
	want := camera.Rotation{Yaw: yaw, Pitch: pitch, Roll: roll}
	if off := pose.Rotation.Sub(want); !(max(math.Abs(off.Yaw), math.Abs(off.Pitch), math.Abs(off.Roll)) <= 0.01) {
		t.Errorf("the camera faces %.3f, want %.3f", pose.Rotation, want)
	}
}
