package modifier_test

import (
	"math"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/world"
)

// inFrame reports whether the root, the eyes or the point between them is in the picture.
func inFrame(pose *camera.State, body *camera.Target) bool {
	return pose.InFrame(body.Root) || pose.InFrame(body.Eye) || pose.InFrame(body.Root.Add(body.Eye).Mul(0.5))
}

// watch runs for some seconds, and fails the test if one of some bodies is ever out of the picture.
func watch(t *testing.T, l *lab.Lab, what string, seconds float64, bodies ...*camera.Target) {
	t.Helper()
	for tick := range int(seconds * l.Hz) {
		pose := l.Tick()
		for _, body := range bodies {
			if !inFrame(&pose, body) {
				t.Errorf("%s: after %d ticks the body at %.0f is at %.2f on screen", what, tick+1, body.Root, l.Screen(body.Root))
				return
			}
		}
	}
}

// framingStacks is all that frames the player from outside, with the slowest dampings and longest leads.
func framingStacks() []string {
	const slow = " forward_damping=3 lateral_damping=3 vertical_damping=3"
	var stacks []string
	for _, stack := range everyKind(
		"orbit"+slow, "orbit boom_offset=50,0,0 rotation_offset=10,5,20"+slow, "fixed_angle curve=spring"+slow,
		"frame ignore_jumps=true"+slow, "frame"+slow+"+dolly_zoom width=200",
		"fixed_point reframe_damping=5", "fixed_point anticipation=2"+deadZone+"+dolly_zoom",
		"group damping=5", "group fit=fov damping=5", "lock_on damping=3 bias=1",
		"frame+look_ahead time=2 max_distance=2000 vertical=true", "orbit+look_ahead time=2 max_distance=2000",
		"orbit boom_offset=80,0,0+dolly_zoom width=50", "orbit boom_offset=80,0,0+speed_fov extra_fov=-60",
	) {
		if !strings.HasSuffix(stack, "+eye") {
			stacks = append(stacks, stack)
		}
	}
	return stacks
}

func TestEveryKindKeepsAFastTargetInFrame(t *testing.T) {
	for _, stack := range framingStacks() {
		for _, velocity := range []vec{{1500, 0, 0}, {0, 1500, 0}, {-600, -1200, 0}, {0, 0, -2500}, {300, 0, 900}} {
			l := stackLab(t, stack)
			l.Hz = 30
			l.Step(0)
			l.Player.Velocity, l.Player.Airborne = velocity, velocity[2] != 0
			watch(t, l, stack, 1.5, l.Player)
			l.Player.Velocity = velocity.Mul(-1)
			watch(t, l, stack, 0.5, l.Player)
		}
	}
}

func TestEveryKindKeepsItsTargetInFrameThroughAChangeOfEnemy(t *testing.T) {
	behind := boxes(wall(-3000, -100, 3000, -40))
	for _, stack := range everyKind("lock_on bias=1", "group fit=fov") {
		if strings.HasSuffix(stack, "+eye") || strings.HasSuffix(stack, "+avoid") { // avoid plans, and has tests of its own
			continue
		}
		for _, geometry := range []camera.Geometry{camera.OpenWorld{}, behind} {
			l := stackLab(t, stack)
			l.Geometry, l.Hz = geometry, 30
			l.Place("behind", 100, -600)
			giant := l.Place("giant", 150, 200)
			giant.Root[2], giant.Height = 600, 1200
			l.Step(0)
			for _, enemy := range []string{"behind", "giant", "", "guard"} {
				l.SetLockOn(enemy)
				watch(t, l, stack+" on "+enemy, 1.5, l.Player)
			}
		}
	}
}

func TestAGroupThatAWallPushesInOpensItsView(t *testing.T) {
	l := stackLab(t, "group damping=0.3")
	guard := l.Place("guard", 800, 0)
	l.Step(0)
	l.Geometry = boxes(world.Box{Min: vec{-9000, -650, 0}, Max: vec{9000, -600, 9000}})
	watch(t, l, "pushed in", 1, l.Player, guard)
}

func TestZonesArePartsOfThePictureAfterAnyZoom(t *testing.T) {
	for _, framing := range []string{"fixed_point", "frame"} {
		for _, zoom := range []string{"dolly_zoom", "dolly_zoom width=3000", "speed_fov min_speed=0 max_speed=0"} {
			for _, final := range []bool{false, true} {
				l := labOf(t, framing+deadZone)
				stack := &l.Setup.Rigs[0].Stack
				if final {
					stack = &l.Setup.Final.Stack
				}
				stack.Add(camera.At(5), made(t, zoom))
				l.Walk(300, 0, 4)
				l.Player.Velocity[0] = 1e-3 // slow enough to be at the edge, fast enough for the zoom
				l.Run(4)
				lab.Near(t, framing+" under "+zoom, l.Screen(l.Player.Root)[0], 0.75, 1e-3)
			}
		}
	}
}

func TestARigWakesFramedForItsZoom(t *testing.T) {
	for _, framing := range []string{"fixed_point reframe_damping=3", "frame"} {
		l := labOf(t, framing+" ideal_x=0.3", "dolly_zoom")
		l.Step(0)
		lab.Near(t, framing, l.Screen(l.Player.Root)[0], 0.3, 1e-3)
	}
}

func TestNoKindDampsTheViewersTurn(t *testing.T) {
	for _, stack := range everyKind(
		plainBoom+" forward_damping=2 lateral_damping=1", plainBoom+"+fixed_point reframe_damping=2 curve=spring",
		plainBoom+"+fixed_point reframe_damping=2"+deadZone, "eye offset=300+fixed_point reframe_damping=2",
		"lock_on+fixed_point reframe_damping=2",
	) {
		l := stackLab(t, stack)
		l.SetLockOn("")
		followsLook := l.Run(1).FollowsLook
		start := l.Heading().Yaw
		for range 30 {
			l.Steer(4, 0)
			l.Tick()
		}
		if turned := camera.Wrap(l.Heading().Yaw - start); followsLook {
			lab.Near(t, stack+" turned", turned, 120, 0.01)
			lab.Near(t, stack+" steered", l.Heading().Steered, 120, 1e-6)
		} else {
			lab.Equal(t, stack+" steered", l.Heading().Steered, 0)
		}
	}
}

func TestAHeadingLeavesOutShakeRecentringAndWhatALimitRefused(t *testing.T) {
	l := labOf(t, "orbit recentre=true recentre_wait=0 max_yaw=30", "shake strength=5")
	l.Player.Yaw = -90
	l.Step(0)
	l.Steer(50, 0)
	l.Tick()
	lab.Near(t, "yaw", l.Heading().Yaw, 30, 1e-9)
	l.Run(2)
	lab.Near(t, "yaw once recentred", l.Heading().Yaw, -90+1.2, 1e-6)
	lab.Near(t, "steered", l.Heading().Steered, 30, 1e-9)
}

func TestTheViewStaysInARoom(t *testing.T) {
	const box = "min=-1500,-1500,-1500 max=1500,1500,1500"
	const square = "polygon=-1500,-1500;-1500,1500;1400,1500;1500,1400;1500,-1500"
	for _, projection := range []string{"perspective", "orthographic"} {
		for _, c := range []struct {
			rotation, room string
			plane          int // the axis on which the picture is measured at the player
		}{{"0,-90,0", box, 2}, {"0,0,0", box, 1}, {"90,0,0", box, 0}, {"30,-60,0", box, 2}, {"0,-90,0", square, 2}, {"45,-90,0", square, 2}} {
			for _, way := range []vec{{900, 900, 900}, {-900, -900, -900}} {
				l := labOf(t, "fixed_angle distance=600 rotation_offset="+c.rotation, "confine keep=view "+c.room, "dolly_zoom width=800")
				retune(t, l, "lens", "aspect=2 projection="+projection)
				l.Player.Velocity = way
				l.Player.Velocity[c.plane] = 0
				pose := l.Run(3)
				lab.Near(t, projection+" "+c.rotation+" "+c.room[:3], reachOfPicture(&pose, l.Player.Root, c.plane), 1485, 16) // a bevel takes a little
			}
		}
	}
}

// reachOfPicture is the largest coordinate among the picture's corners, on a plane through a point.
func reachOfPicture(pose *camera.State, point vec, plane int) (most float64) {
	basis := pose.Rotation.Basis()
	for _, side := range [][2]float64{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}} {
		at := func(depth float64) vec {
			half := pose.WidthAt(depth) / 2
			return pose.Location.Add(basis.ToWorld(vec{side[0] * half, depth, side[1] * half / pose.Aspect}))
		}
		ray := at(1).Sub(at(0))
		corner := at((point[plane] - at(0)[plane]) / ray[plane])
		most = max(most, math.Abs(corner[0]), math.Abs(corner[1]), math.Abs(corner[2]))
	}
	return most
}

func TestARoomSmallerThanThePictureIsCentred(t *testing.T) {
	for room, want := range map[string]vec{
		"min=100,-5000,0 max=900,5000,0":                {500, 300, 1090},
		"polygon=100,-5000;900,-5000;900,5000;100,5000": {500, 300, 1090},
		"polygon=100,0;900,0;900,400;100,400":           {500, 200, 1090},
	} {
		l := labOf(t, "fixed_angle distance=1000 rotation_offset=0,-90,0", "confine keep=view "+room)
		lab.At(t, l.Walk(300, 300, 1), want[0], want[1], want[2])
	}
}
