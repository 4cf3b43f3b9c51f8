package scenestore

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestBuffersAreWatchedAndStayInTheirFolder(t *testing.T) {
	const level = `{"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
		"bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": "the%20floor.bin"}]}`
	floor, _ := binary.Append(nil, binary.LittleEndian, []float32{0, 0, 0, 9, 0, 0, 0, 0, -9})
	dir := resolve(t.TempDir())
	levelPath, buffer := filepath.Join(dir, "art", "level.gltf"), filepath.Join(dir, "art", "the floor.bin")
	succeed := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	succeed(os.Mkdir(filepath.Dir(levelPath), 0o755))
	succeed(os.WriteFile(levelPath, []byte(level), 0o644))
	succeed(os.WriteFile(buffer, floor, 0o644))
	sources := map[string]string{levelPath: level, filepath.Join(dir, "scene.toml"): "[world]\nmesh_file = 'art/level.gltf'\n[[rig]]\nname = 'follow'"}
	for path, text := range sources {
		var seen stamps
		_, err := Read(path, []byte(text), seen.beside(path))
		succeed(err)
		if !slices.ContainsFunc(seen, func(s stamp) bool { return s.path == buffer }) {
			t.Errorf("%s does not watch its buffer: %v", path, seen)
		}
	}

	succeed(os.Rename(buffer, filepath.Join(dir, "outside.bin")))
	if err := os.Symlink(filepath.Join("..", "outside.bin"), buffer); err != nil {
		t.Skip("this system has no links:", err)
	}
	for path, text := range sources {
		if _, err := Read(path, []byte(text), new(stamps).beside(path)); err == nil || !strings.Contains(err.Error(), "leads out") {
			t.Errorf("%s followed a link out of the level's folder: %v", path, err)
		}
	}
}
