package check_test

import (
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/check"
	"camtui/model/scene"
	"camtui/model/sim"
)

func TestEveryMeasureIsAKeyOfLimitsAndDefinedOnceInTheDocs(t *testing.T) {
	docs := string(must(os.ReadFile("../../docs/check.md")))
	var names []string
	for _, m := range check.Measures() {
		names = append(names, m.Name)
		rows := regexp.MustCompile("(?m)^\\| `"+m.Name+"` \\| (.+?) \\| .+ \\|$").FindAllStringSubmatch(docs, -1)
		if len(rows) != 1 || !strings.HasPrefix(strings.ReplaceAll(rows[0][1], "²", "2"), m.Unit) {
			t.Errorf("%s, in %q, has these rows in the docs: %q", m.Name, m.Unit, rows)
		}
	}
	if !slices.Equal(names, scene.MeasureNames()) {
		t.Errorf("the measures are %v, and the keys of [limits] %v", names, scene.MeasureNames())
	}
}

func TestASoundDampedFollowHasNoFault(t *testing.T) {
	atEachRate(t, func(t *testing.T, hz int) {
		s := play(boom+"lateral_damping = 0.6\nforward_damping = 0.3\nvertical_damping = 1\n", hz)
		r := s.walk(300, 0, 1.03).do("jump").walk(-200, 200, 0.77).do("teleport player 9000,0").walk(0, -300, 1.3).wait(1).check(t)
		for id, value := range r.Values {
			if check.ID(id) != check.PeakAcceleration {
				near(t, check.ID(id).String(), value, 0, 1e-6)
			}
		}
	})
}

func TestHidingIsFoundWhereTheWallIs(t *testing.T) {
	atEachRate(t, func(t *testing.T, hz int) {
		r, tick := play(screen+boom+"collision = false\n", hz).walk(300, 0, 4).check(t), 1.01/float64(hz)
		near(t, "longest_hidden", r.Values[check.LongestHidden], 1, tick)
		near(t, "hidden_share", r.Values[check.HiddenShare], 0.25, tick/4)
		near(t, "offscreen_share", r.Values[check.OffscreenShare], 0, 0)
		near(t, "where", worst(t, r, check.LongestHidden, "boom.orbit").Player[0], 300, 300*tick)
		for _, spot := range r.Spots {
			if behind := spot.X >= 3 && spot.X < 6; behind != (spot.Hidden > 1) {
				t.Errorf("the square metre %d east has %d hidden ticks", spot.X, spot.Hidden)
			}
		}
	})
}

func TestWalkingOutOfFrame(t *testing.T) {
	// At 90 degrees from 10 m, the frame ends 10 m to the side.
	r := play(post, 60).walk(250, 0, 5).check(t)
	near(t, "offscreen_share", r.Values[check.OffscreenShare], 0.2, 0.004)
	near(t, "when", worst(t, r, check.OffscreenShare, "post.lens").Time, 4, 0.02)
}

func TestAFirstPersonViewIsNotBlamedForMissingThePlayer(t *testing.T) {
	values := check.Take(play("[[rig]]\nname = 'eye'\nmodifier = [{ kind = 'eye' }]\n", 60).walk(300, 0, 1).take(), nil)
	near(t, "offscreen_share", values[check.OffscreenShare], 0, 0)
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
		near(t, box, check.Take(play("[[world.box]]\n"+box+"\n"+post, 60).wait(1).take(), nil)[check.InsideTicks], want, 0)
	}
}

func TestAModifierThatPushesTheCameraIntoAWallIsNamed(t *testing.T) {
	const shifted = "[[rig.modifier]]\nkind = 'offset'\nname = 'shift'\nposition_offset = [0, -200, 0]\n"
	r := play("[[world.box]]\nmin = [300, -700, 0]\nmax = [600, -500, 300]\n"+boom+shifted, 60).walk(300, 0, 3).check(t)
	near(t, "inside_ticks", r.Values[check.InsideTicks], 62, 3) // 3 m of wall, and the near plane's width
	near(t, "where", worst(t, r, check.InsideTicks, "boom.shift").Camera[0], 295, 6)
	if !slices.Equal(r.Failed(), []check.ID{check.InsideTicks}) {
		t.Errorf("with no limits given, %v failed", r.Failed())
	}
}

func TestAJumpIsOnePopAtAnyRate(t *testing.T) {
	atEachRate(t, func(t *testing.T, hz int) {
		// With no damping, the lead of 0.2 s appears whole as the walk begins.
		r := play(boom+"[[rig.modifier]]\nkind = 'look_ahead'\ntime = 0.2\ndamping = 0\n", hz).wait(1).walk(300, 0, 1).check(t)
		near(t, "pops", r.Values[check.Pops], 1, 0)
		m := worst(t, r, check.Pops, "boom.look_ahead")
		if near(t, "when", m.Time, 1+1/float64(hz), 1e-9); m.What != "jumps 60 cm" {
			t.Errorf("it %s", m.What)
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
			near(t, c[0]+c[1], check.Take(play(c[0]+boom+far, hz).wait(0.5).do(c[1]).wait(1).take(), nil)[check.Pops], 0, 0)
		}
	})
}

func TestAPullInIsNoPopButShowsAsAcceleration(t *testing.T) {
	atEachRate(t, func(t *testing.T, hz int) {
		r := play(screen+boom, hz).walk(300, 0, 4).check(t)
		near(t, "pops", r.Values[check.Pops], 0, 0)
		near(t, "pull-ins", float64(r.Jumps.PullIns), 1, 0)
		// The sphere of 20 cm first grazes the screen's corner, 190 cm behind the player, and ends up at 170.
		near(t, "its depth", r.Jumps.DeepestPullIn, 210, 2)
		near(t, "peak_acceleration", r.Values[check.PeakAcceleration], 100*220, 100*11)
		if m := worst(t, r, check.PeakAcceleration, "boom.orbit"); !strings.HasPrefix(m.What, "pulled in") {
			t.Errorf("it %s", m.What)
		}
	})
}

func TestABoomThatSnapsBackOutPops(t *testing.T) {
	r := play(screen+boom+"collision_recovery = 0\n", 60).walk(300, 0, 4).check(t)
	near(t, "pops", r.Values[check.Pops], 1, 0)
	near(t, "where", worst(t, r, check.Pops, "boom.orbit").Player[0], 620+0.2*300, 25) // past the screen, and the hold
}

func TestABlendWithNoWayRoundIsCountedApart(t *testing.T) {
	const sealed = "[world]\nwall_height = 5000\nmap = '''\n.#.\n'''\ncell = 2000\n[[entity]]\nname = 'player'\nat = [1000, 1000]\n" +
		"[[rig]]\nname = 'west'\nlens = { location = [1000, 1000, 200] }\n[[rig]]\nname = 'east'\nlens = { location = [5000, 1000, 200] }\n" +
		"[[final.modifier]]\nkind = 'keep_clear'\n"
	r := play(sealed, 60).wait(0.5).do("view east").wait(1).check(t)
	if r.Jumps.CutShort != 1 || r.Failed() != nil {
		t.Errorf("%d blends were cut short, and %v failed", r.Jumps.CutShort, r.Failed())
	}
}

func TestPeaksOfTurnAndAcceleration(t *testing.T) {
	atEachRate(t, func(t *testing.T, hz int) {
		r := play(boom, hz).hold(sim.Input{Look: mgl64.Vec2{90 / float64(hz)}}, 2).check(t)
		near(t, "peak_turn_rate", r.Values[check.PeakTurnRate], 90, 1e-6)
		near(t, "peak_acceleration", r.Values[check.PeakAcceleration], 400*math.Pi*math.Pi/4, 3) // of a circle
		worst(t, r, check.PeakTurnRate, "boom.orbit")
	})
	r := play(post+"[[rig]]\nname = 'east'\nlens = { rotation = [90, 0, 0] }\n", 240).do("claim test east 50 1").wait(2).check(t)
	near(t, "at the middle of a smoothstep", r.Values[check.PeakTurnRate], 1.5*90, 0.01)
	near(t, "when", worst(t, r, check.PeakTurnRate, "blend from post to east").Time, 0.5, 0.01)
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
	near(t, "boom_reversals", r.Values[check.BoomReversals], 4, 0)
	worst(t, r, check.BoomReversals, "boom.orbit")
	held := play(colonnade()+boom+"collision_hold = 1\n", 60).walk(300, 0, 6).take()
	near(t, "with a hold that spans the gaps", check.Take(held, nil)[check.BoomReversals], 0, 0)
}

func TestOnlyAQuickReturnIsAFlip(t *testing.T) {
	s := play(boom+post, 60).wait(1).do("claim slow post 50").wait(0.6).do("release slow").wait(1)
	r := s.do("claim quick post 50").wait(0.2).do("release quick").wait(1).check(t)
	near(t, "claim_flips", r.Values[check.ClaimFlips], 1, 0)
	near(t, "when", worst(t, r, check.ClaimFlips, "claim quick").Time, 2.8+1.0/60, 1e-9)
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
	near(t, "rate_drift", r.Values[check.RateDrift], 9*300*(1.0/30-1.0/144), 0.01) // it trails by nine steps
	near(t, "Drift", check.Drift(s.take(), nil), r.Values[check.RateDrift], 0)
	worst(t, r, check.RateDrift, "boom.lerp")
}

func TestWaitsAfterSteeringDoNotDependOnTheRate(t *testing.T) {
	const idling = "[[preset]]\nname = 'base'\nidle = 'post'\nidle_after = 3\n"
	s := play(idling+boom+"recentre = true\n"+post, 60).hold(sim.Input{Look: mgl64.Vec2{2}}, 1).wait(5)
	near(t, "rate_drift", check.Drift(s.take(), nil), 0, 1e-6)
}

func TestLimits(t *testing.T) {
	limits := must(check.LimitsOf(parse(post+"[limits]\npops = 2\nhidden_share = 0.5\n"), " Hidden_Share <= 0.25"))
	if len(limits) != 2 || limits[check.Pops] != 2 || limits[check.HiddenShare] != 0.25 {
		t.Errorf("the limits are %v", limits)
	}
	for text, says := range map[string]string{"pops": "MEASURE<=NUMBER", "pop<=1": "pops", "pops<=-1": "limit on pops", "pops<=NaN": "limit on pops"} {
		if _, err := check.LimitsOf(parse(post), text); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
