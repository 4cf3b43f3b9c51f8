package model

import (
	"errors"
	"math"
	"slices"

	"camtui/camera/param"
	"camtui/keymap"
	"camtui/model/command"
)

const noMark = -1

const again = "again"

// usualTakeSeconds is what loops when no stretch is named.
const usualTakeSeconds = 10

// MaxStep is the most ticks that one step command runs.
const MaxStep = 1000

func (m *Model) speed(line command.Line) error {
	slowed := slices.Index(speeds(), line.Args[0])
	if slowed < 0 {
		slowed = slices.Index([]string{"1.0", "0.5", "0.25", "0.125", "0.0625"}, line.Args[0])
	}
	if slowed < 0 {
		return errors.New("the speed is 1, 1/2, 1/4, 1/8 or 1/16")
	}
	m.Clock.slow(slowed)
	return nil
}

func (m *Model) togglePause() error {
	if m.Clock.Paused {
		return m.run("resume")
	}
	return m.run("pause")
}

func (m *Model) parseTicks(seconds string) (int, error) {
	value, err := param.Range{Unit: param.Seconds, Max: 1e9}.Parse(seconds)
	return int(math.Round(value * float64(m.Clock.Hz))), err
}

func (m *Model) step(line command.Line) (err error) {
	ticks := 1.0
	if line.Arg(0) != "" {
		if ticks, err = (param.Range{Min: -MaxStep, Max: MaxStep}).Parse(line.Args[0]); err != nil {
			return err
		}
	}
	if m.Clock.Paused = true; ticks < 0 {
		m.Session().Seek(m.Session().Now().Tick + int(ticks))
	}
	for range int(ticks) {
		m.Clock.Tick()
	}
	return nil
}

func (m *Model) rewind(line command.Line) error {
	ticks, err := m.parseTicks(line.Args[0])
	if err == nil {
		m.Session().Seek(m.Session().Now().Tick - ticks)
	}
	return err
}

func (m *Model) seek(line command.Line) error {
	tick, err := m.parseTicks(line.Args[0])
	if err == nil {
		m.Session().Seek(tick)
	}
	return err
}

// Marked returns the tick where the take being marked starts.
func (m *Model) Marked() (tick int, marking bool) { return m.marked, m.marked != noMark }

func (m *Model) mark(command.Line) error {
	if m.marked == noMark {
		m.Session().StopLoop()
		m.marked = m.Session().Now().Tick
		m.Say("the take starts here; %s ends it and loops it", m.Keymap.Label(keymap.Mark))
		return nil
	}
	now := m.Session().Now().Tick
	return m.looping(m.Workspace.loop(min(m.marked, now), max(m.marked, now)))
}

func (m *Model) toggleLoop() error {
	if m.Session().Looping() != nil {
		return m.run("loop", off)
	}
	return m.run("loop")
}

func (m *Model) loop(line command.Line) error {
	session, ticks := m.Session(), usualTakeSeconds*m.Clock.Hz
	switch {
	case line.Arg(0) == off:
		session.StopLoop()
		return nil
	case line.Arg(0) == again, line.Arg(0) == "" && m.justLooped():
		return m.looping(session.LoopAgain())
	case line.Arg(0) != "":
		var err error
		if ticks, err = m.parseTicks(line.Args[0]); err != nil {
			return err
		}
	}
	if line.Arg(1) == "" {
		now := session.Present().Tick
		return m.looping(m.Workspace.loop(max(0, now-ticks), now))
	}
	until, err := m.parseTicks(line.Args[1])
	if err != nil {
		return err
	}
	return m.looping(m.Workspace.loop(ticks, until))
}

// justLooped reports whether the last loop ended only a moment ago, perhaps by a slip.
func (m *Model) justLooped() bool {
	const seconds = 3
	since := m.Session().Present().Tick - m.loopedAt
	return m.Session().HasTake() && since >= 0 && since < seconds*m.Clock.Hz
}

// tellCost follows input that goes into history, and says what that does to a loop, a replay or a pause.
func (m *Model) tellCost(wasLooping bool) {
	session := m.Session()
	_, last := session.Span()
	switch ahead := last - session.Now().Tick; {
	case session.Looping() != nil:
	case wasLooping:
		m.Say("that ended the loop; %s goes back to it", m.Keymap.Label(keymap.Loop))
	case ahead > 0:
		m.Say("this starts a new future, in place of the %.1f s that followed", float64(ahead)/float64(m.Clock.Hz))
	case m.Clock.Paused:
		m.Say("paused: this shows from the next tick, which %s runs", m.Keymap.Label(keymap.Step))
	}
}

// looping follows an attempt to start a loop.
func (m *Model) looping(err error) error {
	if err != nil {
		return err
	}
	m.marked, m.latched, m.loopedAt = noMark, false, m.Session().Present().Tick
	m.Member.Controls.Stop()
	m.Say("looping %.1f s: retune to redraw the path; %s pins this tuning as A", m.Session().Looping().Seconds(), m.Keymap.Label(keymap.Pin))
	return nil
}
