package scenestore_test

import (
	"os"
	"path/filepath"
	"testing"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/model/scene"
)

func TestARecentSceneIsUsedUntilOneOfItsFilesChanges(t *testing.T) {
	const text = "[world]\nmap_file = \"a.map\"\n[[rig]]\nname = \"follow\"\n[[entity]]\nname = \"player\"\n"
	dir := t.TempDir()
	opts := scenestore.Options{Recent: new(scenestore.Recent)}
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	load := func() *scene.Scene {
		store, err := scenestore.Open(filepath.Join(dir, "a.toml"), opts)
		if err != nil {
			t.Fatal(err)
		}
		loaded, err := store.Load()
		if err != nil {
			t.Fatal(err)
		}
		return loaded
	}
	write("a.toml", text)
	write("a.map", "...\n...\n")
	first := load()
	if load() != first {
		t.Error("the scene was built again, though nothing had changed")
	}
	write("a.map", "..#\n...\n")
	if load().Level.Equal(first.Level) {
		t.Error("the new wall is missing")
	}
	write("a.toml", text+"yaw = 90\n")
	if yaw := load().Entities[0].Yaw; yaw != 90 {
		t.Errorf("the yaw is %v, not 90", yaw)
	}
}
