package model

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"camtui/keymap"
	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/sim"
)

// Checks is the check panel: one person's latest check and search, and their place in the list of
// worst moments.
type Checks struct {
	Verdict *Verdict // nil until a check has ended
	Answer  *Answer  // of a search since then, if any
	// Selected is an index in the verdict's moments.
	Selected int

	m       *Model
	focused bool
	looped  *sim.Take // the last moment to loop, which may be of an earlier verdict
}

func (c *Checks) check(line command.Line) error {
	m := c.m
	args, err := parseTrial(line, trialArgs{seed: 1})
	if err == nil && args.again && c.Verdict != nil {
		last := c.Verdict.trial.args
		last.recorded = last.recorded && m.Session().Looping() != nil
		last.roam = false
		args, err = parseTrial(line, last)
	}
	if err != nil {
		return err
	}
	take := m.Session().Looping()
	if m.Session().Loops(c.looped) { // a moment stands for what it was found in
		take = c.Verdict.trial.take
	}
	t, err := m.newTrial(args, take)
	if err != nil {
		return err
	}
	c.startCheck(t)
	return nil
}

func (c *Checks) startCheck(t *trial) {
	c.open()
	c.focused = true
	c.m.Jobs.start("check", "checking "+t.subject(), func(ctx context.Context, progress check.Progress) (arrival, error) {
		verdict, err := t.check(ctx, progress)
		arrive := func() error {
			c.show(verdict)
			return nil
		}
		return arrive, err
	})
}

func (c *Checks) show(v *Verdict) {
	m := c.m
	c.Verdict, c.Selected = v, 0
	c.Answer = nil
	switch {
	case len(v.Failures) == 0:
		m.Say("checked %s: %s", v.Subject, v.Summary(v.Roam))
	case c.Focused():
		m.Say("checked %s: %s; %s loops the worst moment", v.Subject, v.Tally(), m.Keymap.Label(keymap.Enter))
	default:
		m.Say("checked %s: %s; %s loops the worst moment", v.Subject, v.Tally(), m.Keymap.Label(keymap.NextMoment))
	}
}

func (c *Checks) errUnchecked() error {
	return fmt.Errorf("nothing has been checked; %s checks the camera", c.m.Keymap.Label(keymap.Check))
}

// open brings the panel into view.
func (c *Checks) open() {
	screen := &c.m.Screen
	screen.Pane = CheckPanel
	if screen.Filled != CheckPanel {
		screen.Filled = NoPanel
	}
}

// Used reports whether the panel has anything to show.
func (c *Checks) Used() bool { return c.Verdict != nil || c.Answer != nil || c.m.Jobs.Busy() }

// Shown reports whether the panel is in view.
func (c *Checks) Shown() bool {
	screen := &c.m.Screen
	return screen.Filled == CheckPanel || screen.Pane == CheckPanel
}

// Focused reports whether the keys that select and enter go to the list, and not to the stack.
func (c *Checks) Focused() bool {
	hasMoments := c.Verdict != nil && len(c.Verdict.Clips) > 0
	return c.focused && c.Shown() && hasMoments
}

// sharingKeys lets the list take its turn at the keys of the stack panel.
func (c *Checks) sharingKeys(actions map[keymap.Action]func() error) map[keymap.Action]func() error {
	for action, usual := range actions {
		actions[action] = func() error {
			if own := c.action(action); own != nil {
				return own()
			}
			return usual()
		}
	}
	return actions
}

// action returns what a key does while the list has the focus, or nil. The other keys of the stack
// panel take the focus back.
func (c *Checks) action(action keymap.Action) func() error {
	move := func(places int) func() error {
		return func() error {
			count := len(c.Verdict.Clips)
			c.Selected = (c.Selected + places + count) % count
			return nil
		}
	}
	switch {
	case !c.Focused():
	case action == keymap.Up:
		return move(-1)
	case action == keymap.Down:
		return move(1)
	case action == keymap.Enter:
		return func() error { return c.m.run("moment", strconv.Itoa(c.Selected+1)) }
	}
	ofStack := []keymap.Action{
		keymap.Up, keymap.Down, keymap.SectionUp, keymap.SectionDown, keymap.Less, keymap.More, keymap.MuchLess, keymap.MuchMore,
		keymap.Enter, keymap.Add, keymap.NextRig, keymap.PreviousRig,
	}
	c.focused = c.focused && !slices.Contains(ofStack, action)
	return nil
}

// toggle is the key that starts a check like the last one, and stops one that is running.
func (c *Checks) toggle() error {
	if c.m.Jobs.doing("check") {
		return c.m.run("stop")
	}
	return c.m.run("check", again)
}

// hints adds the keys of the panel that matter now.
func (c *Checks) hints(add func(when bool, label string, actions ...keymap.Action)) {
	add(c.m.Jobs.Busy(), "stop", keymap.Back)
	add(!c.m.Jobs.Busy() && c.insideTake(), "whole take", keymap.Back)
	add(c.Focused(), "loop moment", keymap.Enter)
	add(c.Looping() >= 0, "moment", keymap.PreviousMoment, keymap.NextMoment)
	add(c.Looping() >= 0 && c.m.Outline().Selected() != nil, "search", keymap.Tune)
}
