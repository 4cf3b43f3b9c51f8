package model

import (
	"cmp"
	"fmt"
	"slices"

	"camtui/internal/wording"
	"camtui/keymap"
	"camtui/model/command"
	"camtui/model/scene"
)

// reloader brings in what was done elsewhere: changes to the file, and an earlier run's edits.
type reloader struct{ m *Model }

// conflict is how a file and the screen disagree. It lasts until its dialog is answered, however
// often the file changes meanwhile.
type conflict struct {
	base    *scene.Scene // the file when they last agreed
	waiting []Waiting    // what did not fit it
}

// reload brings in the file's changes as one step to undo.
func (r *reloader) reload() error {
	m, before := r.m, r.m.Session().Scene()
	waiting := m.Document.waiting
	since := conflict{base: m.Document.saved, waiting: m.Document.Waiting()}
	if err := m.Document.reload(); err != nil {
		return err
	}
	if m.editor.remember(before, m.Session().Scene(), "reload") {
		m.editor.rememberWaiting(waiting, m.Document.waiting)
	}
	m.Session().Note("", "reload "+m.Document.store.Label(), false)
	m.Say("reloaded %s", m.Document.store.Label())
	if back := len(since.waiting) - len(m.Document.Waiting()); back > 0 {
		m.Say("reloaded %s, and applied %s that had been waiting", m.Document.store.Label(), wording.Count(back, "edit"))
	}
	if m.Dialog != nil && m.Dialog.conflict != nil {
		since = *m.Dialog.conflict
		m.Dialog = nil
	}
	r.report("The file and the screen have both changed", since)
	return nil
}

// report tells of edits that met a change in the file, and offers to let the file win.
func (r *reloader) report(title string, since conflict) {
	m := r.m
	// What had been waiting was made against an older file than base, so base says nothing about it.
	waited, waitedAt := map[string]bool{}, map[string]bool{}
	for _, w := range since.waiting {
		waited[w.Edit.String()] = true
		waitedAt[w.Edit.Arg(0)] = true
	}
	overruled := m.Session().Scene().Overruled(since.base, m.Document.saved)
	overruled = slices.DeleteFunc(overruled, func(c scene.Change) bool { return waitedAt[c.Path] })

	dialog := &Dialog{Title: title, Choices: []Choice{{Key: "enter", Label: "go on"}}, conflict: &since}
	for _, change := range overruled {
		inFile, here := cmp.Or(change.Now, "gone"), cmp.Or(change.Was, "gone")
		dialog.Lines = append(dialog.Lines, fmt.Sprintf("%s: %s in the file, %s here", change.Path, inFile, here))
	}
	for _, w := range m.Document.Waiting() {
		if line := "no longer applies: " + w.Edit.String(); !waited[w.Edit.String()] && w.Reason != SetAside {
			waited[w.Edit.String()] = true
			dialog.Lines = append(dialog.Lines, line)
		}
	}
	if len(dialog.Lines) == 0 {
		return
	}
	if len(dialog.Lines) > len(overruled) {
		dialog.Lines = append(dialog.Lines, "", "Those are kept, and apply again once they fit. See :waiting.")
	}
	if len(overruled) > 0 {
		dialog.Choices = []Choice{
			{"enter", "keep the screen's", nil},
			{"f", "take the file's", func() error { return r.takeFiles(overruled) }},
		}
	}
	m.Dialog = dialog // over a : line that is being typed, which stays
	m.steering.letGo()
}

func (r *reloader) takeFiles(overruled scene.Changes) error {
	next, err := r.m.editor.edited(overruled.Lines()...)
	if err == nil {
		r.m.editor.commit(next, "take the file's values")
	}
	return err
}

// offer asks whether to bring back the edits that an earlier run left unsaved, if any.
func (r *reloader) offer() {
	m, d := r.m, r.m.Document
	work := d.store.Recover()
	if work.Empty() {
		r.reportUnfit()
		return
	}
	d.offered = work
	m.uncover()
	m.Dialog = &Dialog{Title: "Unsaved edits from last time", Choices: []Choice{
		{"enter", "restore", func() error {
			r.restore(work)
			return nil
		}},
		{"X", "discard", func() error {
			r.discard(work)
			return nil
		}},
	}}
	m.Dialog.Lines = listWork(work, func(edit command.Line) string {
		if p, err := d.saved.Param(edit.Arg(0)); err == nil { // the file may have changed since
			return edit.String() + " (now " + p.String() + ")"
		}
		return edit.String()
	})
}

func (r *reloader) discard(work Work) {
	d := r.m.Document
	d.offered = Work{}
	d.aside = command.Without(d.aside, work.All())
	d.journal()
	r.reportUnfit()
}

func (r *reloader) restore(work Work) {
	m := r.m
	next := m.Document.restore(work)
	switch {
	case work.Empty():
	case m.Workspace.Shared(): // they are everyone's, so not for whoever comes first to undo
		m.Document.use(next)
		m.Say("restored the room's unsaved edits")
	case m.editor.remember(m.Session().Scene(), next, "restore"):
		m.Document.use(next)
		m.Say("restored your unsaved edits; %s takes them back", m.Keymap.Label(keymap.Undo))
	default:
		m.Document.journal()
	}
	r.reportUnfit()
}

func (r *reloader) reportUnfit() {
	r.report("The file has changed since those edits", conflict{base: r.m.Document.saved})
}

// listWork gives a dialog a line for each edit, and says whose it is.
func listWork(work Work, describe func(command.Line) string) (lines []string) {
	add := func(label string, edits []command.Line) {
		for _, edit := range edits {
			lines = append(lines, label+describe(edit))
		}
	}
	if len(work.Pinned) > 0 {
		add("B: ", work.Live)
		add("A: ", work.Pinned)
	} else {
		add("", work.Live)
	}
	add("waiting: ", slices.Concat(work.Waiting, work.Aside))
	return lines
}
