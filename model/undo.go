package model

import (
	"fmt"
	"slices"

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
	return u.move(m, "undo", &u.done, &u.undone, func(s step) (_, _ []command.Line) { return s.back, s.forth })
}

func (u *undoStack) forth(m *Model) error {
	return u.move(m, "redo", &u.undone, &u.done, func(s step) (_, _ []command.Line) { return s.forth, s.back })
}

func (u *undoStack) move(m *Model, verb string, from, to *[]step, ways func(step) (lines, made []command.Line)) error {
	if len(*from) == 0 {
		return fmt.Errorf("nothing to %s", verb)
	}
	last := (*from)[len(*from)-1]
	*from, u.nudging = (*from)[:len(*from)-1], ""
	lines := m.Workspace.sparingOthers(ways(last))
	if len(lines) == 0 {
		return fmt.Errorf("%s skips %s: someone has changed it since", verb, last.label)
	}
	next, err := m.Workspace.edited(lines...)
	if err != nil {
		return fmt.Errorf("cannot %s %s any more, so it is skipped: %w", verb, last.label, err)
	}
	*to = append(*to, last)
	if last.swaps && m.Session().Comparison.Pinned() != nil {
		m.Workspace.exchange(next)
	}
	m.Workspace.use(next)
	m.Session().Note(m.Member.Name, verb+" "+last.label, false)
	m.Say("%s %s", verb, last.label)
	return nil
}

// sparingOthers returns the lines that reverse what was made, except those for a value that someone
// else in the room has set since.
func (s *Workspace) sparingOthers(lines, made []command.Line) []command.Line {
	if !s.Shared() {
		return lines
	}
	now := s.Session.Scene()
	again, _ := now.Merge(slices.DeleteFunc(slices.Clone(made), func(l command.Line) bool { return l.Name != "set" }))
	theirs := map[string]bool{}
	for _, change := range scene.Diff(now, again) {
		theirs[change.Line.Arg(0)] = true
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l command.Line) bool { return l.Name == "set" && theirs[l.Arg(0)] })
}

// commit makes a tuning the current one, as one step to undo. It reports whether anything differs.
func (m *Model) commit(next *scene.Scene, label string) bool {
	if !m.remember(m.Session().Scene(), next, label) {
		return false
	}
	m.Workspace.use(next)
	return true
}

// remember makes the way between two tunings a step to undo, if they differ.
func (m *Model) remember(before, next *scene.Scene, label string) bool {
	forth := scene.Diff(before, next)
	if len(forth) == 0 {
		return false
	}
	m.undo.push(step{label: label, forth: forth.Lines(), back: scene.Diff(next, before).Lines()})
	m.undo.done = m.Workspace.Bounds.affordable(m.undo.done)
	return true
}
