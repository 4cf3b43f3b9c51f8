package check_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/measure"
	"camtui/model/scene"
	"camtui/model/sim"
)

// Pieces of scenes. The player starts at 0,0 and walks 300 cm a second.
const (
	// post looks north from 10 m south of the start, at the height of the player's root.
	post = "[[rig]]\nname = 'post'\nlens = { location = [0, -1000, 90], fov = 90 }\n"
	// boom stands 4 m south of the player's root.
	boom = "[[rig]]\nname = 'boom'\n[[rig.modifier]]\nkind = 'orbit'\ndistance = 400\nheight = 0\n"
	// screen runs from 3 m to 6 m east, 2 m south of the player's way east.
	screen = "[[world.box]]\nmin = [300, -210, 0]\nmax = [600, -190, 300]\n"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) *scene.Scene { return must(scene.Parse("test.toml", []byte(text), nil)) }

// script makes a take.
type script struct {
	scene  *scene.Scene
	hz     int
	inputs []sim.Input
	events []command.Line
}

func play(text string, hz int) *script { return &script{scene: parse(text), hz: hz} }

func (s *script) do(text string) *script {
	s.events = append(s.events, must(command.Parse(text)))
	return s
}

func (s *script) hold(in sim.Input, seconds float64) *script {
	for range int(math.Round(seconds * float64(s.hz))) {
		in.Scene = s.scene
		in.Events = s.events
		s.events = nil
		s.inputs = append(s.inputs, in)
	}
	return s
}

func (s *script) walk(east, north, seconds float64) *script {
	return s.hold(sim.Input{Velocity: mgl64.Vec2{east, north}}, seconds)
}

func (s *script) wait(seconds float64) *script { return s.walk(0, 0, seconds) }

// retune makes it the same play under another scene.
func (s *script) retune(to *scene.Scene) {
	s.scene = to
	for i := range s.inputs {
		s.inputs[i].Scene = to
	}
}

func (s *script) take() *sim.Take { return sim.NewTake(s.scene, s.hz, s.inputs) }

func (s *script) check(t *testing.T, limits ...string) *check.Report {
	return must(check.Check(t.Context(), s.scene, []check.Run{{Take: s.take()}}, must(check.LimitsOf(s.scene, limits...)), nil))
}

// failed lists the measures whose limits fail.
func failed(r *check.Report) (ids []measure.ID) {
	for _, failure := range r.Failures {
		ids = append(ids, failure.Measure)
	}
	return ids
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v within %v", what, got, want, within)
	}
}

// worst returns a measure's worst moment, and checks what it is put down to.
func worst(t *testing.T, r *check.Report, id measure.ID, cause string) check.Moment {
	t.Helper()
	for _, m := range r.Moments {
		if m.Measure == id {
			if m.Cause != cause {
				t.Errorf("%v is put down to %q, want %q", id, m.Cause, cause)
			}
			return m
		}
	}
	t.Fatalf("no moment of %v in %+v", id, r.Moments)
	return check.Moment{}
}

// atEachRate runs a test at slow, usual and fast tick rates.
func atEachRate(t *testing.T, test func(t *testing.T, hz int)) {
	for name, hz := range map[string]int{"30Hz": 30, "60Hz": 60, "240Hz": 240} {
		t.Run(name, func(t *testing.T) { test(t, hz) })
	}
}
