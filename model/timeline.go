package model

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"camtui/camera/param"
	"camtui/keymap"
	"camtui/model/command"
)

// timeline is the commands that move time: pause, step, rewind, and takes that loop.
type timeline struct {
	m        *Model
	marked   int // the tick where a take starts, or noMark
	loopedAt int // the present, when the last loop began
	parts    parts
}

const noMark = -1

const again = "again"

// usualTakeSeconds is what loops when no stretch is named.
const usualTakeSeconds = 10

// MaxStep is the most ticks that one step command runs.
const MaxStep = 1000

func (t *timeline) speed(line command.Line) error {
	slowed := slices.Index(speeds(), line.Args[0])
	if slowed < 0 {
		slowed = slices.Index([]string{"1.0", "0.5", "0.25", "0.125", "0.0625"}, line.Args[0])
	}
	if slowed < 0 {
		return errors.New("the speed is 1, 1/2, 1/4, 1/8 or 1/16")
	}
	t.m.Clock.slow(slowed)
	return nil
}

func (t *timeline) togglePause() error {
	m := t.m
	if m.Clock.Paused {
		return m.run("resume")
	}
	return m.run("pause")
}

func (t *timeline) parseTicks(seconds string) (int, error) {
	value, err := param.Range{Unit: param.Seconds, Max: 1e9}.Parse(seconds)
	return int(math.Round(value * float64(t.m.Clock.Hz))), err
}

func (t *timeline) step(line command.Line) (err error) {
	m := t.m
	ticks := 1.0
	if line.Arg(0) != "" {
		ticks, err = (param.Range{Min: -MaxStep, Max: MaxStep}).Parse(line.Args[0])
		if err != nil {
			return err
		}
	}
	m.Clock.Paused = true
	if ticks < 0 {
		t.goTo(m.Session().Now().Tick + int(ticks))
	}
	for range int(ticks) {
		m.Clock.Tick()
	}
	return nil
}

func (t *timeline) rewind(line command.Line) error {
	ticks, err := t.parseTicks(line.Args[0])
	if err == nil {
		t.goTo(t.m.Session().Now().Tick - ticks)
	}
	return err
}

func (t *timeline) seek(line command.Line) error {
	tick, err := t.parseTicks(line.Args[0])
	if err == nil {
		t.goTo(tick)
	}
	return err
}

func (t *timeline) goTo(tick int) {
	t.parts.reach(tick)
	t.m.Session().Seek(tick)
}

func (t *timeline) mark(command.Line) error {
	m := t.m
	if t.marked == noMark {
		m.Session().StopLoop()
		t.marked = m.Session().Now().Tick
		m.Say("the take starts here; %s ends it and loops it", m.Keymap.Label(keymap.Mark))
		return nil
	}
	now := m.Session().Now().Tick
	return t.loopStretch(min(t.marked, now), max(t.marked, now))
}

func (t *timeline) toggleLoop() error {
	m := t.m
	if m.Session().Looping() != nil {
		return m.run("loop", off)
	}
	return m.run("loop")
}

func (t *timeline) loop(line command.Line) error {
	m := t.m
	session, ticks := m.Session(), usualTakeSeconds*m.Clock.Hz
	switch {
	case line.Arg(0) == off:
		session.StopLoop()
		return nil
	case line.Arg(0) == again, line.Arg(0) == "" && t.justLooped():
		return t.looping(session.LoopAgain())
	case line.Arg(0) != "":
		asked, err := t.parseTicks(line.Args[0])
		if err != nil {
			return err
		}
		ticks = asked
	}
	if line.Arg(1) == "" {
		now := session.Present().Tick
		return t.loopStretch(max(0, now-ticks), now)
	}
	until, err := t.parseTicks(line.Args[1])
	if err != nil {
		return err
	}
	return t.loopStretch(ticks, until)
}

// justLooped reports whether the last loop ended only a moment ago, perhaps by a slip.
func (t *timeline) justLooped() bool {
	m := t.m
	const seconds = 3
	since := m.Session().Present().Tick - t.loopedAt
	return m.Session().HasTake() && since >= 0 && since < seconds*m.Clock.Hz
}

// tellCost follows input that goes into history, and says what that does to a loop, a replay or a pause.
func (t *timeline) tellCost(wasLooping bool) {
	m := t.m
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
func (t *timeline) looping(err error) error {
	m := t.m
	if err != nil {
		return err
	}
	t.marked = noMark
	t.loopedAt = m.Session().Present().Tick
	m.steering.latched = false
	m.Member.Controls.Stop()
	m.Say("looping %.1f s: retune to redraw the path; %s pins this tuning as A", m.Session().Looping().Seconds(), m.Keymap.Label(keymap.Pin))
	return nil
}

// loopStretch plays a stretch of history round and round, if it is within the workspace's bounds.
func (t *timeline) loopStretch(first, last int) error {
	if most := t.m.Workspace.Bounds.TakeTicks; most > 0 && last-first > most {
		return fmt.Errorf("on this server a take that loops is at most %d seconds long", most/t.m.Clock.Hz)
	}
	return t.looping(t.m.Session().Loop(first, last))
}

func (t *timeline) pause(command.Line) error {
	t.m.Clock.Paused = true
	return nil
}

func (t *timeline) resume(command.Line) error {
	t.m.Clock.Paused = false
	return nil
}

// Marked returns the tick where the take being marked starts.
func (m *Model) Marked() (tick int, marking bool) {
	return m.timeline.marked, m.timeline.marked != noMark
}
