package app_test

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"camtui/cmd/camtui/internal/scenestore"
)

// maze is 1500 by 650 cells of halls, with a doorway in each wall.
func maze() string {
	var text strings.Builder
	for j := range 650 {
		for i := range 1500 {
			if i%30 == 0 && j%25 > 5 || j%25 == 0 && i%30 > 5 {
				text.WriteByte('#')
			} else {
				text.WriteByte('.')
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// hills is 112 m square of rolling ground, in 100,352 triangles.
func hills() string {
	const side = 225
	var vertices, faces strings.Builder
	for j := range side {
		for i := range side {
			x, y := float64(i)/2, float64(j)/2
			fmt.Fprintf(&vertices, "v %g %.3f %g\n", x, 1.5+1.5*math.Sin(x/6.5)*math.Cos(y/8.5), -y)
			if last := j*side + i + 1; i > 0 && j > 0 {
				fmt.Fprintln(&faces, "f", last-side-1, last-side, last, last-1)
			}
		}
	}
	return vertices.String() + faces.String()
}

// BenchmarkLevels is a tick, and a tick with its whole screen, on the courtyard and on large
// levels. Neither should cost more than twice the courtyard's.
func BenchmarkLevels(b *testing.B) {
	dir := b.TempDir()
	for _, level := range []struct{ name, path string }{
		{"courtyard", ""},
		{"maze", write(b, filepath.Join(dir, "maze.txt"), maze())},
		{"hills", write(b, filepath.Join(dir, "hills.obj"), hills())},
	} {
		b.Run(level.name+"/tick", func(b *testing.B) {
			u := open(b, level.path, scenestore.Options{})
			for b.Loop() {
				u.Clock.Tick()
			}
		})
		for _, size := range [][2]int{{120, 40}, {200, 60}} {
			b.Run(fmt.Sprintf("%s/frame/%dx%d", level.name, size[0], size[1]), func(b *testing.B) {
				u := open(b, level.path, scenestore.Options{}).resize(size[0], size[1]).wait(8)
				for b.Loop() {
					u.frame(1)
				}
			})
		}
	}
}
