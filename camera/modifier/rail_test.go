package modifier_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
)

// ring is 12 points on a circle of 10 m, clockwise from north.
func ring() string {
	var points []string
	for i := range 12 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 6)
		points = append(points, fmt.Sprintf("%v,%v,90", 1000*sin, 1000*cos))
	}
	return " closed=true points=" + strings.Join(points, ";")
}

func TestRailKeepsAbreastOfTheTargetUntilItsEnd(t *testing.T) {
	l := labOf(t, "rail points=-1000,-500,90;-900,-500,90;1000,-500,90 damping=0.5 curve=exponential")
	pose := l.Walk(300, 0, 2)
	lab.At(t, pose, 600-trail, -500, 90)
	lab.Facing(t, pose, atan(trail/500), 0, 0)
	lab.At(t, l.Walk(300, 0, 4), 1000, -500, 90)
	l.Teleport(-2000)
	retune(t, l, "rail", "lead=50")
	lab.At(t, l.Tick(), -150, -500, 90)
}

func TestRailByTimePassesThroughItsPointsAtAConstantSpeed(t *testing.T) {
	l := labOf(t, "rail mode=time speed=120 face=path points=0,0,90;100,0,90;100,0,90;300,900,300;-600,900,90")
	before, closest := l.Step(0).Location, math.Inf(1)
	for range 900 {
		pose := l.Tick()
		way := pose.Location.Sub(before)
		lab.Near(t, "step", way.Len(), 2, 0.02)
		lab.Near(t, "facing along the path", way.Normalize().Dot(pose.Rotation.Forward()), 1, 0.01)
		before, closest = pose.Location, min(closest, pose.Location.Sub(vec{300, 900, 300}).Len())
	}
	lab.Near(t, "distance from a point", closest, 0, 1.01)
	lab.At(t, l.Run(5), -600, 900, 90)
	lab.Equal(t, "note", report(l).Note, "at the end")
}

func TestAClosedRailGoesRoundAndTakesTheShortWayOverItsJoin(t *testing.T) {
	l := labOf(t, "rail mode=time speed=1000"+ring())
	lab.Near(t, "after a lap and a quarter", l.Run(2.5*math.Pi).Location.Sub(vec{1000, 0, 90}).Len(), 0, 15)

	l = labOf(t, "rail damping=0.1"+ring())
	l.Player.Root = vec{-100, 500, 90}
	for range 40 {
		pose := l.Walk(300, 0, 1/l.Hz)
		lab.Near(t, "distance from the circle's nearest point", pose.Location.Vec2().Sub(l.Player.Root.Vec2().Normalize().Mul(1000)).Len(), 0, 30)
	}
}

func TestRailTravelsWhenTheNearestPointLeaps(t *testing.T) {
	l := labOf(t, "rail max_speed=600"+ring())
	l.Player.Root[0] = -300
	before := l.Tick().Location
	l.Player.Root[0] = 300
	for range 480 {
		now := l.Tick().Location
		lab.Near(t, "step", now.Sub(before).Len(), 0, 10.05)
		before = now
	}
	lab.Near(t, "x", before[0], 1000, 0.1)
}

func TestRailWithNoPointsTracksSideways(t *testing.T) {
	l := labOf(t, "rail damping=0")
	lab.At(t, l.Walk(300, 0, 1), 300, -1000, 90)
	lab.At(t, l.Walk(300, 0, 1), 400, -1000, 90)
}

// confined is where a camera that starts at a place on the map is kept.
func confined(t *testing.T, settings string, x, y float64) vec {
	t.Helper()
	l := labOf(t, "confine "+settings)
	lab.Lens(l.Setup.Rigs[0]).Location = vec{x, y, 90}
	return l.Tick().Location
}

func TestConfineSlowsIntoTheEdgeOfABox(t *testing.T) {
	for x, want := range map[float64]float64{0: 0, 400: 400, 500: 475, 600: 500, 9000: 500, -500: -475} {
		lab.Equal(t, "place", confined(t, "min=-500,-500,300 max=500,500,300", x, 0), vec{want, 0, 300})
	}
	l := labOf(t, "orbit", "confine")
	lab.At(t, l.Walk(300, 0, 3), 900, -180, 130)
	retune(t, l, "confine", "max=400,1000,1000")
	lab.At(t, l.Tick(), 400, -180, 130)
}

func TestConfineKeepsOverAPolygon(t *testing.T) {
	const triangle = "polygon=0,0;1000,0;0,1000 "
	lab.Equal(t, "inside", confined(t, triangle, 300, 300), vec{300, 300, 90})
	lab.Equal(t, "beyond the slant", confined(t, triangle+"softness=0 max=0,0,50", 800, 600), vec{600, 400, 50})
	lab.Near(t, "far beyond a soft edge", confined(t, triangle, 400, -200).Sub(vec{400, 0, 90}).Len(), 0, 1e-9)
	lab.Near(t, "on a soft edge, as in a box", confined(t, triangle, 400, 0)[1], 25, 1e-9)
}

func TestConfineGlidesAcrossANotch(t *testing.T) {
	l := labOf(t, "orbit distance=0", "confine softness=0 polygon=-500,-500;500,-500;500,500;200,500;200,-400;-200,-400;-200,500;-500,500")
	l.Player.Root[0] = -302
	before := l.Step(0).Location
	for range 180 {
		now := l.Walk(250, 0, 1/l.Hz).Location
		lab.Near(t, "step", now.Sub(before).Len(), 0, 25)
		before = now
	}
	lab.At(t, l.Run(4), 448, 0, 130)
}

func TestARailTurnsSteadilyAsItsTargetPassesUnderneath(t *testing.T) {
	l := labOf(t, "rail points=-1000,100,600;1000,100,600")
	before := l.Step(0).Rotation
	l.Player.Velocity = vec{0, 300, 0}
	for range 90 {
		now := l.Tick().Rotation
		lab.Near(t, "turn in a tick", camera.Wrap(now.Yaw-before.Yaw), 0, 270.0/60+1e-9)
		before = now
	}
	lab.Facing(t, l.Walk(0, 0, 0.1), 0, -atan(510.0/350), 0)
}

func TestARailsGuideIsItsPathAwakeOrAsleep(t *testing.T) {
	l := lab.New(rigOf(t, "awake", "rail"), rigOf(t, "asleep", "rail"+ring(), "rail"))
	l.Tick()
	track := l.Guides("awake")[0].Points
	lab.Near(t, "start", track[0].Sub(vec{-400, -1000, 90}).Len(), 0, 1e-6)
	lab.Near(t, "end", track[len(track)-1].Sub(vec{400, -1000, 90}).Len(), 0, 1e-6)

	guides := l.Guides("asleep")
	circle := guides[0].Points
	for _, point := range circle {
		lab.Near(t, "radius", point.Vec2().Len(), 1000, 2)
	}
	lab.Near(t, "gap at the join", circle[0].Sub(circle[len(circle)-1]).Len(), 0, 1e-6)
	lab.Equal(t, "points of a rail with none", len(guides[1].Points), 0)
}

func TestATimedRailSetsOutAsItsFirstStepBegins(t *testing.T) {
	l := labOf(t, "rail mode=time points=0,0,100;1000,0,100")
	lab.At(t, l.Step(1), 300, 0, 100)
	lab.At(t, l.Step(1), 600, 0, 100)
}
