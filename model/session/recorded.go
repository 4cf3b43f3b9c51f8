package session

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/scene"
	"camtui/model/sim"
	"camtui/model/take"
)

// Following starts a scene at the first row of a recording. That drives the world for as long as it
// lasts, or until the driver walks. It may grow meanwhile. With nil, this is [New].
func Following(recording *take.Recording, tuning *scene.Scene, hz, historyBytes int) *Session {
	s := start(sim.StartRuntime(tuning, hz, recording), historyBytes)
	s.recording = recording
	return s
}

// Recording returns the recorded play that the session started with, or nil.
func (s *Session) Recording() *take.Recording { return s.recording }

// follow returns the live input, added to the recording's if that drives the next tick.
func (s *Session) follow(live sim.Input) sim.Input {
	r := s.present
	walks := live.Velocity != mgl64.Vec2{}
	if s.recording == nil || r.Last.Recorded.Recording == nil || walks || r.Tick >= s.recording.Ticks(r.Hz) {
		return live
	}
	in := sim.TickOf(s.recording, r.Tick, r.Hz).Input(live.Scene)
	in.Look = in.Look.Add(live.Look)
	in.Events = append(in.Events, live.Events...)
	return in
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
		s.present.Viewer.Explain = s.present.Tick == tick-1
		s.run(s.logged(in))
	}
}
