package sim

import (
	"iter"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/model/command"
	"camtui/model/scene"
)

// Take is a stretch of logged input that can be played under any camera tuning. The world does the
// same every time. It never changes, so many goroutines may play it at once.
type Take struct {
	start  *Runtime
	inputs []Input
	lead   int            // inputs of pre-roll, in which a new tuning settles
	cues   []command.Line // camera events for the start
}

// NewTake returns a take of some inputs from the start of a scene.
func NewTake(s *scene.Scene, hz int, inputs []Input) *Take {
	return &Take{start: NewRuntime(s, hz), inputs: inputs}
}

// TakeFrom returns a take of some inputs that follow a runtime, which it keeps. Those before the
// first tick are pre-roll.
func TakeFrom(start *Runtime, inputs []Input, first int) *Take {
	return &Take{start: start, inputs: inputs, lead: first - start.Tick}
}

// Cued returns the take with some camera events that hold from start to end: they take the place of
// whatever it recorded on the same subject.
func (t *Take) Cued(cues []command.Line) *Take {
	overruled := func(event command.Line) bool {
		return slices.ContainsFunc(cues, func(cue command.Line) bool { return subject(cue) == subject(event) })
	}
	cued := &Take{t.start, slices.Clone(t.inputs), t.lead, cues}
	for i := range cued.inputs {
		if events := &cued.inputs[i].Events; slices.ContainsFunc(*events, overruled) {
			*events = slices.DeleteFunc(slices.Clone(*events), overruled)
		}
	}
	return cued
}

// subject is what an event decides: a source's claim, a state, or all that its command is about.
func subject(event command.Line) [2]string {
	switch name := strings.Replace(event.Name, "release", "claim", 1); name {
	case "claim", "claim-preset", "state":
		return [2]string{name, event.Arg(0)}
	case "blend-to", "snap-to":
		return [2]string{"claim", camera.ManualSource}
	}
	return [2]string{event.Name}
}

// Hz returns the tick rate.
func (t *Take) Hz() int { return t.start.Hz }

// Ticks returns the first and the last tick.
func (t *Take) Ticks() (first, last int) { return t.start.Tick + t.lead, t.start.Tick + len(t.inputs) }

// Seconds returns the length.
func (t *Take) Seconds() float64 { return float64(len(t.inputs)-t.lead) / float64(t.Hz()) }

// Input returns what leads from a tick to the next, to read.
func (t *Take) Input(tick int) *Input { return &t.inputs[tick-t.start.Tick] }

// Play yields the runtime at the first tick and after each later one. It is the same runtime every
// time. With a nil tuning, each tick runs under the tuning that it was recorded with.
func (t *Take) Play(tuning *camera.Setup) iter.Seq[*Runtime] {
	return func(yield func(*Runtime) bool) {
		r := t.Begin(tuning)
		_, last := t.Ticks()
		for yield(r) && r.Tick < last {
			r.Step(t.Input(r.Tick))
		}
	}
}

// Begin returns a runtime at the first tick, after the pre-roll, to be stepped with [Take.Input].
func (t *Take) Begin(tuning *camera.Setup) *Runtime {
	r := t.Prepare(tuning)
	t.Preroll(r)
	return r
}

// Prepare and [Take.Preroll] are the halves of [Take.Begin], for a caller that adds viewers between them.
func (t *Take) Prepare(tuning *camera.Setup) *Runtime {
	r := t.start.Clone()
	r.Viewer.Explain = false
	if tuning != nil {
		r.retune(&r.Viewer, tuning)
	}
	return r
}

// Preroll brings a prepared runtime to the first tick.
func (t *Take) Preroll(r *Runtime) {
	for _, cue := range t.cues {
		_ = r.Apply(cue) // checked when it was given
	}
	for i := range t.lead {
		r.Viewer.Explain = i == t.lead-1
		r.Step(&t.inputs[i])
	}
	r.Viewer.Explain = false
}
