package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"camtui/camera/param"
	"camtui/cmd/camtui/internal/report"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/keymap/tape"
	"camtui/model/check"
	"camtui/model/sim"
)

// trialFlags are what check and tune share.
type trialFlags struct {
	cmd         *cobra.Command
	scene       *string
	hz          *int
	limits      *[]string
	json, ascii *bool
	seed, takes bounded
}

func newTrialFlags(cmd *cobra.Command) *trialFlags {
	f := &trialFlags{
		cmd: cmd, scene: sceneFlag(cmd), hz: hzFlag(cmd), ascii: asciiFlag(cmd),
		limits: cmd.Flags().StringArray("limit", nil, "the most that a measure may be, as `'MEASURE<=N'`; may repeat"),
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
	limits check.Limits
	played *playedTape // nil for a roam
	// A flag took the place of one of the tape's settings.
	overridden bool
}

func (f *trialFlags) open(ctx context.Context, tapeName string, shown check.Progress) (t *trial, err error) {
	t = &trial{Subject: report.Subject{Tape: tapeName, Hz: *f.hz, Seed: uint64(f.seed.value)}}
	if tapeName != "" {
		return t, f.openTape(ctx, t, shown)
	}
	if err = f.load(t, *f.scene); err != nil {
		return nil, err
	}
	if t.Roam, err = f.roam(ctx, t, 0, shown); err == nil {
		t.runs = t.Roam.Runs
	}
	return t, err
}

func (f *trialFlags) load(t *trial, name string) (err error) {
	if t.store, err = scenestore.Open(name, scenestore.Options{}); err != nil {
		return err
	}
	if t.Scene, err = t.store.Load(); err != nil {
		return err
	}
	t.Label = t.store.Label()
	t.limits, err = check.LimitsOf(t.Scene, *f.limits...)
	for _, id := range []check.ID{check.HiddenShare, check.OffscreenShare} {
		if t.limits[id] > 1 {
			f.notice("%v runs from 0 to 1, so a limit of %v can never fail; 1%% is 0.01", id, t.limits[id])
		}
	}
	return err
}

// roam makes the roam of the seed, or the nth after it.
func (f *trialFlags) roam(ctx context.Context, t *trial, n int, shown check.Progress) (*check.Roam, error) {
	return check.NewRoam(ctx, t.Scene, check.RoamOptions{Hz: t.Hz, Seed: t.Seed + uint64(n), Takes: f.takes.value}, shown)
}

// openTape loads the tape and its scene, and plays it. Its Expects are for camtui run to judge.
func (f *trialFlags) openTape(ctx context.Context, t *trial, shown check.Progress) error {
	script, err := taperun.Load(t.Tape)
	if err != nil {
		return err
	}
	opts := taperun.Options{Scene: *f.scene, Hz: givenHz(f.cmd, f.hz), KeepTake: true, OnProgress: shown}
	if err := taperun.Check(script, opts); err != nil {
		return err
	}
	if err := f.load(t, cmp.Or(*f.scene, script.Scene.Path)); err != nil {
		return err
	}
	if t.played, err = playTape(ctx, script, opts); err != nil {
		return err
	}
	for _, failure := range t.played.failures {
		f.notice("%v", taperun.Failures{failure})
	}
	if t.Tape == t.Label && *f.scene == "" {
		f.notice("this measures the short built-in tape %[1]s; to roam the scene, give --scene %[1]s instead", t.Label)
	}
	t.Scene, t.Hz, t.runs = t.played.Start, t.played.take.Hz(), []check.Run{{Take: t.played.take}}
	t.overridden = opts.Scene != "" && script.Scene.Path != "" || script.Hz != 0 && script.Hz != t.Hz
	return nil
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
	take, err := result.Take()
	if err == nil && take.Seconds() == 0 {
		err = errors.New("no time passes in this tape, so there is nothing to measure; add a Sleep or a Hold")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", param.Printable(script.Name), err)
	}
	return &playedTape{result, script, opts, take, failures}, nil
}
