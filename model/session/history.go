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

// skimmedSegments is how many segments share a checkpoint while nobody looks. Seeking makes the others.
const skimmedSegments = 16

// history is the input of every tick, with a checkpoint every so often. When it outgrows its
// budget, it forgets the oldest stretch.
type history struct {
	segments      []*segment
	first         int // the tick of the oldest checkpoint
	span          int // ticks in a full segment
	bytes, budget int
}

type segment struct {
	start  *sim.Runtime // nil if it was skimmed, or once a change before it has made it wrong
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
	opened := &segment{}
	if r.Viewer.Explain { // the oldest checkpoint is shown as it is, with no tick before it to replay
		opened.start = r.Clone()
	}
	h.segments = append(h.segments, opened)
	h.charge(cameraBytes + len(r.Actors)*int(unsafe.Sizeof(sim.Actor{})))
}

func (h *history) charge(bytes int) {
	h.segments[len(h.segments)-1].bytes += bytes
	h.bytes += bytes
	for h.bytes > h.budget && h.forget() {
	}
}

// forget drops everything before the second checkpoint, and reports whether there is one.
func (h *history) forget() bool {
	count := 1 + slices.IndexFunc(h.segments[1:], func(s *segment) bool { return s.start != nil })
	for _, dropped := range h.segments[:count] {
		h.bytes -= dropped.bytes
	}
	clear(h.segments[:count])
	h.segments, h.first = h.segments[count:], h.first+count*h.span
	return count > 0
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

// append logs the input that is about to be run on r, which stands at the end.
func (h *history) append(r *sim.Runtime, in *sim.Input) {
	if h.segments[len(h.segments)-1].inputs.ticks() == h.span {
		h.open(r)
	}
	list := &h.segments[len(h.segments)-1].inputs
	if !list.repeat(in) {
		before := list.bytes()
		list.add(in)
		h.charge(list.bytes() - before + weigh(in, r.Scene))
	}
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

// needs reports whether a tick must have a checkpoint even if it is skimmed.
func (h *history) needs(tick int) bool { return tick%(skimmedSegments*h.span) == 0 }

// pass renews the checkpoint at r's tick, if there should be one and it is missing.
func (h *history) pass(r *sim.Runtime) {
	if offset := r.Tick - h.first; offset%h.span == 0 && h.segments[offset/h.span].start == nil {
		h.segments[offset/h.span].start = r.Clone()
	}
}

// checkpoint returns a copy of the runtime at the start of a tick's segment, replaying up to it if need be.
func (h *history) checkpoint(tick int) *sim.Runtime {
	wanted := max(0, min(len(h.segments)-1, (tick-h.first)/h.span))
	known := wanted
	for h.segments[known].start == nil {
		known--
	}
	r := h.segments[known].start.Clone()
	for end := h.first + wanted*h.span; r.Tick < end; h.pass(r) {
		r.Viewer.Explain = (r.Tick+1)%h.span == 0
		r.Step(h.input(r.Tick))
	}
	return r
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
