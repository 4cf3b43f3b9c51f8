package picture_test

import (
	"fmt"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"camtui/model"
	"camtui/view/canvas"
	"camtui/view/picture"
)

type drawing func(*picture.Renderer, canvas.Region, *picture.Subject, picture.Palette)

func mapAt(zoom float64) drawing {
	return func(d *picture.Renderer, r canvas.Region, s *picture.Subject, p picture.Palette) {
		d.Map(r, s, picture.MapOptions{Zoom: zoom}, p)
	}
}

func side(d *picture.Renderer, r canvas.Region, s *picture.Subject, p picture.Palette) {
	d.Side(r, s, p)
}

// benchmark draws moments of the courtyard's route, and reports the bytes of painting all of the
// route at 30 frames a second.
func benchmark(b *testing.B, draw drawing, sizes ...[2]int) {
	const seconds, fps = 29, 30
	for _, size := range sizes {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			s := courtyard(b)
			out := newScreen(size[0], size[1])
			painter := canvas.NewPainter(colorprofile.ANSI256)
			var moments []*picture.Subject
			var painted []byte
			for frame := range seconds * fps {
				subject := s.run(1.0 / fps).subject()
				draw(&s.Renderer, out.all(), subject, colourful())
				painted = painter.Paint(painted, out.Canvas)
				if frame%fps == 0 {
					subject.Runtime = subject.Runtime.Clone()
					subject.Viewer = &subject.Runtime.Viewer
					moments = append(moments, subject)
				}
			}
			b.ReportAllocs()
			for k := 0; b.Loop(); k++ {
				draw(&s.Renderer, out.all(), moments[k%len(moments)], colourful())
			}
			b.ReportMetric(float64(len(painted))/seconds/1000, "kB/s")
		})
	}
}

func BenchmarkMap(b *testing.B) {
	benchmark(b, mapAt(model.DefaultZoom), [2]int{68, 20}, [2]int{118, 34})
}
func BenchmarkMapZoomedOut(b *testing.B) { benchmark(b, mapAt(model.MaxZoom), [2]int{68, 20}) }
func BenchmarkViewfinder(b *testing.B) {
	benchmark(b, (*picture.Renderer).Viewfinder, [2]int{48, 13}, [2]int{78, 22})
}
func BenchmarkSide(b *testing.B) { benchmark(b, side, [2]int{48, 13}) }
