package model

import (
	"cmp"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/model/scene"
)

// SceneStack is what the stack panel calls the settings that belong to no rig. No rig can have
// this name.
const SceneStack = "scene."

// Outline is the stack panel's content: the sections of one rig, of which one may be open.
type Outline struct {
	Rig      string
	Sections []Section
	Open     int          // an index in Sections, or -1
	Values   []Value      // of the open section, the main ones first
	Main     int          // how many of them are
	ShowsAll bool         // the rest are on show too
	Curve    camera.Curve // of the open section's dampings
	Rows     []Row        // all that is on show, from the top
	Cursor   Row
}

// Row is a line of the stack panel.
type Row struct {
	Section int
	Value   int // an index in Values, or SectionRow or MoreRow
}

// The rows that are no value.
const (
	SectionRow = -1 // the section's own
	MoreRow    = -2 // under the main values; it shows and hides the rest
)

// Section is a modifier, or some settings that are not one.
type Section struct {
	Path, Name string
	Kind, Help string
	Entry      *camera.Entry // nil for settings
	Sets       camera.Channels

	groups func() []scene.Group
}

// Value is a row that can be retuned.
type Value struct {
	param.Param
	Path, Label string
	Text        string
	Edited      bool // it differs from the file's
}

// Selected returns the value under the cursor, or nil.
func (o *Outline) Selected() *Value {
	if o.Cursor.Value < 0 {
		return nil
	}
	return &o.Values[o.Cursor.Value]
}

// Modifier returns the section that the cursor is in if it is a modifier, or nil.
func (o *Outline) Modifier() *Section {
	if len(o.Sections) == 0 || o.Sections[o.Cursor.Section].Entry == nil {
		return nil
	}
	return &o.Sections[o.Cursor.Section]
}

// cursor is a place in one rig's outline. It holds paths, so it outlives edits and reloads.
type cursor struct {
	open, section string
	value         string // a path, morePath, or "" for the section's own row
	showsAll      bool
}

// morePath stands for the [MoreRow]. Every real path has a dot.
const morePath = "more"

// inspector is the stack panel: a cursor for each rig, the keys that act at it, and the outline as it
// was last worked out.
type inspector struct {
	m       *Model
	rig     string // only what this person does changes it, never the simulation
	touched bool   // they have been at work on that rig
	cursors map[string]cursor

	built     Outline
	builtFrom outlineKey
}

// outlineKey is all that an outline depends on.
type outlineKey struct {
	scene, saved *scene.Scene
	rig          string
	at           cursor
}

func (in *inspector) place(rig string, at cursor) {
	if in.cursors == nil {
		in.cursors = map[string]cursor{}
	}
	in.show(rig)
	in.cursors[rig] = at
}

// show puts a rig in the panel, to work on.
func (in *inspector) show(rig string) {
	in.rig = rig
	in.touched = true
}

// follow puts the rig that has the shot in the panel, if one has.
func (in *inspector) follow(shot string) {
	in.rig = cmp.Or(shot, in.rig)
	in.touched = false
}

// Tuning reports whether the person has been at work on the rig in the stack panel.
func (m *Model) Tuning() bool { return m.inspector.touched }

// reveal opens a modifier with the cursor on its first value.
func (in *inspector) reveal(s *scene.Scene, path string) {
	rig, _, _ := strings.Cut(path, ".")
	for _, section := range sections(s, rig) {
		if section.Path == path {
			in.place(rig, opened(&section))
		}
	}
}

func opened(section *Section) cursor {
	at := cursor{open: section.Path, section: section.Path}
	if rows := valuesOf(section, nil); len(rows) > 0 {
		at.value = rows[0].Path
	}
	return at
}

// Outline returns the stack panel's content, to read.
func (m *Model) Outline() *Outline {
	s, saved := m.Session().Scene(), m.Document.saved
	in := &m.inspector
	rig := in.rig
	if in.builtFrom == (outlineKey{s, saved, rig, in.cursors[rig]}) {
		return &in.built
	}
	if !slices.Contains(stackNames(s), rig) {
		rig = s.Camera.Rigs[0].Name
		in.follow(rig)
	}
	in.builtFrom = outlineKey{s, saved, rig, in.cursors[rig]}
	in.built = buildOutline(s, saved, rig, in.cursors[rig])
	return &in.built
}

func buildOutline(s, file *scene.Scene, rig string, at cursor) Outline {
	o := Outline{Rig: rig, Sections: sections(s, rig), Open: -1, Cursor: Row{Value: SectionRow}}
	find := func(path string) int {
		return slices.IndexFunc(o.Sections, func(s Section) bool { return s.Path == path })
	}
	if len(o.Sections) == 0 {
		return o
	}
	if find(at.section) < 0 { // start on the first modifier that does more than the lens
		first := slices.IndexFunc(o.Sections, func(s Section) bool { return s.Entry != nil && !s.Entry.Position.IsFirst() })
		at = opened(&o.Sections[max(0, first)])
	}
	o.Cursor.Section = find(at.section)
	o.Open = find(at.open)
	if o.Open >= 0 {
		o.fillOpen(file, at)
	}
	o.listRows()
	return o
}

// fillOpen works out the values of the open section, and which of them the cursor is on.
func (o *Outline) fillOpen(file *scene.Scene, at cursor) {
	o.Values = valuesOf(&o.Sections[o.Open], file)
	o.Main = countMain(o.Values)
	o.Cursor.Value = slices.IndexFunc(o.Values, func(v Value) bool { return v.Path == at.value })
	o.ShowsAll = at.showsAll || o.Cursor.Value >= o.Main
	if at.value == morePath && o.Main < len(o.Values) {
		o.Cursor.Value = MoreRow
	}
	if selected := o.Selected(); selected == nil || strings.HasPrefix(selected.Key, "collision") {
		return
	}
	curve := o.Curve.Param()
	for _, value := range o.Values {
		if value.Key == curve.Key {
			_ = curve.Set(value.Text) // it was read from a curve
		}
	}
}

func (o *Outline) listRows() {
	for section := range o.Sections {
		o.Rows = append(o.Rows, Row{section, SectionRow})
		if section != o.Open {
			continue
		}
		for value := range o.Values {
			if value == o.Main {
				o.Rows = append(o.Rows, Row{section, MoreRow})
			}
			if value < o.Main || o.ShowsAll {
				o.Rows = append(o.Rows, Row{section, value})
			}
		}
	}
}

// countMain says how many values to show first. Where none is declared as main, the first few are;
// and one or two are not worth a row that hides them.
func countMain(values []Value) int {
	const undeclared, fewestHidden = 4, 3
	count := slices.IndexFunc(values, func(v Value) bool { return !v.Main })
	if count == 0 {
		count = undeclared
	}
	if count < 0 || len(values)-count < fewestHidden {
		return len(values)
	}
	return count
}
