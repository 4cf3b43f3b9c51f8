package model

import (
	"errors"
	"fmt"

	"camtui/keymap"
	"camtui/model/command"
	"camtui/model/scene"
)

func (m *Model) save(line command.Line) error {
	err := m.Stage.save(line.Arg(0))
	if errors.Is(err, ErrChanged) {
		// The file's changes come in first. If they meet ours, the user has to see that before saving.
		if err = m.reload(); err == nil && m.Dialog != nil {
			return fmt.Errorf("not saved: %w", ErrChanged)
		} else if err == nil {
			err = m.Stage.save(line.Arg(0))
		}
	}
	if err != nil {
		return err
	}
	m.Session().Note(m.Seat.Name, "save "+m.Stage.store.Label(), false)
	m.Say("saved %s", m.Stage.store.Label())
	return nil
}

func (m *Model) reload() error {
	clashed, failed, err := m.Stage.reload()
	if err != nil {
		return err
	}
	m.Session().Note("", "reload "+m.Stage.store.Label(), false)
	m.Say("reloaded %s", m.Stage.store.Label())
	m.reconcile("The file and the screen have both changed", clashed, failed)
	return nil
}

// reconcile tells of edits that met a change in the file, and lets the file win where it can.
func (m *Model) reconcile(title string, clashed, failed scene.Changes) {
	if len(clashed)+len(failed) == 0 {
		return
	}
	dialog := &Dialog{Title: title, Choices: []Choice{{Key: "enter", Label: "keep the screen's"}}}
	var files []command.Line
	for _, change := range clashed {
		dialog.Lines = append(dialog.Lines, fmt.Sprintf("%s: %s in the file, %s here", change.Path, change.Was, change.Now))
		files = append(files, command.New("set", change.Path, change.Was))
	}
	for _, change := range failed {
		dialog.Lines = append(dialog.Lines, "no longer applies: "+change.Line.String())
		m.Session().Note("", "dropped: "+change.Line.String(), false)
		m.history = append(m.history, change.Line.String())
	}
	if len(failed) > 0 {
		dialog.Lines = append(dialog.Lines, "", "Those are in the log, and in the : line's history.")
	}
	if len(files) == 0 {
		dialog.Choices[0].Label = "go on"
	} else {
		dialog.Choices = append(dialog.Choices, Choice{"f", "take the file's", func() error { return m.apply(files, "take the file's values") }})
	}
	m.Dialog = dialog // over a : line that is being typed, which stays
	m.letGo()
}

// apply makes some edits as one step.
func (m *Model) apply(lines []command.Line, label string) error {
	next, err := m.Session().Scene().Edit(lines...)
	if err == nil && m.commit(next, label) {
		m.Session().Note(m.Seat.Name, label, false)
	}
	return err
}

// OfferRecovery asks whether to bring back the edits that an earlier run left unsaved, if any.
func (m *Model) OfferRecovery() {
	lines := m.Stage.store.Recover()
	if len(lines) == 0 {
		return
	}
	m.uncover()
	m.Stage.offered = true
	m.Dialog = &Dialog{Title: "Unsaved edits from last time", Choices: []Choice{
		{"enter", "restore", func() error { m.restore(lines); return nil }},
		{"X", "discard", func() error { m.restore(nil); return nil }},
	}}
	for _, line := range lines {
		m.Dialog.Lines = append(m.Dialog.Lines, line.String())
	}
}

// Recover brings back those edits without asking.
func (m *Model) Recover() {
	if lines := m.Stage.store.Recover(); len(lines) > 0 {
		m.restore(lines)
	}
}

func (m *Model) restore(lines []command.Line) {
	changes := make(scene.Changes, len(lines))
	for i, line := range lines {
		changes[i].Line = line
	}
	next, _, failed := m.Session().Scene().Merge(changes)
	if m.Stage.offered = false; m.commit(next, "restore") {
		m.Say("restored your unsaved edits; %s takes them back", m.Keymap.Label(keymap.Undo))
	} else {
		m.Stage.journal()
	}
	m.reconcile("The file has changed since those edits", nil, failed)
}

// leave runs then, after asking what is to become of any unsaved edits.
func (m *Model) leave(verb string, then func() error) error {
	if len(m.Stage.unsaved) == 0 || m.Stage.Shared() {
		return then()
	}
	m.uncover()
	m.Dialog = &Dialog{Title: fmt.Sprintf("Save before you %s?", verb), leaving: true, Choices: []Choice{
		{"esc", "stay", nil},
		{"s", "save", func() error {
			if err := m.submit("save"); err != nil || len(m.Stage.unsaved) > 0 {
				return err
			}
			return then()
		}},
		{"q", "keep for next time", then},
		{"X", "discard", func() error { m.Stage.use(m.Stage.saved.Succeeding(m.Session().Scene())); return then() }},
	}}
	if m.Stage.options.Fleeting {
		m.Dialog.Title = "This server keeps nothing for guests"
		m.Dialog.Choices = []Choice{{"esc", "stay", nil}, {"q", verb + "; these are printed when you leave", then}}
	}
	for _, change := range m.Stage.unsaved {
		m.Dialog.Lines = append(m.Dialog.Lines, change.Line.String())
	}
	return nil
}

func (m *Model) quit(command.Line) error {
	if m.Dialog != nil && m.Dialog.leaving { // a second Ctrl+C; the journal keeps the edits
		m.done = true
		return nil
	}
	return m.leave("quit", func() error { m.done = true; return nil })
}

func (m *Model) open(line command.Line) error {
	if m.Stage.Shared() {
		return errors.New("a room keeps its scene; start another room for another")
	}
	store, err := m.Stage.store.Open(line.Args[0])
	if err != nil {
		return err
	}
	return m.leave("switch", func() error {
		if err := m.Stage.open(store); err != nil {
			return err
		}
		m.letGo()
		m.Seat = m.Session().Join(m.Seat.Name)
		m.outline, m.undo, m.marked, m.latched = outliner{}, undoStack{}, noMark, false
		m.Say("opened %s", store.Label())
		m.OfferRecovery()
		return nil
	})
}

func (m *Model) pickScene() error {
	picker := &Picker{Title: "Open a scene", pick: func(name string) error { return m.run("open", name) }}
	for _, builtIn := range scene.BuiltIns() {
		picker.items = append(picker.items, Item{builtIn.Name, builtIn.Summary})
	}
	m.uncover()
	m.Picker = picker
	return nil
}
