package check_test

import (
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/testsize"
	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/measure"
	"camtui/model/scene"
	"camtui/model/sim"
)

// rooms is two rooms and the door between them.
const rooms = "[world]\nmap = '''\n###############\n#......#......#\n#......#..#...#\n#.............#\n#......#......#\n###############\n'''\n"

func roam(tb testing.TB, s *scene.Scene, seed uint64, takes int) (*check.Roam, *check.Report) {
	roamed := must(check.NewRoam(tb.Context(), s, check.RoamOptions{Hz: sim.DefaultHz, Seed: seed, Takes: takes}, nil))
	return roamed, must(check.Check(tb.Context(), s, roamed.Runs, must(check.LimitsOf(s, "inside_ticks<=0", "pops<=0")), nil))
}

// onCores returns what a job gives on some number of cores.
func onCores[T any](cores int, job func() T) T {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	return job()
}

func TestEveryBuiltInScenePasses(t *testing.T) {
	for _, builtIn := range scene.BuiltIns() {
		t.Run(builtIn.Name, func(t *testing.T) {
			s := parse(string(builtIn.Text))
			opts := check.RoamOptions{Hz: sim.DefaultHz, Seed: 1, Takes: testsize.Pick(10, check.DefaultTakes)}
			roamed := must(check.NewRoam(t.Context(), s, opts, nil))
			result := must(check.MeasureRuns(t.Context(), roamed.Runs))
			if failures := must(check.LimitsOf(s)).Failures(result.Scores()); len(failures) > 0 {
				t.Errorf("it fails %+v", failures)
			}
			if !testsize.Full() { // a few takes cannot walk a whole level, or show every rig
				return
			}
			near(t, "the share covered", float64(roamed.Covered)/float64(roamed.Places), 1, 0.02)
			for _, rig := range s.Camera.RigNames() {
				if result.Seconds(measure.Scope{Rig: rig}) == 0 {
					t.Errorf("%s was never shown", rig)
				}
			}
		})
	}
}

func TestARoamFindsTheOnePlaceWhereACameraFails(t *testing.T) {
	// A camera 2 m over the player's head meets only the lamp in the north-east.
	const overhead = "[[world.box]]\nmin = [1200, 400, 250]\nmax = [1400, 500, 600]\n" +
		"[[rig]]\nname = 'top'\nmodifier = [{ kind = 'fixed_angle', distance = 300, rotation_offset = [0, -90, 0], collision = false }]\n"
	_, r := roam(t, parse(rooms+overhead), 1, 24)
	at := worst(t, r, measure.InsideTicks, "top.fixed_angle").Player
	near(t, "east", at[0], 1300, 115)
	near(t, "north", at[1], 450, 65)
	for _, spot := range r.Spots {
		if spot.Broken > 0 && (spot.X < 11 || spot.Y < 3) {
			t.Errorf("a fault is marked at %d,%d", spot.X, spot.Y)
		}
	}
}

func TestARoamShowsEveryRigThatPlayCanReach(t *testing.T) {
	text := rooms + "[[entity]]\nname = 'guard'\nat = [300, 300]\n" +
		"[[volume]]\nname = 'nook'\nmin = [100, 100, 0]\nmax = [200, 200, 300]\nrig = 'in_nook'\npriority = 'state'\n" +
		"[[preset]]\nname = 'base'\nviews = ['first', 'second']\nstates = { swim = 'swimming' }\ndevices = { wheel = 'driving' }\n" +
		"lock_on = 'locked_on'\nidle = 'resting'\nidle_after = 20\n[[preset]]\nname = 'other'\nviews = ['third', 'fourth']\n"
	for name := range strings.FieldsSeq("first second third fourth in_nook swimming driving locked_on resting spare") {
		text += strings.Replace(boom, "boom", name, 1)
	}
	_, r := roam(t, parse(text), 1, 48)
	for _, rig := range r.Rigs {
		if (rig.Seconds == 0) != (rig.Name == "spare") {
			t.Errorf("%s was shown for %v s", rig.Name, rig.Seconds)
		}
	}
}

func TestARoamDependsOnItsSeedAndNotOnTheCores(t *testing.T) {
	report := func(cores int, seed uint64) *check.Report {
		return onCores(cores, func() *check.Report { _, r := roam(t, parse(rooms+boom), seed, 12); return r })
	}
	if !reflect.DeepEqual(report(1, 1), report(7, 1)) {
		t.Error("one core and seven give different reports")
	}
	if report(2, 1).Scores.Overall() == report(2, 2).Scores.Overall() {
		t.Error("two seeds give the same report")
	}
}

func TestARoamWalksTheSameWayUnderAnyTuning(t *testing.T) {
	path := func(s *scene.Scene) (feet []mgl64.Vec3) {
		roamed, _ := roam(t, s, 1, 6)
		for _, run := range roamed.Runs {
			for r := range run.Take.Play(nil) {
				feet = append(feet, r.Player().Position)
			}
		}
		return feet
	}
	s := parse(rooms + boom)
	other := must(s.Edit(command.New("set", "boom.orbit.recentre", "on"), command.New("set", "boom.orbit.distance", "900")))
	if !reflect.DeepEqual(path(s), path(other)) {
		t.Error("the paths differ")
	}
}

func TestARoamOfAVastLevelSaysHowLittleItCovered(t *testing.T) {
	field := "[world]\nmap = '''\n" + strings.Repeat(strings.Repeat(".", 160)+"\n", 160) + "'''\n"
	roamed, _ := roam(t, parse(field+boom), 1, 10)
	near(t, "takes", float64(len(roamed.Runs)), 10, 0)
	near(t, "square metres", float64(roamed.Places), 160*160, 0)
	near(t, "covered", float64(roamed.Covered), 10*100, 10*60) // each take has a tile of 8 by 8, and strays a little
}

func TestARoamNeedsNoLevelAndNoLegs(t *testing.T) {
	for _, text := range []string{"", screen, "[[entity]]\nname = 'player'\nspeed = 0\nturn_speed = 0\njump_speed = 0\n"} {
		if _, r := roam(t, parse(text+boom), 1, 4); r.Seconds(measure.Scope{}) < 4*7 || failed(r) != nil {
			t.Errorf("%q: in %v s, %v failed", text, r.Seconds(measure.Scope{}), failed(r))
		}
	}
}
