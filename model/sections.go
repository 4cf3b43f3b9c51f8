package model

import (
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/model/scene"
)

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

// valuesOf lists a section's rows, the main ones first and one for each axis of a vector, and marks
// those that differ from the file's.
func valuesOf(section *Section, file *scene.Scene) []Value {
	var main, rest []Value
	for _, group := range section.groups() {
		for _, whole := range group.Params {
			for _, p := range whole.Parts() {
				row := Value{Param: p, Path: group.Path + "." + p.Key, Text: p.String()}
				row.Label = strings.TrimPrefix(row.Path, section.Path+".")
				if file != nil {
					saved, err := file.Param(row.Path)
					row.Edited = err == nil && saved.String() != row.Text
				}
				if p.Main {
					main = append(main, row)
				} else {
					rest = append(rest, row)
				}
			}
		}
	}
	return append(main, rest...)
}
