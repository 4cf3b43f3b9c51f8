package session

import (
	"errors"

	"camtui/model/sim"
	"camtui/model/take"
)

// errLinked refuses to move a world that a game is moving.
var errLinked = errors.New("the game moves the characters while it is linked")

// Link starts the history again, at the first row of a game that is being played. From then on time
// goes only as far as the game's rows. The tunings stay, and so does the last take that looped.
func (s *Session) Link(recording *take.Recording) {
	s.StopLoop()
	s.linked = true
	s.recording = recording
	s.present = sim.StartRuntime(s.tuning, s.present.Hz, recording)
	s.pending, s.next = nil, nil
	s.history = newHistory(s.present, s.history.budget)
	s.recent.clear()
	s.Comparison.restart(s.present)
	s.Log.forget(0)
	s.Log.sync(s.present)
	s.record()
}

// Linked reports whether a running game drives the world.
func (s *Session) Linked() bool { return s.linked }

// Extend takes a longer copy of the linked recording. Unless it has been rewound, the present moves
// toward its end: by a bounded number of ticks, so that a frame stays short after a long pause.
func (s *Session) Extend(recording *take.Recording) {
	const mostTicks = 1000
	s.recording = recording
	if s.present.Tick == s.history.end() {
		s.runLinked(mostTicks)
	}
}

func (s *Session) runLinked(ticks int) {
	s.CatchUp(min(s.present.Tick+ticks, s.recording.SettledTicks(s.present.Hz)))
}
