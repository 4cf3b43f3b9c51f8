package model

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"camtui/model/check"
	"camtui/model/command"
)

// Looping returns the index of the moment that is looping, or -1.
func (c *Checks) Looping() int {
	if c.Verdict == nil {
		return -1
	}
	return slices.IndexFunc(c.Verdict.Clips, func(clip check.Clip) bool { return c.m.Session().Loops(clip.Take) })
}

// insideTake reports whether what loops is a moment of a take, which there is a way back to.
func (c *Checks) insideTake() bool {
	return c.m.Session().Loops(c.looped) && c.Verdict.trial.take != nil && c.m.Member.Drives()
}

func (c *Checks) moment(line command.Line) error {
	m := c.m
	switch {
	case c.Verdict == nil:
		return c.errUnchecked()
	case len(c.Verdict.Clips) == 0:
		return errors.New("the check found no moment worth a look")
	}
	number, err := strconv.Atoi(line.Args[0])
	if err != nil || number < 1 || number > len(c.Verdict.Clips) {
		return fmt.Errorf("the moments are numbered 1 to %d", len(c.Verdict.Clips))
	}
	clip := &c.Verdict.Clips[number-1]
	m.Session().LoopTake(clip.Take)
	_ = m.timeline.looping(nil)
	c.Selected, c.looped = number-1, clip.Take
	c.focused = false
	c.open()
	c.pointAt(&clip.Moment)
	m.Say("looping moment %d, %s: %s", number, clip.What, clip.Cause)
	return nil
}

// pointAt opens the modifier that a moment blames in the stack panel, or else shows its rig.
func (c *Checks) pointAt(moment *check.Moment) {
	m := c.m
	s := m.Session().Scene()
	if s.Camera.Rig(moment.Rig) != nil {
		m.inspector.rig = moment.Rig
	}
	onIt := m.Outline().Selected() != nil && strings.HasPrefix(m.Outline().Selected().Path, moment.Cause+".")
	if !onIt {
		m.inspector.reveal(s, moment.Cause)
	}
}

// step loops a moment some places from the one that loops. If none does, it is the selected one.
func (c *Checks) step(places int) error {
	next := c.Selected
	if c.Looping() >= 0 {
		count := len(c.Verdict.Clips)
		next = (c.Looping() + places + count) % count
	}
	return c.m.run("moment", strconv.Itoa(next+1))
}
