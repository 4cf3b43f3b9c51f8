package model

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/keymap"
	"camtui/model/command"
)

// cursor returns where the cursor is.
func (o *Outline) cursor() cursor {
	var at cursor
	if len(o.Sections) > 0 {
		at.section = o.Sections[o.Section].Path
	}
	if o.Open >= 0 {
		at.open = o.Sections[o.Open].Path
	}
	if value := o.Selected(); value != nil {
		at.value = value.Path
	}
	return at
}

// touch returns the outline, and keeps the panel on its rig: a change of shot must not put
// another rig under the arrows.
func (in *inspector) touch() *Outline {
	o := in.m.Outline()
	in.place(o.Rig, o.cursor())
	return o
}

func (in *inspector) moveCursor(steps int) error {
	o := in.touch()
	here := o.cursor()
	var rows []cursor
	for i, section := range o.Sections {
		rows = append(rows, cursor{here.open, section.Path, ""})
		for j := 0; i == o.Open && j < len(o.Values); j++ {
			rows = append(rows, cursor{here.open, section.Path, o.Values[j].Path})
		}
	}
	if len(rows) > 0 {
		in.place(o.Rig, after(rows, here, steps))
	}
	return nil
}

func (in *inspector) moveSection(steps int) error {
	if o := in.touch(); len(o.Sections) > 0 {
		in.place(o.Rig, opened(&o.Sections[(o.Section+steps+len(o.Sections))%len(o.Sections)]))
	}
	return nil
}

func (in *inspector) openSection(open bool) {
	if o := in.touch(); open && len(o.Sections) > 0 {
		in.place(o.Rig, opened(&o.Sections[o.Section]))
	} else {
		in.place(o.Rig, cursor{section: o.cursor().section})
	}
}

func (in *inspector) nudgeSelected(notches int) error {
	if value := in.touch().Selected(); value != nil {
		return in.m.run("nudge", value.Path, strconv.Itoa(notches))
	}
	in.openSection(notches > 0)
	return nil
}

func (in *inspector) enterSelected() error {
	o := in.touch()
	if value := o.Selected(); value != nil {
		in.m.ask("set "+command.Word(value.Path), command.Word(value.Text))
	} else {
		in.openSection(o.Open != o.Section)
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
	if err == nil && o.Section > 0 {
		in.place(o.Rig, opened(&o.Sections[o.Section-1]))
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
	neighbour, found := at(o.Section + steps)
	beyond, hasBeyond := at(o.Section + 2*steps)
	switch {
	case !found || neighbour.IsFirst():
		return fmt.Errorf("%s can go no further that way", section.Name)
	case steps > 0 && !hasBeyond:
		return m.run("move", section.Path, neighbour.Next().String())
	case steps > 0:
		return m.run("move", section.Path, camera.Between(neighbour, beyond).String())
	}
	// A move lands last among ties, so to get ahead of a tied neighbour it must pass them all.
	for i := o.Section - 2; beyond.Compare(neighbour) == 0; i-- {
		beyond, _ = at(i)
	}
	return m.run("move", section.Path, camera.Between(beyond, neighbour).String())
}

func (in *inspector) pickModifier() error {
	m := in.m
	o := in.touch()
	rig, err := m.Session().Scene().Stack(o.Rig)
	if err != nil {
		return fmt.Errorf("modifiers go in a rig; %s picks one", m.Keymap.Label(keymap.NextRig))
	}
	picker := &Picker{Title: "Add to " + rig.Name, pick: func(kind string) error {
		name := freeName(kind, func(name string) bool { _, taken := rig.Stack.Find(name); return taken })
		return m.run("add", rig.Name+"."+name, kind)
	}}
	for _, kind := range modifier.All() {
		described := kind.Describe()
		picker.items = append(picker.items, Item{described.Kind, described.Help})
	}
	m.uncover()
	m.Picker = picker
	return nil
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
		return param.Unknown("rig", name, stackNames(s))
	}
	in.rig = name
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
				in.openSection(!wasOpen)
				return nil
			}
			for _, value := range valuesOf(&section, nil) {
				isPart := strings.HasPrefix(value.Path, path+".") && section.Path != head
				if value.Path == path || isPart {
					in.place(rig, cursor{section.Path, section.Path, value.Path})
					return nil
				}
			}
		}
	}
	if _, err := s.Param(path); err != nil {
		return err
	}
	return fmt.Errorf("the stack panel has no row %s", param.Quote(path))
}
