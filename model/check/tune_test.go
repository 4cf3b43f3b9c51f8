package check_test

import (
	"context"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/measure"
	"camtui/model/scene"
	"camtui/model/sim"
)

func problem(s *scene.Scene, take *sim.Take, limit string, ranges ...string) *check.Problem {
	return &check.Problem{
		Scene: s, Varied: must(check.ParseVaried(s, ranges...)), Limits: must(check.LimitsOf(s, strings.Fields(limit)...)), Seed: 1,
		Runs: []check.Run{{Take: take}},
	}
}

// behindScreen is hidden unless its boom is shorter than the 190 cm to the screen.
func behindScreen(ranges ...string) *check.Problem {
	s := play(screen+boom+"collision = false\n"+post, 60).walk(300, 0, 3)
	return problem(s.scene, s.take(), "hidden_share<=0 inside_ticks<=0", ranges...)
}

func TestTuneFindsTheSmallestChangeAndLeavesTheRestAlone(t *testing.T) {
	p := behindScreen("boom.orbit.distance=100..600", "boom.lens.fov=60..100", "boom.orbit.vertical_damping=0..2")
	answer := must(check.Tune(t.Context(), p, nil))
	if want := []string{"189", "80", "0"}; !slices.Equal(answer.Values, want) {
		t.Errorf("the values are %v, want %v", answer.Values, want)
	}
	near(t, "before", answer.Before.Overall()[measure.HiddenShare], 1.0/3, 0.01)
	if again := check.Take(p.Runs[0].Take, must(p.Scene.Edit(answer.Edits...)).Camera); again != answer.After.Overall() || again[measure.HiddenShare] != 0 {
		t.Errorf("the edits give %v, and the answer says %v", again, answer.After)
	}
}

func TestTuneTradesTwoValuesThatNeitherDoesAlone(t *testing.T) {
	// The camera is distance less offset behind the player; that must fall from 400 to under 190.
	p := behindScreen("boom.orbit.distance=250..400", "boom.orbit.position_offset.forward=0..150")
	tuned := func() *check.Answer { return must(check.Tune(t.Context(), p, nil)) }
	answer := onCores(1, tuned)
	distance, offset := must(strconv.ParseFloat(answer.Values[0], 64)), must(strconv.ParseFloat(answer.Values[1], 64))
	near(t, "behind", distance-offset, 189, 0)
	near(t, "the size of the change", math.Hypot(400-distance, offset), 211/math.Sqrt2, 4) // the least is half each
	if !reflect.DeepEqual(answer, onCores(7, tuned)) {
		t.Error("one core and seven give different answers")
	}
}

func TestAPopIsMendedWithADampingThatCanBeSeen(t *testing.T) {
	s := play(boom+"[[rig.modifier]]\nkind = 'look_ahead'\ndamping = 0\n", 60).wait(0.2).walk(300, 0, 0.5).wait(0.5)
	for within, want := range map[string]string{"0..3": "0.2", "0.1..0.15": "0.1"} {
		answer := must(check.Tune(t.Context(), problem(s.scene, s.take(), "pops<=0", "boom.look_ahead.damping="+within), nil))
		if answer.Values[0] != want {
			t.Errorf("within %s the damping is %s, want %s", within, answer.Values[0], want)
		}
	}
}

func TestTuneSaysWhenNothingMeetsTheLimits(t *testing.T) {
	p := behindScreen("boom.orbit.distance=300..600")
	if answer := must(check.Tune(t.Context(), p, nil)); len(p.Limits.Failures(answer.After)) != 1 {
		t.Errorf("the answer is %+v", answer)
	}
}

func TestTuneChangesNothingThatMeetsTheLimits(t *testing.T) {
	s := play(boom, 60).walk(300, 0, 1)
	if answer := must(check.Tune(t.Context(), problem(s.scene, s.take(), "", "boom.orbit.distance=100..200"), nil)); answer.Edits != nil {
		t.Errorf("it edits %v", answer.Edits)
	}
}

func TestAnInterruptedTuneKeepsItsBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := behindScreen("boom.orbit.distance=100..600")
	answer := must(check.Tune(ctx, p, func(share float64) {
		if share > 0.45 { // past the first spread of points
			cancel()
		}
	}))
	if !answer.Interrupted || p.Limits.Failures(answer.After) != nil || answer.Values[0] == "189" {
		t.Errorf("the answer is %+v", answer)
	}
}

func TestAnAnswerMustHoldOnRunsThatItWasNotSearchedOn(t *testing.T) {
	// The first walk passes 190 cm from the screen, and all others 130.
	p, s := behindScreen("boom.orbit.distance=100..600"), play(screen+boom+"collision = false\n"+post, 60)
	s.scene = p.Scene
	nearer := []check.Run{{Take: s.walk(0, -300, 0.2).walk(300, 0, 3).take()}}
	p.More = func(context.Context, int) ([]check.Run, error) { return nearer, nil }
	if answer := must(check.Tune(t.Context(), p, nil)); answer.Values[0] != "129" || answer.Sets != 3 {
		t.Errorf("the answer is %v, after %d sets of runs", answer.Values, answer.Sets)
	}
}

func TestTuneKeepsTheEditsOfATape(t *testing.T) {
	s := play(screen+boom+"collision = false\n", 60).wait(0.1)
	start := s.scene
	s.scene = must(start.Edit(command.New("set", "boom.orbit.position_offset", "0,-50,0")))
	take := sim.NewTake(start, 60, s.walk(300, 0, 3).inputs)
	if answer := must(check.Tune(t.Context(), problem(start, take, "hidden_share<=0 inside_ticks<=0", "boom.orbit.distance=100..600"), nil)); answer.Values[0] != "139" {
		t.Errorf("the answer is %v", answer.Values)
	}
}

func TestTuneRefusesWhatNeverRan(t *testing.T) {
	for _, text := range []string{"post.lens.fov=60..100", "blend.default=0..1", "boom.blend.default=0..1"} {
		if _, err := check.Tune(t.Context(), behindScreen(text), nil); err == nil || !strings.Contains(err.Error(), "never ran") {
			t.Errorf("%s gives %v", text, err)
		}
	}
	s := play(boom, 60)
	s.scene = must(s.scene.Edit(command.New("bypass", "boom.orbit", "on")))
	if _, err := check.Tune(t.Context(), problem(s.scene, s.wait(1).take(), "", "boom.orbit.distance=1..2"), nil); err == nil {
		t.Error("a modifier that is bypassed can be varied")
	}
}

func TestTuneLeavesOutWhatASwitchHasMadeInert(t *testing.T) {
	p := behindScreen("boom.orbit.distance=100..600", "boom.orbit.collision_radius=20..90")
	answer := must(check.Tune(t.Context(), p, nil))
	if want := []string{"", "it has no effect while boom.orbit.collision is false"}; !slices.Equal(answer.Inert, want) {
		t.Errorf("the reasons are %q", answer.Inert)
	}
	_, err := check.Tune(t.Context(), behindScreen("boom.orbit.recentre_damping=0..5"), nil)
	if err == nil || !strings.Contains(err.Error(), "boom.orbit.recentre is false") {
		t.Errorf("with nothing else to vary, it gives %v", err)
	}
}

func TestAValueThatAnotherOneWakesIsSearched(t *testing.T) {
	s := play(boom, 60).walk(0, 300, 1)
	p := problem(s.scene, s.take(), "", "boom.orbit.boom_max_forward=0..1", "boom.orbit.forward_damping=0..4")
	if answer := must(check.Tune(t.Context(), p, nil)); answer.Inert[0] != "" {
		t.Errorf("it is left out, because %s", answer.Inert[0])
	}
}

func TestWhatIsWorseInOneRigIsListedThoughTheWholeIsBetter(t *testing.T) {
	answer := check.Answer{
		Before: measure.Scores{{}: {measure.LostShare: 0.5}, {Rig: "aim"}: {measure.LostShare: 0.1}},
		After:  measure.Scores{{}: {measure.LostShare: 0.3, measure.Pops: 1}, {Rig: "aim"}: {measure.LostShare: 0.2, measure.Pops: 1}},
	}
	want := []check.Worsening{{Measure: measure.LostShare, Rig: "aim", Before: 0.1, After: 0.2}, {Measure: measure.Pops, After: 1}}
	if worse := answer.Worse([]string{"aim"}); !slices.Equal(worse, want) {
		t.Errorf("it lists %+v", worse)
	}
}

func TestATuneOnARoamIsTheSameWithOneWorkerAndItsProgressRises(t *testing.T) {
	s := parse(rooms + boom + "collision = false\n")
	opts := check.RoamOptions{Hz: 20, Seed: 1, Takes: 6}
	p := &check.Problem{
		Scene: s, Varied: must(check.ParseVaried(s, "boom.orbit.distance=0..400")), Limits: must(check.LimitsOf(s, "hidden_share<=0.1")),
		Runs: must(check.NewRoam(t.Context(), s, opts, nil)).Runs, More: check.MoreRoams(s, opts),
	}
	var shares []float64
	alone := must(check.Tune(check.WithWorkers(t.Context(), 1), p, func(share float64) { shares = append(shares, math.Round(share*1e6)) }))
	if alone.Edits == nil || p.Limits.Failures(alone.After) != nil || alone.Sets < 2 {
		t.Errorf("the answer is %+v", alone)
	}
	if !slices.IsSorted(shares) || shares[len(shares)-1] != 1e6 {
		t.Errorf("the progress is %v", shares)
	}
	if !reflect.DeepEqual(alone, must(check.Tune(check.WithWorkers(t.Context(), 5), p, nil))) {
		t.Error("one worker and five give different answers")
	}
}

func TestBadRangesAreRefused(t *testing.T) {
	for text, says := range map[string]string{
		"boom.orbit.distance=300": "PATH=LOW..HIGH", "boom.orbit.distance=5": "PATH=LOW..HIGH", "boom.orbit.distance=9..1": "low to high",
		"boom.orbit.distance=-5..9": "-5", "boom.orbit.distanse=1..9": "distance", "boom.orbit.recentre=0..1": "not a number",
		"boom.orbit.boom_offset=0..9": "boom_offset.right", "player.height=100..200": "only the camera",
	} {
		if _, err := check.ParseVaried(parse(boom), text); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s gives %v, want a word of %q", text, err, says)
		}
	}
	if _, err := check.ParseVaried(parse(boom), "boom.orbit.height=0..9", "boom.orbit.height=1..5"); err == nil {
		t.Error("a value can be varied twice")
	}
}
