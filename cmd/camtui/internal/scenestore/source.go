// Package scenestore keeps scenes: it reads and saves their files, journals unsaved edits, and watches
// for changes. [Files] is the store of a local scene, and [Served] that of a server's visitor, whose
// edits are kept in a [Collection]. [Source] is the part that needs no files.
package scenestore

import (
	"fmt"
	"strings"

	"camtui/internal/wording"
	"camtui/model/command"
	"camtui/model/scene"
)

// Source is a scene together with the text that gives it.
type Source struct {
	Text  []byte
	Scene *scene.Scene
}

// Read returns the source in a scene file, or one that is made for a bare level.
func Read(file string, data []byte, read scene.ReadFile) (Source, error) {
	if scene.IsLevel(file) {
		made, text, err := scene.FromLevel(file, data, read)
		return Source{text, made}, err
	}
	parsed, err := scene.Parse(file, data, read)
	return Source{data, parsed}, err
}

// BuiltIn returns a scene of the gallery, by its name in any letter case; "" is the default.
func BuiltIn(name string) (Source, error) {
	found, err := findBuiltIn(name)
	if err != nil {
		return Source{}, err
	}
	return Read(found.Name, found.Text, nil)
}

func findBuiltIn(name string) (scene.BuiltIn, error) {
	for _, b := range scene.BuiltIns() {
		if strings.EqualFold(b.Name, name) || name == "" && b.Name == scene.DefaultName {
			return b, nil
		}
	}
	return scene.BuiltIn{}, wording.Unknown("scene", name, scene.BuiltInNames())
}

// Edited returns the source after some edits, as it would be kept in a file. It refuses text that
// would not read back as the edited scene.
func (s Source) Edited(edits []command.Line, file string, read scene.ReadFile) (Source, error) {
	edited, err := s.Scene.Edit(edits...)
	if err != nil {
		return Source{}, err
	}
	text, err := scene.Rewrite(s.Text, s.Scene, edited)
	if err != nil {
		return Source{}, err
	}
	reread, err := scene.Parse(file, text, read)
	if err != nil {
		return Source{}, fmt.Errorf("the saved file would not open: %w", err)
	}
	if lost := scene.Diff(reread, edited); len(lost) > 0 {
		return Source{}, fmt.Errorf("the saved file would lack this edit: %s", lost[0].Line)
	}
	edited.Name = reread.Name // Edit gave a copy that nothing else holds yet
	return Source{text, edited}, nil
}
