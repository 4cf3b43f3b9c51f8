//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"
)

const right, down = "\x1b[C", "\x1b[B"

func TestTheCourtyardOpensWalkingAndTheKeysTuneIt(t *testing.T) {
	t.Parallel()
	v := watch(t, "")
	v.after("", `(?s)courtyard.*patrol on.*World.*Viewfinder.*Pose.*Stack follow.*Claims.*n add`)
	v.after("noff\r"+down+down+right, `3 offset +moved 5 cm`)
	v.after("x", "cancel follow.offset")
	v.after("e", `the aim state is on`)
	v.after("q", "")
	v.exits(0)
}

func TestABurstOfResizesStillQuits(t *testing.T) {
	t.Parallel()
	v := watch(t, "", "flat.toml")
	v.after("", `distance +400`)
	for i := range uint16(200) {
		v.must(pty.Setsize(v.keyboard, &pty.Winsize{Cols: 1 + i%120, Rows: 1 + i%40}))
	}
	v.after("q", "")
	v.exits(0)
}

func TestWideAndControlCharactersKeepTheLayout(t *testing.T) {
	t.Parallel()
	v := watch(t, "Caption 'カメラ\x1b[2J|'\nSleep 10m", "play", "a.tape")
	v.after("", `(?s)World.*カメラ.*\[2J\|`)
	v.after("\r:copy-rig follow 追跡\r:hold 追跡\r", "Stack 追跡")
	v.after("", `(?m)Stack 追跡.*╮$`)
}

func TestEditsSurviveAKill(t *testing.T) {
	t.Parallel()
	v := watch(t, "", "flat.toml")
	v.after("", "distance")
	v.after(right+right, `distance +420`)
	v.must(v.cmd.Process.Kill())
	v.exits(-1)

	v = watchIn(t, v.cmd.Dir, "flat.toml")
	v.after("", "set follow.orbit.distance 420")
	v.after("\rqs", "")
	if v.exits(0); v.file("flat.toml") != strings.Replace(flatScene, "400", "420", 1) {
		t.Errorf("the file is\n%s", v.file("flat.toml"))
	}
}

func TestSavingInAnEditorReloads(t *testing.T) {
	t.Parallel()
	v := watch(t, "", "flat.toml")
	replace := func(text string) { // as editors do, by renaming a new file over the old
		path := filepath.Join(v.cmd.Dir, "flat.toml")
		v.must(os.WriteFile(path+"~", []byte(text), 0o666))
		v.must(os.Rename(path+"~", path))
	}
	v.after("", "distance")
	v.after("w", `y -250\b`)
	replace(strings.Replace(flatScene, "orbit", "orbt", 1))
	v.after("", `flat.toml:3: .*"orbit"`)
	replace(strings.Replace(flatScene, "400", "100", 1))
	v.after("", `y 50\b`)
}

// BenchmarkStart is the time from starting the process to its first frame.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		v := watchIn(b, b.TempDir())
		v.after("", "Claims")
		b.StopTimer()
		v.after("q", "")
		v.exits(0)
		b.StartTimer()
	}
}

// BenchmarkKeyToScreen is the time from a key to the frame that shows it, read by an emulator.
func BenchmarkKeyToScreen(b *testing.B) {
	v := watchIn(b, b.TempDir())
	v.after("", "Claims")
	for i := 0; b.Loop(); i++ {
		v.after([]string{right, "\x1b[D"}[i%2], []string{"distance +430", "distance +420"}[i%2])
	}
}
