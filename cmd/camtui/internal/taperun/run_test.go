package taperun_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image/gif"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"camtui/cmd/camtui/internal/files"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/cmd/camtui/internal/trace"
	"camtui/internal/testsize"
	"camtui/keymap/tape"
	"camtui/model"
	"camtui/model/scene"
	"camtui/model/take"
	"camtui/view"
	"camtui/view/canvas"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) *tape.Tape { return must(taperun.Parse("t.tape", []byte(text))) }

func TestCasesAndDemosPass(t *testing.T) {
	names := must(filepath.Glob("testdata/cases/*.tape"))
	if testsize.Full() { // each checks a level; the tour is also played for its bytes
		names = append(names, "tour", "../../../../docs/demo.tape")
	}
	for _, name := range slices.Concat(names, scene.BuiltInNames()) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			if result, err := taperun.Run(t.Context(), must(taperun.Load(name)), taperun.Options{}); err != nil || result.Passed == 0 {
				t.Errorf("%d checks passed: %v", result.Passed, err)
			}
		})
	}
}

func TestTheClock(t *testing.T) {
	for text, ticks := range map[string]int{
		"Sleep 0.5s":                                      30,
		strings.Repeat("Sleep 1ms\n", 1000):               60,
		"Set Hz 144\nType@10ms 'wwwww'\nSleep 950ms":      144,
		"Sleep 10ms Step 2 Sleep 10ms":                    3,
		`Do "pause" Sleep 5s Step 3`:                      3,
		`Do "speed 1/4" Sleep 2s`:                         30,
		"Hide Sleep 1s Show":                              60,
		"Wait t >= 0.25":                                  15,
		"Wait@1s t == 1":                                  60,
		`Type@0 "q" Sleep 1s`:                             0,
		`Do "set blend.default 1" Do "quit" Sleep 1s`:     0,
		`Do "set blend.default 1" Do "open arena" Step 1`: 1,
	} {
		result, err := taperun.Run(t.Context(), parse(text), taperun.Options{})
		if err != nil || result.Model.Session().Now().Tick != ticks {
			t.Errorf("%.50q ran %d ticks, want %d: %v", text, result.Model.Clock.Ticks, ticks, err)
		}
	}
}

// digest plays a tape in steps of some length, and returns a hash of each output.
func digest(t *testing.T, played *tape.Tape, opts taperun.Options, step func(*model.Model) time.Duration) [3][sha256.Size]byte {
	var traced bytes.Buffer
	rows, dir := trace.New(take.CSV, &traced), t.TempDir()
	opts.Files, opts.Outputs = &files.Outputs{}, []string{filepath.Join(dir, "a.cast"), filepath.Join(dir, "a.gif")}
	opts.OnTick = rows.Row
	player := must(taperun.Start(t.Context(), played, opts))
	for !player.Done() {
		player.Advance(step(player.Model()))
	}
	must(player.Finish())
	written := must(opts.Files.Commit())
	must(0, rows.Flush())
	return [...][sha256.Size]byte{sha256.Sum256(traced.Bytes()), sha256.Sum256(must(os.ReadFile(written[0]))), sha256.Sum256(must(os.ReadFile(written[1])))}
}

func TestRunsOfTheTourGiveTheSameBytes(t *testing.T) {
	tour, sparse := must(taperun.Load("tour")), taperun.Options{Framerate: 1, Columns: 80, Rows: 24}
	first := digest(t, tour, sparse, func(*model.Model) time.Duration { return time.Hour })
	for seed := range uint64(testsize.Pick(1, 3)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			// A player draws frames of its own, at uneven times, and that must change nothing either.
			random, window := rand.New(rand.NewPCG(seed, 0)), canvas.New(100, 30)
			watch := func(m *model.Model) time.Duration {
				new(view.Renderer).Draw(window, m, view.Host{})
				return time.Duration(random.Int64N(int64(2 * time.Second)))
			}
			if digest(t, tour, sparse, watch) != first {
				t.Error("the trace, the cast or the GIF differs from the first")
			}
		})
	}
}

func TestARecordingLastsAsLongAsWhatIsShown(t *testing.T) {
	for text, want := range map[string]struct{ frames, hundredths int }{
		"Set Framerate 10 Sleep 1s Hide Sleep 9s Show Sleep 1s Hide": {20, 200},
		"Set Framerate 5 Set PlaybackSpeed 2 Sleep 4s Hide":          {10, 200},
	} {
		outputs := &files.Outputs{Dir: t.TempDir()}
		must(taperun.Run(t.Context(), parse("Output a.gif "+text), taperun.Options{Files: outputs}))
		decoded := must(gif.DecodeAll(bytes.NewReader(must(os.ReadFile(must(outputs.Commit())[0])))))
		length := 0
		for _, delay := range decoded.Delay {
			length += delay
		}
		if len(decoded.Image) != want.frames || length != want.hundredths {
			t.Errorf("%q gives %d frames in %d hundredths, want %v", text, len(decoded.Image), length, want)
		}
	}
}

func TestATakeReplaysTheRun(t *testing.T) {
	text := `Hold w 1s Do "set follow.orbit.distance 200" Type "e" Hold l 1s Do "rewind 0.5" Hold d 3m`
	result := must(taperun.Run(t.Context(), parse(text), taperun.Options{KeepTake: true}))
	whole := must(result.Take())
	if first, last := whole.Ticks(); first != 0 || last != 60+3+60-30+180*60 {
		t.Fatalf("the take runs from %d to %d", first, last)
	}
	for r := range whole.Play(nil) {
		if want := result.Model.Member.Sample(); r.Time() == want.Time && r.Viewer.Pose().Location != want.Pose.Location {
			t.Errorf("the take ends at %v, and the run at %v", r.Viewer.Pose().Location, want.Pose.Location)
		}
	}
	if changes := scene.Diff(result.Start, result.End); len(changes) != 1 || changes[0].Now != "200" {
		t.Errorf("the scene changed by %v", changes)
	}
}

func TestLimitsAndRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"Step\nSleep 11s":                   `t.tape:2:1: here the tape goes past the limit of 10s`,
		"Wait@1m t < 0":                     `t.tape:1:1: here the tape goes past the limit of 10s`,
		`Do "step 1000"`:                    "past the limit of 10s",
		"# nothing":                         "t.tape:1:1: the tape has nothing to run",
		"Up@0 101":                          "past the limit of 100 keys",
		"Wait Screen /never ever/":          "past the limit of 100 keys",
		"Type 'q'\nExpect t == 5":           "t.tape:2:1: the tape has quit before this check",
		`Do "open testdata/cases/lab.toml"`: "a tape opens a file only with Set Scene",
		"Source testdata/cases/orbit.tape":  "t.tape:1:8: no other tape can be sourced here",
		"Set Scene dungon":                  `t.tape:1:1: unknown scene "dungon"; did you mean "dungeon"?`,
		`Do "copy-rig top t2" Expect t2.orbit.height > 0`: `t.tape:1:22: t2: unknown modifier "orbit"`,
	} {
		parsed, err := taperun.Parse("t.tape", []byte(text))
		if err == nil {
			_, err = taperun.Run(t.Context(), parsed, taperun.Options{MaxTime: 10 * time.Second, MaxWork: 100})
		}
		if _, unmet := errors.AsType[taperun.Failures](err); err == nil || unmet || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func TestARunStopsAtTwentyFailedExpects(t *testing.T) {
	_, err := taperun.Run(t.Context(), parse(strings.Repeat("Expect t == 1\n", 100)), taperun.Options{})
	if failures, _ := errors.AsType[taperun.Failures](err); len(failures) != 20 {
		t.Errorf("%d failures were reported", len(failures))
	}
}

func TestARunEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := taperun.Run(ctx, parse("Hide Sleep 24h"), taperun.Options{OnProgress: func(float64) { cancel() }})
	if !errors.Is(err, context.Canceled) || result.Length != time.Second {
		t.Errorf("it ran for %v, and gave %v", result.Length, err)
	}
}

// BenchmarkRun reports how many times faster than real time the courtyard runs with each output.
func BenchmarkRun(b *testing.B) {
	for _, kind := range []struct{ name, text string }{
		{"plain", "Sleep 10m"}, {"trace", "Sleep 10m"}, {"cast", "Output a.cast Sleep 30s"}, {"gif", "Output a.gif Sleep 30s"},
	} {
		b.Run(kind.name, func(b *testing.B) {
			played, simulated := parse(kind.text), time.Duration(0)
			for b.Loop() {
				opts := taperun.Options{Files: &files.Outputs{Dir: b.TempDir()}}
				if kind.name == "trace" {
					rows := trace.New(take.CSV, must(opts.Files.Beneath("a.csv")))
					opts.OnTick = rows.Row
				}
				simulated += must(taperun.Run(b.Context(), played, opts)).Length
				opts.Files.Discard()
			}
			b.ReportMetric(math.Round(float64(simulated)/float64(b.Elapsed())), "x-real-time")
		})
	}
}
