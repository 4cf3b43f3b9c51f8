package modifier_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
)

func TestChaseDampsEachAngleByItself(t *testing.T) {
	l := labOf(t, "chase curve=exponential base_pitch=0 bank=1 yaw_damping=1 pitch_damping=2 roll_damping=4")
	lab.At(t, l.Step(0), 0, -450, 130)
	l.Player.Pitch, l.Player.Roll = 20, 10
	pose := l.Run(2)
	lab.Near(t, "pitch", pose.Rotation.Pitch, 20*0.99, 0.01)
	lab.Near(t, "roll", pose.Rotation.Roll, 10*0.9, 0.01)

	// It trails a steady turn by the rate times the damping, over ln 100.
	for range 300 {
		l.Player.Yaw = camera.Wrap(l.Player.Yaw + 90/l.Hz)
		pose = l.Tick()
	}
	lab.Near(t, "yaw lag", camera.Wrap(l.Player.Yaw-pose.Rotation.Yaw), 90/math.Log(100), 0.01)
}

func TestChaseTrailsTheHeadingOrTheVelocity(t *testing.T) {
	for trail, want := range map[string]camera.Rotation{"heading": {}, "velocity": {Yaw: 45, Pitch: atan(0.25)}} {
		l := labOf(t, "chase base_pitch=0 trail="+trail)
		l.Step(0)
		l.Player.Velocity = vec{600, 600, 150 * math.Sqrt2}
		pose := l.Run(5)
		lab.Near(t, trail, pose.Rotation.Sub(want).Len(), 0, 0.01)
	}
}

func TestChaseDoesNotWhipRoundInReverseOrInASpin(t *testing.T) {
	for _, trail := range []string{"heading", "velocity"} {
		for _, spin := range []float64{0, 240, -360, 720, 1440} {
			l := labOf(t, "chase trail="+trail, "avoid")
			l.Player.Velocity = vec{0, 900, 0}
			if l.Run(1); spin == 0 {
				l.Player.Velocity = vec{0, -400, 0}
			}
			furthest := 0.0
			for range 3 * int(l.Hz) {
				l.Player.Yaw = camera.Wrap(l.Player.Yaw + spin/l.Hz)
				furthest = max(furthest, math.Abs(l.Tick().Rotation.Yaw))
			}
			lab.Near(t, "the furthest that it turns", furthest, 0, min(math.Abs(spin), 40))

			// A spin that ends the other way round is followed, at no more than turn_speed.
			l.Player.Yaw, l.Player.Velocity = 180, vec{0, -900, 0}
			for range 4 * int(l.Hz) {
				before := l.Pose().Rotation
				lab.Near(t, "turn in a tick", l.Tick().Rotation.Sub(before).Yaw, 0, 160/l.Hz+1e-6)
			}
			lab.Near(t, "yaw at the end", math.Abs(l.Pose().Rotation.Yaw), 180, 0.01)
		}
	}
}
