package model

import (
	"camtui/keymap"
	"camtui/model/command"
	"camtui/model/scene"
)

// tryAsB makes some edits as one step to undo. The tuning so far becomes A, unless there is one.
func (e *editor) tryAsB(edits []command.Line, label string) error {
	m := e.m
	next, err := e.edited(edits...)
	if err != nil {
		return err
	}
	if len(scene.Diff(m.Session().Scene(), next)) == 0 {
		m.Say("the tuning has those values already")
		return nil
	}
	comparison := &m.Session().Comparison
	pins := comparison.Pinned() == nil && !comparison.AgainstGame()
	if pins {
		if _, err := m.Document.pin(true); err != nil {
			return err
		}
	}
	e.commit(next, label)
	if pins {
		e.done[len(e.done)-1].pinned = comparison.Origin()
	}
	m.note(label)
	m.Say("tried as B: %s; %s takes it back", label, m.Keymap.Label(keymap.Undo))
	return nil
}

// unpinAfter ends the comparison that a step began, once undoing it has left A and B the same.
func (e *editor) unpinAfter(undone step) {
	comparison := &e.m.Session().Comparison
	began := undone.pinned != nil && undone.pinned == comparison.Origin()
	if began && !comparison.Swapped() && len(comparison.Differences()) == 0 {
		_, _ = e.m.Document.pin(false) // it fails only if A has edits of its own, and then A stays
	}
}
