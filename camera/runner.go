package camera

import "slices"

// Runner evaluates a stack and keeps what its modifiers remember. The zero value is ready, and
// starts settled.
type Runner struct {
	// Explain makes each step fill [Runner.Effects].
	Explain bool

	state    State
	entries  []Entry  // the list that memories is laid out for
	memories []memory // one per entry
	effects  []Effect
	zoom     laterZoom
}

// Step runs the stack from its lens up. The result is valid until the next step. A steady step
// allocates nothing.
func (r *Runner) Step(stack *Stack, f *Frame) *State {
	r.state = State{}
	for r.run(stack, f) {
		r.state = State{}
		r.run(stack, f)
	}
	return &r.state
}

// wake settles a stack as things stood when this step began. Were it to settle at the step's end, a
// moving target would have a start on its damping that depends on the tick rate.
func (r *Runner) wake(stack *Stack, f *Frame) {
	f.rewound, f.DT = f.DT, 0
	r.Step(stack, f)
	f.rewound, f.DT = 0, f.rewound
}

// StepFrom runs a stack that has no lens, starting from a given state.
func (r *Runner) StepFrom(start *State, stack *Stack, f *Frame) *State {
	r.state = *start
	for r.run(stack, f) {
		r.state = *start
		r.run(stack, f)
	}
	return &r.state
}

// run reports whether the step must be run again: a first one is, if it showed a later zoom that an
// earlier modifier needs in order to start settled.
func (r *Runner) run(stack *Stack, f *Frame) (again bool) {
	if !sameList(r.entries, stack.entries) {
		r.rebuild(stack.entries)
	}
	f.ensureWorld()
	f.runner = r
	r.effects = r.effects[:0]
	for i := range r.entries {
		entry := &r.entries[i]
		f.memory = &r.memories[i]
		switch {
		case entry.Bypassed:
		case r.Explain:
			r.applyExplained(entry, f)
		default:
			entry.Modifier.Apply(&r.state, f)
		}
	}
	f.memory, f.runner = nil, nil
	if r.zoom.asked && r.zoom.learn(&r.state.Optics) {
		clear(r.memories)
		return true
	}
	r.zoom.settled = true
	return false
}

func sameList(a, b []Entry) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0])
}

// rebuild carries each memory over to its modifier's new place. A bypassed modifier forgets.
func (r *Runner) rebuild(entries []Entry) {
	memories := make([]memory, len(entries))
	for i, entry := range entries {
		if !entry.Bypassed {
			memories[i] = r.memoryOf(entry.ID)
		}
	}
	r.entries, r.memories = entries, memories
}

// memoryOf returns what a modifier remembers, or nil.
func (r *Runner) memoryOf(id ID) memory {
	if i := slices.IndexFunc(r.entries, func(e Entry) bool { return e.ID == id }); i >= 0 {
		return r.memories[i]
	}
	return nil
}

func (r *Runner) applyExplained(entry *Entry, f *Frame) {
	// An effect is large, so the last step's is overwritten in place.
	r.effects = slices.Grow(r.effects, 1)[:len(r.effects)+1]
	effect := &r.effects[len(r.effects)-1]
	effect.ID = entry.ID
	effect.Before = r.state
	effect.Report = Report{}
	f.Report = &effect.Report
	entry.Modifier.Apply(&r.state, f)
	f.Report = nil
	effect.After = r.state
}

// Effects returns what each modifier did on the last step, if [Runner.Explain] was set.
func (r *Runner) Effects() []Effect { return r.effects }

// Clone returns a runner that goes on from the same moment on its own.
func (r *Runner) Clone() Runner {
	clone := *r
	clone.memories = slices.Clone(r.memories)
	clone.effects = slices.Clone(r.effects)
	for i, m := range clone.memories {
		if m != nil {
			clone.memories[i] = m.clone()
		}
	}
	return clone
}
