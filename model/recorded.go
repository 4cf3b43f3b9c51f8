package model

import (
	"errors"
	"fmt"

	"camtui/internal/userfile"
	"camtui/model/session"
	"camtui/model/sim"
	"camtui/model/take"
)

// LoopRecording plays the workspace's take into the history, and loops it, or as much of it as a
// loop holds. It returns what [sim.Review] has to say.
func (m *Model) LoopRecording(file *take.File) ([]userfile.Problem, error) {
	hz := m.Clock.Hz
	notices := sim.Review(file, m.Session().Scene(), hz)
	ticks := file.Ticks(hz)
	m.Session().CatchUp(ticks)
	looped := min(ticks, session.MaxTakeSeconds*hz)
	if err := m.timeline.loopStretch(0, looped); err != nil {
		return notices, userfile.Named(file.Name, fmt.Errorf("the take lasts %.3g s: %w", file.Seconds(), err))
	}
	switch {
	case len(notices) > 0:
		m.report(errors.New(notices[0].Message))
	case looped < ticks:
		m.Say("looping the first %d s of %.0f; :loop FROM TO picks another stretch", session.MaxTakeSeconds, file.Seconds())
	case file.HasCamera():
		m.Say("looping %.1f s: A is the game's camera, and B the one that you tune", file.Seconds())
	}
	return notices, nil
}
