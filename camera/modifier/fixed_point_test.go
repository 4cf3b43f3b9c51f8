package modifier_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
)

const deadZone = " dead_zone_left=0.25 dead_zone_right=0.25 dead_zone_top=0.25 dead_zone_bottom=0.25"

func TestFixedPointTurnsOnlyToTheDeadZonesEdge(t *testing.T) {
	l := labOf(t, "fixed_point"+deadZone)
	lab.Facing(t, l.Walk(300, 0, 1), 0, 0, 0)
	lab.Equal(t, "note", report(l).Note, "in the dead zone")
	pose := l.Walk(300, 0, 1)
	lab.Facing(t, pose, 4.399, 0, 0)
	lab.At(t, pose, 0, -1000, 90)
	lab.Near(t, "screen x", l.Screen(l.Player.Root)[0], 0.75, 1e-6)
}

func TestEachDeadZoneMarginIsItsOwnEdge(t *testing.T) {
	for to, want := range map[vec][2]float64{{-3000, 0, 90}: {0.1, 0.5}, {3000, 0, 90}: {0.8, 0.5}, {0, 0, 3000}: {0.5, 0.7}, {0, 0, -3000}: {0.5, 0.4}} {
		l := labOf(t, "fixed_point dead_zone_left=0.1 dead_zone_right=0.2 dead_zone_top=0.3 dead_zone_bottom=0.4")
		l.Tick()
		l.Player.Root = to
		l.Tick()
		lab.Near(t, "distance from the edge", l.Screen(to).Sub(want).Len(), 0, 1e-6)
	}
}

func TestADeadZoneNeverDrifts(t *testing.T) {
	l := labOf(t, "fixed_point reframe_damping=0.5"+deadZone)
	retune(t, l, "lens", "location=0,-1000,500")
	pitch := l.Tick().Rotation.Pitch
	lab.Equal(t, "pitch after leaving sideways", l.Walk(300, 0, 3).Rotation.Pitch, pitch)
	rested := l.Run(10)
	lab.Equal(t, "pose after 10,000 still ticks", l.Run(10_000/l.Hz), rested)
}

func TestFixedPointFramesAtTheIdealPlace(t *testing.T) {
	l := labOf(t, "fixed_point ideal_x=0.25")
	l.Player.Root[0] = 600
	lab.Facing(t, l.Tick(), 57.529, 0, 0)
	for _, lens := range []string{"location=300,-700,400", "rotation=0,0,25", "projection=orthographic ortho_width=600"} {
		retune(t, l, "fixed_point", "ideal_y=0.7")
		retune(t, l, "lens", lens)
		l.Tick()
		lab.Near(t, lens, l.Screen(l.Player.Root).Sub([2]float64{0.25, 0.7}).Len(), 0, 1e-6)
	}
}

func TestFixedPointAims(t *testing.T) {
	for settings, want := range map[string]turn{
		"":                       {Yaw: 45, Pitch: atan(1 / math.Sqrt2)},
		"can_pitch=false":        {Yaw: 45},
		"can_yaw=false":          {Pitch: 45},
		"rotation_offset=5,-5,9": {Yaw: 50, Pitch: atan(1/math.Sqrt2) - 5, Roll: 9},
		"targets=player,guard":   {Pitch: atan(0.5)},
		"targets=nobody":         {},
	} {
		t.Run(settings, func(t *testing.T) {
			l := labOf(t, "fixed_point "+settings)
			l.Player.Root = vec{1000, 0, 1090}
			l.Place("guard", -1000, 0)
			lab.Facing(t, l.Run(1), want.Yaw, want.Pitch, want.Roll)
		})
	}
}

// left is the share of a sudden 20 degree turn that is still to do after some seconds.
func left(t *testing.T, settings string, seconds float64) float64 {
	t.Helper()
	l := labOf(t, "fixed_point snap_on_enable=false "+settings)
	retune(t, l, "lens", "rotation=20,0,0")
	l.Hz = 1000
	return l.Run(seconds).Rotation.Yaw / 20
}

func TestReframingStrength(t *testing.T) {
	const narrow = " soft_zone_left=0.4999 soft_zone_right=0.4999 soft_zone_top=0.4 soft_zone_bottom=0.4"
	lab.Near(t, "at the start", left(t, "reframe_damping=1", 0), 1, 1e-9)
	lab.Near(t, "after its time", left(t, "reframe_damping=1", 1), 0.01, 1e-9)
	lab.Near(t, "a spring after its time", left(t, "reframe_damping=1 curve=spring", 1), 0.01, 1e-9)
	lab.Near(t, "beyond the soft zone", left(t, "reframe_damping=1"+narrow, 0.25), 0.01, 1e-9)
	// 20 degrees is tan(20) of the way to the soft zone's edge, so the time is that far from 3 to 1.
	seconds := 3 - 2*math.Tan(20/camera.Radian)
	lab.Near(t, "with low damping", left(t, "reframe_damping=1 low_reframe_damping=3", 0.001), math.Pow(0.01, 0.001/seconds), 1e-9)
	// With equal times the rate grows in a straight line, which halves its effect.
	lab.Near(t, "re-engaging", left(t, "reframe_damping=1 reengage=1 dead_zone_left=0.5 dead_zone_right=0.4", 1), 0.1, 1e-3)
}

func TestAnticipationLeadsButSeesNoSpeedInATeleport(t *testing.T) {
	l := labOf(t, "fixed_point anticipation=0.5")
	lab.Facing(t, l.Walk(300, 0, 1), atan(0.45), 0, 0)
	retune(t, l, "fixed_point", "reframe_damping=2")
	l.Teleport(10_000)
	lab.Facing(t, l.Tick(), atan(10.3), 0, 0)
}

func TestAnticipationLeadsUpAStepNoMoreThanAlongIt(t *testing.T) {
	l := labOf(t, "fixed_point anticipation=0.5")
	l.Player.Velocity = vec{300, 0, 2000}
	stepped := l.Step(0).Rotation
	l.Player.Velocity = vec{300, 0, 300}
	lab.Facing(t, l.Step(0), stepped.Yaw, stepped.Pitch, 0)
}

func TestATargetStraightBelowKeepsTheYawAndGivesNoRoll(t *testing.T) {
	l := labOf(t, "fixed_point")
	retune(t, l, "lens", "location=300,0,1000")
	lab.Facing(t, l.Walk(300, 0, 1), -90, -90, 0)
	lab.Facing(t, l.Walk(300, 0, 1), 90, -atan(910.0/300), 0)
}

func TestAimStartsFromTheDampedPosition(t *testing.T) {
	l := labOf(t, "orbit height=0 distance=400 lateral_damping=0.5", "fixed_point")
	lab.Facing(t, l.Walk(300, 0, 2), atan(trail/400), 0, 0)
}

func TestASpringThatReengagesComesToRestInTheDeadZone(t *testing.T) {
	l := labOf(t, "fixed_point reframe_damping=0.5 reengage=0.5 curve=spring"+deadZone)
	l.Walk(600, 0, 2)
	l.Walk(-900, 0, 0.3)
	rested := l.Run(2).Rotation
	lab.Facing(t, l.Run(2), rested.Yaw, rested.Pitch, 0)
}
