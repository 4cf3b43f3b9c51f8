package model

import (
	"cmp"
	"fmt"

	"camtui/keymap"
	"camtui/model/command"
	"camtui/model/scene"
)

// dispute is how a file and the screen disagree. It lasts until its dialog is answered, however
// often the file changes meanwhile.
type dispute struct {
	base   *scene.Scene // the file when they last agreed
	failed []command.Line
}

// reload brings in the file's changes as one step to undo.
func (m *Model) reload() error {
	before, d := m.Session().Scene(), dispute{base: m.Workspace.saved}
	failed, err := m.Workspace.reload()
	if err != nil {
		return err
	}
	if m.Dialog != nil && m.Dialog.dispute != nil {
		d, m.Dialog = *m.Dialog.dispute, nil
	}
	m.remember(before, m.Session().Scene(), "reload")
	m.Session().Note("", "reload "+m.Workspace.store.Label(), false)
	m.Say("reloaded %s", m.Workspace.store.Label())
	m.reconcile("The file and the screen have both changed", d, failed)
	return nil
}

// reconcile tells of edits that met a change in the file, and offers to let the file win.
func (m *Model) reconcile(title string, d dispute, failed []command.Line) {
	for _, edit := range failed {
		m.Session().Note("", "dropped: "+edit.String(), false)
		m.history = append(m.history, edit.String())
	}
	d.failed = append(d.failed, failed...)
	overruled := m.Session().Scene().Overruled(d.base, m.Workspace.saved)
	if len(overruled)+len(d.failed) == 0 {
		return
	}
	dialog := &Dialog{Title: title, Choices: []Choice{{Key: "enter", Label: "go on"}}, dispute: &d}
	for _, change := range overruled {
		dialog.Lines = append(dialog.Lines, fmt.Sprintf("%s: %s in the file, %s here", change.Path, cmp.Or(change.Now, "gone"), cmp.Or(change.Was, "gone")))
	}
	for _, edit := range d.failed {
		dialog.Lines = append(dialog.Lines, "no longer applies: "+edit.String())
	}
	if len(d.failed) > 0 {
		dialog.Lines = append(dialog.Lines, "", "Those are in the log, and in the : line's history.")
	}
	if len(overruled) > 0 {
		dialog.Choices = []Choice{{"enter", "keep the screen's", nil}, {"f", "take the file's", func() error {
			next, err := m.Workspace.edited(overruled.Lines()...)
			if err == nil {
				m.commit(next, "take the file's values")
			}
			return err
		}}}
	}
	m.Dialog = dialog // over a : line that is being typed, which stays
	m.letGo()
}

// OfferRecovery asks whether to bring back the edits that an earlier run left unsaved, if any.
func (m *Model) OfferRecovery() {
	edits := m.Workspace.store.Recover()
	if len(edits) == 0 {
		return
	}
	m.uncover()
	m.Workspace.offered = true
	m.Dialog = &Dialog{Title: "Unsaved edits from last time", Choices: []Choice{
		{"enter", "restore", func() error { m.restore(edits); return nil }},
		{"X", "discard", func() error { m.restore(nil); return nil }},
	}}
	for _, edit := range edits {
		line := edit.String()
		if p, err := m.Workspace.saved.Param(edit.Arg(0)); err == nil { // the file may have changed since
			line += " (now " + p.String() + ")"
		}
		m.Dialog.Lines = append(m.Dialog.Lines, line)
	}
}

// Recover brings back those edits without asking.
func (m *Model) Recover() {
	if edits := m.Workspace.store.Recover(); len(edits) > 0 {
		m.restore(edits)
	}
}

func (m *Model) restore(edits []command.Line) {
	next, failed := m.Session().Scene().Merge(edits)
	m.Workspace.offered = false
	switch {
	case m.Workspace.Shared(): // they are everyone's, so not for whoever comes first to undo
		m.Workspace.use(next)
		m.Say("restored the room's unsaved edits")
	case m.commit(next, "restore"):
		m.Say("restored your unsaved edits; %s takes them back", m.Keymap.Label(keymap.Undo))
	default:
		m.Workspace.journal()
	}
	m.reconcile("The file has changed since those edits", dispute{base: m.Workspace.saved}, failed)
}
