package taperun

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"camtui/cmd/camtui/internal/files"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/internal/userfile"
	"camtui/internal/wording"
	"camtui/keymap/tape"
	"camtui/model"
	"camtui/model/scene"
	"camtui/model/session"
	"camtui/model/sim"
	"camtui/model/take"
)

// The screen of a tape that sets no size.
const DefaultColumns, DefaultRows = 120, 40

// MaxFilm is the longest stretch of a run that a cast or a GIF shows.
const MaxFilm = time.Hour

// KeptHistoryBytes is the room for a history that has to hold hours whole.
const KeptHistoryBytes = 1 << 30

// MaxFailures is how many Expects may fail before the run stops.
const MaxFailures = 20

// Options says how a tape runs. The zero value runs it as written, and writes nothing.
type Options struct {
	// These override the tape's settings.
	Scene                        string
	Hz, Columns, Rows, Framerate int
	ASCII                        bool

	// Take is recorded play that drives the world; see [Options.Load]. Axes are those of its file.
	Take *take.File
	Axes take.Axes

	// Open returns the store of a scene, given "" if nothing names one. By default that is a file
	// or a built-in scene.
	Open func(name string) (model.Store, error)
	// Recent lets the default stores of several runs, or of a [Check] and a run, share a scene.
	Recent *scenestore.Recent
	// Write lets the tape's saves through to the store.
	Write bool
	// Files receives the tape's Output and Screenshot files, which are ignored without it, and
	// the recordings named in Outputs. The caller commits them.
	Files   *files.Outputs
	Outputs []string

	// MaxTime caps the tape's time, and MaxWork its keys, commands and looks at the screen. 0
	// leaves only the limits of the language.
	MaxTime time.Duration
	MaxWork int
	// KeepTake makes room in the history for [Result.Take] of a tape that is hours long.
	KeepTake bool

	// OnTick is called at t = 0 and after every tick. An error ends the run.
	OnTick func(*model.Model) error
	// OnProgress is called now and then with the share of the tape that has run.
	OnProgress func(share float64)
}

// Result is what became of a run, as far as it went.
type Result struct {
	Model      *model.Model
	Start, End *scene.Scene
	Length     time.Duration // of the tape, hidden and paused stretches included
	Passed     int           // Expects and Waits
	Saved      []string      // the scene files that were written
	Inputs     []string      // the files that were read: tapes, the scene and its level
	Notices    []userfile.Problem

	session *session.Session // the first
}

// Take returns the run's input from tick 0 to the present. What a rewind undid is not in it, nor
// are the repeats of a loop.
func (r Result) Take() (*sim.Take, error) {
	if r.Model.Session() != r.session {
		return nil, errors.New("the tape opens another scene, and a take has only one; use Set Scene instead")
	}
	last := r.session.Present().Tick
	if last == 0 {
		return sim.NewTake(r.Start, r.Model.Clock.Hz, nil), nil
	}
	whole, err := r.session.Cut(0, last)
	if err != nil {
		return nil, err
	}
	if first, _ := whole.Ticks(); first > 0 {
		return nil, errors.New("the tape is too long to keep as a take; shorten it, or lower its tick rate")
	}
	return whole, nil
}

// Failure is an Expect or a Wait that was not met.
type Failure struct {
	userfile.Pos
	Time           float64 // simulated seconds
	Wanted, Actual string
}

// Failures is the error of a run that did not meet its expectations.
type Failures []Failure

func (f Failures) Error() string {
	lines := make([]string, len(f))
	for i, failure := range f {
		lines[i] = fmt.Sprintf("%s:%d: at t = %.6g s, wanted %s, got %s",
			wording.Printable(failure.File), failure.Line, failure.Time, wording.Printable(failure.Wanted), failure.Actual)
	}
	return strings.Join(lines, "\n")
}

// Run plays a tape to its end as fast as it can. If only expectations fail, the error is
// [Failures]; the run goes on after a failed Expect, and stops at a failed Wait.
func Run(ctx context.Context, t *tape.Tape, opts Options) (Result, error) {
	p, err := Start(ctx, t, opts)
	if err != nil {
		return Result{}, err
	}
	for !p.Done() {
		p.Advance(time.Hour)
	}
	return p.Finish()
}

// Check finds the mistakes in a tape that show only beside its scene. It runs and writes nothing,
// but protects the tape's inputs in opts.Files, so that no other tape's output replaces one.
func Check(t *tape.Tape, opts Options) error {
	outputs := opts.Files
	opts.Files, opts.OnTick = nil, nil
	p, err := Start(context.Background(), t, opts)
	if err == nil && outputs != nil {
		outputs.Protect(p.result.Inputs...)
	}
	return err
}

// Summary returns a test runner's line for what [Run] gave.
func Summary(t *tape.Tape, r Result, err error) string {
	verdict, checks := "ok", wording.Count(r.Passed, "check")
	if err != nil {
		verdict, checks = "FAIL", checks+" passed"
	}
	return fmt.Sprintf("%-5s %s  %.2f s, %s", verdict, wording.Printable(t.Name), r.Length.Seconds(), checks)
}
