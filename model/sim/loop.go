package sim

import (
	"errors"
	"fmt"
	"slices"

	"camtui/camera"
	"camtui/model/command"
)

// MaxTakeSeconds is the longest take that can loop.
const MaxTakeSeconds = 600

// prerollSeconds is the least time that a tuning gets to settle before a take.
const prerollSeconds = 3

// HoldSource claims the rig that is being edited, above every rung.
const HoldSource = "editor"

// loop is a take being played round and round.
type loop struct {
	playing *Runtime
	b, a    *Track // the whole take, under the current tuning and the pinned one
}

// Cut returns the stretch of history between two ticks as a take.
func (s *Session) Cut(first, last int) (*Take, error) {
	h := &s.history
	first, last = max(first, h.first), min(last, h.end())
	if first >= last {
		return nil, errors.New("nothing has been played in that stretch")
	}
	take := &Take{start: h.checkpoint(first - prerollSeconds*s.now.Hz)}
	take.lead = first - take.start.Tick
	take.inputs = make([]Input, last-take.start.Tick)
	for i := range take.inputs {
		take.inputs[i] = *h.input(take.start.Tick + i)
	}
	return take, nil
}

// Loop marks a take and plays it round and round. The present waits for [Session.StopLoop].
func (s *Session) Loop(first, last int) error {
	if last-first > MaxTakeSeconds*s.now.Hz {
		return fmt.Errorf("a take that loops is at most %d seconds long", MaxTakeSeconds)
	}
	take, err := s.Cut(first, last)
	if err != nil {
		return err
	}
	s.marked, s.take = take, take
	return s.LoopAgain()
}

// LoopAgain plays the last take that was marked.
func (s *Session) LoopAgain() error {
	if s.take == nil {
		return errors.New("no take has been marked")
	}
	first, last := s.take.Ticks()
	s.loop = &loop{b: newTrack(last - first + 1), a: newTrack(last - first + 1)}
	s.loop.draw(s, first)
	return nil
}

// StopLoop goes back to the present.
func (s *Session) StopLoop() {
	if s.loop != nil {
		s.loop = nil
		s.ghostRecent.clear()
		s.haunt(s.now)
		s.seatGuests()
	}
}

// Looping returns the take that is looping, or nil. A camera event makes it another take.
func (s *Session) Looping() *Take {
	if s.loop == nil {
		return nil
	}
	return s.take
}

// HasTake reports whether a take has been marked.
func (s *Session) HasTake() bool { return s.take != nil }

func (s *Session) redraw() {
	if s.loop != nil {
		s.loop.draw(s, s.loop.playing.Tick)
	}
}

// draw plays the whole take to fill the tracks, and leaves the loop at a tick.
func (l *loop) draw(s *Session, tick int) {
	cues := slices.Concat([]command.Line{holdCue(&s.now.Viewer)}, slices.DeleteFunc(slices.Clone(s.pending), MovesWorld))
	if !slices.EqualFunc(cues, s.take.cues, func(a, b command.Line) bool { return a.String() == b.String() }) {
		s.take = s.marked.cued(cues)
	}

	r := l.begin(s)
	l.b.clear()
	l.a.clear()
	for _, last := s.take.Ticks(); ; l.step(s, r, tick) {
		l.b.record(r, &r.Viewer)
		if s.ghost != nil {
			l.a.record(r, s.ghost)
		}
		if r.Tick == tick {
			l.playing = r.Clone()
		}
		if r.Tick == last {
			break
		}
	}
	l.show(s)
}

// holdCue carries over the hold that is on now, which is part of tuning and not of the take.
func holdCue(v *Viewer) command.Line {
	ladder, _ := v.RigLadder()
	if hold, found := ladder.Find(HoldSource); found {
		return command.New("claim", HoldSource, hold.Name, hold.Priority.String())
	}
	return command.New("release", HoldSource)
}

func (l *loop) begin(s *Session) *Runtime {
	r := s.take.prepare(s.tuning.Camera)
	s.haunt(r)
	s.take.preroll(r)
	return r
}

// step runs a tick of the take, explained if it is the one that will be shown.
func (l *loop) step(s *Session, r *Runtime, shown int) {
	r.Viewer.Explain = r.Tick+1 == shown
	r.Step(s.take.Input(r.Tick))
}

// show makes the playing runtime ready to be watched. The ghost is read from its track.
func (l *loop) show(s *Session) {
	l.playing.others = nil
	s.seatGuests()
}

func (l *loop) seek(s *Session, tick int) {
	l.playing = s.take.Begin(s.tuning.Camera)
	for l.playing.Tick < tick {
		l.step(s, l.playing, tick)
	}
	l.show(s)
}

func (l *loop) tick(s *Session) {
	if first, last := s.take.Ticks(); l.playing.Tick == last {
		l.seek(s, first+1)
		return
	}
	l.step(s, l.playing, l.playing.Tick+1)
	s.recordGuests()
}

// Tracks is what trails and plots show: the last seconds, or the whole of a take that is looping.
type Tracks struct {
	B   *Track // the current tuning
	A   *Track // the pinned one, ending on the same tick as B; empty if there is none
	Now int    // the index in B of the tick on show
}

// Ghost returns the pinned tuning's pose on the tick on show, or nil.
func (t Tracks) Ghost() *camera.State {
	if i := t.Now - (t.B.Len() - t.A.Len()); i >= 0 && i < t.A.Len() {
		return &t.A.At(i).Pose
	}
	return nil
}

func (s *Session) tracks() Tracks {
	if s.loop == nil {
		return Tracks{s.recent, s.ghostRecent, s.recent.Len() - 1}
	}
	first, _ := s.take.Ticks()
	return Tracks{s.loop.b, s.loop.a, s.loop.playing.Tick - first}
}
