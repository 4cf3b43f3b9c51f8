package session_test

import (
	"math"
	"testing"

	"camtui/model/session"
)

func TestACeilingLowersTheBoomInsteadOfCollapsingIt(t *testing.T) {
	r := start(t, flat("[[world.box]]\nmin = [-900, -900, 200]\nmax = [900, 900, 220]\n"))
	r.edit("set follow.orbit.height 100")
	r.Tick()
	if at := r.member.Sample().Pose.Location; at[1] != -400 || math.Abs(at[2]-180) > 1 { // a sphere of 20 under 200
		t.Errorf("the camera is at %v", at)
	}
}

func TestABlendInterruptedHalfWayIsTheSameAtAnyRate(t *testing.T) {
	var ends []float64
	for _, rate := range []int{30, 60, 120, 144} {
		started := session.New(flat(""), nil, rate, 0)
		r := rig{started, started.Members.Join(""), t}
		r.do("claim x post 50 2s")
		r.run(rate)
		r.do("release x 1000ms")
		r.member.Controls.Walk.Press(north())
		r.run(rate / 2)
		ends = append(ends, r.member.Sample().Pose.Location[1])
		near(t, "the camera", ends[len(ends)-1], ends[0])
	}
}

func TestAReleasedViewStaysReleasedAcrossPresets(t *testing.T) {
	r := start(t, courtyard())
	for _, command := range []string{"release view", "release device", "blend-to top", "claim-preset door hall 10", "release-preset door"} {
		r.do(command)
		r.Tick()
	}
	if source := r.member.Sample().Source; source != "manual" {
		t.Errorf("the shot is with %q, want manual", source)
	}
}

func TestATieGoesToTheRigThatIsOnShow(t *testing.T) {
	r := start(t, flat(""))
	for _, command := range []string{"claim early follow 10", "claim late post 10", "claim top post 20", "release top"} {
		r.do(command)
		r.Tick()
	}
	if rig := r.member.Sample().Rig; rig != "post" {
		t.Errorf("the shot is %q, want post", rig)
	}
}

func TestALowVolumeHoldsAStandingPlayerButNotOneOnItsLid(t *testing.T) {
	for box, want := range map[string]string{"min = [-9, -9, 0]\nmax = [9, 9, 50]": "post", "min = [-9, -9, -50]\nmax = [9, 9, 0]": "follow"} {
		if rig := start(t, flat("[[volume]]\nname = \"mat\"\nrig = \"post\"\n"+box+"\n")).member.Sample().Rig; rig != want {
			t.Errorf("with %q the shot is %q, want %q", box, rig, want)
		}
	}
}

func TestAnAspectCanBeARatio(t *testing.T) {
	r := start(t, flat(""))
	r.edit("set follow.lens.aspect 4:3")
	r.Tick()
	near(t, "the aspect", r.member.Sample().Pose.Aspect, 4.0/3)
}
