package session_test

import (
	"math"
	"strings"
	"testing"

	"camtui/model/session"
)

// walkNorth walks at 300 cm a second, and stops.
func (r rig) walkNorth(ticks int) {
	r.member.Controls.Walk.Press(north())
	r.run(ticks)
	r.member.Controls.Stop()
}

func (r rig) loop(first, last int) {
	r.t.Helper()
	if err := r.Loop(first, last); err != nil {
		r.t.Fatal(err)
	}
}

func (r rig) logged(text string) (count int) {
	for _, entry := range r.Log.Entries() {
		if strings.Contains(entry.Text, text) {
			count++
		}
	}
	return count
}

// A patrol at another speed is somewhere else for ever after, so a checkpoint from before the retune shows.
func TestRetuningThePastOutdatesEveryLaterCheckpoint(t *testing.T) {
	const retuneAt, edit = hz, "set player.speed 100"
	patrol := flat("[[entity]]\nname = \"player\"\nroute = [[0, 9000], [0, 0]]\n")
	straight := start(t, patrol)
	straight.run(retuneAt)
	straight.edit(edit)
	for second := 2; second <= 16; second++ {
		straight.run(hz)

		r := start(t, patrol)
		r.run(20 * hz)
		r.Seek(retuneAt)
		r.edit(edit)
		r.Tick()
		r.Seek(second * hz)
		if got, want := r.member.Sample().Pose, straight.member.Sample().Pose; got != want {
			t.Fatalf("at %d s the camera is at %v, want %v", second, got.Location, want.Location)
		}
	}
}

func TestHistoryKeepsItsLengthThroughRewindsAndRetunes(t *testing.T) {
	kept := func(play func(r rig)) int {
		started := session.New(flat(""), nil, hz, 200<<10)
		r := rig{started, started.Members.Join(""), t}
		play(r)
		r.run(60 * hz)
		first, last := r.Span()
		return last - first
	}
	want := kept(func(rig) {})
	got := kept(func(r rig) {
		r.run(10 * hz)
		r.Seek(0)
		r.do("jump") // drops those ten seconds
		r.run(10 * hz)
		r.Seek(0)
		r.edit("set follow.orbit.distance 100")
		r.run(10 * hz)
	})
	if got != want || want >= 60*hz {
		t.Errorf("%d ticks are kept, and %d after a straight run", got, want)
	}
}

func TestLookingInThePastStartsANewFutureWithItsOwnLog(t *testing.T) {
	r := start(t, flat(""))
	r.run(hz)
	r.do("claim film post 50")
	r.run(hz)
	r.Note("", "an edit", false)
	r.Seek(0)
	r.run(2 * hz)
	if n := r.logged("film asks"); n != 1 {
		t.Errorf("after a replay the claim is logged %d times", n)
	}

	r.Seek(0)
	r.member.Controls.Look.Tap(north())
	r.Tick()
	if _, last := r.Span(); last != 1 || r.logged("film asks") != 0 || r.logged("an edit") != 1 {
		t.Errorf("the history ends at %d, with the log %v", last, r.Log.Entries())
	}
}

func TestRetuningThePastRewritesItsLog(t *testing.T) {
	r := start(t, flat(""))
	r.run(hz)
	r.do("claim film post 50")
	r.run(hz)
	r.Seek(0)
	r.edit("set post.blend.default 3")
	r.run(2 * hz)
	if r.logged("blend to post") != 1 || r.logged("blend to post, 3.00 s") != 1 {
		t.Errorf("the log is %v", r.Log.Entries())
	}
}

func TestACommandSeesAnEditThatHasNotRunYet(t *testing.T) {
	r := start(t, flat(""))
	r.do("jump")
	r.edit("copy-rig post tower")
	r.do("claim film tower 50")
	r.Tick()
	if shot := r.member.Sample().Rig; shot != "tower" {
		t.Errorf("the shot is %q", shot)
	}
}

func TestWalkingEndsALoopAndAGoesOnBesideB(t *testing.T) {
	r := start(t, flat(""))
	r.Comparison.Pin(r.Scene())
	r.run(hz)
	r.loop(0, hz)
	r.edit("set follow.orbit.distance 100")
	r.walkNorth(hz)
	if r.Looping() != nil {
		t.Fatal("the take still loops")
	}
	near(t, "A's camera", r.member.Tracks().PoseA().Location[1], 300-400)
	near(t, "B's camera", r.member.Sample().Pose.Location[1], 300-100)
}

func TestANewTuningHasSettledWhenItsTakeStarts(t *testing.T) {
	r := start(t, flat(""))
	r.walkNorth(10 * hz)
	r.loop(8*hz, 10*hz)
	r.edit("set follow.orbit.forward_damping 0.5")
	trail := 300 * 0.5 / math.Log(100) // behind a steady walk
	near(t, "the first pose", r.member.Tracks().B.At(0).Pose.Location[1], 2400-400-trail)
}

func TestATakeFromTheStartBeginsAsItsTuningWould(t *testing.T) {
	r := start(t, flat(""))
	r.run(hz)
	r.loop(0, hz)
	r.edit("set follow.orbit.distance 100")
	near(t, "the first pose", r.member.Tracks().B.At(0).Pose.Location[1], -100)
}

func TestACueOverrulesTheTakeAndAHoldOutlastsIt(t *testing.T) {
	r := start(t, flat(""))
	r.run(hz)
	r.do("release film")
	r.run(hz)
	r.loop(0, 2*hz)
	r.do("claim film post 50 cut")
	if shot := r.member.Tracks().B.Last().Rig; shot != "post" {
		t.Errorf("the take's own release left the shot on %q", shot)
	}

	r = start(t, flat(""))
	r.run(hz)
	r.do("claim " + session.HoldSource + " post 1000")
	r.Tick()
	r.loop(0, hz)
	if shot := r.member.Tracks().B.Last().Rig; shot != "post" {
		t.Errorf("a take from before the hold shows %q", shot)
	}
}

func TestTheDriversLookAndKeysAreNotHandedOn(t *testing.T) {
	r := start(t, flat(""))
	guest := r.Members.Join("guest")
	r.do("look 90 0")
	r.Tick()
	near(t, "the guest's yaw", guest.Sample().Pose.Rotation.Yaw, 0)

	r.member.Controls.Walk.Press(north())
	guest.Drive()
	r.member.Drive()
	r.run(hz)
	near(t, "the player", r.member.Sample().Feet[1], 0)
}

func TestAReloadFreesThePlayerFromAVolumeAndAWall(t *testing.T) {
	r := start(t, flat("[[volume]]\nname = \"mat\"\nrig = \"post\"\nmin = [-900, -900, 0]\nmax = [900, 900, 50]\n"))
	r.walkNorth(hz)
	r.Use(flat("[[world.box]]\nmin = [-100, 200, 0]\nmax = [100, 400, 300]\n").Succeeding(r.Scene()))
	r.Tick()
	near(t, "the player", r.member.Sample().Feet[1], 0)
	if shot := r.member.Sample().Rig; shot != "follow" {
		t.Errorf("the shot is %q", shot)
	}
}

func TestTapsThatAreFarApartAreAStrideEach(t *testing.T) {
	r := start(t, flat(""))
	for range 2 {
		r.member.Controls.Walk.Tap(north())
		r.run(hz)
	}
	near(t, "the player", r.member.Sample().Feet[1], 2*150)
}
