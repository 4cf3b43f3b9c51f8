package camera_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/modifier"
	"camtui/camera/param"
)

func TestADirectorBlendsWithItsLiveSettings(t *testing.T) {
	l := studio()
	lab.Facing(t, cutTo(t, l, "a"), 170, 0, 0)
	blendTo(t, l, "b", 2)
	pose := l.Run(0.5)
	lab.At(t, pose, 250, 0, 500)
	lab.Facing(t, pose, 175, -5, 0)
	blendTo(t, l, "b", 2) // asking again leaves it running
	lab.Equal(t, "FOV", l.Run(1.5).FOV, 35)
	lab.Equal(t, "active", l.Blend().Active, false)

	l.Setup.Blend.Function = camera.Smoothstep
	l.Setup.Blend.FOV = false
	l.Setup.Blend.Default = 2
	blendTo(t, l, "a", 0)
	pose = l.Run(0.5)
	lab.At(t, pose, 843.75, 0, 500)
	lab.Equal(t, "FOV", pose.FOV, 75)

	blendTo(t, l, "b", 60)
	l.Tick()
	lab.Equal(t, "duration", l.Blend().Duration, 5)
	lab.Equal(t, "elapsed when it first shows", l.Blend().Elapsed, 1.0/60)
}

func TestABlendEndsExactlyOnItsTarget(t *testing.T) {
	l := studio()
	lab.Lens(l.Setup.Rig("b")).FOV = 10
	cutTo(t, l, "a")
	blendTo(t, l, "b", 1)
	for _, want := range []float64{55.5, 36, 16.5} {
		lab.Near(t, "FOV", l.Step(0.3).FOV, want, 1e-9)
	}
	lab.Equal(t, "FOV", l.Step(0.3).FOV, 10)
}

func TestStepsOfNoTimeLeaveAMidBlendPoseAlone(t *testing.T) {
	follow := orbit(400)
	follow.Damping = modifier.Damping{Forward: 1, Lateral: 1, Curve: camera.Spring}
	watch := modifier.NewFixedPoint()
	watch.ReframeDamping = 1
	l := lab.New(camera.NewRig("follow", follow), lab.Post("post", vec{500, 0, 300}, turn{}, 60, watch))
	l.Step(0)
	blendTo(t, l, "post", 2)
	before := l.Walk(100, 200, 1)
	for range 100 {
		l.Step(0)
	}
	after := l.Update(l, math.NaN())
	lab.Near(t, "drift", after.Location.Sub(before.Location).Len(), 0, 1e-9)
	lab.Equal(t, "rotation", after.Rotation, before.Rotation)
}

func TestBothEndsStayLive(t *testing.T) {
	l := lab.New(camera.NewRig("far", orbit(400)), camera.NewRig("near", orbit(200)))
	l.Step(0)
	blendTo(t, l, "near", 2)
	lab.At(t, l.Walk(300, 0, 1), 300, -300, 130)
	blendTo(t, l, "far", 2)
	lab.At(t, l.Walk(300, 0, 1), 600, -350, 130)
}

func TestAnInterruptedBlendStartsFromTheLivePoseAndNeverNests(t *testing.T) {
	l := studio()
	cutTo(t, l, "a")
	blendTo(t, l, "b", 1)
	l.Run(0.4)
	blendTo(t, l, "a", 1)
	lab.At(t, l.Run(0.5), 200, 0, 500)

	runs := 0
	for _, rig := range l.Setup.Rigs {
		rig.Stack.Add(camera.At(9), modifierFunc(func(_ *camera.State, f *camera.Frame) {
			if f.DT > 0 { // a rig that wakes also settles, in a step of no time
				runs++
			}
		}))
	}
	for i := range 1000 {
		before := l.Pose().Location
		blendTo(t, l, l.Setup.Rigs[i%3].Name, 1)
		runs = 0
		if moved := l.Tick().Location.Sub(before).Len(); moved > 1200.0/60 || runs > 2 {
			t.Fatalf("interruption %d moved %v cm and ran %d rigs", i, moved, runs)
		}
	}
}

func TestACutEndsTheRunningBlend(t *testing.T) {
	for rig, x := range map[string]float64{"a": 0, "b": 1000} {
		l := studio()
		blendTo(t, l, "b", 2)
		l.Run(0.5)
		lab.At(t, cutTo(t, l, rig), x, 0, 500)
		lab.Equal(t, "active", l.Blend().Active, false)
		lab.Equal(t, "issues", l.Blend().Issues, camera.CutApplied)
	}
}

func TestEndsThatDriftPastHalfATurnDoNotSwapSides(t *testing.T) {
	l := studio()
	l.SetLook(-9, 0)
	l.Tick()
	blendTo(t, l, "a", 2)
	lab.Facing(t, l.Run(1), 80.5, 0, 0)
	l.SetLook(-11, 0)
	lab.Facing(t, l.Step(0), 79.5, 0, 0)
}

func TestAnOrbitBlendSwingsRoundTheTarget(t *testing.T) {
	l := lab.New(lab.Post("south", vec{0, -400, 90}, turn{}, 80), lab.Post("west", vec{-200, 0, 90}, turn{Yaw: 90}, 80))
	l.Setup.Blend.Path = camera.OrbitPath
	l.Step(0)
	blendTo(t, l, "west", 1)
	lab.At(t, l.Run(0.5), -300/math.Sqrt2, -300/math.Sqrt2, 90)
	lab.At(t, l.Run(0.5), -200, 0, 90)
}

func TestTheMostParticularBlendSettingWins(t *testing.T) {
	l := studio()
	l.Setup.Presets = []camera.Preset{{Name: "base", Blend: param.Settings{"default": "1"}}}
	l.Setup.Rig("b").Blend = param.Settings{"default": "2"}
	l.Setup.Pairs = []camera.BlendPair{
		{From: "a", To: "b", Settings: param.Settings{"default": "4"}},
		{From: "a", Settings: param.Settings{"default": "3"}},
	}
	l.Use(l.Setup)
	for _, step := range []struct {
		to      string
		seconds float64
	}{{"b", 2}, {"a", 1}, {"b", 4}, {"a", 1}, {"follow", 3}} {
		blendTo(t, l, step.to, 0)
		l.Tick()
		lab.Equal(t, "duration to "+step.to, l.Blend().Duration, step.seconds)
	}
}

func TestUnusableBlendSettingsCutAndSaySo(t *testing.T) {
	l := studio()
	l.Setup.Rig("b").Blend = param.Settings{"min": "9"}
	blendTo(t, l, "b", 1)
	lab.At(t, l.Tick(), 1000, 0, 500)
	lab.Equal(t, "issues", l.Blend().Issues, camera.InvalidConfig)
}

func TestATargetRemovedInMidBlendIsHeldAndItsClaimsAreSwept(t *testing.T) {
	onGuard := orbit(400)
	onGuard.Target = "guard"
	l := lab.New(camera.NewRig("follow", orbit(400)), camera.NewRig("guard", onGuard))
	l.Place("guard", 1000, 0)
	l.Step(0)
	lab.Must(t, l.Claim("guard", "guard", camera.Number(10), camera.Timing{Seconds: 1}))
	lab.At(t, l.Run(0.6), 600, -400, 130)
	delete(l.Targets, "guard")
	l.Gone["guard"] = true
	lab.At(t, l.Run(0.25), 300, -400, 130)
	lab.Equal(t, "shot", l.Shot().Source, camera.ViewSource)
}

func TestDeletingTheSourceRigInMidBlendMovesNothing(t *testing.T) {
	l := studio()
	blendTo(t, l, "a", 2)
	before := l.Walk(300, 0, 1).Location
	l.Setup.Rigs = l.Setup.Rigs[1:]
	l.Use(l.Setup)
	lab.At(t, l.Step(0), before[0], before[1], before[2])
}

func TestARigThatWakesStartsSettled(t *testing.T) {
	l := studio()
	l.Setup.Rigs[0].Stack.Entries()[1].Modifier.(*modifier.Orbit).Damping.Lateral = 3
	l.Walk(300, 0, 1)
	cutTo(t, l, "a")
	l.Walk(300, 0, 2)
	lab.At(t, cutTo(t, l, "follow"), 900, -400, 130)
}

func TestWithNoClaimThePoseIsHeldAndThenBlendedFrom(t *testing.T) {
	l := studio()
	lab.Must(t, l.Release(camera.ViewSource, camera.Timing{}))
	lab.At(t, l.Walk(300, 0, 1), 0, -400, 130)
	blendTo(t, l, "follow", 1)
	lab.At(t, l.Run(0.5), 150, -400, 130)

	lab.Must(t, l.Release("test", camera.Timing{}))
	lab.At(t, l.Run(1), 150, -400, 130)
	lab.Equal(t, "active", l.Blend().Active, false)
}

func TestTheFinalStackRunsOnceAfterTheBlend(t *testing.T) {
	l := studio()
	cutTo(t, l, "a")
	var seen []float64
	l.Setup.Final.Stack.Add(camera.At(1), modifierFunc(func(s *camera.State, _ *camera.Frame) {
		seen = append(seen, s.Location[0])
		s.Location[2] += 10
	}))
	blendTo(t, l, "b", 1)
	l.Step(0.25)
	blendTo(t, l, "a", 1)
	lab.At(t, l.Step(0.5), 125, 0, 510)
	lab.Equal(t, "what it saw", [2]float64(seen), [2]float64{250, 125})
	lab.Equal(t, "runs", len(seen), 2)
}

func TestAnInterruptedBlendGoesOnMovingWithTheEndThatWeighedMore(t *testing.T) {
	// The player then walks 150 east in half of the new blend, and only "follow" moves along.
	for _, c := range []struct {
		after  float64
		source string
		x      float64
	}{{0.4, "follow", (150 + 1000) / 2}, {0.5, "a", 1000 / 2}, {0.6, "a", 1000 / 2}} {
		l := studio()
		blendTo(t, l, "a", 1)
		l.Run(c.after)
		blendTo(t, l, "b", 1)
		lab.Near(t, "x", l.Walk(300, 0, 0.5).Location[0], c.x, 1e-6)
		lab.Equal(t, "source", l.BlendSource(), c.source)
	}
}
