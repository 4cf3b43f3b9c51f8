package picture_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"camtui/model"
	"camtui/view/canvas"
	"camtui/view/picture"
)

// vastMap is a grid of rooms, 1491 by 656 cells.
func vastMap() string {
	var text strings.Builder
	for j := range 656 {
		for i := range 1491 {
			if i%15 == 0 && j%13 > 3 || j%13 == 0 && i%15 > 3 {
				text.WriteByte('#')
			} else {
				text.WriteByte('.')
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// hillsOBJ is rolling ground of 100,352 triangles.
func hillsOBJ() string {
	const n = 224
	var text strings.Builder
	for k := range (n + 1) * (n + 1) {
		i, j := float64(k%(n+1)), float64(k/(n+1))
		fmt.Fprintf(&text, "v %g %.3f %g\n", i/2, 1.5+1.5*math.Sin(i/13)*math.Cos(j/17), -j/2)
	}
	for k := range n * n {
		a := k/n*(n+1) + k%n + 1
		fmt.Fprintf(&text, "f %d %d %d %d\n", a, a+1, a+n+2, a+n+1)
	}
	return text.String()
}

type drawing func(canvas.Region, *picture.Subject, picture.Palette)

func mapAt(zoom float64) drawing {
	return func(r canvas.Region, s *picture.Subject, p picture.Palette) { picture.Map(r, s, zoom, p) }
}

// benchmark draws moments of a walk through each level, and reports the bytes of painting all of
// the walk at 30 frames a second.
func benchmark(b *testing.B, draw drawing, sizes ...[2]int) {
	const seconds, fps = 29, 30
	for _, level := range []struct {
		name string
		open func() *stage
	}{
		{"courtyard", func() *stage { return courtyard(b) }},
		{"vast map", func() *stage { return stageFile(b, "vast.txt", vastMap()) }},
		{"100000 triangles", func() *stage { return stageFile(b, "hills.obj", hillsOBJ()) }},
	} {
		for _, size := range sizes {
			b.Run(fmt.Sprintf("%s/%dx%d", level.name, size[0], size[1]), func(b *testing.B) {
				s, out, painter := level.open(), newScreen(size[0], size[1]), canvas.NewPainter(colorprofile.ANSI256)
				var moments []*picture.Subject
				var painted []byte
				for frame := range seconds * fps {
					subject := s.run(1.0 / fps).subject()
					draw(out.all(), subject, colourful())
					painted = painter.Paint(painted, out.Canvas)
					if frame%fps == 0 {
						subject.Runtime = subject.Runtime.Clone()
						subject.Viewer = &subject.Runtime.Viewer
						moments = append(moments, subject)
					}
				}
				b.ReportAllocs()
				for k := 0; b.Loop(); k++ {
					draw(out.all(), moments[k%len(moments)], colourful())
				}
				b.ReportMetric(float64(len(painted))/seconds/1000, "kB/s")
			})
		}
	}
}

func BenchmarkMap(b *testing.B) {
	benchmark(b, mapAt(model.DefaultZoom), [2]int{68, 20}, [2]int{118, 34})
}
func BenchmarkMapZoomedOut(b *testing.B) { benchmark(b, mapAt(model.MaxZoom), [2]int{68, 20}) }
func BenchmarkViewfinder(b *testing.B) {
	benchmark(b, picture.Viewfinder, [2]int{48, 13}, [2]int{78, 22})
}
func BenchmarkSide(b *testing.B) { benchmark(b, picture.Side, [2]int{48, 13}) }
