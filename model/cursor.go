package model

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/internal/wording"
	"camtui/keymap"
	"camtui/model/command"
)

// cursor returns where the cursor is.
func (o *Outline) cursor() cursor { return o.cursorAt(o.Cursor) }

func (o *Outline) cursorAt(row Row) cursor {
	at := cursor{showsAll: o.ShowsAll}
	if len(o.Sections) > 0 {
		at.section = o.Sections[row.Section].Path
	}
	if o.Open >= 0 {
		at.open = o.Sections[o.Open].Path
	}
	switch {
	case row.Value == MoreRow:
		at.value = morePath
	case row.Value >= 0:
		at.value = o.Values[row.Value].Path
	}
	return at
}

// touch returns the outline, to work on.
func (in *inspector) touch() *Outline {
	o := in.m.Outline()
	in.place(o.Rig, o.cursor())
	return o
}

func (in *inspector) moveCursor(steps int) error {
	if o := in.touch(); len(o.Rows) > 0 {
		in.place(o.Rig, o.cursorAt(after(o.Rows, o.Cursor, steps)))
	}
	return nil
}

// moveTo puts the cursor on a value, if the open section has it.
func (in *inspector) moveTo(path string) {
	o := in.m.Outline()
	if value := slices.IndexFunc(o.Values, func(v Value) bool { return v.Path == path }); value >= 0 {
		in.place(o.Rig, o.cursorAt(Row{o.Open, value}))
	}
}

func (in *inspector) moveSection(steps int) error {
	if o := in.touch(); len(o.Sections) > 0 {
		next := (o.Cursor.Section + steps + len(o.Sections)) % len(o.Sections)
		in.place(o.Rig, opened(&o.Sections[next]))
	}
	return nil
}

// unfold opens or closes what the cursor is on: a section, or the rest of its values.
func (in *inspector) unfold(open bool) {
	switch o := in.touch(); {
	case o.Cursor.Value == MoreRow:
		in.showAll(open)
	case open && len(o.Sections) > 0:
		in.place(o.Rig, opened(&o.Sections[o.Cursor.Section]))
	default:
		in.place(o.Rig, cursor{section: o.cursor().section})
	}
}

func (in *inspector) showAll(all bool) {
	o := in.touch()
	at := o.cursorAt(Row{o.Open, MoreRow})
	at.showsAll = all
	in.place(o.Rig, at)
}

// more is the command that shows or hides the rest of the open section's values.
func (in *inspector) more(line command.Line) error {
	all, err := wording.ParseFlag(line.Args[0])
	if err != nil {
		return err
	}
	if o := in.m.Outline(); o.Main == len(o.Values) {
		return errors.New("nothing that is open has more values")
	}
	in.showAll(all)
	return nil
}

func (in *inspector) nudgeSelected(notches int) error {
	if value := in.touch().Selected(); value != nil {
		return in.m.run("nudge", value.Path, strconv.Itoa(notches))
	}
	in.unfold(notches > 0)
	return nil
}

func (in *inspector) enterSelected() error {
	o := in.touch()
	switch value := o.Selected(); {
	case value != nil:
		in.m.ask("set "+command.Word(value.Path), command.Word(value.Text))
	case o.Cursor.Value == MoreRow:
		in.unfold(!o.ShowsAll)
	default:
		in.unfold(o.Open != o.Cursor.Section)
	}
	return nil
}

func (in *inspector) resetSelected(to string) error {
	value := in.touch().Selected()
	if value == nil {
		return errors.New("select a value first")
	}
	return in.m.run("reset", value.Path, to)
}

func (in *inspector) selectedModifier() (*Section, error) {
	if section := in.touch().Modifier(); section != nil {
		return section, nil
	}
	return nil, fmt.Errorf("select a modifier first, with %s", in.m.Keymap.Label(keymap.Up, keymap.Down))
}

func (in *inspector) cancelSelected() error {
	section, err := in.selectedModifier()
	if err != nil {
		return err
	}
	o := *in.m.Outline()
	err = in.m.run("cancel", section.Path)
	if err == nil && o.Cursor.Section > 0 {
		in.place(o.Rig, opened(&o.Sections[o.Cursor.Section-1]))
	}
	return err
}

func (in *inspector) bypassSelected() error {
	section, err := in.selectedModifier()
	if err != nil {
		return err
	}
	return in.m.run("bypass", section.Path, onOff(!section.Entry.Bypassed))
}

// moveSelected takes a modifier past its neighbour.
func (in *inspector) moveSelected(steps int) error {
	m := in.m
	section, err := in.selectedModifier()
	if err != nil {
		return err
	}
	o := m.Outline()
	at := func(i int) (camera.Position, bool) {
		if i < 0 || i >= len(o.Sections) || o.Sections[i].Entry == nil {
			return camera.FirstPosition(), false
		}
		return o.Sections[i].Entry.Position, true
	}
	neighbour, found := at(o.Cursor.Section + steps)
	beyond, hasBeyond := at(o.Cursor.Section + 2*steps)
	switch {
	case !found || neighbour.IsFirst():
		return fmt.Errorf("%s can go no further that way", section.Name)
	case steps > 0 && !hasBeyond:
		return m.run("move", section.Path, neighbour.Next().String())
	case steps > 0:
		return m.run("move", section.Path, camera.Between(neighbour, beyond).String())
	}
	// A move lands last among ties, so to get ahead of a tied neighbour it must pass them all.
	for i := o.Cursor.Section - 2; beyond.Compare(neighbour) == 0; i-- {
		beyond, _ = at(i)
	}
	return m.run("move", section.Path, camera.Between(beyond, neighbour).String())
}

func freeName(base string, taken func(string) bool) string {
	name := base
	for n := 2; taken(name); n++ {
		name = base + strconv.Itoa(n)
	}
	return name
}

func (in *inspector) promptCopy() error {
	m := in.m
	rig, setup := in.touch().Rig, m.Session().Scene().Camera
	if setup.Rig(rig) == nil {
		return fmt.Errorf("only a rig can be copied; %s picks one", m.Keymap.Label(keymap.NextRig))
	}
	m.ask("copy-rig "+command.Word(rig), command.Word(freeName(rig, func(name string) bool { return setup.Rig(name) != nil })))
	return nil
}

func (in *inspector) cycleRig(steps int) error {
	m := in.m
	return m.run("edit", after(stackNames(m.Session().Scene()), m.Outline().Rig, steps))
}

func (in *inspector) editStack(line command.Line) error {
	m := in.m
	s, name := m.Session().Scene(), line.Args[0]
	if s.Camera.Rig(name) == nil && name+"." == SceneStack {
		name = SceneStack
	}
	if !slices.Contains(stackNames(s), name) {
		return wording.Unknown("rig", name, stackNames(s))
	}
	in.show(name)
	if m.Holding() != "" && s.Camera.Rig(name) != nil {
		return m.run("hold", name)
	}
	return nil
}

// selectPath puts the cursor on a value, or opens or closes a section.
func (in *inspector) selectPath(line command.Line) error {
	s, path := in.m.Session().Scene(), line.Args[0]
	head, _, _ := strings.Cut(path, ".")
	for _, rig := range []string{head, SceneStack} {
		for _, section := range sections(s, rig) {
			if o := in.m.Outline(); section.Path == path {
				wasOpen := o.Rig == rig && o.cursor().open == path
				in.place(rig, cursor{section: path})
				in.unfold(!wasOpen)
				return nil
			}
			for _, value := range valuesOf(&section, nil) {
				isPart := strings.HasPrefix(value.Path, path+".") && section.Path != head
				if value.Path == path || isPart {
					in.place(rig, cursor{open: section.Path, section: section.Path, value: value.Path})
					return nil
				}
			}
		}
	}
	if _, err := s.Param(path); err != nil {
		return err
	}
	return fmt.Errorf("the stack panel has no row %s", wording.Quote(path))
}
