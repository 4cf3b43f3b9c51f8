package modifier_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
)

func TestDollyZoomKeepsTheTargetsSize(t *testing.T) {
	l := labOf(t, "dolly_zoom width=500 damping=0")
	lab.Near(t, "FOV at 10 m", l.Tick().FOV, 2*atan(0.25), 1e-9)
	lab.Near(t, "FOV at 2.5 m", l.Walk(0, -750, 1).FOV, 90, 1e-9)
	lab.Near(t, "FOV on the target", l.Walk(0, -250, 1).FOV, 110, 1e-9)
	lab.Near(t, "the near plane's reach", l.Pose().NearRadius(), 10*math.Sqrt(3), 1e-9)
}

func TestSpeedWidensTheViewAlikeAtAnyRate(t *testing.T) {
	for _, hz := range []float64{1, 60, 240} {
		for speed, extra := range map[float64]float64{50: 0, 300: 10, 900: 20} {
			l := labOf(t, "speed_fov min_speed=100 max_speed=500")
			l.Hz = hz
			lab.Near(t, "FOV", l.Walk(0.6*speed, 0.8*speed, 1).FOV, 90+0.99*extra, 1e-9)
		}
	}
}

func TestShakeIsSmoothBoundedAndDependsOnTimeAndSeedAlone(t *testing.T) {
	const shake = "shake offset=10,0,0 rotation=0,0,0 strength=2"
	l := labOf(t, shake)
	least := 0.0
	most := 0.0
	before := l.Step(0).Location[0]
	for range 6000 {
		x := l.Tick().Location[0]
		// Smoothstep's steepest slope is 1.5, over at most 40 cm, twice a second.
		lab.Near(t, "step", x-before, 0, 1.5*40*2/60)
		least = min(least, x)
		most = max(most, x)
		before = x
	}
	lab.Near(t, "least", least, -19, 1)
	lab.Near(t, "most", most, 19, 1)
	lab.Near(t, "in one step", labOf(t, shake).Step(100).Location[0], before, 1e-6)
	if labOf(t, shake+" seed=1").Step(100).Location[0] == labOf(t, shake).Step(100).Location[0] {
		t.Error("another seed gave the same sway")
	}
}

func TestShakeAndImpulsesNeverFeedBack(t *testing.T) {
	const follow, watch = "orbit lateral_damping=1", "fixed_point reframe_damping=1"
	calm, shaken := labOf(t, follow, watch), labOf(t, follow, "shake", "impulse", watch)
	shaken.Jolt(camera.Impulse{Strength: 1})
	want, got := calm.Walk(300, 0, 0.3), shaken.Walk(300, 0, 0.3)
	if got.Location == want.Location || got.Rotation == want.Rotation {
		t.Error("nothing shook")
	}
	got = shaken.Effects("rig")[4].After
	got.Shake = camera.Shake{}
	lab.Equal(t, "the pose without its shake", got, want)
}

func TestAnImpulseDecaysWithTimeAndDistance(t *testing.T) {
	for away, share := range map[float64]float64{0: 1, 500: 0.5, 2000: 0} {
		l := labOf(t, "impulse offset=0,0,-10 rotation=0,-1,0 frequency=1 decay=0.5 reach=1000")
		l.Step(0)
		l.Jolt(camera.Impulse{At: vec{away, -1000, 90}, Strength: 3})
		lab.At(t, l.Step(0), 0, -1000, 90)
		pose := l.Run(0.25) // the first peak, when a tenth is left
		lab.At(t, pose, 0, -1000, 90-3*share)
		lab.Facing(t, pose, 0, -0.3*share, 0)
		lab.At(t, l.Run(0.5), 0, -1000, 90+0.03*share)
	}
}

func TestShakeCannotPushTheNearPlaneIntoAWall(t *testing.T) {
	l := labOf(t, "orbit distance=400", "shake offset=200,200,200 frequency=10")
	room := boxes(wall(-500, -300, 500, -250))
	l.Geometry = room
	for range 600 {
		if pose := l.Tick(); room.Inside(pose.Location, pose.NearRadius()) {
			t.Fatalf("the camera is at %v", pose.Location)
		}
	}
}
