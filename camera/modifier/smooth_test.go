package modifier_test

import (
	"math"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/param"
)

// change is how much a pose changes in one tick, in centimetres and degrees.
type change struct{ moved, turned, zoomed float64 }

// largestChange ticks for some seconds. each, unless it is nil, is called before every tick.
func largestChange(l *lab.Lab, seconds float64, each func(tick int)) (most change) {
	for tick := range int(seconds * l.Hz) {
		before := *l.Pose()
		if each != nil {
			each(tick)
		}
		pose := l.Tick()
		most.moved = max(most.moved, pose.Location.Sub(before.Location).Len())
		most.turned = max(most.turned, pose.Rotation.Sub(before.Rotation).Len())
		most.zoomed = max(most.zoomed, math.Abs(pose.FOV-before.FOV))
	}
	return most
}

func (c change) atMost(t *testing.T, what string, limit change) {
	t.Helper()
	if c.moved > limit.moved || c.turned > limit.turned || c.zoomed > limit.zoomed {
		t.Errorf("%s: the largest change in a tick is %+.2f, over %+v", what, c, limit)
	}
}

func TestNoKindIsJoltedByOneOfItsTargets(t *testing.T) {
	const both = " targets=player,guard"
	for name, event := range map[string]func(*lab.Lab){
		"deleted":  func(l *lab.Lab) { delete(l.Targets, "guard") },
		"vanished": func(l *lab.Lab) { l.Gone["guard"] = true },
		"teleported": func(l *lab.Lab) {
			l.Targets["guard"].Root[0] -= 600
			l.Targets["guard"].Teleports++
		},
	} {
		for _, stack := range everyKind("group"+both, "group fit=fov"+both, "fixed_point"+both, "lock_on enemy=guard", "orbit+dolly_zoom target=guard damping=1") {
			l := stackLab(t, stack)
			l.Step(0)
			event(l)
			largestChange(l, 1, nil).atMost(t, stack+", "+name, change{25, 4.5, 2})
			l.Run(3)
			if name != "teleported" && strings.HasSuffix(stack, both) {
				lab.Near(t, stack+", "+name, l.Screen(l.Player.Root)[0], 0.5, 1e-4)
			}
		}
	}
}

func TestAPillarBeforeOneMemberDoesNotMoveAGroup(t *testing.T) {
	for _, targets := range []string{"player,guard", "guard,player"} {
		l := labOf(t, "group padding=10 targets="+targets)
		l.Place("guard", 800, 0)
		l.Step(0)
		l.Geometry = boxes(wall(50, -140, 130, -60))
		lab.At(t, l.Tick(), 400, -500, 90)
	}
}

func TestEveryKindGlidesToANewTarget(t *testing.T) {
	for _, m := range catalog() {
		d := m.Describe()
		for _, p := range d.Params {
			if p.String() != camera.Player {
				continue
			}
			l, arrived := labOf(t, d.Kind), labOf(t, d.Kind+" "+p.Key+"=guard")
			for _, each := range []*lab.Lab{l, arrived} {
				each.Place("guard", 300, 0)
				each.Step(0)
			}
			retune(t, l, d.Kind, p.Key+"=guard")
			largestChange(l, 1, nil).atMost(t, d.Kind, change{10.01, 1, 1.5}) // 300 cm in half a second
			lab.Equal(t, d.Kind+" is about", l.Run(3).Target.Sub(arrived.Run(4).Target).Len() < 0.01 || !l.Pose().HasTarget, true)
		}
	}
}

func TestAGlideTakesTheRigsBlendAndNeverGoesThroughAWall(t *testing.T) {
	retarget := func(prepare func(*lab.Lab)) camera.State {
		l := labOf(t, "orbit")
		l.Place("guard", 1000, 0)
		prepare(l)
		l.Step(0)
		retune(t, l, "orbit", "target=guard")
		return l.Run(0.25)
	}
	lab.At(t, retarget(func(l *lab.Lab) { l.Setup.Rigs[0].Blend = param.Settings{"default": "2"} }), 125, -180, 130)
	lab.At(t, retarget(func(l *lab.Lab) { l.Setup.Blend.Default = 0 }), 1000, -180, 130)
	lab.At(t, retarget(func(l *lab.Lab) { l.Geometry = boxes(wall(700, -500, 750, 500)) }), 1000, -180, 130)
}

func TestNoKindWhipsRoundAsItsTargetPassesBeneath(t *testing.T) {
	for _, stack := range []string{
		"fixed_point", "fixed_point reframe_damping=0.5", "fixed_point" + deadZone, "group fit=fov targets=player damping=0.1",
		"rail points=-1000,0,600;1000,0,600",
	} {
		for _, aside := range []float64{0, 5, -40} {
			l := stackLab(t, stack)
			lab.Lens(l.Setup.Rigs[0]).Location = vec{aside, 0, 600}
			l.Player.Root[1], l.Player.Eye[1] = -400, -400
			l.Step(0)
			l.Player.Velocity[1] = 300
			largestChange(l, 4, func(int) {
				lab.Equal(t, stack+" in frame", inFrame(l.Pose(), l.Player), true)
			}).atMost(t, stack, change{0.01, 300.0 / 60, 1})
		}
	}
}

func TestNoKindThatLacksVerticalDampingShowsAStairsStep(t *testing.T) {
	for _, m := range catalog() {
		d := m.Describe()
		if _, err := param.Find(d.Params, "vertical_damping"); err == nil || d.Kind == "fixed_point" {
			continue // for those, a damping of 0 follows exactly
		}
		l := stackLab(t, d.Kind)
		l.Step(0)
		l.Player.Velocity[0] = 300
		largestChange(l, 1, func(tick int) {
			if tick%8 == 0 {
				l.Player.Root[2] += 25
				l.Player.Eye[2] += 25
			}
		}).atMost(t, d.Kind, change{12, 1, math.Inf(1)})
	}
}

func TestAShoulderGivesWayToAWallBesideItButNotToOneBehind(t *testing.T) {
	const shoulder = "orbit distance=260 boom_offset=55,0,0"
	for _, side := range []float64{1, -1} {
		l := labOf(t, shoulder)
		l.Geometry = boxes(wall(min(40*side, 90*side), -2000, max(40*side, 90*side), 2000))
		for yaw := -3.0; yaw <= 3; yaw++ {
			l.SetLook(yaw, 0)
			lab.Near(t, "the arm's length", -l.Run(2).Location[1], 260, 4)
		}
	}
	l := labOf(t, shoulder)
	l.Geometry = boxes(wall(-2000, -200, 2000, -150))
	l.SetLook(-30, 0)
	l.Step(0)
	largestChange(l, 1, func(int) { l.Steer(1, 0) }).atMost(t, "a wall behind", change{5, 1.01, 0})
}

func TestAConfinedCameraGoesRoundAnInnerCorner(t *testing.T) {
	for _, settings := range []string{"", " softness=0", " keep=view"} {
		l := labOf(t, "fixed_angle distance=200 rotation_offset=0,-90,0", "confine"+lShape+settings)
		l.Player.Root = vec{-400, 900, 90}
		l.Step(0)
		l.Player.Velocity = vec{300, -300, 0}
		largestChange(l, 5, func(int) {
			at := l.Pose().Location
			lab.Equal(t, "inside", min(at[0], at[1]) <= -200+1e-6, true)
		}).atMost(t, settings, change{moved: 30})
	}
}

func TestARailKeepsToItsStretchUntilTheTargetHasClearlyLeftIt(t *testing.T) {
	l := labOf(t, "rail max_speed=0"+hairpin)
	l.Player.Root = vec{-1000, -15, 90}
	for range 3 {
		lab.Near(t, "across the middle", l.Walk(0, 300, 0.5).Location[1], -400, 100)
		l.Walk(0, -300, 0.5)
	}
	l.Walk(0, 300, 1.5)
	lab.Near(t, "beside the other stretch", l.Run(2).Location[1], 400, 100)

	// It runs east, and loops back to cross itself going south. The player passes right under that.
	l = labOf(t, "rail damping=0 points=-2000,0,250;0,0,250;2000,0,250;2000,2000,250;0,2000,250;0,0,250;0,-2000,250")
	l.Player.Root = vec{-900, -700, 90}
	l.Step(0)
	l.Player.Velocity[0] = 300
	largestChange(l, 5, nil).atMost(t, "a crossing", change{10, 1, 0})
}

func TestARailIsFacedSteadilyUpALift(t *testing.T) {
	for end, yaw := range map[string]float64{"1000,0,1600": 90, "500,500,1600": 0, "0,0,1600": -90} {
		l := labOf(t, "rail mode=time face=path points=0,0,100;500,0,100;500,0,600;500,0,1100;500,0,1600;"+end)
		l.Step(0)
		largestChange(l, 10, nil).atMost(t, end, change{5.1, 3, 0})
		lab.Facing(t, *l.Pose(), yaw, 0, 0)
	}
}

func TestNothingJumpsOnScreenInABlendBetweenProjections(t *testing.T) {
	l := lab.New(rigOf(t, "perspective"), rigOf(t, "orthographic"))
	tune(t, lab.Lens(l.Setup.Rigs[1]), "projection=orthographic ortho_width=3000")
	l.Setup.Blend.Default = 1
	l.Step(0)
	points := []vec{{300, 0, 90}, {-200, -600, 200}, {900, 3000, 500}}
	for tick := range 240 {
		if tick == 0 || tick == 80 || tick == 120 { // there, part of the way back, and there again
			l.SetView(l.NextView())
		}
		before := *l.Pose()
		l.Tick()
		for _, point := range points {
			was, _ := before.Project(point)
			lab.Near(t, "a point's move on screen", l.Screen(point).Sub(was).Len(), 0, 0.06)
		}
	}
}
