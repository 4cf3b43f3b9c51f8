package modifier_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
)

func TestLookAheadLeadsAlikeAtAnyRate(t *testing.T) {
	for _, hz := range []float64{2, 60, 240} {
		l := labOf(t, "look_ahead time=0.5 damping=1")
		l.Hz = hz
		lab.At(t, l.Walk(300, 0, 1), 148.5, -1000, 90)
	}
}

func TestLookAheadStartsSettledAndHasLimits(t *testing.T) {
	for settings, want := range map[string]vec{
		"":                {120, 0, 0},
		"max_distance=50": {50, 0, 0},
		"vertical=true":   {120, 0, 40},
		"time=1":          {200 - 10*math.Sqrt(3) - 0.1, 0, 0},

		"time=1 collision=false": {300, 0, 0},
	} {
		l := labOf(t, "look_ahead "+settings)
		l.Geometry, l.Player.Velocity = boxes(wall(200, -2000, 210, -500)), vec{300, 0, 100}
		lab.At(t, l.Tick(), want[0], want[1]-1000, want[2]+90)
	}
}

// At 500 cm the square lens spans 1000 cm, so the default dead zone reaches 100 cm each way.
func TestFrameMovesOnlyOnceTheTargetLeavesTheDeadZone(t *testing.T) {
	for _, hz := range []float64{4, 60, 144} {
		l := labOf(t, "frame distance=500")
		l.Hz = hz
		lab.At(t, l.Walk(300, 0, 0.25), 0, -500, 90)
		outside := 0.5 - 100.0/300
		lab.At(t, l.Walk(300, 0, 0.25), 50-trail*(1-math.Pow(0.01, outside/0.5)), -500, 90)
		lab.At(t, l.Walk(300, 0, 1.5), 500-trail, -500, 90)
		l.Teleport(10_000)
		lab.At(t, l.Step(0), 10_500-trail, -500, 90)
		lab.Facing(t, l.Run(3), 0, 0, 0)
		lab.At(t, l.Walk(-300, 0, 0.5), 10_500, -500, 90)
		lab.Equal(t, "the reported margin", report(l).Framing.Dead.Left, 0.4)
	}
}

func TestFramePutsTheTargetAtItsIdealPlaceFromAnyAngle(t *testing.T) {
	l := labOf(t, "frame ideal_x=0.3 ideal_y=0.2 dead_zone_left=0 dead_zone_right=0 dead_zone_top=0 dead_zone_bottom=0")
	retune(t, l, "lens", "rotation=30,-50,10 aspect=2")
	l.Walk(200, 300, 1)
	pose := l.Run(3)
	screen, depth := pose.Project(l.Player.Root)
	lab.Near(t, "distance from the ideal", screen.Sub([2]float64{0.3, 0.2}).Len(), 0, 1e-6)
	lab.Near(t, "depth", depth, 600, 1e-6)
}

func TestFrameIgnoresAJumpUntilTheLanding(t *testing.T) {
	l := labOf(t, "frame distance=500 ignore_jumps=true vertical_damping=0 dead_zone_top=0.5 dead_zone_bottom=0.5")
	l.Tick()
	l.Player.Airborne, l.Player.Root[2] = true, 290
	lab.At(t, l.Run(1), 0, -500, 90)
	l.Player.Airborne = false
	lab.At(t, l.Run(0.8), 0, -500, 288)

	l.Run(5)
	l.Player.Airborne, l.Player.Root[2] = true, 190
	lab.At(t, l.Tick(), 0, -500, 190) // a fall is followed
	l.Player.Root[2] = 1000
	lab.At(t, l.Tick(), 0, -500, 550) // and so is a jump to the limit of the screen
}

func TestGroupFitsWeightedTargets(t *testing.T) {
	// Each body needs 100 cm round its root.
	for settings, want := range map[string]vec{
		"":                     {400, -500, 90},
		"weights=3,1":          {200, -700, 90},
		"weights=0":            {800, -100, 90},
		"max_distance=450":     {400, -450, 90},
		"targets=player,ghost": {0, -100, 90},
	} {
		l := labOf(t, "group targets=player,guard padding=10 min_distance=0 "+settings)
		l.Place("guard", 800, 0)
		lab.At(t, l.Tick(), want[0], want[1], want[2])
	}
}

func TestGroupZoomsInsteadWhenAsked(t *testing.T) {
	l := labOf(t, "group targets=left,right padding=10 fit=fov damping=0")
	l.Place("left", -400, 0)
	l.Place("right", 400, 0)
	retune(t, l, "lens", "rotation=50,0,0")
	pose := l.Tick()
	lab.At(t, pose, 0, -1000, 90)
	lab.Facing(t, pose, 0, 0, 0)
	lab.Near(t, "FOV", pose.FOV, 2*atan(0.5), 1e-9)
	retune(t, l, "lens", "projection=orthographic")
	lab.Near(t, "width", l.Tick().OrthoWidth, 1000, 1e-9)
}

func TestGroupEasesAsTargetsComeAndGo(t *testing.T) {
	l := labOf(t, "group padding=10 min_distance=0")
	l.Place("guard", 800, 0)
	lab.At(t, l.Tick(), 0, -100, 90)
	l.SetLockOn("guard")
	lab.Near(t, "x on the next tick", l.Tick().Location[0], 0, 3)
	lab.At(t, l.Run(4), 400, -500, 90)
	l.SetLockOn("")
	lab.At(t, l.Run(4), 0, -100, 90)
	l.Teleport(5000)
	lab.At(t, l.Tick(), 5000, -100, 90)
	delete(l.Targets, camera.Player)
	lab.At(t, l.Tick(), 5000, -100, 90)
}

func TestLockOnStandsOppositeTheEnemy(t *testing.T) {
	l := labOf(t, "lock_on enemy=guard pitch=0 height=0 side=90")
	l.Place("guard", 400, 0)
	pose := l.Tick()
	lab.At(t, pose, 0, -400, 90)
	lab.Facing(t, pose, 22.5, 0, 0)

	retune(t, l, "lock_on", "side=0")
	lab.At(t, l.Run(3), -400, 0, 90)
	l.Geometry = boxes(wall(-300, -500, -250, 500))
	lab.At(t, l.Tick(), -229.9, 0, 90)
}

func TestLockOnKeepsBothInFrame(t *testing.T) {
	for _, root := range []vec{{0, 80, 90}, {3000, -3000, 90}, {-200, 100, 800}, {0, 0, 600}, {500, 0, -700}} {
		l := lab.New(camera.NewRig("duel", made(t, "lock_on")))
		l.Place("guard", 0, 0).Root = root
		l.SetLockOn("guard")
		if pose := l.Tick(); !pose.InFrame(root) || !pose.InFrame(l.Player.Root) {
			t.Errorf("with the enemy at %v they are at %.2f and %.2f", root, l.Screen(l.Player.Root), l.Screen(root))
		}
	}
}

func TestLockOnWithNoEnemyFollowsTheLookAndNeverJumps(t *testing.T) {
	l := labOf(t, "lock_on pitch=0 side=0")
	l.Place("guard", 0, -500)
	l.Tick()
	l.Steer(90, 0)
	lab.At(t, l.Tick(), -400, 0, 130)
	lab.Equal(t, "note", report(l).Note, "no enemy")

	l.SetLockOn("guard")
	for tick := range 300 {
		if tick == 200 {
			delete(l.Targets, "guard")
		}
		before := l.Pose().Rotation.Yaw
		lab.Near(t, "turn in a tick", camera.Wrap(l.Tick().Rotation.Yaw-before), 0, 5)
	}
	lab.At(t, l.Tick(), 0, 400, 130) // it stays where the lock left it
}

func TestLettingGoOfALockLeavesTheLookFacingTheEnemy(t *testing.T) {
	l := lab.New(rigOf(t, "follow", "orbit distance=400"), rigOf(t, "duel", "lock_on pitch=0 side=0"))
	l.Setup.Presets = []camera.Preset{{Name: "base", Views: []string{"follow"}, LockOn: "duel"}}
	l.Use(l.Setup)
	l.Place("guard", 500, 0)
	l.Step(0)
	l.SetLockOn("guard")
	lab.At(t, l.Run(0.25), -200, -200, 130)
	lab.At(t, l.Run(1), -400, 0, 130)
	l.SetLockOn("")
	lab.At(t, l.Run(0.25), -400, 0, 130)
	lab.At(t, l.Run(1), -400, 0, 130)
}

func TestOnlyARigThatIsBlendedOutGoesOnFramingALockThatWasLetGo(t *testing.T) {
	const group = "group padding=10 min_distance=0 damping=0"
	locked := func() *lab.Lab {
		l := lab.New(rigOf(t, "pair", group), rigOf(t, "post"))
		l.Place("guard", 800, 0)
		l.SetLockOn("guard")
		l.Step(0)
		return l
	}
	middle := func(l *lab.Lab) float64 { return l.Effects("pair")[1].After.Location[0] }

	l := locked()
	l.SetLockOn("")
	l.SetView("post")
	l.Run(0.25)
	lab.Equal(t, "blended out", middle(l), 400)
	l.SetView("pair")
	l.Run(0.3)
	lab.Equal(t, "blended in again", middle(l), 0)
	l.SetView("post")
	l.Tick()
	lab.Equal(t, "blended out after it let go", middle(l), 0)

	l = locked()
	l.Setup.Presets = []camera.Preset{{Name: "base", ClearShot: []string{"post", "pair"}, ClearShotHold: 100}}
	l.Use(l.Setup)
	lab.Lens(l.Setup.Rig("post")).FOV = 20 // the better view
	l.Run(1)
	l.SetLockOn("")
	l.Tick()
	lab.Equal(t, "awake with no blend", middle(l), 0)
}

func TestAFramedTargetNeverOvertakesTheCamera(t *testing.T) {
	l := labOf(t, "frame distance=500 forward_damping=100")
	lab.At(t, l.Walk(0, -600, 2), 0, -1200-250, 90)
}

func TestADollyZoomIsSettledAfterATeleport(t *testing.T) {
	l := labOf(t, "dolly_zoom width=2000 damping=3")
	lab.Near(t, "FOV", l.Tick().FOV, 90, 1e-9)
	l.Teleport(1000 * math.Sqrt(3))
	lab.Near(t, "FOV", l.Tick().FOV, 2*atan(0.5), 1e-9)
}
