package session

import (
	"slices"
	"unsafe"

	"camtui/model/scene"
	"camtui/model/sim"
)

// DefaultHistoryBytes is the memory that a session's past may take: some two hours of a usual scene.
const DefaultHistoryBytes = 48 << 20

// checkpointSeconds is the time between copies of the runtime.
const checkpointSeconds = 2

// history is the input of every tick, with a checkpoint every so often. When it outgrows its
// budget, it forgets the oldest stretch.
type history struct {
	segments      []*segment
	first         int // the tick of the oldest checkpoint
	span          int // ticks in a full segment
	bytes, budget int
}

type segment struct {
	start  *sim.Runtime // nil once a change before it has made it wrong
	inputs inputs
	bytes  int
}

func newHistory(r *sim.Runtime, budget int) history {
	h := history{span: checkpointSeconds * r.Hz, budget: budget}
	h.open(r)
	return h
}

func (h *history) open(r *sim.Runtime) {
	const cameraBytes = 10 << 10 // a director with a few rigs awake and explained
	h.segments = append(h.segments, &segment{start: r.Clone()})
	h.charge(cameraBytes + len(r.Actors)*int(unsafe.Sizeof(sim.Actor{})))
}

func (h *history) charge(bytes int) {
	h.segments[len(h.segments)-1].bytes += bytes
	h.bytes += bytes
	for h.bytes > h.budget && len(h.segments) > 1 && h.segments[1].start != nil {
		h.bytes -= h.segments[0].bytes
		h.segments[0] = nil
		h.segments, h.first = h.segments[1:], h.first+h.span
	}
}

// end returns the tick after the last input.
func (h *history) end() int {
	last := len(h.segments) - 1
	return h.first + last*h.span + h.segments[last].inputs.ticks()
}

// input returns what leads from a tick to the next.
func (h *history) input(tick int) *sim.Input {
	tick -= h.first
	return h.segments[tick/h.span].inputs.at(tick % h.span)
}

// append logs the input that is about to be run on r, which stands at the end, and returns it as logged.
func (h *history) append(r *sim.Runtime, in *sim.Input) *sim.Input {
	if h.segments[len(h.segments)-1].inputs.ticks() == h.span {
		h.open(r)
	}
	list := &h.segments[len(h.segments)-1].inputs
	before := list.bytes()
	logged := list.add(in)
	h.charge(list.bytes() - before + weigh(in, r.Scene))
	return logged
}

// weigh estimates the memory that an input keeps alive beyond its own.
func weigh(in *sim.Input, before *scene.Scene) int {
	const (
		eventBytes = 256
		editBytes  = 2 << 10
		rigBytes   = 1 << 10
	)
	bytes := len(in.Events) * eventBytes
	if in.Scene != before {
		bytes += editBytes + 8*len(in.Scene.Camera.Rigs)
	}
	if in.Scene.Level != before.Level {
		bytes += in.Scene.Level.Bytes() + rigBytes*len(in.Scene.Camera.Rigs)
	}
	return bytes
}

// keeps reports whether a tick is one of those that get a checkpoint.
func (h *history) keeps(tick int) bool { return (tick-h.first)%h.span == 0 }

// pass renews the checkpoint at r's tick, if there should be one and it is missing.
func (h *history) pass(r *sim.Runtime) {
	if i := (r.Tick - h.first) / h.span; h.keeps(r.Tick) && h.segments[i].start == nil {
		h.segments[i].start = r.Clone()
	}
}

// checkpoint returns a copy of the latest runtime that is known at or before a tick.
func (h *history) checkpoint(tick int) *sim.Runtime {
	i := max(0, min(len(h.segments)-1, (tick-h.first)/h.span))
	for h.segments[i].start == nil {
		i--
	}
	return h.segments[i].start.Clone()
}

// cut forgets everything from a tick on.
func (h *history) cut(tick int) {
	i := (tick - h.first) / h.span
	for _, dropped := range h.segments[i+1:] {
		h.bytes -= dropped.bytes
	}
	h.segments = slices.Delete(h.segments, i+1, len(h.segments))
	h.segments[i].inputs.cut((tick - h.first) % h.span)
}

// retune keeps the inputs from a tick on, but puts them under another scene.
func (h *history) retune(tick int, s *scene.Scene) {
	i := (tick - h.first) / h.span
	h.segments[i].inputs.retune((tick-h.first)%h.span, s)
	for _, later := range h.segments[i+1:] {
		later.inputs.retune(0, s)
		later.start = nil
	}
}
