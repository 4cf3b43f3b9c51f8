package model

import (
	"cmp"
	"errors"
	"fmt"

	"camtui/model/command"
	"camtui/model/scene"
)

// sceneFiles saves the scene, opens others, and asks before work is left behind.
type sceneFiles struct {
	m    *Model
	done bool // the person has quit
}

func (f *sceneFiles) save(line command.Line) error {
	m, d := f.m, f.m.Document
	err := d.save(line.Arg(0))
	if errors.Is(err, ErrChanged) {
		if err := m.reloader.reload(); err != nil {
			return err
		}
		if m.Dialog != nil { // the file's changes meet ours, which the user has to see before saving
			return fmt.Errorf("not saved: %w", ErrChanged)
		}
		err = d.save(line.Arg(0))
	}
	if err != nil {
		return err
	}
	m.note("save " + d.store.Label())
	if len(d.Work().Pinned) > 0 {
		m.Say("saved %s from B; A is kept, but not saved", d.store.Label())
	} else {
		m.Say("saved %s", d.store.Label())
	}
	return nil
}

// leave runs then, after asking what is to become of any unsaved work.
func (f *sceneFiles) leave(verb string, then func() error) error {
	m, work := f.m, f.m.Document.Work()
	if work.Empty() || m.Workspace.Shared() {
		return then()
	}
	dialog := &Dialog{Lines: listWork(work, command.Line.String), Choices: []Choice{{"esc", "stay", nil}}, leaving: true}
	if m.Workspace.options.Fleeting {
		dialog.Title = "This server keeps nothing for guests"
		dialog.Choices = append(dialog.Choices, Choice{"q", verb + "; these are printed when you leave", then})
	} else {
		dialog.Title = fmt.Sprintf("Save before you %s?", verb)
		dialog.Choices = append(dialog.Choices, f.saveChoices(work, then)...)
		dialog.Choices = append(dialog.Choices,
			Choice{"q", "keep for next time", then},
			Choice{"X", "discard", func() error {
				m.Document.discard()
				return then()
			}})
	}
	m.uncover()
	m.Dialog = dialog
	return nil
}

// saveChoices offers to save the tuning that has edits. If both have, it is B, and A stays in the journal.
func (f *sceneFiles) saveChoices(work Work, then func() error) []Choice {
	save := func() error { return f.m.submit("save", then) }
	switch {
	case len(work.Live) > 0 && len(work.Pinned) > 0:
		return []Choice{{"s", "save B, keep A", save}}
	case len(work.Live) > 0:
		return []Choice{{"s", "save", save}}
	case len(f.m.Session().Comparison.A().Edits) > 0:
		return []Choice{{"s", "save A", func() error {
			if err := f.m.run("swap"); err != nil {
				return err
			}
			return save()
		}}}
	}
	return nil
}

func (f *sceneFiles) quit(command.Line) error {
	finish := func() error {
		f.m.Jobs.Stop()
		f.done = true
		return nil
	}
	if dialog := f.m.Dialog; dialog != nil && dialog.leaving { // a second Ctrl+C; the journal keeps the edits
		return finish()
	}
	return f.leave("quit", finish)
}

var errRoomScene = errors.New("a room keeps its scene; start another room for another")

func (f *sceneFiles) open(line command.Line) error {
	m := f.m
	if m.Workspace.Shared() {
		return errRoomScene
	}
	store, err := m.Document.store.Open(line.Args[0])
	if err != nil {
		return err
	}
	return f.leave("switch", func() error {
		if err := m.Workspace.open(store); err != nil {
			return err
		}
		m.steering.letGo()
		m.join(m.Member.Name)
		m.Say("opened %s", store.Label())
		m.reloader.offer()
		return nil
	})
}

// names lists what can be opened by name.
func (f *sceneFiles) names() []string {
	if catalog, has := f.m.Document.store.(Catalog); has {
		return catalog.Scenes()
	}
	return scene.BuiltInNames()
}

func (f *sceneFiles) pick() error {
	m := f.m
	if m.Workspace.Shared() {
		return errRoomScene
	}
	summaries := map[string]string{}
	for _, builtIn := range scene.BuiltIns() {
		summaries[builtIn.Name] = builtIn.Summary
	}
	picker := &Picker{Title: "Open a scene", pick: func(name string) error { return m.run("open", name) }}
	for _, name := range f.names() {
		picker.items = append(picker.items, Item{Name: name, Help: cmp.Or(summaries[name], "Kept on this server")})
	}
	m.uncover()
	m.Picker = picker
	return nil
}
