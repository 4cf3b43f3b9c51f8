package modifier_test

import (
	"math"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/modifier"
)

func TestSwappingShouldersMirrorsTheShotSmoothly(t *testing.T) {
	for _, stack := range []string{
		"orbit boom_offset=60,0,10", "orbit position_offset=-60,20,0 rotation_offset=8,-5,3", "orbit boom_offset=60,0,0+avoid",
		"eye offset=200+offset position_offset=60,0,0 rotation_offset=-8,0,0", "lock_on", "lock_on+offset position_offset=30,0,0",
	} {
		var midway []vec
		for _, hz := range []float64{30, 60} {
			l := stackLab(t, stack)
			l.Hz = hz
			l.Place("guard", 0, 600)
			usual := l.Step(0)
			l.SwapShoulder(true)
			largestChange(l, 0.3, nil).atMost(t, stack, change{moved: 900 / hz, turned: 100 / hz})
			midway = append(midway, l.Pose().Location)
			lab.At(t, l.Run(3), -usual.Location[0], usual.Location[1], usual.Location[2])
			lab.Facing(t, *l.Pose(), -usual.Rotation.Yaw, usual.Rotation.Pitch, -usual.Rotation.Roll)
			l.SwapShoulder(false)
			lab.At(t, l.Run(3), usual.Location[0], usual.Location[1], usual.Location[2])
		}
		lab.Near(t, stack+" between tick rates", midway[0].Sub(midway[1]).Len(), 0, 1)
	}
}

func TestSwappingShouldersLeavesOtherCamerasAlone(t *testing.T) {
	l := labOf(t, "fixed_angle position_offset=50,0,0", "offset position_offset=50,0,0")
	l.SwapShoulder(true)
	lab.Near(t, "east", l.Run(2).Location[0], 100, 1e-9)
}

func TestASwappedShoulderGivesWayToAWall(t *testing.T) {
	l := labOf(t, "orbit distance=260 boom_offset=75,0,0")
	l.Geometry = boxes(wall(-90, -2000, -40, 2000))
	l.Step(0)
	l.SwapShoulder(true)
	largestChange(l, 2, nil).atMost(t, "the swap", change{moved: 12})
	lab.Near(t, "east", l.Pose().Location[0], -18, 2.5) // the wall, less the sphere and a little
	lab.Near(t, "north", l.Pose().Location[1], -260, 1)
}

func TestAnOrbitVariesWithPitchAtOnce(t *testing.T) {
	l := labOf(t, "orbit distance=300 height=40 vertical_damping=2 collision=false by_pitch=-60,200,30,10;0,0,0,0;40,-400,-20,20")
	l.Step(0)
	for _, c := range []struct{ pitch, distance, height, fov float64 }{
		{-80, 500, 70, 100}, {-30, 400, 55, 95}, {0, 300, 40, 90}, {10, 200, 35, 95}, {60, 0, 20, 110},
	} {
		l.SetLook(0, c.pitch)
		pose := l.Tick()
		sin, cos := math.Sincos(c.pitch / camera.Radian)
		lab.At(t, pose, 0, -c.distance*cos, 90+c.height-c.distance*sin)
		lab.Near(t, "FOV", pose.FOV, c.fov, 1e-9)
	}
}

func TestAnOrbitRefusesPitchesOutOfOrder(t *testing.T) {
	for want, rows := range map[string][]float64{"must rise": {10, 0, 0, 0, 10, 0, 0, 0}, "-90 to 90": {300, 0, 0, 0}} {
		orbit := modifier.NewOrbit()
		orbit.ByPitch = rows
		if err := orbit.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v", rows, err)
		}
	}
}

func TestEveryKindKeepsItsFirstTargetWhenTheyDoNotAllFit(t *testing.T) {
	const both = " targets=player,guard"
	for _, stack := range []string{
		"fixed_point" + both, "fixed_point reframe_damping=1" + both, "group fit=fov" + both,
		"group max_distance=600" + both, "lock_on enemy=guard",
	} {
		for _, far := range []vec{{9000, -3000, 90}, {-4000, -1200, 90}, {0, -900, 4000}} {
			woken, l := stackLab(t, stack), stackLab(t, stack)
			woken.Targets["guard"].Root = far
			watch(t, woken, stack+" woken", 0.1, woken.Player)

			l.Step(0)
			l.Targets["guard"].Root = far
			l.Targets["guard"].Teleports++
			turned := largestChange(l, 1.5, func(int) { lab.Equal(t, stack+" in frame", inFrame(l.Pose(), l.Player), true) }).turned
			lab.Near(t, stack+" turn in a tick", turned, 0, 6)
		}
	}
}

func TestAYawLimitHoldsAsTheLookGoesRoundTheBackInABlend(t *testing.T) {
	l := lab.New(rigOf(t, "free", "orbit"), rigOf(t, "limited", "orbit min_yaw=-45 max_yaw=45"))
	l.SetLook(150, 0)
	l.Step(0)
	l.SetView("limited")
	largestChange(l, 1, func(int) { l.Steer(2, 0) }).atMost(t, "the blend", change{20, 6, 0})
	lab.Facing(t, *l.Pose(), 45, 0, 0)
}

func TestThePlayerComesFirstWhereverItIsListed(t *testing.T) {
	for _, kind := range []string{"fixed_point", "group fit=fov"} {
		l := stackLab(t, kind+" targets=guard,player")
		l.Step(0)
		l.Targets["guard"].Root[0] += 9000
		l.Targets["guard"].Teleports++
		turned := largestChange(l, 1.5, func(int) { lab.Equal(t, kind+" in frame", inFrame(l.Pose(), l.Player), true) }).turned
		lab.Near(t, kind+" turn in a tick", turned, 0, 6)
	}
}
