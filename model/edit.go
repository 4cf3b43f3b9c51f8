package model

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"camtui/camera/param"
	"camtui/internal/wording"
	"camtui/keymap"
	"camtui/model/command"
	"camtui/model/scene"
)

// editor is one person's edits to the tuning, and their steps to undo.
type editor struct {
	m            *Model
	done, undone []step
	nudging      string // the path of a run of nudges that the last step is open for
}

// edited returns the tuning after some edits, if that is within the workspace's bounds.
func (e *editor) edited(lines ...command.Line) (*scene.Scene, error) {
	before := e.m.Session().Scene()
	next, err := before.Edit(lines...)
	if err != nil {
		return nil, err
	}
	return next, e.m.Workspace.Bounds.admit(before, next)
}

// commit makes a tuning the live one, as one step to undo. It reports whether anything differs.
func (e *editor) commit(next *scene.Scene, label string) bool {
	if !e.remember(e.m.Session().Scene(), next, label) {
		return false
	}
	d := e.m.Document
	waiting := scene.NotSuperseded(d.waiting, e.done[len(e.done)-1].forth)
	e.rememberWaiting(d.waiting, waiting)
	d.waiting = waiting
	d.use(next)
	return true
}

func (e *editor) edit(line command.Line) error {
	m := e.m
	next, err := e.edited(line)
	if err != nil {
		return err
	}
	if e.commit(next, line.String()) {
		m.note(line.String())
	}
	m.Say("%s", line)
	switch line.Name {
	case "add":
		m.inspector.reveal(next, line.Args[0])
	case "copy-rig":
		m.inspector.show(line.Args[1])
	case "cancel":
		m.Say("%s; %s brings it back", line, m.Keymap.Label(keymap.Undo))
	}
	return nil
}

// nudge retunes a value. A run of nudges to one value is one step to undo.
func (e *editor) nudge(line command.Line) error {
	m := e.m
	path, current := line.Args[0], m.Session().Scene()
	notches, err := param.Range{Min: -1e6, Max: 1e6}.Parse(line.Args[1])
	if err != nil {
		return err
	}
	text, err := nudged(current, path, int(math.Round(notches)))
	if err != nil {
		return err
	}
	set := command.New("set", path, text)
	next, err := current.Edit(set)
	if err != nil {
		return err
	}
	m.inspector.moveTo(path) // the wheel brings the cursor along
	continues := e.nudging == path
	if continues { // unless someone else has set the value meanwhile, which undo must stop at
		run := e.done[len(e.done)-1]
		continues = len(e.sparingOthers(run)) > 0
	}
	if !e.commit(next, set.String()) {
		return nil
	}
	if n := len(e.done); continues {
		e.done[n-1].back = e.done[n-2].back
		e.done = append(e.done[:n-2], e.done[n-1])
	}
	e.nudging = path
	m.Session().Note(m.Member.Name, set.String(), continues)
	return nil
}

func nudged(s *scene.Scene, path string, notches int) (string, error) {
	p, err := s.Param(path)
	if err != nil {
		return "", err
	}
	listOfOne := p.Type == param.EntitiesType && !strings.Contains(p.String(), ",")
	if p.Type == param.EntityType || listOfOne {
		return after(s.TargetNames(), p.String(), max(-1, min(1, notches))), nil
	}
	text, hasNext := p.Nudged(notches)
	if !hasNext {
		return "", errors.New("this value has no next one; press enter to type it")
	}
	return text, nil
}

func (e *editor) reset(line command.Line) error {
	m := e.m
	path := line.Args[0]
	text, err := m.Session().Scene().Default(path)
	if err != nil {
		return err
	}
	switch line.Arg(1) {
	case "default":
	case "file", "":
		// A modifier that is not in the file yet has only its defaults to go back to.
		if saved, err := m.Document.saved.Param(path); err == nil {
			text = saved.String()
		}
	default:
		return wording.Unknown("value to go back to", line.Arg(1), []string{"file", "default"})
	}
	return m.run("set", path, text)
}

func (e *editor) pin(line command.Line) error {
	m, keep := e.m, line.Arg(0) == ""
	if !keep && line.Arg(0) != off {
		return errors.New("usage: pin [off]")
	}
	displaced, err := m.Document.pin(keep)
	switch {
	case len(displaced) > 0:
		m.Say("set aside %s that only the old A had; see :waiting", wording.Count(len(displaced), "edit"))
	case keep && err == nil:
		m.Say("pinned as A. What you tune now is B; %s swaps them", m.Keymap.Label(keymap.Swap))
	}
	return err
}

func (e *editor) swap(command.Line) error {
	m, before := e.m, e.m.Session().Scene()
	comparison := &m.Session().Comparison
	if comparison.AgainstGame() {
		return fmt.Errorf("the game's camera cannot be tuned; %s pins the current tuning as A instead", m.Keymap.Label(keymap.Pin))
	}
	if comparison.Pinned() == nil {
		return fmt.Errorf("nothing is pinned; %s pins the current tuning as A", m.Keymap.Label(keymap.Pin))
	}
	m.Document.swap()
	if e.remember(before, m.Session().Scene(), "swap") {
		e.done[len(e.done)-1].swapped = comparison.Origin()
		m.note("swap A and B")
	}
	m.Say("swapped A and B")
	return nil
}
