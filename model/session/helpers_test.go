package session_test

import (
	"math"
	"runtime"
	"testing"

	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/session"
	"camtui/model/sim"
)

const hz = 60

// fatal is what tests, benchmarks and properties have in common.
type fatal interface {
	Helper()
	Fatal(args ...any)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func courtyard() *scene.Scene {
	return must(scene.Parse("courtyard", scene.BuiltIns()[0].Text, nil))
}

func flat(extra string) *scene.Scene {
	return must(scene.Parse("flat.toml", []byte(extra+`
[[rig]]
name = "follow"
modifier = [{ kind = "orbit", distance = 400 }]
[[rig]]
name = "post"
lens = { location = [0, -1000, 90] }
`), nil))
}

// rig is a session with one person in it.
type rig struct {
	*session.Session
	member *session.Member
	t      fatal
}

func start(t fatal, s *scene.Scene) rig {
	started := session.New(s, nil, hz, 0)
	return rig{started, started.Members.Join("driver"), t}
}

func (r rig) run(ticks int) {
	for range ticks {
		r.Tick()
	}
}

func (r rig) do(text string) {
	r.t.Helper()
	if err := r.member.Do(must(command.Parse(text))); err != nil {
		r.t.Fatal(err)
	}
}

func (r rig) edit(text string) { r.Use(must(r.Scene().Edit(must(command.Parse(text))))) }

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-6 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func north() sim.Direction { return sim.Direction{Axis: 1, Positive: true} }

func heap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}
