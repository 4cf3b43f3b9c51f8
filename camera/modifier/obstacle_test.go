package modifier_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/world"
)

// film ticks for some seconds and returns the longest step. It fails the test if the near plane is
// ever in the level, or the camera passes through it outside a cut.
func film(t *testing.T, l *lab.Lab, in level, seconds float64) (longest float64) {
	t.Helper()
	for tick := range int(seconds * l.Hz) {
		before, was := l.Pose().Location, *l.Blend()
		pose := l.Tick()
		if in.Inside(pose.Location, pose.NearRadius()) {
			t.Fatalf("tick %d: the camera is in geometry at %.1f", tick, pose.Location)
		}
		if *l.Blend() != was && l.Blend().Issues.Has(camera.CutApplied) {
			continue
		}
		if in.Sweep(before, pose.Location, 1) < 1 {
			t.Fatalf("tick %d: the camera went through geometry from %.1f to %.1f", tick, before, pose.Location)
		}
		longest = max(longest, pose.Location.Sub(before).Len())
	}
	return longest
}

// guarded blends in a second between two posts 10 m apart, under keep_clear.
func guarded(t *testing.T, in level) *lab.Lab {
	t.Helper()
	l := lab.New(lab.Post("west", vec{-500, 0, 200}, turn{}, 80), lab.Post("east", vec{500, 0, 200}, turn{}, 80))
	l.Geometry, l.Setup.Blend.Function = in, camera.Smoothstep
	l.Setup.Final.Stack.Add(camera.At(1), made(t, "keep_clear"))
	l.Player.Root = vec{0, 1500, 90}
	l.Step(0)
	lab.Must(t, l.Claim("test", "east", camera.Number(10), camera.Timing{Seconds: 1}))
	return l
}

func TestKeepClearTakesABlendRoundAWall(t *testing.T) {
	ceiling := world.Box{Min: vec{-9000, -9000, 400}, Max: vec{9000, 9000, 450}}
	for name, in := range map[string]level{
		"a pole":       boxes(wall(-5, -5, 5, 5), ceiling),
		"over the top": boxes(wall(-10, -9000, 10, 9000)),
		"by the door":  boxes(wall(-10, -9000, 10, 1300), wall(-10, 1700, 10, 9000), ceiling),
	} {
		t.Run(name, func(t *testing.T) {
			l := guarded(t, in)
			lab.Near(t, "longest step", film(t, l, in, 5), 0, 41) // the blend's own 25, and 15 more
			lab.At(t, *l.Pose(), 500, 0, 200)
			lab.Equal(t, "issues", l.Blend().Issues, 0)
		})
	}
}

func TestKeepClearCutsWhenThereIsNoWayRound(t *testing.T) {
	sealed := boxes(world.Box{Min: vec{-10, -9000, 0}, Max: vec{10, 9000, 9000}})
	l := guarded(t, sealed)
	lab.Equal(t, "longest step", film(t, l, sealed, 0.05), 0)
	lab.At(t, *l.Pose(), 500, 0, 200)
	lab.Equal(t, "issues", l.Blend().Issues, camera.CutApplied)
}

func TestADetourThatOutlastsItsBlendAndIsBlockedEndsInACut(t *testing.T) {
	l := guarded(t, boxes(wall(-10, -600, 10, 600)))
	tune(t, l.Setup.Final.Stack.Entries()[0].Modifier.(camera.Describer), "speed=10")
	if late := l.Run(1.1); l.Blend().Active || l.Cut() || late.Location[0] > 0 {
		t.Fatalf("the camera is at %v in %+v", late.Location, l.Blend())
	}
	l.Geometry = boxes(wall(-10, -9000, 10, 9000), world.Box{Min: vec{-9000, -9000, 300}, Max: vec{9000, 9000, 400}})
	lab.At(t, l.Tick(), 500, 0, 200)
	lab.Equal(t, "cut", l.Cut(), true)
}

func TestKeepClearLeavesASoundShotAlone(t *testing.T) {
	l := guarded(t, boxes(wall(-9000, 300, 9000, 400))) // it hides the player from both posts
	lab.Equal(t, "at the start", l.Step(0).Location, vec{-500, 0, 200})
	lab.At(t, l.Run(0.25), -343.75, 0, 200)
	lab.Equal(t, "at the end", l.Run(1).Location, vec{500, 0, 200})
}

func TestKeepClearMovesAShotOutOfAWall(t *testing.T) {
	for _, y := range []float64{-295, -350} { // the near plane alone, then the camera itself
		l := labOf(t, "keep_clear")
		lab.Lens(l.Setup.Rigs[0]).Location[1] = y
		l.Geometry = boxes(wall(-500, -400, 500, -300))
		lab.Near(t, "y", l.Run(1).Location[1], -300+10*math.Sqrt(3)+2, 1.3)
	}
}

func TestKeepClearTakesARailRoundAWall(t *testing.T) {
	in := boxes(wall(-50, -1100, 50, -900))
	l := labOf(t, "rail mode=time points=-600,-1000,90;600,-1000,90", "keep_clear")
	l.Geometry = in
	l.Step(0)
	lab.Near(t, "longest step", film(t, l, in, 5), 0, 20.01)
	lab.At(t, *l.Pose(), 600, -1000, 90)
}

func TestALeadThatAWallStopsCountsAsPushback(t *testing.T) {
	l := labOf(t, "look_ahead time=1 damping=0")
	l.Geometry = boxes(wall(100, -1100, 200, -900))
	pose := l.Walk(300, 0, 0.1)
	lab.Near(t, "where the lead wanted it", pose.Location.Sub(pose.Pushback)[0], 300, 1e-9)
	lab.Near(t, "where it is", pose.Location[0], 100-pose.NearRadius(), 0.2)
}
