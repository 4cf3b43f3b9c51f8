package model

import (
	"fmt"

	"camtui/model/command"
	"camtui/model/scene"
)

// MaxUndo is how many edits can be taken back.
const MaxUndo = 10_000

// undoStack holds one person's edits as commands either way, so that taking one back leaves alone
// what a reload, or someone else in the room, has changed since.
type undoStack struct {
	done, undone []step
	nudging      string // the path of a run of nudges that the last step is open for
}

type step struct {
	label       string
	forth, back []command.Line
	swaps       bool // it exchanged A and B
}

func (u *undoStack) push(s step) {
	u.done, u.undone, u.nudging = append(u.done[max(0, len(u.done)+1-MaxUndo):], s), nil, ""
}

func (u *undoStack) back(m *Model) error {
	return u.move(m, "undo", &u.done, &u.undone, func(s step) []command.Line { return s.back })
}

func (u *undoStack) forth(m *Model) error {
	return u.move(m, "redo", &u.undone, &u.done, func(s step) []command.Line { return s.forth })
}

func (u *undoStack) move(m *Model, verb string, from, to *[]step, lines func(step) []command.Line) error {
	if len(*from) == 0 {
		return fmt.Errorf("nothing to %s", verb)
	}
	last := (*from)[len(*from)-1]
	*from, u.nudging = (*from)[:len(*from)-1], ""
	before := m.Session().Scene()
	next, err := m.Stage.edited(lines(last)...)
	if err != nil {
		return fmt.Errorf("cannot %s %s any more, so it is skipped: %w", verb, last.label, err)
	}
	*to = append(*to, last)
	if last.swaps && m.Session().Pinned() != nil {
		m.Stage.exchange(before)
	}
	m.Stage.use(next)
	m.Session().Note(m.Seat.Name, verb+" "+last.label, false)
	m.Say("%s %s", verb, last.label)
	return nil
}

// commit makes a tuning the current one, as one step to undo. It reports whether anything differs.
func (m *Model) commit(next *scene.Scene, label string) bool {
	if !m.remember(m.Session().Scene(), next, label) {
		return false
	}
	m.Stage.use(next)
	return true
}

// remember makes the way between two tunings a step to undo, if they differ.
func (m *Model) remember(before, next *scene.Scene, label string) bool {
	forth := scene.Diff(before, next)
	if len(forth) == 0 {
		return false
	}
	m.undo.push(step{label: label, forth: forth.Lines(), back: scene.Diff(next, before).Lines()})
	m.undo.done = m.Stage.Bounds.affordable(m.undo.done)
	return true
}
