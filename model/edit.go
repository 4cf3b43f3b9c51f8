package model

import (
	"errors"
	"math"
	"slices"
	"strings"

	"camtui/camera/param"
	"camtui/keymap"
	"camtui/model/command"
	"camtui/model/scene"
)

func (m *Model) edit(line command.Line) error {
	next, err := m.Workspace.edited(line)
	if err != nil {
		return err
	}
	if m.commit(next, line.String()) {
		m.Session().Note(m.Member.Name, line.String(), false)
	}
	m.Say("%s", line)
	switch line.Name {
	case "add":
		m.outline.reveal(next, line.Args[0])
	case "copy-rig":
		m.outline.rig = line.Args[1]
	case "cancel":
		m.Say("%s; %s brings it back", line, m.Keymap.Label(keymap.Undo))
	}
	return nil
}

// nudge retunes a value. A run of nudges to one value is one step to undo.
func (m *Model) nudge(line command.Line) error {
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
	if o := m.Outline(); slices.ContainsFunc(o.Values, func(v Value) bool { return v.Path == path }) {
		m.outline.place(o.Rig, cursor{o.cursor().open, o.cursor().open, path}) // the wheel brings the cursor along
	}
	continues := m.undo.nudging == path
	if continues { // unless someone else has set the value meanwhile, which undo must stop at
		run := m.undo.done[len(m.undo.done)-1]
		continues = len(m.Workspace.sparingOthers(run.back, run.forth)) > 0
	}
	if !m.commit(next, set.String()) {
		return nil
	}
	if n := len(m.undo.done); continues {
		m.undo.done[n-1].back = m.undo.done[n-2].back
		m.undo.done = append(m.undo.done[:n-2], m.undo.done[n-1])
	}
	m.undo.nudging = path
	m.Session().Note(m.Member.Name, set.String(), continues)
	return nil
}

func nudged(s *scene.Scene, path string, notches int) (string, error) {
	p, err := s.Param(path)
	if err != nil {
		return "", err
	}
	if p.Type == param.EntityType || p.Type == param.EntitiesType && !strings.Contains(p.String(), ",") {
		return after(s.TargetNames(), p.String(), max(-1, min(1, notches))), nil
	}
	text, hasNext := p.Nudged(notches)
	if !hasNext {
		return "", errors.New("this value has no next one; press enter to type it")
	}
	return text, nil
}

func (m *Model) reset(line command.Line) error {
	path := line.Args[0]
	text, err := m.Session().Scene().Default(path)
	if err != nil {
		return err
	}
	switch line.Arg(1) {
	case "default":
	case "file", "":
		// A modifier that is not in the file yet has only its defaults to go back to.
		if saved, err := m.Workspace.saved.Param(path); err == nil {
			text = saved.String()
		}
	default:
		return param.Unknown("value to go back to", line.Arg(1), []string{"file", "default"})
	}
	return m.run("set", path, text)
}
