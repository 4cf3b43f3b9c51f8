package report_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camtui/cmd/camtui/internal/report"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/internal/testsize"
	"camtui/model"
	"camtui/model/check"
	"camtui/model/measure"
	"camtui/model/scene"
	"camtui/model/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// faulty is the default scene with every kind of fault, and a state whose name has every kind of quote.
func faulty() string {
	return strings.NewReplacer(
		"recentre_damping = 2.5", "collision_recovery = 0",
		"[[rig.modifier]]\nkind = \"avoid\"\n", "",
		`, { kind = "avoid" }`, "",
		`{ kind = "avoid" },`, "",
		`kind = "keep_clear"`, `kind = "offset"`,
		`states = { aim = "aim"`, "states = { \"a'i`m \\\"\" = \"aim\"",
	).Replace(string(scene.BuiltIns()[0].Text))
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// replays runs a moment's tape, and returns its take. The moment must be on show, exactly as it was.
func replays(t *testing.T, dir string, m *check.Moment, take *sim.Take, origin report.Origin) *sim.Take {
	t.Helper()
	script := must(taperun.Load(write(t, dir, "moment.tape", must(report.Tape(m, take, origin)))))
	shown := false
	result := must(taperun.Run(t.Context(), script, taperun.Options{OnTick: func(now *model.Model) error {
		sample := now.Member.Sample()
		shown = shown || sample.Time == m.Time && sample.Pose.Location == m.Camera && sample.Feet == m.Player
		return nil
	}}))
	if !shown {
		t.Errorf("the tape does not show %+v", m)
	}
	return must(result.Take())
}

func TestTheTapeOfARoamsMomentHasTheSameFault(t *testing.T) {
	rates := []int{60, 144}
	for _, hz := range rates[:testsize.Pick(1, len(rates))] {
		t.Run(fmt.Sprint(hz), func(t *testing.T) {
			dir, roamed := t.TempDir(), report.Origin{Scene: "scene.toml"}
			s := must(scene.Parse(write(t, dir, "scene.toml", faulty()), []byte(faulty()), nil))
			roam := must(check.NewRoam(t.Context(), s, check.RoamOptions{Hz: hz, Seed: 1, Takes: testsize.Pick(8, 16)}, nil))
			// With no limits there is a moment for each measure above 0, and no time goes on advice.
			found := must(check.Check(t.Context(), s, roam.Runs, nil, nil))
			if len(found.Moments) < int(measure.Count)/2 {
				t.Fatalf("the only moments are %+v", found.Moments)
			}
			for _, m := range found.Moments {
				take := replays(t, dir, &m, roam.Runs[m.Run].Take, roamed)
				if again := must(check.Score(t.Context(), []check.Run{{Take: take}}, nil, nil)); again.Overall()[m.Measure] == 0 {
					t.Errorf("the tape of %+v has no %v", m, m.Measure)
				}
			}
			// The ends of the first takes, so that every kind of command gets written.
			for _, run := range roam.Runs[:8] {
				var end *sim.Runtime
				for end = range run.Take.Play(nil) {
				}
				replays(t, dir, &check.Moment{Tick: end.Tick, Time: end.Time(), Camera: end.Viewer.Pose().Location, Player: end.Player().Position}, run.Take, roamed)
			}
		})
	}
}

func TestTheTapeOfATapesMomentShowsIt(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "scene.toml", faulty())
	walk := write(t, dir, "walk.tape", `Set Scene scene.toml
Sleep 9s
Do "set follow.orbit.distance 500"
Hold j 3s
Do "set follow.orbit.height 60"
Type wwd
Press s
Sleep 2s
Do "state crouch on"
Do "set follow.orbit.distance 100"`)
	result := must(taperun.Run(t.Context(), must(taperun.Load(walk)), taperun.Options{}))
	take := must(result.Take())
	found := must(check.Check(t.Context(), result.Start, []check.Run{{Take: take}}, nil, nil))
	if found.Scores.Overall()[measure.Pops] == 0 {
		t.Fatal("the walk has no pop")
	}
	for _, m := range found.Moments {
		replays(t, dir, &m, take, report.Origin{Scene: "scene.toml", Source: "walk.tape", End: result.End})
	}
}
