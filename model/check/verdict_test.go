package check_test

import (
	"fmt"
	"slices"
	"testing"

	"camtui/internal/testsize"
	"camtui/model/check"
	"camtui/model/measure"
	"camtui/model/scene"
)

const eye = "[[rig]]\nname = 'eye'\nmodifier = [{ kind = 'eye' }]\n"

func TestAShoulderShotThatShowsOnlyTheHeadPasses(t *testing.T) {
	const shoulder = "[[rig]]\nname = 'aim'\nlens = { fov = 55 }\n" +
		"modifier = [{ kind = 'orbit', distance = 130, height = 70, boom_offset = [50, 0, 0] }]\n"
	r := play(shoulder, 60).walk(0, 300, 1).check(t)
	if r.Failures != nil || r.Scores.Overall()[measure.OffscreenShare] != 0 {
		t.Errorf("it scores %v", r.Scores.Overall())
	}
}

func TestAWallThatPutsTheCameraInTheHeadIsNoFirstPerson(t *testing.T) {
	const wall = "[[world.box]]\nmin = [-500, -100, 0]\nmax = [500, -40, 300]\n"
	r := play(wall+"[[rig]]\nname = 'boom'\nmodifier = [{ kind = 'orbit', height = 80 }]\n", 60).wait(1).check(t)
	near(t, "crowded_share", r.Scores.Overall()[measure.CrowdedShare], 1, 0)
	worst(t, r, measure.CrowdedShare, "boom.orbit")
}

func TestBlendsIntoAndOutOfFirstPersonCrowdNobody(t *testing.T) {
	r := play(boom+eye, 60).wait(0.5).do("view eye").wait(2).do("view boom").wait(2).check(t)
	near(t, "crowded_share", r.Scores.Overall()[measure.CrowdedShare], 0, 0)
	near(t, "lost_share", r.Scores[measure.Scope{Rig: "eye"}][measure.LostShare], 0, 0)
}

func TestAnEnemyIsLostOnlyWhileAShotIsAboutIt(t *testing.T) {
	const duel = "[[entity]]\nname = 'player'\n[[entity]]\nname = 'near'\nat = [0, 300]\n[[entity]]\nname = 'behind'\nat = [0, 900]\n" +
		"[[world.box]]\nmin = [-900, 600, 0]\nmax = [900, 650, 900]\n" +
		"[[rig]]\nname = 'lock'\nmodifier = [{ kind = 'lock_on' }]\n"
	r := play(duel, 60).wait(5).do("lock-on near").wait(3).do("lock-on behind").wait(1).check(t)
	near(t, "enemy_lost_share", r.Scores.Overall()[measure.EnemyLostShare], 0.25, 0.005)
}

func TestTheDefaultLimitsSpareCutscenesAndALimitMayNameARig(t *testing.T) {
	const away = "[[rig]]\nname = 'vista'\ncinematic = true\nlens = { location = [0, 500, 200] }\n"
	s := play(boom+away, 60).wait(1).do("claim test vista 100 cut").wait(1)
	r := s.check(t)
	near(t, "lost_share", r.Scores.Overall()[measure.LostShare], 0.5, 0)
	if r.Failures != nil {
		t.Errorf("%v failed", failed(r))
	}
	r = s.check(t, "boom.lost_share<=0", "vista.lost_share<=0.9")
	if len(r.Failures) != 1 || r.Failures[0].Rig != "vista" || r.Failures[0].Value != 1 {
		t.Errorf("the failures are %+v", r.Failures)
	}
}

func TestASceneMayLimitARig(t *testing.T) {
	limits := must(check.LimitsOf(parse(boom + "[limits]\npops = 1\n[limits.boom]\nlost_share = 0.5\n")))
	want := measure.Limits{{Measure: measure.LostShare, Rig: "boom", Most: 0.5}, {Measure: measure.Pops, Most: 1}}
	if !slices.Equal(limits, want) {
		t.Errorf("the limits are %v", limits)
	}
}

// follow takes a failure's next step, as a user would.
func follow(t *testing.T, s *script, failure check.Failure, limits ...string) {
	t.Helper()
	s.retune(must(s.scene.Edit(failure.Edits...)))
	if failure.Vary != nil {
		p := &check.Problem{
			Scene: s.scene, Varied: must(check.ParseVaried(s.scene, failure.Vary...)),
			Limits: must(check.LimitsOf(s.scene, limits...)), Runs: []check.Run{{Take: s.take()}},
		}
		s.retune(must(s.scene.Edit(must(check.Tune(t.Context(), p, nil)).Edits...)))
	}
}

func TestEachNextStepMendsItsFailure(t *testing.T) {
	const lead = "[[rig.modifier]]\nkind = 'look_ahead'\ntime = 0.2\ndamping = 0\n"
	for name, c := range map[string]struct {
		scene  string
		limits []string
	}{
		"a fixed camera loses the player": {scene: post},
		"a boom is too short":             {scene: "[[rig]]\nname = 'short'\nmodifier = [{ kind = 'orbit', distance = 50 }]\n"},
		"a lead pops":                     {scene: boom + lead},
		"a boom goes behind a wall":       {screen + boom + "collision = false\n", []string{"hidden_share<=0"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := play(c.scene, 30).wait(0.2).walk(300, 0, 4)
			r := s.check(t, c.limits...)
			if r.Failures == nil {
				t.Fatal("nothing fails")
			}
			follow(t, s, r.Failures[0], c.limits...)
			if left := failed(s.check(t, c.limits...)); left != nil {
				t.Errorf("after %s, %v fails", fmt.Sprint(r.Failures[0].Edits, r.Failures[0].Vary), left)
			}
		})
	}
}

func TestTheAdviceIsToPlanAfterALead(t *testing.T) {
	s := play(screen+boom+"[[rig.modifier]]\nkind = 'look_ahead'\n", 30).wait(0.2).walk(300, 0, 4)
	edits := s.check(t).Failures[0].Edits
	entries := must(s.scene.Edit(edits...)).Camera.Rig("boom").Stack.Entries()
	if last := entries[len(entries)-1].Name; last != "avoid" {
		t.Errorf("after %v, the stack ends with %s", edits, last)
	}
}

func TestATakeWithItsPathsWorkedOutMeasuresTheSame(t *testing.T) {
	s := parse(string(scene.BuiltIns()[0].Text))
	for _, run := range must(check.NewRoam(t.Context(), s, check.RoamOptions{Hz: 30, Seed: 1, Takes: testsize.Pick(4, 12)}, nil)).Runs {
		if got, want := check.Take(run.Take.WithPaths(), nil), check.Take(run.Take, nil); got != want {
			t.Errorf("it measures %v, and not %v", got, want)
		}
	}
}
