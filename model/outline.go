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
	Values   []Value      // of the open section
	Curve    camera.Curve // of the open section's dampings
	Section  int          // the one that the cursor is in
	Value    int          // the cursor's index in Values, or -1 when it is on the section's own row
}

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
	if o.Value < 0 {
		return nil
	}
	return &o.Values[o.Value]
}

// Modifier returns the section that the cursor is in if it is a modifier, or nil.
func (o *Outline) Modifier() *Section {
	if len(o.Sections) == 0 || o.Sections[o.Section].Entry == nil {
		return nil
	}
	return &o.Sections[o.Section]
}

// cursor is a place in one rig's outline. It holds paths, so it outlives edits and reloads.
type cursor struct {
	open, section, value string
}

// inspector is the stack panel: a cursor for each rig, the keys that act at it, and the outline as it
// was last worked out.
type inspector struct {
	m       *Model
	rig     string // "" follows the shot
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
	in.rig = rig
	in.cursors[rig] = at
}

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
	rig := cmp.Or(in.rig, m.Member.Viewer().Shot().Name, s.Camera.Rigs[0].Name)
	if in.builtFrom == (outlineKey{s, saved, rig, in.cursors[rig]}) {
		return &in.built
	}
	if !slices.Contains(stackNames(s), rig) {
		in.rig = ""
		rig = s.Camera.Rigs[0].Name
	}
	in.builtFrom = outlineKey{s, saved, rig, in.cursors[rig]}
	in.built = buildOutline(s, saved, rig, in.cursors[rig])
	return &in.built
}

func buildOutline(s, file *scene.Scene, rig string, at cursor) Outline {
	outline := Outline{Rig: rig, Sections: sections(s, rig), Open: -1, Value: -1}
	find := func(path string) int {
		return slices.IndexFunc(outline.Sections, func(s Section) bool { return s.Path == path })
	}
	if len(outline.Sections) == 0 {
		return outline
	}
	if find(at.section) < 0 { // start on the first modifier that does more than the lens
		first := slices.IndexFunc(outline.Sections, func(s Section) bool { return s.Entry != nil && !s.Entry.Position.IsFirst() })
		at = opened(&outline.Sections[max(0, first)])
	}
	outline.Section = find(at.section)
	outline.Open = find(at.open)
	if outline.Open >= 0 {
		outline.Values = valuesOf(&outline.Sections[outline.Open], file)
		outline.Value = slices.IndexFunc(outline.Values, func(v Value) bool { return v.Path == at.value })
		if curve := outline.Curve.Param(); outline.Selected() != nil && !strings.HasPrefix(outline.Selected().Key, "collision") {
			for _, value := range outline.Values {
				if value.Key == curve.Key {
					_ = curve.Set(value.Text) // it was read from a curve
				}
			}
		}
	}
	return outline
}

func stackNames(s *scene.Scene) []string {
	return append(s.Camera.RigNames(), camera.FinalName, SceneStack)
}

func sections(s *scene.Scene, name string) []Section {
	if name == SceneStack {
		return sceneSections(s)
	}
	rig, err := s.Stack(name)
	if err != nil {
		return nil
	}
	var list []Section
	entries := rig.Stack.Entries()
	for i := range entries {
		described := camera.Describe(entries[i].Modifier)
		section := settingsSection(name+"."+entries[i].Name, entries[i].Name, described.Help, func() []param.Param { return described.Params })
		section.Kind, section.Sets = described.Kind, described.Sets
		section.Entry = &entries[i]
		list = append(list, section)
	}
	if name == camera.FinalName {
		return list
	}
	return append(list, Section{Path: name, Name: "blend and flags", Help: "How the shot blends to this rig, and what it tells the game",
		groups: func() []scene.Group {
			return scene.RigGroups(rig)
		}})
}

func sceneSections(s *scene.Scene) []Section {
	list := []Section{settingsSection(scene.BlendName, scene.BlendName, "How the shot changes, unless a preset, a rig or a pair says otherwise", s.Camera.Blend.Params)}
	for i := range s.Entities {
		list = append(list, settingsSection(s.Entities[i].Name, s.Entities[i].Name, "The size and the speeds of a character", s.Entities[i].Params))
	}
	return list
}

func settingsSection(path, name, help string, params func() []param.Param) Section {
	return Section{Path: path, Name: name, Help: help, groups: func() []scene.Group { return []scene.Group{{Path: path, Params: params()}} }}
}

// valuesOf lists a section's rows, one for each axis of a vector, and marks those that differ from
// the file's.
func valuesOf(section *Section, file *scene.Scene) []Value {
	var rows []Value
	for _, group := range section.groups() {
		for _, whole := range group.Params {
			for _, p := range whole.Parts() {
				row := Value{Param: p, Path: group.Path + "." + p.Key, Text: p.String()}
				row.Label = strings.TrimPrefix(row.Path, section.Path+".")
				if file != nil {
					saved, err := file.Param(row.Path)
					row.Edited = err == nil && saved.String() != row.Text
				}
				rows = append(rows, row)
			}
		}
	}
	return rows
}
