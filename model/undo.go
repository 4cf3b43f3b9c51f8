package model

import (
	"fmt"
	"slices"
	"strings"

	"camtui/model/command"
	"camtui/model/scene"
)

// MaxUndo is how many edits can be taken back.
const MaxUndo = 10_000

// step is an edit as commands either way, so that taking it back leaves alone what a reload, or
// someone else in the room, has changed since.
type step struct {
	label       string
	forth, back []command.Line
	// The edits that began to wait with it, and those that ceased to.
	suspended, resumed []command.Line
	swapped            *scene.Scene // if it exchanged A and B, the origin of that comparison
	pinned             *scene.Scene // if it began a comparison, the same
}

func (s step) reversed() step {
	s.forth, s.back = s.back, s.forth
	s.suspended, s.resumed = s.resumed, s.suspended
	return s
}

// remember makes the way between two tunings a step to undo, if they differ.
func (e *editor) remember(before, next *scene.Scene, label string) bool {
	forth := scene.Diff(before, next)
	if len(forth) == 0 {
		return false
	}
	recent := e.done[max(0, len(e.done)+1-MaxUndo):]
	made := step{label: label, forth: forth.Lines(), back: scene.Diff(next, before).Lines()}
	e.done = e.m.Workspace.Bounds.affordable(append(recent, made))
	e.undone, e.nudging = nil, ""
	return true
}

// rememberWaiting adds to the last step how it changed the list of waiting edits.
func (e *editor) rememberWaiting(before, after []command.Line) {
	last := &e.done[len(e.done)-1]
	last.suspended = command.Without(after, before)
	last.resumed = command.Without(before, after)
}

func (e *editor) undo(command.Line) error { return e.takeBack("undo", &e.done, &e.undone) }

func (e *editor) redo(command.Line) error { return e.takeBack("redo", &e.undone, &e.done) }

// takeBack reverses the last step of one list, and puts its reverse on the other.
func (e *editor) takeBack(verb string, from, to *[]step) error {
	if len(*from) == 0 {
		return fmt.Errorf("nothing to %s", verb)
	}
	last := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	e.nudging = ""
	if err := e.reverse(verb, last); err != nil {
		return err
	}
	if verb == "undo" {
		e.unpinAfter(last)
	}
	*to = append(*to, last.reversed())
	e.m.note(verb + " " + last.label)
	e.m.Say("%s %s", verb, last.label)
	return nil
}

func (e *editor) reverse(verb string, s step) error {
	m := e.m
	if s.swapped != nil && s.swapped == m.Session().Comparison.Origin() {
		m.Document.swap() // each tuning takes along whatever others have done to it since
		return nil
	}
	lines := e.sparingOthers(s)
	if len(lines) == 0 {
		return fmt.Errorf("%s skips %s: someone has changed it since", verb, s.label)
	}
	next, err := e.edited(lines...)
	if err != nil {
		return fmt.Errorf("cannot %s %s any more, so it is skipped: %w", verb, s.label, err)
	}
	d := m.Document
	d.waiting = slices.Concat(s.resumed, command.Without(d.waiting, slices.Concat(s.suspended, s.resumed)))
	if s.swapped != nil { // of an A that is gone, so the tuning that gives way has nowhere to go
		d.setAside(command.Without(d.unsaved.Lines(), scene.Diff(d.saved, next).Lines()))
	}
	d.use(next)
	return nil
}

// sparingOthers returns the lines that reverse a step, except those that would undo what someone
// else in the room has done since.
func (e *editor) sparingOthers(s step) []command.Line {
	if !e.m.Workspace.Shared() {
		return s.back
	}
	now := e.m.Session().Scene()
	sets := slices.DeleteFunc(slices.Clone(s.forth), func(l command.Line) bool { return l.Name != "set" })
	again, _ := now.Merge(sets)
	theirs := map[string]bool{}
	for _, change := range scene.Diff(now, again) {
		theirs[change.Path] = true
	}
	return slices.DeleteFunc(slices.Clone(s.back), func(l command.Line) bool {
		switch l.Name {
		case "set":
			return theirs[l.Arg(0)]
		case "cancel", "remove-rig":
			return s.retunedSince(now, l.Arg(0))
		}
		return false
	})
}

// retunedSince reports whether a modifier or a rig is no longer as the step made it.
func (s step) retunedSince(now *scene.Scene, path string) bool {
	without, _ := now.Merge(s.back)
	asMade, _ := without.Merge(s.forth)
	return slices.ContainsFunc(scene.Diff(now, asMade), func(c scene.Change) bool { return strings.HasPrefix(c.Path, path+".") })
}
