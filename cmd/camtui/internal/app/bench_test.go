package app_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/view/canvas"
)

// BenchmarkView is one tick and one whole screen along the courtyard's route.
func BenchmarkView(b *testing.B) {
	for _, size := range [][2]int{{80, 24}, {120, 40}, {200, 60}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			u := open(b, "", scenestore.Options{}).resize(size[0], size[1]).wait(8)
			b.ReportAllocs()
			for b.Loop() {
				u.frame(1)
			}
		})
	}
}

// BenchmarkBytes reports what a terminal is sent at 120x40 and 30 frames a second.
func BenchmarkBytes(b *testing.B) {
	u, painter := open(b, "", scenestore.Options{}).resize(120, 40), canvas.NewPainter(colorprofile.ANSI256)
	var out []byte
	sent := 0
	for b.Loop() {
		u.frame(2)
		out = painter.Paint(out[:0], u.canvas)
		sent += len(out)
	}
	b.ReportMetric(float64(sent)/float64(b.N)*30/1000, "kB/s")
}

// BenchmarkNudge is an arrow key and its frame, with the journal on.
func BenchmarkNudge(b *testing.B) {
	for _, looped := range []int{0, 60} {
		b.Run(fmt.Sprintf("looping=%ds", looped), func(b *testing.B) {
			u := open(b, "", scenestore.Options{StateDir: b.TempDir()}).resize(120, 40).do("edit follow")
			if looped > 0 {
				u.wait(float64(looped)).do(fmt.Sprint("loop ", looped), "pin")
			}
			for i := 0; b.Loop(); i++ {
				u.press([]string{"right", "left"}[i/10%2]).frame(0)
			}
		})
	}
}

func (u user) frame(ticks int) {
	for range ticks {
		u.Clock.Tick()
	}
	u.canvas.Clear()
	u.Draw(u.canvas)
}

// BenchmarkReload reads a scene again that has an unsaved edit, and runs the next tick.
func BenchmarkReload(b *testing.B) {
	for _, rigs := range []int{20, 200} {
		b.Run(fmt.Sprintf("rigs=%d", rigs), func(b *testing.B) {
			text := lab
			for i := range rigs - 2 {
				text += fmt.Sprintf("[[rig]]\nname = \"r%d\"\nmodifier = [{ kind = \"orbit\" }, { kind = \"shake\" }]\n", i)
			}
			u := open(b, write(b, filepath.Join(b.TempDir(), "lab.toml"), text), scenestore.Options{}).press("right")
			for b.Loop() {
				u.do("reload").Clock.Tick()
			}
		})
	}
}
