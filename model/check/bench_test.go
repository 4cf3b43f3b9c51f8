package check_test

import (
	"cmp"
	"os"
	"testing"

	"camtui/model/check"
	"camtui/model/measure"
	"camtui/model/scene"
	"camtui/model/sim"
)

// patrol is a minute of the default scene's own route.
func patrol() *script { return play(string(scene.BuiltIns()[0].Text), sim.DefaultHz).wait(60) }

func BenchmarkTake(b *testing.B) {
	take := patrol().take()
	for b.Loop() {
		check.Take(take, nil)
	}
}

func BenchmarkDrift(b *testing.B) {
	take := patrol().take()
	for b.Loop() {
		check.Drift(take, nil)
	}
}

// BenchmarkRoam roams the scene or level that CAMTUI_BENCH_SCENE names, or else the default scene.
func BenchmarkRoam(b *testing.B) {
	path := cmp.Or(os.Getenv("CAMTUI_BENCH_SCENE"), "../scene/gallery/"+scene.DefaultName+".toml")
	text := must(os.ReadFile(path))
	for b.Loop() {
		_, r := roam(b, must(scene.Parse(path, text, nil)), 1, 0)
		b.ReportMetric(r.Seconds(measure.Scope{}), "simulated-s")
	}
}

func BenchmarkTuneThreeValuesOverAMinute(b *testing.B) {
	s := patrol()
	p := problem(s.scene, s.take(), "peak_turn_rate<=140 hidden_share<=0",
		"follow.orbit.recentre_damping=0..8", "indoor.orbit.recentre_damping=0..8", "watch.blend.default=0.2..4")
	for b.Loop() {
		if answer := must(check.Tune(b.Context(), p, nil)); answer.Edits == nil || p.Limits.Failures(answer.After) != nil {
			b.Fatalf("the answer is %+v", answer)
		}
	}
}
