package camera_test

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/modifier"
)

// everyRung has a rig for each rung, named after it.
func everyRung() *lab.Lab {
	var rigs []*camera.Rig
	for _, name := range camera.RungNames() {
		rigs = append(rigs, camera.NewRig(name))
	}
	l := lab.New(rigs...)
	l.Setup.Presets = []camera.Preset{{
		Name: "base", Views: []string{"view_mode"}, Devices: map[string]string{"gamepad": "input_device"},
		Idle: "idle", IdleAfter: 1, States: map[string]string{camera.AimState: "state"}, LockOn: "lock_on",
		UrgentStates: map[string]string{camera.RagdollState: "urgent_state"}, Cinematic: "cinematic",
	}}
	l.Use(l.Setup)
	l.Place("enemy", 0, 500)
	return l
}

func holds(t *testing.T, l *lab.Lab, rig string) {
	t.Helper()
	l.Tick()
	lab.Equal(t, "the shot", l.Shot().Name, rig)
}

func TestEachRungOutranksThoseBelowAndGivesTheShotBack(t *testing.T) {
	l := everyRung()
	l.Step(0)
	lab.Must(t, l.Release(camera.ViewSource, camera.Timing{}))
	rungs := []struct {
		priority    float64
		take, leave func()
	}{
		{0, func() { lab.Must(t, l.BlendTo("manual", 1)) }, nil},
		{2, func() { l.SetDevice("gamepad") }, func() { l.SetDevice(camera.Keyboard) }},
		{5, func() { l.SetView("view_mode") }, func() { lab.Must(t, l.Release(camera.ViewSource, camera.Timing{})) }},
		{7, func() { l.Run(1) }, l.Touch},
		{10, func() { l.SetAiming(true) }, func() { l.SetAiming(false) }},
		{15, func() { l.SetLockOn("enemy") }, func() { delete(l.Targets, "enemy") }},
		{20, func() { l.SetRagdoll(true) }, func() { l.SetRagdoll(false) }},
		{100, func() { l.SetState(camera.CinematicState, true) }, func() { l.SetState(camera.CinematicState, false) }},
	}
	for i, rung := range rungs {
		rung.take()
		holds(t, l, camera.RungNames()[i])
		lab.Equal(t, "priority", l.Mode().Priority, rung.priority)
	}
	lab.Must(t, l.SnapTo("manual"))
	holds(t, l, "cinematic")
	for i := len(rungs) - 1; i > 0; i-- {
		rungs[i].leave()
		holds(t, l, camera.RungNames()[i-1])
	}
}

func TestSnapToCutsAndBlendToTakesItsTime(t *testing.T) {
	l := studio()
	lab.Must(t, l.Release(camera.ViewSource, camera.Timing{}))
	lab.Must(t, l.SnapTo("a"))
	lab.At(t, l.Tick(), 0, 0, 500)
	lab.Must(t, l.BlendTo("b", 2))
	lab.At(t, l.Run(1), 500, 0, 500)
	lab.Equal(t, "source", l.Shot().Source, "manual")
}

func TestARigTieStaysWithTheHolderAndAskingAgainReplaces(t *testing.T) {
	l := studio()
	ask := func(source, rig string, priority float64) {
		lab.Must(t, l.Claim(source, rig, camera.Number(priority), camera.Timing{}))
	}
	ask("two", "b", 9)
	ask("one", "a", 10)
	holds(t, l, "a")
	for range 10 {
		ask("one", "a", 10)
		ask("two", "b", 10)
		holds(t, l, "a")
	}
	ladder, rungs := l.RigLadder()
	lab.Equal(t, "claims", len(ladder.Claims()), 3)
	lab.Equal(t, "reason", ladder.Reason(rungs), "ties with two, and the holder keeps it")

	lab.Must(t, l.Release("one", camera.Timing{Seconds: 3}))
	holds(t, l, "b")
	lab.Equal(t, "the release's blend time", l.Blend().Duration, 3)
	lab.Equal(t, "reason", ladder.Reason(rungs), "its priority is 10, and view has only 5")
}

func TestAPresetTieGoesToTheNewestAndVanishedSourcesAreSwept(t *testing.T) {
	l := studio()
	l.Setup.Presets = []camera.Preset{{Name: "default", Views: []string{"follow"}}, {Name: "hall", Views: []string{"a"}}, {Name: "roof", Views: []string{"b"}}}
	l.Use(l.Setup)
	lab.Must(t, l.ClaimPreset("door", "hall", camera.Number(10)))
	holds(t, l, "a")
	lab.Must(t, l.ClaimPreset("stairs", "roof", camera.Number(10)))
	lab.Must(t, l.ClaimPreset("low", "default", camera.Number(9)))
	holds(t, l, "b")
	l.ReleasePreset("stairs")
	holds(t, l, "a")

	lab.Must(t, l.Claim("door", "b", camera.Number(10), camera.Timing{}))
	holds(t, l, "b")
	l.Gone["door"] = true
	holds(t, l, "follow")
	lab.Equal(t, "preset", l.Preset().Name, "default")
}

func TestAPresetRenumbersRungsButMustKeepTheirOrder(t *testing.T) {
	l := everyRung()
	l.Setup.Presets = append(l.Setup.Presets, camera.Preset{Name: "duel", Priorities: map[camera.Rung]float64{camera.LockOn: 8}})
	lab.Must(t, l.Setup.Validate())
	l.SetAiming(true)
	l.SetLockOn("enemy")
	holds(t, l, "lock_on")
	lab.Must(t, l.ClaimPreset("arena", "duel", camera.Number(1)))
	holds(t, l, "state")

	l.Setup.Presets[1].Priorities[camera.Idle] = 5
	if err := l.Setup.Validate(); err == nil || !strings.Contains(err.Error(), "idle (5) must be above view_mode (5)") {
		t.Errorf("got %v", err)
	}
}

func TestWithNoPresetEveryRigIsAViewAndStatesMatchByName(t *testing.T) {
	l := lab.New(camera.NewRig("follow"), camera.NewRig("top"), camera.NewRig("crouch"))
	holds(t, l, "follow")
	l.SetView(l.NextView())
	holds(t, l, "top")
	l.SetState(camera.CrouchState, true)
	l.SetAiming(true)
	holds(t, l, "crouch")
}

func TestBadClaimsAreRefusedAndChangeNothing(t *testing.T) {
	l := studio()
	for want, err := range map[string]error{
		`did you mean "follow"`: l.Claim("x", "folow", camera.Number(50), camera.Timing{}),
		"-1 is refused":         l.Claim("x", "a", camera.Number(50), camera.Timing{Seconds: -1}),
		"NaN is refused":        l.Release(camera.ViewSource, camera.Timing{Seconds: math.NaN()}),
		"needs a source":        l.Claim("", "a", camera.Number(50), camera.Timing{}),
		"unknown preset":        l.ClaimPreset("x", "hall", camera.Number(50)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for i := 1; i < camera.MaxClaims; i++ {
		lab.Must(t, l.Claim(strconv.Itoa(i), "a", camera.Number(0), camera.Timing{}))
	}
	if l.Claim("one more", "a", camera.Number(50), camera.Timing{}) == nil {
		t.Error("a full ladder took another claim")
	}
	holds(t, l, "follow")
}

func TestTheClearShotTakesTheBestViewWithoutFlicker(t *testing.T) {
	l := lab.New(
		lab.Post("south", vec{0, -1000, 90}, turn{}, 80, modifier.NewFixedPoint()),
		lab.Post("north", vec{0, 1000, 90}, turn{}, 80, modifier.NewFixedPoint()))
	l.Setup.Presets = []camera.Preset{{Name: "base", ClearShot: []string{"south", "north"}}}
	l.Use(l.Setup)
	for i := range 200 { // dithering about the middle
		l.Player.Root[1] = float64(i%2*200 - 100)
		holds(t, l, "south")
	}
	lab.Equal(t, "reason", l.Reason(), "the best view of the player")
	l.Player.Root[1] = 500
	l.Run(0.4)
	holds(t, l, "south") // another view must be better for half a second
	l.Run(0.1)
	holds(t, l, "north")
	lab.Equal(t, "reason", l.Reason(), "a clearly better view than south")

	l.Geometry = wallAt(700)
	l.Run(0.8)
	holds(t, l, "north") // a choice stands for a second
	l.Run(0.2)
	holds(t, l, "south")
	lab.Equal(t, "reason", l.Reason(), "north lost sight of the player")

	lab.Must(t, l.Claim("script", "south", camera.LockOn.Priority(), camera.Timing{}))
	l.Tick()
	ladder, rungs := l.RigLadder()
	lab.Equal(t, "reason under a higher claim", l.Reason(), ladder.Reason(rungs))
}

func TestTheClearShotWaitsOutAPoleButNotATeleport(t *testing.T) {
	l := lab.New(
		lab.Post("near", vec{0, -500, 90}, turn{}, 80, modifier.NewFixedPoint()),
		lab.Post("far", vec{0, 3000, 90}, turn{}, 80, modifier.NewFixedPoint()))
	l.Setup.Presets = []camera.Preset{{Name: "base", ClearShot: []string{"near", "far"}}}
	l.Use(l.Setup)
	for range 3 {
		l.Geometry = camera.OpenWorld{}
		l.Run(2)
		l.Geometry = wallAt(-200)
		l.Run(0.4)
		holds(t, l, "near")
	}
	l.Teleport(10)
	holds(t, l, "far")
}
