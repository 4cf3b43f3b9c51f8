package taperun_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	"camtui/camera"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/cmd/camtui/internal/trace"
	"camtui/internal/testsize"
	"camtui/keymap/tape"
	"camtui/model"
	"camtui/model/take"
)

// poses runs a tape, and returns the camera of each tick that is left when it ends.
func poses(t *testing.T, played *tape.Tape, opts taperun.Options, onTick func(*model.Model) error) (all []camera.State) {
	opts.OnTick = func(m *model.Model) error {
		if m.Session().Looping() == nil {
			all = append(all[:m.Session().Now().Tick], m.Member.Sample().Pose)
		}
		return onTick(m)
	}
	must(taperun.Run(t.Context(), played, opts))
	return all
}

func TestATraceReadBackGivesTheSameCamera(t *testing.T) {
	const everything = `Set Scene "courtyard"  Set Hz 144
Hold w 0.5s  Hold l 0.4s  Type "c"  Sleep 0.3s  Type "c"  Space  Sleep 1.2s  Do "claim mast watch 50 cut"  Sleep 0.2s
Do "release mast"  Do "rewind 0.5"  Hold a 0.3s  Do "patrol on"  Do "teleport player 700,1000"  Sleep 0.5s  Do "impulse 2"  Sleep 0.3s`
	tapes := []*tape.Tape{parse(everything)}
	demos := taperun.Demos()
	for _, demo := range demos[:testsize.Pick(2, len(demos))] {
		tapes = append(tapes, must(taperun.Load(demo.Name)))
	}
	for i, played := range tapes {
		format := []take.Format{take.JSONL, take.CSV}[min(i, 1)]
		path := filepath.Join(t.TempDir(), "trace"+string(format))
		file := must(os.Create(path))
		rows := trace.New(format, file)
		want := poses(t, played, taperun.Options{}, rows.Row)
		must(0, rows.Flush())
		must(0, file.Close())

		opts := taperun.Options{Scene: played.Scene.Path}
		again := must(opts.Load(path))
		got := poses(t, again, opts, func(*model.Model) error { return nil })
		if len(got) != len(want) {
			t.Fatalf("%s has %d ticks, and its trace %d", played.Name, len(want), len(got))
		}
		for tick := range want {
			if got[tick].Location.Sub(want[tick].Location).Len() > 0.01 || got[tick].Rotation.Sub(want[tick].Rotation).Len() > 0.001 {
				t.Fatalf("on tick %d of %s the camera is %v, want %v", tick, played.Name, got[tick], want[tick])
			}
		}
	}
}

// BenchmarkTake plays ten minutes that were recorded at 144 Hz.
func BenchmarkTake(b *testing.B) {
	text := []byte("t,player.x,player.y,player.z,look.yaw,camera.x,camera.y,camera.z\n")
	for row := range 144 * 600 {
		t := float64(row) / 144
		sin, cos := math.Sincos(t)
		text = fmt.Appendf(text, "%.5f,%.3f,%.3f,0,%.2f,%.3f,%.3f,200\n", t, 2200+150*sin, 750+150*cos, 40*sin, 2200+150*sin, 450+150*cos)
	}
	path := filepath.Join(b.TempDir(), "play.csv")
	must(0, os.WriteFile(path, text, 0o600))
	var opts taperun.Options
	played := must(opts.Load(path))
	for b.Loop() {
		must(taperun.Run(b.Context(), played, opts))
	}
}
