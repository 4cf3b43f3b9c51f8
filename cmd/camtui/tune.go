package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/progress"
	"camtui/cmd/camtui/internal/report"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/internal/wording"
	"camtui/model"
	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/scene"
)

func newTune() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tune [TAPE|TAKE] --vary PATH=LOW..HIGH",
		Short: "Find the smallest change that meets the limits",
		Long: "Search some ranges for the smallest change that meets every limit, on a tape, a take or a roam.\n" +
			"With --match, find the values that come nearest to the game's own camera in a take.\n\n" +
			"Limits and measures are those of camtui check. Ctrl+C keeps the best so far.\n" +
			"The status is 1 if no values are found that meet the limits.",
		Example: "  camtui tune walk.tape --vary follow.orbit.distance=150..600 --limit 'lost_share<=0.01' --write\n" +
			"  camtui tune play.csv --axes godot --match --vary follow.orbit.distance=150..600",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeTape,
	}
	flags := newTrialFlags(cmd)
	ranges := cmd.Flags().StringArray("vary", nil, "a number to search, as `PATH[=LOW..HIGH]`; may repeat")
	quick := cmd.Flags().Bool("quick", false, "search for a few seconds only, on a small roam and no second one")
	write := cmd.Flags().Bool("write", false, "change the scene file, if the limits are met")
	matches := cmd.Flags().Bool("match", false, "fit the values to the game's own camera in a take, instead of to limits")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *quick && !cmd.Flags().Changed("takes") {
			flags.takes.value = check.QuickTakes
		}
		t, err := flags.open(cmd.Context(), firstArg(args), nil)
		if err != nil {
			return err
		}
		if err := t.checkWritable(); *write && err != nil {
			return err
		}
		if *matches {
			return match(cmd, flags, t, *ranges, *write)
		}
		tuning, err := search(cmd, flags, t, *ranges, *quick)
		if err != nil {
			return err
		}
		if t.played != nil && tuning.Met() && len(tuning.Edits) > 0 {
			if err := confirm(cmd.Context(), t, tuning); err != nil {
				return err
			}
		}
		if *write && tuning.Met() && len(tuning.Edits) > 0 {
			tuning.Saving, err = t.save(tuning.Edits)
		}
		return cmp.Or(flags.print(
			func(w io.Writer) error { return report.TuneJSON(w, &t.Subject, tuning) },
			func(page *report.Page) { page.Tune(&t.Subject, tuning) },
		), err, failUnless(tuning.Met()))
	}
	return cmd
}

// checkWritable says why --write has no file to change, if it has none.
func (t *trial) checkWritable() error {
	label := wording.Printable(t.Label)
	switch path := t.store.Path(); {
	case path == "" || scene.IsLevel(path):
		return fmt.Errorf("--write needs a scene file, and %s is none; open it in camtui and save it under a name", label)
	case t.onCopy:
		return fmt.Errorf("--write would change %s, which the recording needs as it is; name your scene with --scene", label)
	}
	return nil
}

// save changes the scene file. If that fails, the values are still worth printing.
func (t *trial) save(edits []command.Line) (report.Saving, error) {
	if _, err := t.store.Save(edits, ""); err != nil {
		return report.Saving{Unwritable: true}, fmt.Errorf("%s was not written: %w", wording.Printable(t.Label), err)
	}
	return report.Saving{Written: true}, nil
}

// untilInterrupted lets the first Ctrl+C end a search, whose best is then measured. A second ends the program.
func untilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func search(cmd *cobra.Command, flags *trialFlags, t *trial, ranges []string, quick bool) (*report.Tuning, error) {
	varied, err := check.ParseVaried(t.Scene, ranges...)
	if err != nil {
		return nil, err
	}
	problem := &check.Problem{Scene: t.Scene, Varied: varied, Limits: t.limits, Seed: t.Seed, Runs: t.runs, Quick: quick}
	if t.Roam != nil && !quick {
		problem.More = check.MoreRoams(t.Scene, flags.roamOptions(t))
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	bar := progress.Logged(cmd.ErrOrStderr(), "tune")
	defer bar.Clear()
	answer, err := check.Tune(ctx, problem, bar.Set)
	return &report.Tuning{Problem: problem, Answer: answer}, err
}

// confirm measures the answer as a check of the tape would. The search plays one take under every
// tuning, but a tape's Waits and edits may make another take of other values.
func confirm(ctx context.Context, t *trial, tuning *report.Tuning) error {
	tuned, err := t.Scene.Edit(tuning.Edits...)
	if err != nil {
		return err
	}
	opts := t.played.opts
	opts.Open = func(name string) (model.Store, error) {
		store, err := scenestore.Open(name, scenestore.Options{})
		return retuned{store, tuned}, err
	}
	again, err := playTape(ctx, t.played.script, opts)
	if err != nil {
		return fmt.Errorf("under the values that were found, %w", err)
	}
	tuning.After, err = check.Score(ctx, []check.Run{{Take: again.take}}, t.limits, nil)
	tuning.Strayed = !tuning.Met()
	return err
}

// retuned is a store that gives another scene than its file holds.
type retuned struct {
	*scenestore.Files
	scene *scene.Scene
}

func (r retuned) Load() (*scene.Scene, error) { return r.scene, nil }
