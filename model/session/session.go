// Package session gives a simulation a past and an audience: history to rewind, takes that loop,
// tunings A and B side by side, and the members of a room.
package session

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
	"camtui/model/take"
)

// RecentSeconds is how far back trails and plots reach.
const RecentSeconds = 8

// MaxPendingEvents is the most commands that may wait for one tick.
const MaxPendingEvents = 4096

// Session decides what each tick runs, and which runtime is on show. It is not safe for concurrent use.
type Session struct {
	Comparison Comparison
	Members    Members
	Log        Log

	tuning  *scene.Scene
	present *sim.Runtime
	history history
	recent  *Track

	recording *take.Recording // nil in live play
	linked    bool            // it is a running game's, and still grows

	pending []command.Line
	next    *sim.Runtime // the present with the pending events applied; made when it is needed

	take *sim.Take // the last one that looped, as it was recorded
	loop *loop     // nil unless it is playing
}

// New starts a scene. historyBytes bounds its past; 0 means [DefaultHistoryBytes].
//
// With a recording, it starts at the first row. That drives the world for as long as it lasts, or
// until the driver walks. It may grow meanwhile.
func New(tuning *scene.Scene, recording *take.Recording, hz, historyBytes int) *Session {
	r := sim.StartRuntime(tuning, hz, recording)
	s := &Session{
		recording: recording,
		tuning:    r.Scene,
		present:   r,
		history:   newHistory(r, cmp.Or(historyBytes, DefaultHistoryBytes)),
		recent:    newTrack(RecentSeconds * hz),
	}
	s.Comparison = Comparison{session: s, recent: newTrack(RecentSeconds * hz)}
	s.Members = Members{session: s}
	s.Log.sync(r)
	s.record()
	return s
}

// Scene returns the live tuning.
func (s *Session) Scene() *scene.Scene { return s.tuning }

// Use changes the tuning, from the next tick. A take that is looping is redrawn at once.
func (s *Session) Use(tuning *scene.Scene) {
	s.tuning = tuning
	s.next = nil
	s.redraw()
}

// Now returns what is on show, to read.
func (s *Session) Now() *sim.Runtime {
	if s.loop != nil {
		return s.loop.playing
	}
	return s.present
}

// Present returns the runtime that history goes on from, to read. It waits while a take loops.
func (s *Session) Present() *sim.Runtime { return s.present }

// Next returns [Session.Present] with the commands that wait for the next tick applied, to read.
func (s *Session) Next() *sim.Runtime {
	if len(s.pending) == 0 && s.tuning == s.present.Scene {
		return s.present
	}
	return s.preview()
}

func (s *Session) preview() *sim.Runtime {
	if s.next == nil {
		s.next = s.present.Clone()
		s.next.Use(s.tuning)
		for _, event := range s.pending {
			_ = s.next.Apply(event) // checked when it was given
		}
	}
	return s.next
}

// Do checks an event and has the next tick carry it out. While a take loops, a camera event holds
// for the whole take, and one that moves the world ends the loop.
func (s *Session) Do(event command.Line) error {
	if len(s.pending) >= MaxPendingEvents {
		return fmt.Errorf("at most %d commands may wait for one tick; let time run first", MaxPendingEvents)
	}
	if s.linked && sim.MovesWorld(event) {
		return errLinked
	}
	if err := s.preview().Apply(event); err != nil {
		return err
	}
	s.pending = append(s.pending, event)
	if sim.MovesWorld(event) {
		s.StopLoop()
	}
	s.redraw()
	return nil
}

// Tick runs one tick. In the past it replays the logged input under the live tuning, until the
// driver does something, which starts a new future from there.
func (s *Session) Tick() { s.Skim(0) }

// Skim is [Session.Tick] for a caller that will run some more ticks before anyone looks. It leaves
// out the effects and the samples that those would replace.
func (s *Session) Skim(more int) {
	in := sim.Input{Scene: s.tuning}
	s.Members.steer(&in)
	if in.Velocity != (mgl64.Vec2{}) {
		s.StopLoop()
	}
	if s.loop != nil {
		s.loop.tick()
		return
	}
	if s.linked {
		s.runLinked(1)
		return
	}
	in.Events = s.pending
	s.pending, s.next = nil, nil
	s.run(s.logged(&in), more)
}

// logged enters the live input in the history, and returns the input to run.
func (s *Session) logged(live *sim.Input) *sim.Input {
	h, tick := &s.history, s.present.Tick
	if tick < h.end() {
		h.pass(s.present)
		handsOff := live.Events == nil && live.Velocity == (mgl64.Vec2{}) && live.Look == (mgl64.Vec2{})
		if handsOff {
			return s.replayed(tick)
		}
		h.cut(tick)
		s.Log.forget(tick)
	}
	s.follow(live)
	h.append(s.present, live)
	return live
}

// replayed returns a tick's logged input, under the live tuning.
func (s *Session) replayed(tick int) *sim.Input {
	if s.history.input(tick).Scene != s.tuning {
		s.history.retune(tick, s.tuning)
		s.Log.forget(tick)
	}
	return s.history.input(tick)
}

// run steps the present, with some more ticks to come before anyone looks.
func (s *Session) run(in *sim.Input, more int) {
	r := s.present
	r.Viewer.Explain = more == 0 || s.history.needs(r.Tick+1)
	r.Step(in)
	r.Foresee(more)
	s.Log.observe(r)
	if more <= RecentSeconds*r.Hz {
		s.record()
	}
}

func (s *Session) record() {
	s.recent.record(s.present, &s.present.Viewer)
	s.Comparison.record(s.present)
	s.Members.record()
}

// Span returns the first and last tick that [Session.Seek] can reach.
func (s *Session) Span() (first, last int) {
	if s.loop != nil {
		return s.loop.take.Ticks()
	}
	return s.history.first, s.history.end()
}

// Seek goes to a tick, or as near as the history reaches, and shows it exactly as it was.
func (s *Session) Seek(tick int) {
	first, last := s.Span()
	tick = max(first, min(last, tick))
	s.Members.forgetTaps()
	if s.loop != nil {
		s.loop.seek(tick)
		return
	}
	// Starting this early fills the trails and plots as well.
	r := s.history.checkpoint(tick - RecentSeconds*s.present.Hz)
	s.present, s.next = r, nil
	s.Comparison.restart(r)
	s.Log.sync(r)
	s.recent.clear()
	s.record()
	for r.Tick < tick {
		s.history.pass(r)
		s.run(s.history.input(r.Tick), tick-r.Tick-1)
	}
	s.Members.attachGuests()
}

// Note adds an edit to the log. If amend is true it takes the place of the author's last one.
func (s *Session) Note(who, text string, amend bool) {
	s.Log.note(Entry{Tick: s.Now().Tick, Kind: EditEntry, Who: who, Text: text}, amend)
}
