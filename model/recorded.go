package model

import (
	"errors"
	"fmt"

	"camtui/internal/userfile"
	"camtui/model/session"
	"camtui/model/sim"
	"camtui/model/take"
)

// LoopRecording plays the workspace's take into the history, and loops it: one part after another
// if it is longer than a loop holds. It returns what [sim.Review] has to say.
func (m *Model) LoopRecording(file *take.File) ([]userfile.Problem, error) {
	hz := m.Clock.Hz
	notices := sim.Review(file, m.Session().Scene(), hz)
	ticks := file.Ticks(hz)
	m.Session().CatchUp(ticks)
	m.timeline.parts = parts{session: m.Session(), ticks: ticks, length: session.MaxTakeSeconds * hz}
	if err := m.timeline.looping(m.timeline.parts.loop(0)); err != nil {
		return notices, userfile.Named(file.Name, fmt.Errorf("the take lasts %.3g s: %w", file.Seconds(), err))
	}
	m.Clock.OnTick(m.timeline.parts.moveOn)
	switch {
	case len(notices) > 0:
		m.report(errors.New(notices[0].Message))
	case file.Seconds() > session.MaxTakeSeconds:
		m.Say("looping %.0f s, and drawing %d at a time; :seek goes anywhere in it", file.Seconds(), session.MaxTakeSeconds)
	case file.HasCamera():
		m.Say("looping %.1f s: A is the game's camera, and B the one that you tune", file.Seconds())
	}
	return notices, nil
}

// parts is a recording as a round of loops. Each edit redraws a loop, so none may be an hour long.
type parts struct {
	session       *session.Session
	ticks, length int       // of the recording, and of a part
	current       *sim.Take // the part that looped last
}

// loop plays the part that has a tick.
func (p *parts) loop(tick int) error {
	first := min(tick, p.ticks-1) / p.length * p.length
	take, err := p.session.Cut(first, min(first+p.length, p.ticks))
	if err == nil {
		p.current = take
		p.session.LoopTake(take)
	}
	return err
}

// isOnePart reports whether what loops is a part, and there are others.
func (p *parts) isOnePart() bool { return p.ticks > p.length && p.session.Loops(p.current) }

// moveOn follows a tick. A part's last is the first of the next.
func (p *parts) moveOn() {
	if _, last := p.session.Span(); p.isOnePart() && p.session.Now().Tick == last {
		_ = p.loop(last % p.ticks) // if history has lost it, this part goes round again
	}
}

// reach changes to the part that has a tick, if another is looping.
func (p *parts) reach(tick int) {
	if !p.isOnePart() {
		return
	}
	if first, last := p.session.Span(); tick < first || tick >= last {
		_ = p.loop(max(0, tick)) // likewise
	}
}
