package taperun

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/internal/wording"
	"camtui/keymap"
	"camtui/keymap/tape"
	"camtui/model"
	"camtui/model/command"
)

// waiting is what a condition keeps between looks.
type waiting struct {
	pattern *regexp.Regexp
	since   time.Duration
}

// step does the next part of a step that takes no time, and says how much must pass after it.
func (p *Player) step(s tape.Step) (err error) {
	m, done := p.Model(), true
	p.at, p.mustSucceed = s.Pos, false
	if m.Done() {
		return p.afterQuit(s)
	}
	switch op := s.Op.(type) {
	case tape.Keys:
		taps := op.Count * len(op.Keys)
		done = p.part+1 >= taps
		if taps > 0 {
			err = p.sendKey(keymap.Stroke{Key: op.Keys[p.part%len(op.Keys)]})
			p.idle, p.runsClock = op.Delay, true
		}
	case tape.Stroke:
		err = p.sendKey(keymap.Stroke(op))
	case tape.Paste:
		m.Update(tea.PasteMsg{Content: string(op)})
		err = p.countWork()
	case tape.Sleep:
		p.idle, p.runsClock = time.Duration(op), true
	case tape.Ticks:
		done = p.part+1 >= int(op)
		if op > 0 {
			p.tick(true)
		}
	case tape.Do:
		err = p.do(string(op))
	case tape.Reload:
		m.Document.Replace(p.reloads[op])
	case tape.Caption:
		p.caption = string(op)
	case tape.Hidden:
		err = p.hide(bool(op))
	case tape.Screenshot:
		err = p.screenshot(string(op))
	case tape.Expect:
		err = p.expect(op.Condition)
	case tape.Wait:
		done, err = p.wait(op)
	}
	p.part++
	if done {
		p.next, p.part = p.next+1, 0
	}
	return err
}

// afterQuit skips a step, unless that would let a check pass unseen.
func (p *Player) afterQuit(s tape.Step) error {
	switch s.Op.(type) {
	case tape.Expect, tape.Wait:
		return problem(s.Pos, errors.New("the tape has quit before this check"))
	}
	p.next, p.part = p.next+1, 0
	return nil
}

func (p *Player) sendKey(stroke keymap.Stroke) error {
	if !p.hidden || stroke.Phase != keymap.Tap {
		p.pressed.note(stroke, p.Model().Covered(), p.shown)
	}
	p.Model().Key(stroke)
	return p.countWork()
}

// tick takes one tick's time, and leaves alone the part of a tick that Sleeps have built up.
func (p *Player) tick(evenPaused bool) {
	clock := p.Model().Clock
	if !clock.Paused || evenPaused {
		clock.Tick()
	}
	p.idle, p.runsClock = time.Second<<clock.Slowed/time.Duration(clock.Hz), false
}

func (p *Player) do(text string) error {
	m := p.Model()
	if err := m.Do(text); err != nil {
		return problem(p.at, err)
	}
	line, _ := command.Parse(text)
	p.mustSucceed = model.StartsJob(line)
	// A command cannot answer "Save before you leave?", so it leaves without saving.
	if m.Dialog != nil && (line.Name == "open" || line.Name == "quit") {
		m.Key(keymap.Stroke{Key: "q"})
	}
	return p.countWork()
}

// evaluate reports whether a condition holds, and what there is instead.
func (p *Player) evaluate(c tape.Condition) (holds bool, actual string, err error) {
	if c.Field != tape.Screen {
		actual, err = p.Model().Value(c.Field)
		if err != nil {
			return false, "", problem(p.at, err)
		}
		return c.Holds(actual), actual, nil
	}
	if p.part == 0 {
		p.waiting.pattern, err = c.Regexp()
		if err != nil {
			return false, "", problem(p.at, err)
		}
	}
	actual = p.draw().String()
	return p.waiting.pattern.MatchString(actual), actual, p.countWork()
}

func (p *Player) expect(c tape.Condition) error {
	holds, actual, err := p.evaluate(c)
	if holds {
		p.result.Passed++
	} else if err == nil {
		p.noteFailure(c, "", actual)
		p.stopped = len(p.failures) == MaxFailures
	}
	return err
}

func (p *Player) wait(w tape.Wait) (done bool, err error) {
	if p.part == 0 {
		p.waiting.since = p.result.Length
	}
	holds, actual, err := p.evaluate(w.Condition)
	switch waited := p.result.Length - p.waiting.since; {
	case err != nil:
	case holds:
		p.result.Passed++
	case waited+time.Duration(p.part) >= w.Timeout: // each tick's time was rounded down by under 1 ns
		p.noteFailure(w.Condition, fmt.Sprintf(" in %v", w.Timeout), actual)
		p.stopped = true
	default:
		p.tick(false)
		p.planned += p.idle
	}
	return holds, err
}

func (p *Player) noteFailure(c tape.Condition, when, actual string) {
	if c.Field == tape.Screen {
		actual = "this screen:\n    " + strings.ReplaceAll(actual, "\n", "\n    ")
	} else {
		actual = cmp.Or(wording.Printable(actual), `""`)
	}
	p.failures = append(p.failures, Failure{p.at, p.Model().Member.Sample().Time, c.String() + when, actual})
}
