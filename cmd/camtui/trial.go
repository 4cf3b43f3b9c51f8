package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/report"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/internal/wording"
	"camtui/keymap/tape"
	"camtui/model/check"
	"camtui/model/measure"
	"camtui/model/sim"
	"camtui/model/take"
)

// trialFlags are what check and tune share.
type trialFlags struct {
	cmd         *cobra.Command
	scene       *string
	hz          *int
	axes        *take.Axes
	limits      *[]string
	json, ascii *bool
	seed, takes bounded
	recent      scenestore.Recent
}

func newTrialFlags(cmd *cobra.Command) *trialFlags {
	f := &trialFlags{
		cmd: cmd, scene: sceneFlag(cmd), hz: hzFlag(cmd), axes: axesFlag(cmd), ascii: asciiFlag(cmd),
		limits: cmd.Flags().StringArray("limit", nil, "the most that a measure may be, as `'[RIG.]MEASURE<=N'`; may repeat"),
		json:   cmd.Flags().Bool("json", false, "print the result as JSON"),
		seed:   bounded{1, 0, math.MaxInt32}, takes: bounded{check.DefaultTakes, 1, check.MaxTakes},
	}
	cmd.Flags().Var(&f.seed, "seed", "picks the roam, and the points that a search tries")
	cmd.Flags().Var(&f.takes, "takes", "the most takes in a roam, each of up to half a minute")
	return f
}

func (f *trialFlags) print(asJSON func(io.Writer) error, asText func(*report.Page)) error {
	if *f.json {
		return asJSON(f.cmd.OutOrStdout())
	}
	page := report.NewPage(f.cmd.OutOrStdout(), *f.ascii)
	asText(page)
	return page.Flush()
}

// trial is a scene, the runs to measure it on, and the limits.
type trial struct {
	report.Subject
	store  *scenestore.Files
	runs   []check.Run
	limits measure.Limits
	played *playedTape // nil for a roam
	// A flag took the place of one of the tape's settings.
	overridden bool
	// The scene is a recording's own copy.
	onCopy bool
}

func (f *trialFlags) open(ctx context.Context, tapeName string, shown check.Progress) (t *trial, err error) {
	t = &trial{Tape: tapeName, Hz: *f.hz, Seed: uint64(f.seed.value), Args: f.args(tapeName)}
	if tapeName != "" {
		return t, f.openTape(ctx, t, shown)
	}
	if err := f.load(t, *f.scene); err != nil {
		return nil, err
	}
	t.Roam, err = check.NewRoam(ctx, t.Scene, f.roamOptions(t), shown)
	if err != nil {
		return nil, err
	}
	t.runs = t.Roam.Runs
	return t, nil
}

func (f *trialFlags) load(t *trial, name string) (err error) {
	t.store, err = scenestore.Open(name, scenestore.Options{Recent: &f.recent})
	if err != nil {
		return err
	}
	t.Scene, err = t.store.Load()
	if err != nil {
		return err
	}
	t.Label = t.store.Label()
	t.limits, err = check.LimitsOf(t.Scene, *f.limits...)
	for _, limit := range t.limits {
		if limit.Measure.Kind() == measure.Share && limit.Most > 1 {
			f.notice("%v runs from 0 to 1, so a limit of %v can never fail; 1%% is 0.01", limit.Measure, limit.Most)
		}
	}
	return err
}

func (f *trialFlags) roamOptions(t *trial) check.RoamOptions {
	return check.RoamOptions{Hz: t.Hz, Seed: t.Seed, Takes: f.takes.value}
}

// args returns the arguments with which another command measures the same.
func (f *trialFlags) args(tapeName string) (args []string) {
	if strings.HasPrefix(tapeName, "-") {
		tapeName = "./" + tapeName
	}
	if tapeName != "" {
		args = append(args, tapeName)
	}
	for _, name := range []string{"scene", "hz", "axes", "seed", "takes"} {
		if flag := f.cmd.Flags().Lookup(name); flag.Changed {
			args = append(args, "--"+name, flag.Value.String())
		}
	}
	for _, limit := range *f.limits {
		args = append(args, "--limit", limit)
	}
	return args
}

// openTape loads the tape and its scene, and plays it. Its Expects are for camtui run to judge.
func (f *trialFlags) openTape(ctx context.Context, t *trial, shown check.Progress) error {
	opts := taperun.Options{Scene: *f.scene, Hz: givenHz(f.cmd, f.hz), Axes: *f.axes, KeepTake: true, OnProgress: shown}
	opts.Recent = &f.recent
	script, err := opts.Load(t.Tape)
	if err != nil {
		return err
	}
	if opts.Scene == "" && script.Copy.Path != "" && script.Scene.Path == script.Copy.Path {
		opts.Scene = f.originalOf(script)
		t.onCopy = opts.Scene == ""
	}
	if err := taperun.Check(script, opts); err != nil {
		return err
	}
	if err := f.load(t, cmp.Or(opts.Scene, script.Scene.Path)); err != nil {
		return err
	}
	t.played, err = playTape(ctx, script, opts)
	if err != nil {
		return err
	}
	if opts.Take != nil {
		printNotices(f.cmd, t.played.Notices)
	}
	for _, failure := range t.played.failures {
		f.notice("%v", taperun.Failures{failure})
	}
	if t.Tape == t.Label && *f.scene == "" {
		f.notice("this measures the short built-in tape %[1]s; to roam the scene, give --scene %[1]s instead", t.Label)
	}
	t.Scene, t.Hz = t.played.Start, t.played.take.Hz()
	t.runs = []check.Run{{Take: t.played.take}}
	otherScene := opts.Scene != "" && script.Scene.Path != ""
	otherRate := script.Hz != 0 && script.Hz != t.Hz
	t.overridden = otherScene || otherRate
	return nil
}

// originalOf returns the file that a recording was made from, or "" if it is gone. A recording replays
// on its own copy, but check and tune are about the camera that the user has now.
func (f *trialFlags) originalOf(script *tape.Tape) string {
	path := script.Original.Path
	if _, err := os.Stat(path); err != nil {
		f.notice("%s is not there, so this uses the recording's own copy of it; to name another, give --scene", wording.Printable(path))
		return ""
	}
	return path
}

func (f *trialFlags) notice(format string, args ...any) {
	fmt.Fprintf(f.cmd.ErrOrStderr(), "notice: "+format+"\n", args...)
}

// playedTape is a tape that has run, with no outputs and no saves.
type playedTape struct {
	taperun.Result
	script   *tape.Tape
	opts     taperun.Options
	take     *sim.Take
	failures taperun.Failures
}

func playTape(ctx context.Context, script *tape.Tape, opts taperun.Options) (*playedTape, error) {
	result, err := taperun.Run(ctx, script, opts)
	failures, failed := errors.AsType[taperun.Failures](err)
	if err != nil && !failed {
		return nil, err
	}
	whole, err := result.Take()
	if err == nil && whole.Seconds() == 0 {
		err = errors.New("no time passes in this tape, so there is nothing to measure; add a Sleep or a Hold")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", wording.Printable(script.Name), err)
	}
	return &playedTape{result, script, opts, whole, failures}, nil
}
