package modifier_test

import (
	"math"
	"testing"

	"camtui/camera/internal/lab"
)

func TestAWallTakesLengthFromTheBoom(t *testing.T) {
	for _, kind := range []string{"orbit", "fixed_angle rotation_offset=0,0,0"} {
		for settings, y := range map[string]float64{"": -230, "collision_radius=50": -200, "collision=false": -400} {
			l := labOf(t, kind+" distance=400 "+settings)
			l.Geometry = boxes(wall(-500, -300, 500, -250))
			lab.Near(t, kind+" "+settings, l.Tick().Location[1], y, 0.2)
			lab.Near(t, "took", report(l).Took, 400+y, 0.2)
		}
	}
}

func TestTheGroundStopsTheBoom(t *testing.T) {
	l := labOf(t, "orbit distance=400")
	l.Geometry = boxes()
	l.SetLook(0, 60)
	lab.Near(t, "height", l.Tick().Location[2], 20, 0.2)
}

func TestTheSafeOffsetMovesWhereTheSweepStarts(t *testing.T) {
	l := labOf(t, "orbit distance=400 collision_safe_offset=200,0,0")
	l.Geometry = boxes(wall(-20, -120, 20, -80))
	lab.At(t, l.Tick(), 0, -400, 130)
}

func TestTheBoomPullsInAtOnceHoldsAndEasesOut(t *testing.T) {
	l := labOf(t, "orbit distance=400 collision_hold=0.2 collision_recovery=1")
	l.Tick()
	for range 10 {
		l.Geometry = boxes(wall(-500, -200, 500, -120))
		lab.Near(t, "blocked", l.Tick().Location[1], -100, 0.2)
		l.Run(0.1)
		l.Geometry = boxes()
		lab.Near(t, "briefly clear", l.Run(0.1).Location[1], -100, 0.2)
	}
	lab.Near(t, "half way through recovery", l.Run(0.6).Location[1], -370, 0.2)

	l.Run(4)
	retune(t, l, "orbit", "distance=900") // length that collision did not take comes at once
	lab.At(t, l.Tick(), 0, -900, 130)
}

func TestTheSphereCoversTheNearPlaneAndMeetsThinThings(t *testing.T) {
	l := labOf(t, "orbit distance=400 collision_radius=1")
	retune(t, l, "lens", "near=20")
	l.Geometry = boxes(wall(-500, -300, 500, -250))
	lab.Near(t, "before a wall", l.Tick().Location[1], -250+20*math.Sqrt(3), 0.2)

	l = labOf(t, "orbit distance=400")
	l.Geometry = boxes(wall(12, -210, 22, -200))
	lab.Near(t, "beside a pole", l.Tick().Location[1], -200+16, 0.2)

	l = labOf(t, "orbit distance=400")
	l.Geometry = boxes(wall(-500, -210, -5, -200), wall(5, -210, 500, -200))
	lab.Near(t, "at a gap", l.Tick().Location[1], -200+math.Sqrt(400-25), 0.2)
}

func TestAShoulderOffsetStaysOnThePlayersSideOfAWall(t *testing.T) {
	for _, key := range []string{"boom_offset", "position_offset", "collision_safe_offset"} {
		l := labOf(t, "orbit "+key+"=75,0,0")
		l.Geometry = boxes(wall(40, -1000, 45, 1000))
		if x := l.Tick().Location[0]; x > 20 {
			t.Errorf("%s put the camera at x = %v", key, x)
		}
	}
}
