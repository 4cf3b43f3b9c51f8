package session_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"camtui/internal/testsize"
	"camtui/model/command"
	"camtui/model/session"
	"camtui/model/sim"
)

// improvise plays at random, and returns the sample of every tick.
func improvise(t *rapid.T, r rig, edits bool) []sim.Sample {
	moves := []string{"jump", "crouch on", "crouch off", "state aim on", "state aim off", "patrol on", "walk-to 700,1900",
		"lock-on guard", "lock-on off", "look 40 -20", "teleport player 2000,600", "claim film cinematic 50 0.3", "release film", "impulse 3"}
	samples := []sim.Sample{*r.member.Sample()}
	for range rapid.IntRange(3, 25).Draw(t, "moves") {
		direction := sim.Direction{Axis: rapid.IntRange(0, 1).Draw(t, "axis"), Positive: rapid.Bool().Draw(t, "positive")}
		switch kind := rapid.IntRange(0, 4).Draw(t, "kind"); {
		case kind == 0:
			r.member.Controls.Walk.Tap(direction)
		case kind == 1:
			r.member.Controls.Look.Tap(direction)
		case kind == 2 && edits:
			r.edit(rapid.SampledFrom([]string{"set follow.orbit.distance 250", "set follow.orbit.lateral_damping 2", "set player.speed 500", "bypass aim.orbit on"}).Draw(t, "edit"))
		default:
			r.do(rapid.SampledFrom(moves).Draw(t, "move"))
		}
		for range rapid.IntRange(1, 90).Draw(t, "ticks") {
			r.Tick()
			samples = append(samples, *r.member.Sample())
		}
	}
	return samples
}

func TestSeekingShowsEveryTickAsItWas(t *testing.T) {
	s := courtyard()
	rapid.Check(t, func(t *rapid.T) {
		r := start(t, s)
		straight := improvise(t, r, true)
		tuning := r.Scene()
		for range 4 {
			tick := rapid.IntRange(0, len(straight)-1).Draw(t, "tick")
			if r.Seek(tick); !reflect.DeepEqual(*r.member.Sample(), straight[tick]) {
				t.Fatalf("tick %d is\n%+v, but was\n%+v", tick, *r.member.Sample(), straight[tick])
			}
		}
		if r.Scene() != tuning {
			t.Fatal("seeking discarded an edit")
		}
	})
}

func TestRewindThenReplayEqualsTheStraightRun(t *testing.T) {
	s := courtyard()
	rapid.Check(t, func(t *rapid.T) {
		r := start(t, s)
		straight := improvise(t, r, false)
		r.Seek(rapid.IntRange(0, len(straight)-1).Draw(t, "tick"))
		for tick := r.Now().Tick + 1; tick < len(straight); tick++ {
			if r.Tick(); !reflect.DeepEqual(*r.member.Sample(), straight[tick]) {
				t.Fatalf("the replay leaves the straight run at tick %d", tick)
			}
		}
	})
}

func TestATakeWalksTheSamePathUnderAnyTuning(t *testing.T) {
	s := courtyard()
	rapid.Check(t, func(t *rapid.T) {
		r := start(t, s)
		r.member.Controls.Relative = true // so that the camera had a say when it was recorded
		straight := improvise(t, r, false)
		first := rapid.IntRange(0, len(straight)-2).Draw(t, "first")
		if err := r.Loop(first, len(straight)-1); err != nil {
			t.Fatal(err)
		}
		r.Comparison.Pin(r.Scene())
		r.edit("set follow.orbit.recentre false")
		r.edit("set follow.orbit.rotation_offset 90,0,0")
		tracks := r.member.Tracks()
		for i, was := range straight[first:] {
			if tracks.B.At(i).Feet != was.Feet || tracks.A.At(i).Pose != was.Pose {
				t.Fatalf("tick %d: the path or the pinned camera has changed", first+i)
			}
		}
	})
}

func TestAnEditRedrawsTheWholeTakeAtOnce(t *testing.T) {
	r := start(t, flat(""))
	r.member.Controls.Walk.Press(north())
	r.run(2 * hz)
	r.member.Controls.Stop()
	if err := r.Loop(hz, 2*hz); err != nil {
		t.Fatal(err)
	}
	r.edit("set follow.orbit.distance 250")
	near(t, "the camera at the take's end", r.member.Tracks().B.Last().Pose.Location[1], 600-250)
	r.run(hz + 30) // once round, and half way again
	near(t, "the player", r.member.Sample().Feet[1], 450)
	near(t, "the live camera", r.member.Viewer().Pose().Location[1], 450-250)

	r.do("claim film post cinematic cut")
	if rig := r.member.Tracks().B.Last().Rig; rig != "post" {
		t.Errorf("a claim made while looping shows %q, want post", rig)
	}
	r.do("jump")
	if r.Looping() != nil || r.Now().Tick != 2*hz {
		t.Errorf("a jump left the session at tick %d, want it back in the present", r.Now().Tick)
	}
}

func TestPlayingFromThePastUsesTheCurrentTuningUntilInputBranches(t *testing.T) {
	r := start(t, flat(""))
	r.member.Controls.Walk.Press(north())
	r.run(10 * hz)
	r.member.Controls.Stop()
	r.Seek(hz)
	r.edit("set follow.orbit.distance 100")
	r.run(hz)
	near(t, "the camera", r.member.Sample().Pose.Location[1], 600-100)
	r.Seek(9 * hz)
	near(t, "the camera further on", r.member.Sample().Pose.Location[1], 2700-100)
	r.Seek(hz / 2)
	near(t, "the camera before the edit", r.member.Sample().Pose.Location[1], 150-400)
	r.do("jump")
	r.Tick()
	if _, last := r.Span(); last != hz/2+1 {
		t.Errorf("the history ends at %d, want %d", last, hz/2+1)
	}
}

func TestWalkingWithoutKeyReleasesIsSteadyAndStopsSoon(t *testing.T) {
	r := start(t, flat(""))
	for tick := range 2 * hz { // one press, half a second of nothing, then repeats at 30 Hz
		if tick == 0 || tick >= hz/2 && tick%2 == 0 {
			r.member.Controls.Walk.Tap(north())
		}
		r.Tick()
		near(t, "the speed", r.Now().Player().Velocity[1], 300)
	}
	r.run(hz/5 - 2)
	stopped := r.member.Sample().Feet
	if r.run(hz); r.member.Sample().Feet != stopped {
		t.Error("still walking 0.2 s after the last repeat")
	}
}

func TestSpeedIsPerAxisAndSteeringCanFollowTheCamera(t *testing.T) {
	r := start(t, flat("[[entity]]\nname = \"player\"\nspeed = [100, 300]\n"))
	r.do("look 90 0")
	r.Tick()
	r.member.Controls.Relative = true
	r.member.Controls.Walk.Press(north())
	r.member.Controls.Walk.Press(sim.Direction{Axis: 0, Positive: true})
	r.run(hz)
	near(t, "east, which is forward", r.member.Sample().Feet[0], 300/math.Sqrt2)
	near(t, "south, which is to the right", r.member.Sample().Feet[1], -100/math.Sqrt2)
}

func TestTheNewerOfTwoOppositeKeysLeads(t *testing.T) {
	r, south := start(t, flat("")), sim.Direction{Axis: 1}
	r.member.Controls.Walk.Press(north())
	r.member.Controls.Walk.Press(south)
	r.run(hz)
	r.member.Controls.Walk.Release(south)
	r.run(2 * hz)
	near(t, "y", r.member.Sample().Feet[1], -300+600)
}

func TestGuestsShareClaimsAndKeepTheirOwnLook(t *testing.T) {
	r := start(t, flat(""))
	guest := r.Members.Join("guest")
	if err := guest.Do(command.New("look", "90", "0")); err != nil {
		t.Fatal(err)
	}
	r.run(hz)
	r.Seek(hz / 2)
	near(t, "the guest's yaw", guest.Sample().Pose.Rotation.Yaw, 90)
	near(t, "the driver's yaw", r.member.Sample().Pose.Rotation.Yaw, 0)
	if guest.Do(command.New("jump")) == nil {
		t.Error("a guest moved the player")
	}
	r.member.Leave()
	r.Tick()
	near(t, "the new driver's yaw", guest.Sample().Pose.Rotation.Yaw, 90)
	r.member = guest
	late := r.Members.Join("late")
	r.do("claim film post 50 cut")
	if r.Tick(); late.Sample().Rig != "post" {
		t.Errorf("the late joiner sees %q, want post", late.Sample().Rig)
	}
}

func TestALockEndsForTheWholeRoomAndComesBackOnRewind(t *testing.T) {
	const enemy = "guard"
	r := start(t, flat(`entity = [{ name = "player" }, { name = "guard", at = [0, 500] }]
preset = [{ lock_on = "post" }]`))
	guest := r.Members.Join("guest")
	r.do("lock-on " + enemy)
	r.do("swap-shoulder on")
	r.run(hz / 2)
	r.do("teleport " + enemy + " 90000,0")
	r.Tick()
	if guest.Sample().LockOn != "" || r.member.Sample().LockOn != "" {
		t.Error("the lock outlasts its enemy's going far away")
	}
	if !slices.ContainsFunc(r.Log.Entries(), func(e session.Entry) bool { return strings.HasSuffix(e.Text, "is too far away") }) {
		t.Errorf("the log does not say why: %v", r.Log.Entries())
	}
	r.Seek(hz / 4)
	if guest.Sample().LockOn != enemy || !guest.Viewer().ShoulderSwapped() {
		t.Error("a rewind loses the lock or the shoulder")
	}
}

func TestEveryRungHasAClaimantInTheCourtyard(t *testing.T) {
	r := start(t, courtyard())
	for _, step := range []struct {
		command string
		ticks   int
		source  string
	}{
		{"patrol off", 1, "view"}, {"release view", 1, "device"}, {"release device", 1, ""}, {"blend-to top", 1, "manual"},
		{"device gamepad", 1, "device"}, {"view follow", 1, "view"}, {"look 0 0", 11 * hz, "idle"},
		{"jump", 5, "airborne"}, {"crouch on", 2 * hz, "crouch"}, {"state aim on", 1, "crouch"}, {"crouch off", 1, "aim"},
		{"lock-on guard", 1, "lock_on"}, {"state ragdoll on", 1, "ragdoll"}, {"state cinematic on", 1, "cinematic"},
	} {
		r.do(step.command)
		if r.run(step.ticks); r.member.Sample().Source != step.source {
			t.Errorf("after %q the shot is with %q, want %q", step.command, r.member.Sample().Source, step.source)
		}
	}
}

func TestRemovingALockedTargetSweepsItsClaimsAndLogsWhy(t *testing.T) {
	r := start(t, courtyard())
	r.do("lock-on guard")
	r.do("claim guard watch 12")
	r.run(10)
	r.do("remove guard")
	if r.Tick(); r.member.Sample().Rig != "follow" {
		t.Errorf("the shot is %q, want follow", r.member.Sample().Rig)
	}
	for _, want := range []string{"guard asks for watch, with priority 12", "guard is gone", "blend to follow"} {
		if !slices.ContainsFunc(r.Log.Entries(), func(e session.Entry) bool { return strings.Contains(e.Text, want) }) {
			t.Errorf("the log lacks %q: %v", want, r.Log.Entries())
		}
	}
}

func TestADayOfPlayKeepsMemoryFlatAndTenMinutesInReach(t *testing.T) {
	const slowHz, hour = 10, 3600 * 10 // a day at a low rate, to be quick
	started := session.New(flat(""), nil, slowHz, 4<<20)
	r := rig{started, started.Members.Join(""), t}
	r.run(2 * hour)
	early := heap()
	hours := testsize.Pick(6, 22)
	r.run(hours * hour)
	if grown := heap() - early; grown > hours*(45<<10) {
		t.Errorf("the heap grew by %d bytes", grown)
	}
	if first, last := r.Span(); last-first < 600*slowHz {
		t.Errorf("only %d ticks are kept", last-first)
	}
}

func TestLimitsRefuse(t *testing.T) {
	r := start(t, flat(""))
	if r.Loop(0, (session.MaxTakeSeconds+1)*hz) == nil || r.Loop(0, 5) == nil {
		t.Error("looped a take that is too long, or was never played")
	}
	for range session.MaxPendingEvents {
		r.do("jump")
	}
	if r.member.Do(command.New("jump")) == nil {
		t.Error("took one command too many")
	}
}
