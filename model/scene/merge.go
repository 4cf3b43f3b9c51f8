package scene

import (
	"slices"
	"strings"

	"camtui/model/command"
)

// Merge makes as many of some edits as it can, and returns the rest.
func (s *Scene) Merge(edits []command.Line) (merged *Scene, failed []command.Line) {
	if merged, err := s.Edit(edits...); err == nil {
		return merged, nil
	}
	merged = s
	for _, edit := range edits {
		if next, err := merged.Edit(edit); err == nil {
			merged = next
		} else {
			failed = append(failed, edit)
		}
	}
	return merged, failed
}

// Overruled compares a scene with a file that has changed since it was base. It returns the edits
// that would bring in those of the file's changes which the scene lacks.
func (s *Scene) Overruled(base, file *Scene) (edits Changes) {
	theirs := Diff(base, file)
	var restored []string // modifiers and rigs that are added back, with all their values
	for _, edit := range Diff(s, file) {
		adds := edit.Line.Name == "add" || edit.Line.Name == "add-rig"
		clashes := slices.ContainsFunc(theirs, func(c Change) bool {
			return c.Path == edit.Path && c.Line.Name == edit.Line.Name || adds && within(c.Path, edit.Path)
		})
		if clashes || slices.ContainsFunc(restored, func(path string) bool { return within(edit.Path, path) }) {
			if edits = append(edits, edit); adds {
				restored = append(restored, edit.Path)
			}
		}
	}
	return edits
}

func within(path, owner string) bool {
	rest, found := strings.CutPrefix(path, owner)
	return found && (rest == "" || rest[0] == '.')
}

// Succeeding returns the scene as the successor of another, as after a reload: modifiers that have
// the same names keep their running state.
func (s *Scene) Succeeding(old *Scene) *Scene {
	d := s.draft()
	if s.Level.Equal(old.Level) { // a new level would have every walker look for its way again
		d.Level = old.Level
	}
	for _, before := range old.Stacks() {
		if rig, err := d.ownRig(before.Name); err == nil {
			rig.Stack.Succeed(&before.Stack)
		}
	}
	return d.Scene
}
