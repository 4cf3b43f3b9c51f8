package camera_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/modifier"
)

// busy is in mid-blend between rigs that hold every kind of modifier between them.
func busy(t testing.TB) *lab.Lab {
	everything := camera.NewRig("everything")
	for _, m := range modifier.All() {
		everything.Stack.Add(everything.Stack.End(), m)
	}
	follow := orbit(400)
	follow.Damping = modifier.Damping{Forward: 1, Lateral: 1, Curve: camera.Spring}
	l := lab.New(camera.NewRig("follow", follow), everything)
	l.Player.Velocity = vec{100, 200, 0}
	l.Run(0.5)
	l.Jolt(camera.Impulse{Strength: 1})
	blendTo(t, l, "everything", 5)
	l.Run(0.5)
	return l
}

func TestACloneGoesOnAloneFromTheSameMoment(t *testing.T) {
	l, untouched := busy(t), busy(t)
	clone, player := l.Clone(), *l.Player

	l.SetAiming(true)
	l.Steer(40, 10)
	l.Jolt(camera.Impulse{Strength: 3})
	blendTo(t, l, "follow", 1)
	l.Walk(-300, 0, 2)

	l.Director, *l.Player = clone, player
	for range 300 {
		if got, want := l.Tick(), untouched.Tick(); got != want {
			t.Fatalf("the clone gave %+v, want %+v", got, want)
		}
	}
}

func TestASteadyUpdateAllocatesNothing(t *testing.T) {
	for _, explain := range []bool{false, true} {
		l := busy(t)
		l.Explain = explain
		second := func() {
			for range 60 {
				_ = l.Claim("test", "everything", camera.StateRung.Priority(), camera.Timing{Seconds: 5})
				l.SetAiming(false)
				l.SetDevice(camera.Keyboard)
				l.SetLockOn("")
				l.Steer(1, 0)
				l.Tick()
			}
		}
		lab.Equal(t, "allocations in mid-blend", testing.AllocsPerRun(3, second), 0)
		lab.Equal(t, "blending", l.Blend().Active, true)
		l.Run(5)
		lab.Equal(t, "allocations after it", testing.AllocsPerRun(3, second), 0)
	}
}

func TestARigMayRefuseTheLookKeysAndExportsItsFlags(t *testing.T) {
	l := studio()
	l.Steer(30, -100)
	l.Steer(math.NaN(), 0)
	lab.Equal(t, "look", l.Look(), camera.Look{Yaw: 30, Pitch: -90})

	film := l.Setup.Rig("a")
	film.AcceptsInput = false
	film.Cinematic = true
	film.BlocksLower = true
	pose := cutTo(t, l, "a")
	l.Steer(30, 0)
	lab.Equal(t, "yaw", l.Look().Yaw, 30)
	lab.Equal(t, "mode", l.Mode(), camera.Mode{
		ID: "a", Priority: 10, Active: true, State: pose,
		Function: camera.Linear, Cinematic: true, BlocksLower: true,
	})
}
