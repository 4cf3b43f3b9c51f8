package check_test

import (
	"testing"

	"camtui/model/check"
	"camtui/model/scene"
	"camtui/model/sim"
)

// patrol is a minute of the default scene's own route.
func patrol(tb testing.TB) (*scene.Scene, *sim.Take) {
	tb.Helper()
	s, err := scene.Parse("courtyard.toml", scene.BuiltIns()[0].Text, nil)
	if err != nil {
		tb.Fatal(err)
	}
	inputs := make([]sim.Input, 60*sim.DefaultHz)
	for i := range inputs {
		inputs[i].Scene = s
	}
	return s, sim.NewTake(s, sim.DefaultHz, inputs)
}

func BenchmarkTake(b *testing.B) {
	s, take := patrol(b)
	b.Log(check.Take(take, nil))
	for b.Loop() {
		check.Take(take, s.Camera)
	}
}

func BenchmarkDrift(b *testing.B) {
	s, take := patrol(b)
	b.Log(check.Drift(take, nil))
	for b.Loop() {
		check.Drift(take, s.Camera)
	}
}
