package session

import (
	"errors"
	"fmt"
	"slices"

	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// MaxTakeSeconds is the longest take that can loop.
const MaxTakeSeconds = 600

// prerollSeconds is the least time that a tuning gets to settle before a take.
const prerollSeconds = 3

// HoldSource claims the rig that is being edited, above every rung.
const HoldSource = "editor"

// Cut returns the stretch of history between two ticks as a take.
func (s *Session) Cut(first, last int) (*sim.Take, error) {
	h := &s.history
	first, last = max(first, h.first), min(last, h.end())
	if first >= last {
		return nil, errors.New("nothing has been played in that stretch")
	}
	start := h.checkpoint(first - prerollSeconds*s.present.Hz)
	inputs := make([]sim.Input, last-start.Tick)
	for i := range inputs {
		inputs[i] = *h.input(start.Tick + i)
	}
	return sim.TakeFrom(start, inputs, first), nil
}

// Loop plays a stretch of history round and round. The present waits for [Session.StopLoop].
func (s *Session) Loop(first, last int) error {
	if last-first > MaxTakeSeconds*s.present.Hz {
		return fmt.Errorf("a take that loops is at most %d seconds long", MaxTakeSeconds)
	}
	take, err := s.Cut(first, last)
	if err != nil {
		return err
	}
	s.LoopTake(take)
	return nil
}

// LoopTake plays a take round and round, wherever it came from.
func (s *Session) LoopTake(take *sim.Take) {
	first, last := take.Ticks()
	s.take = take
	s.loop = &loop{session: s, take: take, b: newTrack(last - first + 1), a: newTrack(last - first + 1)}
	s.loop.draw(first)
}

// LoopAgain plays the take that looped last.
func (s *Session) LoopAgain() error {
	if s.take == nil {
		return errors.New("no take has been marked")
	}
	s.LoopTake(s.take)
	return nil
}

// StopLoop goes back to the present.
func (s *Session) StopLoop() {
	if s.loop != nil {
		s.loop = nil
		s.present.RemoveViewers()
		s.Comparison.restart(s.present)
		s.Members.attachGuests()
	}
}

// Looping returns the take that is looping, or nil. A camera event makes it another take.
func (s *Session) Looping() *sim.Take {
	if s.loop == nil {
		return nil
	}
	return s.loop.take
}

// Loops reports whether a take that was given to [Session.LoopTake] is looping.
func (s *Session) Loops(take *sim.Take) bool { return s.loop != nil && s.take == take }

// HasTake reports whether a take has looped.
func (s *Session) HasTake() bool { return s.take != nil }

func (s *Session) redraw() {
	if s.loop != nil {
		s.loop.draw(s.loop.playing.Tick)
	}
}

// loop is a take being played round and round.
type loop struct {
	session *Session
	take    *sim.Take      // the session's, with the cues
	cues    []command.Line // the camera events given since it began to loop
	playing *sim.Runtime
	b, a    *Track  // the whole take, under the live tuning and the pinned one
	aOf     drawing // what a shows
}

// drawing is a take under a tuning, or with none under the game's own camera.
type drawing struct {
	take   *sim.Take
	tuning *scene.Scene
}

// draw plays the whole take to fill the tracks, and leaves the loop at a tick.
func (l *loop) draw(tick int) {
	s := l.session
	l.updateCues()
	r := l.take.Prepare(s.tuning.Camera)
	a := drawing{l.take, s.Comparison.Pinned()}
	drawsA := a != l.aOf // an edit leaves A as it was
	l.aOf = a
	var pinned *sim.Viewer
	if drawsA {
		l.a.clear()
		if a.tuning != nil {
			pinned = r.AddTuned(a.tuning.Camera)
		}
	}
	l.take.Preroll(r)

	l.b.clear()
	_, last := l.take.Ticks()
	for {
		l.b.record(r, &r.Viewer)
		if drawsA {
			l.a.recordA(r, pinned)
		}
		if r.Tick == tick {
			l.playing = r.Clone() // without A's camera, which is read from its track
		}
		if r.Tick == last {
			break
		}
		l.step(r, tick)
	}
	s.Members.attachGuests()
}

func (l *loop) updateCues() {
	s := l.session
	cameraEvents := slices.DeleteFunc(slices.Clone(s.pending), sim.MovesWorld)
	cues := slices.Insert(cameraEvents, 0, holdCue(&s.present.Viewer))
	if !slices.EqualFunc(cues, l.cues, command.Line.Equal) {
		l.cues = cues
		l.take = s.take.Cued(cues)
	}
}

// holdCue carries over the hold that is on now, which is part of tuning and not of the take.
func holdCue(v *sim.Viewer) command.Line {
	ladder, _ := v.RigLadder()
	if hold, found := ladder.Find(HoldSource); found {
		return command.New("claim", HoldSource, hold.Name, hold.Priority.String())
	}
	return command.New("release", HoldSource)
}

// step runs a tick of the take, explained if it is the one that will be shown.
func (l *loop) step(r *sim.Runtime, shown int) {
	r.Viewer.Explain = r.Tick+1 == shown
	r.Step(l.take.Input(r.Tick))
}

func (l *loop) seek(tick int) {
	l.playing = l.take.Begin(l.session.tuning.Camera)
	for l.playing.Tick < tick {
		l.step(l.playing, tick)
	}
	l.session.Members.attachGuests()
}

func (l *loop) tick() {
	if first, last := l.take.Ticks(); l.playing.Tick == last {
		l.seek(first + 1)
		return
	}
	l.step(l.playing, l.playing.Tick+1)
	l.session.Members.record()
}
