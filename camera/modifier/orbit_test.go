package modifier_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
)

func TestOrbitPlacesTheArm(t *testing.T) {
	for _, c := range []struct {
		settings   string
		yaw, pitch float64
		at         vec
		facing     turn
	}{
		{"", 0, 0, vec{0, -180, 130}, turn{}},
		{"distance=400", 90, -30, vec{-346.410, 0, 330}, turn{Yaw: 90, Pitch: -30}},
		{"height=100 target=guard", 0, 0, vec{500, -180, 190}, turn{}},
		{"boom_offset=50,10,20", 90, 0, vec{-170, -50, 150}, turn{Yaw: 90}},
		{"position_offset=50,10,20 rotation_offset=5,6,7", 90, 0, vec{-170, -50, 150}, turn{Yaw: 95, Pitch: 6, Roll: 7}},
		{"base_pitch=-20", 0, -10, vec{0, -155.885, 220}, turn{Pitch: -30}},
		{"min_pitch=-30", 0, -80, vec{0, -155.885, 220}, turn{Pitch: -30}},
		{"max_pitch=30", 0, 80, vec{0, -155.885, 40}, turn{Pitch: 30}},
	} {
		t.Run(c.settings, func(t *testing.T) {
			l := labOf(t, "orbit "+c.settings)
			l.Place("guard", 500, 0)
			l.SetLook(c.yaw, c.pitch)
			pose := l.Tick()
			lab.At(t, pose, c.at[0], c.at[1], c.at[2])
			lab.Facing(t, pose, c.facing.Yaw, c.facing.Pitch, c.facing.Roll)
		})
	}
}

func TestEachAxisHasItsOwnDamping(t *testing.T) {
	for kind, rest := range map[string]vec{"orbit": {0, -180, 130}, "fixed_angle": {0, -848.528, 938.528}} {
		for axis, key := range []string{"lateral_damping", "forward_damping", "vertical_damping"} {
			l := labOf(t, kind+" "+key+"=0.5")
			l.Player.Velocity = vec{300, 300, 300}
			want := rest.Add(vec{600, 600, 600})
			want[axis] -= trail
			lab.At(t, l.Run(2), want[0], want[1], want[2])
			l.Player.Velocity = vec{}
			want[axis] += trail * 0.99
			lab.At(t, l.Run(0.5), want[0], want[1], want[2])
		}
	}
}

func TestDampingStretchesTheArmOnlySoFar(t *testing.T) {
	l := labOf(t, "orbit distance=400 forward_damping=0.5 boom_max_forward=0.05 boom_max_backward=0.025")
	lab.At(t, l.Walk(0, 300, 2), 0, 180, 130)
	lab.At(t, l.Walk(0, -300, 2), 0, -390, 130)
}

func TestATeleportKeepsTheOffset(t *testing.T) {
	l := labOf(t, "orbit lateral_damping=0.5")
	l.Walk(300, 0, 2)
	l.Teleport(10_000)
	l.Player.Root[0] += 5
	lab.At(t, l.Step(0), 10_605-trail, -180, 130)
}

func TestOrbitRecentresWhenNobodySteers(t *testing.T) {
	for _, hz := range []float64{10, 60, 240} {
		l := labOf(t, "orbit recentre=true recentre_wait=0.75 recentre_damping=1.25")
		l.Hz, l.Player.Yaw = hz, 170
		l.SetLook(-90, 0)
		lab.Facing(t, l.Run(0.7), -90, 0, 0)
		lab.Facing(t, l.Run(1.3), 171, 0, 0)
		l.Steer(5, 0)
		lab.Facing(t, l.Run(0.7), 176, 0, 0)
	}
}

func TestSteeringBackFromAPitchLimitAnswersAtOnce(t *testing.T) {
	l := labOf(t, "orbit min_pitch=-30")
	l.Steer(0, -80)
	l.Tick()
	l.Steer(0, 5)
	lab.Facing(t, l.Tick(), 0, -25, 0)
}

func TestACameraOnItsTargetKeepsItsOrientation(t *testing.T) {
	l := labOf(t, "orbit height=0 distance=500", "fixed_point")
	l.SetLook(40, -10)
	for _, distance := range []string{"500", "0", "500"} {
		retune(t, l, "orbit", "distance="+distance)
		lab.Facing(t, l.Tick(), 40, -10, 0)
	}
}

func TestFixedAngleIgnoresTheLook(t *testing.T) {
	l := labOf(t, "fixed_angle")
	l.SetLook(50, 20)
	lab.At(t, l.Tick(), 0, -1200/math.Sqrt2, 90+1200/math.Sqrt2)
	lab.Facing(t, l.Tick(), 0, -45, 0)

	l.Place("guard", 0, 700)
	retune(t, l, "fixed_angle", "target=guard distance=500 rotation_offset=90,0,0 position_offset=10,20,30")
	lab.At(t, l.Run(0.5), -480, 690, 120)
}

func TestEyeStepsBackAtAConstantSpeed(t *testing.T) {
	l := labOf(t, "eye")
	lab.At(t, l.Tick(), 0, 0, 170)
	retune(t, l, "eye", "offset=300")
	lab.At(t, l.Run(0.5), 0, -200, 170)
	lab.At(t, l.Run(0.5), 0, -300, 170)
	l.SetLook(90, -30)
	retune(t, l, "eye", "offset=100 offset_speed=0")
	lab.At(t, l.Tick(), -86.603, 0, 220)
}

func TestOffsetMovesInCameraSpaceAndThenTurns(t *testing.T) {
	l := labOf(t, "offset position_offset=10,20,30 rotation_offset=100,5,6")
	retune(t, l, "lens", "location=0,0,0 rotation=90,0,0")
	lab.At(t, l.Tick(), 20, -10, 30)
	lab.Facing(t, l.Tick(), -170, 5, 6)
}

func TestAPitchLimitLeavesTheOtherEndOfABlendAlone(t *testing.T) {
	l := lab.New(rigOf(t, "free", "orbit collision=false"), rigOf(t, "limited", "orbit collision=false min_pitch=-20"))
	l.SetLook(0, -60)
	l.Step(0)
	l.SetView("limited")
	lab.Facing(t, l.Run(0.25), 0, -40, 0)
	l.Run(0.5)
	lab.Equal(t, "the look once the blend is over", l.Look().Pitch, -20)
}

func TestATeleportForgetsTheWallThatShortenedTheArm(t *testing.T) {
	l := labOf(t, "orbit distance=400")
	l.Geometry = boxes(wall(-100, -200, 100, -150))
	lab.At(t, l.Tick(), 0, -129.9, 130)
	l.Teleport(1000)
	lab.At(t, l.Tick(), 1000, -400, 130)
}

func TestYawLimitsStopTheLook(t *testing.T) {
	for _, c := range []struct {
		limits     string
		look, want float64
	}{
		{"min_yaw=-60 max_yaw=60", 315, -45}, {"min_yaw=-60 max_yaw=60", -100, -60}, {"max_yaw=60", 100, 60},
		{"min_yaw=150 max_yaw=-150", 100, 150}, {"min_yaw=150 max_yaw=210", -170, -170}, {"min_yaw=-180 max_yaw=180", 179, 179},
	} {
		l := labOf(t, "orbit "+c.limits)
		l.SetLook(c.look, 0)
		lab.Facing(t, l.Tick(), c.want, 0, 0)
		lab.Near(t, "the look", l.Look().Yaw, c.want, 1e-9)
	}
}

func TestRecentringGoesTheLongWayWhenLimitsBarTheShort(t *testing.T) {
	l := labOf(t, "orbit min_yaw=-150 max_yaw=150 recentre=true recentre_wait=0 recentre_damping=1")
	l.Player.Yaw = 160
	l.SetLook(-150, 0)
	lab.Facing(t, l.Run(1), 147, 0, 0)
}

func TestTheArmIsExactAtAnyAngle(t *testing.T) {
	l := labOf(t, "orbit distance=1e6 height=0 collision=false")
	for yaw := -180.0; yaw <= 180; yaw += 0.997 {
		l.SetLook(yaw, yaw/3)
		pose := l.Tick()
		lab.Near(t, "error", pose.Location.Add(pose.Rotation.Forward().Mul(1e6)).Sub(l.Player.Root).Len(), 0, 1e-8)
	}
}

func TestAnEyesOffsetStopsAtTheGround(t *testing.T) {
	l := labOf(t, "eye offset=400")
	l.Geometry = boxes()
	l.SetLook(0, 60)
	lab.Near(t, "height", l.Tick().Location[2], 20, 0.2)
}

func TestRecentringKeepsItsDirectionAsTheTargetTurnsJustPastOpposite(t *testing.T) {
	l := labOf(t, "orbit recentre=true recentre_wait=0 recentre_damping=100")
	l.Player.Yaw = 170
	l.Tick()
	l.Player.Yaw = -170
	lab.Near(t, "yaw", l.Run(1).Rotation.Yaw, 190*(1-springLeft(0.01)), 0.02)
}

// springLeft is the share of a gap that a spring has left after some share of its damping time.
func springLeft(share float64) float64 {
	x := camera.Spring.Settle() * share
	return (1 + x) * math.Exp(-x)
}

func TestRecentringEasesInUnderTheDefaultCurve(t *testing.T) {
	for _, limits := range []string{"", " min_yaw=-175 max_yaw=175"} {
		l := labOf(t, "orbit recentre=true recentre_wait=0"+limits)
		l.Player.Yaw = 170
		l.Step(0)
		lab.Near(t, "yaw after a tick", l.Tick().Rotation.Yaw, 170*(1-springLeft(1.0/120)), 1e-6)
	}
}
