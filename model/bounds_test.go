package model_test

import (
	"fmt"
	"testing"

	"camtui/keymap"
	"camtui/model"
	"camtui/model/scene"
)

// oneRig is a store of a scene with only a lens, which keeps nothing.
type oneRig struct{ model.Store }

func (oneRig) Load() (*scene.Scene, error) {
	return scene.Parse("one.toml", []byte("[[rig]]\nname = \"a\""), nil)
}

func (oneRig) Journal(model.Work) error { return nil }

func TestBoundedUndoForgetsOnlyTheOldest(t *testing.T) {
	const edits = 100
	workspace, err := model.NewWorkspace(oneRig{}, model.Options{Hz: 60})
	if err != nil {
		t.Fatal(err)
	}
	workspace.Bounds.UndoBytes = 4096
	m := model.New(workspace, "", keymap.Default())
	for fov := 1; fov <= edits; fov++ {
		if err := m.Do(fmt.Sprint("set a.lens.fov ", 10+fov)); err != nil {
			t.Fatal(err)
		}
	}
	undone := 0
	for m.Do("undo") == nil {
		undone++
	}
	if fov, _ := m.Value("a.lens.fov"); undone < 2 || undone >= edits || fov != fmt.Sprint(10+edits-undone) {
		t.Errorf("%d of %d edits were undone, back to %s", undone, edits, fov)
	}
}
