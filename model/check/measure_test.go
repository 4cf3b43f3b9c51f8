package check_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/check"
	"camtui/model/measure"
	"camtui/model/sim"
)

func TestASoundDampedFollowHasNoFault(t *testing.T) {
	atEachRate(t, func(t *testing.T, hz int) {
		s := play(boom+"lateral_damping = 0.6\nforward_damping = 0.3\nvertical_damping = 1\n", hz)
		r := s.walk(300, 0, 1.03).do("jump").walk(-200, 200, 0.77).do("teleport player 9000,0").walk(0, -300, 1.3).wait(1).check(t)
		for id, value := range r.Scores.Overall() {
			if measure.ID(id) != measure.PeakAcceleration {
				near(t, measure.ID(id).String(), value, 0, 1e-6)
			}
		}
	})
}

func TestHidingIsFoundWhereTheWallIs(t *testing.T) {
	atEachRate(t, func(t *testing.T, hz int) {
		r, tick := play(screen+boom+"collision = false\n", hz).walk(300, 0, 4).check(t, "longest_hidden<=0"), 1.01/float64(hz)
		near(t, "longest_hidden", r.Scores.Overall()[measure.LongestHidden], 1, tick)
		near(t, "hidden_share", r.Scores.Overall()[measure.HiddenShare], 0.25, tick/4)
		near(t, "offscreen_share", r.Scores.Overall()[measure.OffscreenShare], 0, 0)
		near(t, "where", worst(t, r, measure.LongestHidden, "boom.orbit").Player[0], 300, 300*tick)
		for _, spot := range r.Spots {
			if behind := spot.X >= 3 && spot.X < 6; behind != (spot.Poor > 1) {
				t.Errorf("the square metre %d east has %d hidden ticks", spot.X, spot.Poor)
			}
		}
	})
}

func TestWalkingOutOfFrame(t *testing.T) {
	// At 90 degrees from 10 m, the frame ends 10 m to the side.
	r := play(post, 60).walk(250, 0, 5).check(t)
	near(t, "offscreen_share", r.Scores.Overall()[measure.OffscreenShare], 0.2, 0.004)
	near(t, "when", worst(t, r, measure.LostShare, "post.lens").Time, 4, 0.02)
}

func TestAFirstPersonViewIsNotBlamedForMissingThePlayer(t *testing.T) {
	values := check.Take(play("[[rig]]\nname = 'eye'\nmodifier = [{ kind = 'eye' }]\n", 60).walk(300, 0, 1).take(), nil)
	near(t, "offscreen_share", values[measure.OffscreenShare], 0, 0)
}

func TestOnlyANearPlaneThatIsCutCountsAsInside(t *testing.T) {
	// The near plane is 10 cm ahead and 20 wide.
	for box, want := range map[string]float64{
		"min = [-50, -1050, 0]\nmax = [50, -950, 200]":  60, // round the camera
		"min = [-50, -991, 0]\nmax = [50, -950, 200]":   60, // 9 cm ahead
		"min = [-50, -989, 0]\nmax = [50, -950, 200]":   0,  // 11 cm ahead
		"min = [9, -1050, 0]\nmax = [50, -950, 200]":    60, // through its right edge
		"min = [2, -991, 0]\nmax = [3, -989, 200]":      60, // a wire, between its corners
		"min = [-50, -1050, 0]\nmax = [50, -1002, 200]": 0,  // just behind the camera
	} {
		near(t, box, check.Take(play("[[world.box]]\n"+box+"\n"+post, 60).wait(1).take(), nil)[measure.InsideTicks], want, 0)
	}
}

func TestAModifierThatPushesTheCameraIntoAWallIsNamed(t *testing.T) {
	const shifted = "[[rig.modifier]]\nkind = 'offset'\nname = 'shift'\nposition_offset = [0, -200, 0]\n"
	r := play("[[world.box]]\nmin = [300, -700, 0]\nmax = [600, -500, 300]\n"+boom+shifted, 60).walk(300, 0, 3).check(t)
	near(t, "inside_ticks", r.Scores.Overall()[measure.InsideTicks], 62, 3) // 3 m of wall, and the near plane's width
	near(t, "where", worst(t, r, measure.InsideTicks, "boom.shift").Camera[0], 295, 6)
	if !slices.Equal(failed(r), []measure.ID{measure.LostShare, measure.InsideTicks}) {
		t.Errorf("with no limits given, %v failed", failed(r))
	}
}

func TestAJumpIsOnePopAtAnyRate(t *testing.T) {
	atEachRate(t, func(t *testing.T, hz int) {
		// With no damping, the lead of 0.2 s appears whole as the walk begins.
		r := play(boom+"[[rig.modifier]]\nkind = 'look_ahead'\ntime = 0.2\ndamping = 0\n", hz).wait(1).walk(300, 0, 1).check(t)
		near(t, "pops", r.Scores.Overall()[measure.Pops], 1, 0)
		m := worst(t, r, measure.Pops, "boom.look_ahead")
		if near(t, "when", m.Time, 1+1/float64(hz), 1e-9); m.What != "jumps 60 cm" {
			t.Errorf("it %s", m.What)
		}
	})
}

func TestADampingTooShortToSeeMendsNoPop(t *testing.T) {
	atEachRate(t, func(t *testing.T, hz int) {
		// In a frame, a damping of 0.01 s closes over 99% of the lead's 60 cm, and one of 0.2 s under a third.
		for damping, want := range map[string]float64{"0.01": 1, "0.2": 0} {
			s := play(boom+"[[rig.modifier]]\nkind = 'look_ahead'\ntime = 0.2\ndamping = "+damping+"\n", hz).wait(0.2).walk(300, 0, 0.5)
			near(t, "pops at "+damping, check.Take(s.take(), nil)[measure.Pops], want, 0)
		}
	})
}

func TestWhatIsAskedForOrOnlyFastIsNoPop(t *testing.T) {
	const far = "[[rig]]\nname = 'far'\nlens = { location = [5000, 0, 900], rotation = [-170, -10, 0], fov = 20 }\n"
	atEachRate(t, func(t *testing.T, hz int) {
		for _, c := range [][2]string{
			{"", "claim test far 50 0.05"}, {"", "claim test far 50 cut"}, {"", "look 180 0"}, {"", "teleport player 0,5000"},
			{"[blend]\nrotation = false\n", "claim test far 50"}, {"[blend]\nfunction = 'linear'\n", "claim test far 50 0.07"},
		} {
			near(t, c[0]+c[1], check.Take(play(c[0]+boom+far, hz).wait(0.5).do(c[1]).wait(1).take(), nil)[measure.Pops], 0, 0)
		}
	})
}

func TestAPullInIsNoPopButShowsAsAcceleration(t *testing.T) {
	atEachRate(t, func(t *testing.T, hz int) {
		r := play(screen+boom, hz).walk(300, 0, 4).check(t)
		near(t, "pops", r.Scores.Overall()[measure.Pops], 0, 0)
		near(t, "pull-ins", float64(r.PullIns), 1, 0)
		// The sphere of 20 cm first grazes the screen's corner, 190 cm behind the player, and ends up at 170.
		near(t, "its depth", r.DeepestPullIn, 220, 11)
		near(t, "jumps_per_minute", r.Scores.Overall()[measure.JumpsPerMinute], 15, 1e-9)
		near(t, "peak_acceleration", r.Scores.Overall()[measure.PeakAcceleration], 100*220, 100*11)
		if m := worst(t, r, measure.PeakAcceleration, "boom.orbit"); !strings.HasPrefix(m.What, "pulled in") {
			t.Errorf("it %s", m.What)
		}
	})
}

func TestABoomThatSnapsBackOutPops(t *testing.T) {
	r := play(screen+boom+"collision_recovery = 0\n", 60).walk(300, 0, 4).check(t)
	near(t, "pops", r.Scores.Overall()[measure.Pops], 1, 0)
	near(t, "where", worst(t, r, measure.Pops, "boom.orbit").Player[0], 620+0.2*300, 25) // past the screen, and the hold
}

func TestABlendWithNoWayRoundIsCountedApart(t *testing.T) {
	const sealed = "[world]\nwall_height = 5000\nmap = '''\n.#.\n'''\ncell = 2000\n[[entity]]\nname = 'player'\nat = [1000, 1000]\n" +
		"[[rig]]\nname = 'west'\nlens = { location = [1000, 1000, 200] }\n[[rig]]\nname = 'east'\nlens = { location = [5000, 1000, 200] }\n" +
		"[[final.modifier]]\nkind = 'keep_clear'\n"
	r := play(sealed, 60).wait(0.5).do("view east").wait(1).check(t, "pops<=0", "inside_ticks<=0")
	if r.BlendsCutShort != 1 || failed(r) != nil {
		t.Errorf("%d blends were cut short, and %v failed", r.BlendsCutShort, failed(r))
	}
}

func TestPeaksOfTurnAndAcceleration(t *testing.T) {
	atEachRate(t, func(t *testing.T, hz int) {
		r := play(boom, hz).hold(sim.Input{Look: mgl64.Vec2{90 / float64(hz)}}, 2).check(t)
		near(t, "a steered turn", r.Scores.Overall()[measure.PeakTurnRate], 0, 1e-6)
		near(t, "its swing", r.Scores.Overall()[measure.PeakAcceleration], 0, 1e-3)

		// Walking east at 3 m/s, 10 m in front of a camera that only pans, while steering the same way.
		pan := play(post+"modifier = [{ kind = 'fixed_point', reframe_damping = 0 }]\n", hz)
		r = pan.hold(sim.Input{Velocity: mgl64.Vec2{300}, Look: mgl64.Vec2{90 / float64(hz)}}, 1).check(t)
		near(t, "a turn that steering has no part in", r.Scores.Overall()[measure.PeakTurnRate], 0.3*180/math.Pi, 0.01)
		worst(t, r, measure.PeakTurnRate, "post.fixed_point")
	})
	r := play(post+"[[rig]]\nname = 'east'\nlens = { rotation = [90, 0, 0] }\n", 240).do("claim test east 50 1").wait(2).check(t)
	near(t, "at the middle of a smoothstep", r.Scores.Overall()[measure.PeakTurnRate], 1.5*90, 0.01)
	near(t, "when", worst(t, r, measure.PeakTurnRate, "blend from post to east").Time, 0.5, 0.01)
}

// colonnade is five poles, 2 m apart, across the boom of a player who walks east.
func colonnade() (text string) {
	for _, x := range []string{"3", "5", "7", "9", "11"} {
		text += "[[world.box]]\nmin = [" + x + "00, -210, 0]\nmax = [" + x + "10, -190, 300]\n"
	}
	return text
}

func TestABoomThatPumpsReverses(t *testing.T) {
	r := play(colonnade()+boom+"collision_hold = 0\n", 60).walk(300, 0, 6).check(t)
	near(t, "boom_reversals", r.Scores.Overall()[measure.BoomReversals], 4, 0)
	worst(t, r, measure.BoomReversals, "boom.orbit")
	held := play(colonnade()+boom+"collision_hold = 1\n", 60).walk(300, 0, 6).take()
	near(t, "with a hold that spans the gaps", check.Take(held, nil)[measure.BoomReversals], 0, 0)
}

func TestOnlyAQuickReturnIsAFlip(t *testing.T) {
	s := play(boom+post, 60).wait(1).do("claim slow post 50").wait(0.6).do("release slow").wait(1)
	r := s.do("claim quick post 50").wait(0.2).do("release quick").wait(1).check(t)
	near(t, "claim_flips", r.Scores.Overall()[measure.ClaimFlips], 1, 0)
	near(t, "when", worst(t, r, measure.ClaimFlips, "claim quick").Time, 2.8+1.0/60, 1e-9)
}

// lerper closes a tenth of its gap on every step, however long that is.
type lerper struct{}

func (lerper) Apply(s *camera.State, f *camera.Frame) {
	at, fresh := camera.Recall[mgl64.Vec3](f)
	if fresh {
		*at = s.Location
	} else if f.DT > 0 {
		*at = at.Add(s.Location.Sub(*at).Mul(0.1))
	}
	s.Location = *at
}

func TestDampingByTheTickDrifts(t *testing.T) {
	s := play(boom, 60)
	s.scene.Camera.Rigs[0].Stack.AddNamed("lerp", camera.At(9), lerper{})
	r := s.walk(300, 0, 6).check(t)
	near(t, "rate_drift", r.Scores.Overall()[measure.RateDrift], 9*300*(1.0/30-1.0/144), 0.01) // it trails by nine steps
	near(t, "Drift", check.Drift(s.take(), nil), r.Scores.Overall()[measure.RateDrift], 0)
	worst(t, r, measure.RateDrift, "boom.lerp")
}

func TestWaitsAfterSteeringDoNotDependOnTheRate(t *testing.T) {
	const idling = "[[preset]]\nname = 'base'\nidle = 'post'\nidle_after = 3\n"
	s := play(idling+boom+"recentre = true\n"+post, 60).hold(sim.Input{Look: mgl64.Vec2{2}}, 1).wait(5)
	near(t, "rate_drift", check.Drift(s.take(), nil), 0, 1e-6)
}
