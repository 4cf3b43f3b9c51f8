package sim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/command"
	"camtui/model/scene"
)

// RecentSeconds is how far back trails and plots reach.
const RecentSeconds = 8

// MaxPendingEvents is the most commands that may wait for one tick.
const MaxPendingEvents = 4096

// Session is a simulation with a past: it can be edited, rewound, looped and compared. It is not
// safe for concurrent use.
type Session struct {
	tuning  *scene.Scene
	now     *Runtime
	history history
	log     chronicle
	recent  *Track

	pending []command.Line
	staged  *Runtime // now, with the pending events applied; made when it is needed

	seats  []*Seat
	driver *Seat

	pinned      *scene.Scene
	ghost       *Viewer // the camera under the pinned tuning
	ghostRecent *Track

	marked *Take // the last one, as it was played
	take   *Take // the same, with the cues given since
	loop   *loop // nil unless it is playing
}

// NewSession starts a scene. historyBytes bounds its past; 0 means [DefaultHistoryBytes].
func NewSession(s *scene.Scene, hz, historyBytes int) *Session {
	r := NewRuntime(s, hz)
	session := &Session{
		tuning: s, now: r, history: newHistory(r, cmp.Or(historyBytes, DefaultHistoryBytes)),
		recent: newTrack(RecentSeconds * hz), ghostRecent: newTrack(RecentSeconds * hz),
	}
	session.log.sync(r)
	session.recent.record(r, &r.Viewer)
	return session
}

// Scene returns the current tuning.
func (s *Session) Scene() *scene.Scene { return s.tuning }

// Use changes the tuning, from the next tick. A take that is looping is redrawn at once.
func (s *Session) Use(next *scene.Scene) {
	s.tuning, s.staged = next, nil
	s.redraw()
}

// Now returns what is on show, to read.
func (s *Session) Now() *Runtime {
	if s.loop != nil {
		return s.loop.playing
	}
	return s.now
}

// Present returns the runtime that history goes on from, to read. It waits while a take loops.
func (s *Session) Present() *Runtime { return s.now }

// Next returns [Session.Present] with the commands that wait for the next tick applied, to read.
func (s *Session) Next() *Runtime {
	if len(s.pending) == 0 && s.tuning == s.now.Scene {
		return s.now
	}
	return s.stage()
}

func (s *Session) stage() *Runtime {
	if s.staged == nil {
		s.staged = s.now.Clone()
		s.staged.use(s.tuning)
		for _, event := range s.pending {
			_ = s.staged.Apply(event) // checked when it was given
		}
	}
	return s.staged
}

// Do checks an event and has the next tick carry it out. While a take loops, a camera event holds
// for the whole take, and one that moves the world ends the loop.
func (s *Session) Do(event command.Line) error {
	if len(s.pending) >= MaxPendingEvents {
		return fmt.Errorf("at most %d commands may wait for one tick; let time run first", MaxPendingEvents)
	}
	if err := s.stage().Apply(event); err != nil {
		return err
	}
	s.pending = append(s.pending, event)
	if MovesWorld(event) {
		s.StopLoop()
	}
	s.redraw()
	return nil
}

// Tick runs one tick. In the past it replays the logged input under the current tuning, until the
// driver does something, which starts a new future from there.
func (s *Session) Tick() {
	in := Input{Scene: s.tuning}
	for _, seat := range s.seats {
		velocity, look := seat.drain()
		if seat == s.driver {
			in.Velocity, in.Look = velocity, look
		} else {
			seat.viewer.Steer(look[0], look[1])
		}
	}
	if in.Velocity != (mgl64.Vec2{}) {
		s.StopLoop()
	}
	if s.loop != nil {
		s.loop.tick(s)
		return
	}
	in.Events, s.pending, s.staged = s.pending, nil, nil
	s.run(s.logged(in))
}

// logged enters the live input in the history, and returns the input to run.
func (s *Session) logged(live Input) *Input {
	h, tick := &s.history, s.now.Tick
	if tick < h.end() {
		h.pass(s.now)
		if live.Events == nil && live.Velocity == (mgl64.Vec2{}) && live.Look == (mgl64.Vec2{}) {
			if h.input(tick).Scene != s.tuning {
				h.retune(tick, s.tuning)
				s.log.forget(tick)
			}
			return h.input(tick)
		}
		h.cut(tick)
		s.log.forget(tick)
	}
	h.append(s.now, live)
	return h.input(tick)
}

func (s *Session) run(in *Input) {
	s.now.Step(in)
	s.log.observe(s.now)
	s.record()
}

func (s *Session) record() {
	s.recent.record(s.now, &s.now.Viewer)
	if s.ghost != nil {
		s.ghostRecent.record(s.now, s.ghost)
	}
	s.recordGuests()
}

// Span returns the first and last tick that [Session.Seek] can reach.
func (s *Session) Span() (first, last int) {
	if s.loop != nil {
		return s.take.Ticks()
	}
	return s.history.first, s.history.end()
}

// Seek goes to a tick, or as near as the history reaches, and shows it exactly as it was.
func (s *Session) Seek(tick int) {
	first, last := s.Span()
	tick = max(first, min(last, tick))
	for _, seat := range s.seats {
		seat.Controls.forgetTaps()
	}
	if s.loop != nil {
		s.loop.seek(s, tick)
		return
	}
	// Starting this early fills the trails and plots as well.
	s.now, s.staged = s.history.checkpoint(tick-RecentSeconds*s.now.Hz), nil
	s.haunt(s.now)
	s.log.sync(s.now)
	s.recent.clear()
	s.ghostRecent.clear()
	s.record()
	for s.now.Tick < tick {
		s.history.pass(s.now)
		s.now.Viewer.Explain = s.now.Tick == tick-1
		s.run(s.history.input(s.now.Tick))
	}
	s.now.Viewer.Explain = true
	s.seatGuests()
}

// Log returns the latest claims, blends and edits, oldest first, to read.
func (s *Session) Log() []Entry { return s.log.entries }

// Marks returns the changes of shot, oldest first, to read.
func (s *Session) Marks() []Mark { return s.log.marks }

// Note adds an edit to the log. If amend is true it takes the place of the author's last one.
func (s *Session) Note(who, text string, amend bool) {
	if n := len(s.log.entries); amend && n > 0 && s.log.entries[n-1].Kind == EditEntry && s.log.entries[n-1].Who == who {
		s.log.entries = s.log.entries[:n-1]
	}
	s.log.add(Entry{Tick: s.Now().Tick, Kind: EditEntry, Who: who, Text: text})
}

// Pinned returns tuning A, or nil.
func (s *Session) Pinned() *scene.Scene { return s.pinned }

// Pin keeps a tuning as A, whose camera then runs beside the current one as a ghost. nil ends that.
func (s *Session) Pin(a *scene.Scene) {
	s.pinned = a
	s.ghostRecent.clear()
	s.haunt(s.Now())
	s.redraw()
}

// haunt starts the ghost on a runtime, from the driver's camera as it is.
func (s *Session) haunt(r *Runtime) {
	r.others = slices.DeleteFunc(r.others, func(v *Viewer) bool { return !v.guest })
	s.ghost = nil
	if s.pinned != nil {
		s.ghost = &Viewer{Director: r.Viewer.Clone()}
		s.ghost.Explain = false
		r.retune(s.ghost, s.pinned.Camera)
		r.others = append(r.others, s.ghost)
	}
}
