package session

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/sim"
	"camtui/model/take"
)

// Recording returns the recorded play that the session started with, or nil.
func (s *Session) Recording() *take.Recording { return s.recording }

// follow adds the recording's input to the live one, if the recording drives the next tick.
func (s *Session) follow(live *sim.Input) {
	r := s.present
	walks := live.Velocity != mgl64.Vec2{}
	following := s.recording != nil && r.Last.Recorded.Recording != nil
	if !following || walks || r.Tick >= s.recording.Ticks(r.Hz) {
		return
	}
	in := sim.TickOf(s.recording, r.Tick, r.Hz).Input(live.Scene)
	in.Look = in.Look.Add(live.Look)
	in.Events = append(in.Events, live.Events...)
	*live = in
}

// CatchUp runs the present on to some tick of the recording, or to its end. A loop plays on as it is.
func (s *Session) CatchUp(tick int) {
	for tick = min(tick, s.recording.Ticks(s.present.Hz)); s.present.Tick < tick; {
		in := sim.Input{Scene: s.tuning}
		if s.loop == nil { // otherwise they are the loop's cues
			in.Events = s.pending
			s.pending = nil
		}
		s.next = nil
		s.run(s.logged(&in), tick-s.present.Tick-1)
	}
}
