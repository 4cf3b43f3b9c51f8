package model

import (
	"cmp"
	"errors"
	"fmt"

	"camtui/model/command"
	"camtui/model/scene"
)

func (m *Model) save(line command.Line) error {
	err := m.Workspace.save(line.Arg(0))
	if errors.Is(err, ErrChanged) {
		// The file's changes come in first. If they meet ours, the user has to see that before saving.
		if err = m.reload(); err == nil && m.Dialog != nil {
			return fmt.Errorf("not saved: %w", ErrChanged)
		} else if err == nil {
			err = m.Workspace.save(line.Arg(0))
		}
	}
	if err != nil {
		return err
	}
	m.Session().Note(m.Member.Name, "save "+m.Workspace.store.Label(), false)
	m.Say("saved %s", m.Workspace.store.Label())
	return nil
}

// leave runs then, after asking what is to become of any unsaved edits.
func (m *Model) leave(verb string, then func() error) error {
	if len(m.Document.AtStake()) == 0 || m.Workspace.Shared() {
		return then()
	}
	if len(m.Workspace.unsaved) == 0 { // the work is in the pinned tuning
		if err := m.run("swap"); err != nil {
			return err
		}
	}
	m.uncover()
	m.Dialog = &Dialog{Title: fmt.Sprintf("Save before you %s?", verb), leaving: true, Choices: []Choice{
		{"esc", "stay", nil},
		{"s", "save", func() error { return m.submit("save", then) }},
		{"q", "keep for next time", func() error {
			m.Workspace.glanced = nil // what the dialog lists is what is kept
			m.Workspace.journal()
			return then()
		}},
		{"X", "discard", func() error {
			m.Session().Comparison.Pin(nil)
			m.Workspace.use(m.Workspace.saved.Succeeding(m.Session().Scene()))
			return then()
		}},
	}}
	if m.Workspace.options.Fleeting {
		m.Dialog.Title = "This server keeps nothing for guests"
		m.Dialog.Choices = []Choice{{"esc", "stay", nil}, {"q", verb + "; these are printed when you leave", then}}
	}
	for _, change := range m.Workspace.unsaved {
		m.Dialog.Lines = append(m.Dialog.Lines, change.Line.String())
	}
	if m.Session().Comparison.Swapped() {
		m.Dialog.Lines = append([]string{"A and B are swapped. This is B; what you tuned last is A, and is not kept."}, m.Dialog.Lines...)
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

var errRoomScene = errors.New("a room keeps its scene; start another room for another")

func (m *Model) open(line command.Line) error {
	if m.Workspace.Shared() {
		return errRoomScene
	}
	store, err := m.Workspace.store.Open(line.Args[0])
	if err != nil {
		return err
	}
	return m.leave("switch", func() error {
		if err := m.Workspace.open(store); err != nil {
			return err
		}
		m.letGo()
		m.Member = m.Session().Members.Join(m.Member.Name)
		m.outline, m.undo, m.marked, m.latched = outliner{}, undoStack{}, noMark, false
		m.Say("opened %s", store.Label())
		m.OfferRecovery()
		return nil
	})
}

// sceneNames lists what can be opened by name.
func (m *Model) sceneNames() []string {
	if catalog, has := m.Workspace.store.(Catalog); has {
		return catalog.Scenes()
	}
	return scene.BuiltInNames()
}

func (m *Model) pickScene() error {
	if m.Workspace.Shared() {
		return errRoomScene
	}
	summaries := map[string]string{}
	for _, builtIn := range scene.BuiltIns() {
		summaries[builtIn.Name] = builtIn.Summary
	}
	picker := &Picker{Title: "Open a scene", pick: func(name string) error { return m.run("open", name) }}
	for _, name := range m.sceneNames() {
		picker.items = append(picker.items, Item{name, cmp.Or(summaries[name], "Kept on this server")})
	}
	m.uncover()
	m.Picker = picker
	return nil
}
