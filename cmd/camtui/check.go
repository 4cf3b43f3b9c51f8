package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/output"
	"camtui/cmd/camtui/internal/progress"
	"camtui/cmd/camtui/internal/report"
	"camtui/cmd/camtui/internal/runner"
	"camtui/cmd/camtui/internal/store"
	"camtui/model/check"
	"camtui/model/scene"
)

func newCheck() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [TAPE]",
		Short: "Measure a camera against limits",
		Long: "Measure a camera on a tape or, with none, on a roam through the whole level in every view and state.\n\n" +
			"Limits come from the scene's [limits] and from --limit. With none, inside_ticks and pops must be 0.\n" +
			"The status is 1 if a limit fails.\n\n" + measureList(),
		Example:           "  camtui check --scene my.toml --tapes faults\n  camtui check walk.tape --limit 'hidden_share<=0.01' --json",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeTape,
	}
	flags := newTrialFlags(cmd)
	dir := cmd.Flags().String("tapes", "", "write each of the worst moments as a tape in `DIR`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		bar := progress.New(cmd.ErrOrStderr(), "check")
		defer bar.Clear()
		shown := check.Progress(bar.Set)
		t, err := flags.open(cmd.Context(), firstArg(args), shown.Part(0, 0.3))
		if err != nil {
			return err
		}
		found, err := check.Check(cmd.Context(), t.Scene, t.runs, t.limits, shown.Part(0.3, 1))
		if err != nil {
			return err
		}
		var tapes []string
		if *dir != "" {
			tapes, err = t.writeTapes(*dir, found) // if that fails, the report is still worth having
		}
		if bar.Clear(); tapes != nil && t.overridden {
			fmt.Fprintln(cmd.ErrOrStderr(), "notice: the tapes source one with settings of its own; play them with the same --scene and --hz")
		}
		return cmp.Or(flags.print(
			func(w io.Writer) error { return report.CheckJSON(w, &t.Subject, found, tapes) },
			func(page *report.Page) { page.Check(&t.Subject, found, tapes) },
		), err, failUnless(found.Failed() == nil))
	}
	return cmd
}

func failUnless(passed bool) error {
	if passed {
		return nil
	}
	return quietExit(statusFailed)
}

func measureList() string {
	lines := []string{"Measures:"}
	for _, m := range check.Measures() {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("  %-19s%s, in %s", m.Name, m.Help, m.Unit), ", in "))
	}
	return strings.Join(lines, "\n")
}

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
	store  *store.Files
	runs   []check.Run
	limits check.Limits
	// The tape ended by quitting; a flag took the place of one of its settings.
	quit, overridden bool
}

func (f *trialFlags) open(ctx context.Context, tapeName string, shown check.Progress) (t *trial, err error) {
	t = &trial{Subject: report.Subject{Tape: tapeName, Hz: *f.hz, Seed: uint64(f.seed.value)}}
	if tapeName != "" {
		return t, f.play(ctx, t, shown)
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
	if t.store, err = store.Open(name, store.Options{}); err != nil {
		return err
	}
	if t.Scene, err = t.store.Load(); err != nil {
		return err
	}
	t.Label = t.store.Label()
	t.limits, err = check.LimitsOf(t.Scene, *f.limits...)
	return err
}

// roam makes the roam of the seed, or the nth after it.
func (f *trialFlags) roam(ctx context.Context, t *trial, n int, shown check.Progress) (*check.Roam, error) {
	return check.NewRoam(ctx, t.Scene, check.RoamOptions{Hz: t.Hz, Seed: t.Seed + uint64(n), Takes: f.takes.value}, shown)
}

// play runs the tape, with no outputs and no saves. Its Expects are for camtui run to judge.
func (f *trialFlags) play(ctx context.Context, t *trial, shown check.Progress) error {
	script, err := runner.Load(t.Tape)
	if err != nil {
		return err
	}
	opts := runner.Options{Scene: *f.scene, KeepTake: true, OnProgress: shown}
	if f.cmd.Flags().Changed("hz") {
		opts.Hz = *f.hz
	}
	if err := runner.Check(script, opts); err != nil {
		return err
	}
	if err := f.load(t, cmp.Or(*f.scene, script.Scene.Path)); err != nil {
		return err
	}
	result, err := runner.Run(ctx, script, opts)
	if failures, failed := errors.AsType[runner.Failures](err); failed {
		for _, failure := range failures {
			fmt.Fprintf(f.cmd.ErrOrStderr(), "notice: %v\n", runner.Failures{failure})
		}
	} else if err != nil {
		return err
	}
	take, err := result.Take()
	if err == nil && take.Seconds() == 0 {
		err = errors.New("no time passes in this tape, so there is nothing to measure; add a Sleep or a Hold")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", scene.Printable(t.Tape), err)
	}
	t.Scene, t.Hz, t.runs, t.quit = result.Start, take.Hz(), []check.Run{{Take: take}}, result.Model.Done()
	t.overridden = opts.Scene != "" && script.Scene.Path != "" || script.Hz != 0 && script.Hz != t.Hz
	return nil
}

// writeTapes writes a tape for each moment, all or none, and returns their paths.
func (t *trial) writeTapes(dir string, found *check.Report) ([]string, error) {
	scenePath, source := t.Label, ""
	if t.store.Path() != "" {
		scenePath = pathFrom(dir, t.store.Path())
	}
	if t.Tape != "" {
		if _, err := os.Stat(t.Tape); err != nil || t.quit || !strings.EqualFold(filepath.Ext(t.Tape), ".tape") {
			return nil, errors.New("--tapes plays the tape again, so that must be a .tape file that does not quit")
		}
		source = pathFrom(dir, t.Tape)
	}
	files := &output.Files{Dir: dir}
	defer files.Discard()
	for i := range found.Moments {
		moment, name := &found.Moments[i], report.TapeName(found, i)
		if source == name {
			return nil, fmt.Errorf("--tapes would replace %s itself; choose another folder", scene.Printable(t.Tape))
		}
		text, err := report.Tape(moment, t.runs[moment.Run].Take, scenePath, source)
		if err != nil {
			return nil, err
		}
		w, err := files.Beneath(name)
		if err != nil {
			return nil, err
		}
		if _, err := io.WriteString(w, text); err != nil {
			return nil, err
		}
	}
	return files.Commit()
}

// pathFrom returns how a tape in a folder names a file. Only between two folders that are given
// as relative is that relative too, so that they can move together.
func pathFrom(dir, path string) string {
	if relative, err := filepath.Rel(dir, path); err == nil && !filepath.IsAbs(path) {
		return filepath.ToSlash(relative)
	}
	absolute, _ := filepath.Abs(path) // it fails only with no working folder, and the file was just read
	return filepath.ToSlash(absolute)
}
