package session

import (
	"camtui/camera"
	"camtui/model/sim"
)

// Track is samples of consecutive ticks, oldest first. Once full, it forgets the oldest.
type Track struct {
	samples   []sim.Sample
	oldest    int
	forgotten int
	capacity  int
	version   int
}

func newTrack(capacity int) *Track { return &Track{capacity: max(2, capacity)} }

// Len returns the number of samples. A nil track has none.
func (t *Track) Len() int {
	if t == nil {
		return 0
	}
	return len(t.samples)
}

// At returns a sample, counting from the oldest.
func (t *Track) At(i int) *sim.Sample {
	i += t.oldest
	if i >= len(t.samples) { // plots read thousands a frame, and a division is slow
		i -= len(t.samples)
	}
	return &t.samples[i]
}

// Last returns the newest sample, or nil.
func (t *Track) Last() *sim.Sample {
	if t.Len() == 0 {
		return nil
	}
	return t.At(len(t.samples) - 1)
}

// Version changes whenever samples are replaced. In between, they are only added and forgotten.
func (t *Track) Version() int { return t.version }

// Forgotten counts the samples that have made way. Added to an index, it numbers a sample for as
// long as the version lasts.
func (t *Track) Forgotten() int { return t.forgotten }

func (t *Track) clear() {
	t.samples, t.oldest = t.samples[:0], 0
	t.version++
}

func (t *Track) record(r *sim.Runtime, v *sim.Viewer) {
	before := t.Last()
	r.Sample(t.add(), v, before)
}

// recordA records the pinned camera or, if that is nil, the game's for as long as there is one.
func (t *Track) recordA(r *sim.Runtime, pinned *sim.Viewer) {
	switch before := t.Last(); {
	case pinned != nil:
		t.record(r, pinned)
	case r.HasGameCamera():
		r.SampleGame(t.add(), before)
	case before != nil:
		t.clear()
	}
}

// add makes room for a sample.
func (t *Track) add() *sim.Sample {
	switch {
	case t.samples == nil:
		t.samples = make([]sim.Sample, 1, t.capacity)
	case len(t.samples) < t.capacity:
		t.samples = t.samples[:len(t.samples)+1]
	default:
		t.oldest = (t.oldest + 1) % t.capacity
		t.forgotten++
	}
	return t.Last()
}

// Tracks is what trails and plots show: the last seconds, or the whole of a take that is looping.
type Tracks struct {
	B   *Track // the live tuning
	A   *Track // the pinned one, ending on the same tick as B; empty if there is none
	Now int    // the index in B of the tick on show
}

// PoseA returns A's pose on the tick on show, or nil.
func (t Tracks) PoseA() *camera.State {
	if i := t.Now - (t.B.Len() - t.A.Len()); i >= 0 && i < t.A.Len() {
		return &t.A.At(i).Pose
	}
	return nil
}

func (s *Session) tracks() Tracks {
	if s.loop == nil {
		return Tracks{s.recent, s.Comparison.recent, s.recent.Len() - 1}
	}
	first, _ := s.loop.take.Ticks()
	return Tracks{s.loop.b, s.loop.a, s.loop.playing.Tick - first}
}
