package scene_test

import (
	"os"
	"path/filepath"
	"testing"

	"camtui/model/scene"
)

// BenchmarkOpenLevel reads the level that CAMTUI_BENCH_SCENE names, and finds its start and route.
func BenchmarkOpenLevel(b *testing.B) {
	path := os.Getenv("CAMTUI_BENCH_SCENE")
	data, err := os.ReadFile(path)
	if err != nil {
		b.Skip("set CAMTUI_BENCH_SCENE to a level's file")
	}
	beside := func(name, _ string) ([]byte, error) { return os.ReadFile(filepath.Join(filepath.Dir(path), name)) }
	for b.Loop() {
		if _, err := scene.Parse(path, data, beside); err != nil {
			b.Fatal(err)
		}
	}
}
