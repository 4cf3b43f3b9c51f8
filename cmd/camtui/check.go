package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/progress"
	"camtui/cmd/camtui/internal/report"
	"camtui/model/check"
	"camtui/model/measure"
)

func newCheck() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [TAPE|TAKE]",
		Short: "Measure a camera against limits",
		Long: "Measure a camera on a tape, on a game's take or, with neither, on a roam through the whole level\nin every view and state.\n\n" +
			"Limits come from the scene's [limits] and from --limit. With none, it fails a camera that loses\n" +
			"or crowds the player, jumps, or goes into a wall. A limit may name a rig: 'aim.crowded_share<=0.01'.\n" +
			"The status is 1 if a limit fails.\n\n" + measureList(),
		Example: "  camtui check --scene my.toml --tapes faults\n  camtui check walk.tape --limit 'lost_share<=0.01' --json\n" +
			"  camtui check play.csv --scene my.toml --axes godot --recorded",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeTape,
	}
	flags := newTrialFlags(cmd)
	dir := cmd.Flags().String("tapes", "", "write each of the worst moments as a tape in `DIR`")
	recorded := cmd.Flags().Bool("recorded", false, "measure the game's own camera in a take, instead of the scene's")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		bar := progress.New(cmd.ErrOrStderr(), "check")
		defer bar.Clear()
		shown := check.Progress(bar.Set)
		t, err := flags.open(cmd.Context(), firstArg(args), shown.Part(0, 0.3))
		if err != nil {
			return err
		}
		var found *check.Report
		if *recorded {
			found, err = flags.checkRecorded(cmd.Context(), t, shown.Part(0.3, 1))
		} else {
			found, err = check.Check(cmd.Context(), t.Scene, t.runs, t.limits, shown.Part(0.3, 1))
		}
		if err != nil {
			return err
		}
		var tapes []string
		if *dir != "" {
			tapes, err = t.writeTapes(*dir, found) // if that fails, the report is still worth having
		}
		bar.Clear()
		return cmp.Or(flags.print(
			func(w io.Writer) error { return report.CheckJSON(w, &t.Subject, found, tapes) },
			func(page *report.Page) { page.Check(&t.Subject, found, tapes) },
		), err, failUnless(len(found.Failures) == 0))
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
	for _, m := range measure.All() {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("  %-19s%s, in %s", m.Name, m.Help, m.Unit), ", in "))
	}
	return strings.Join(lines, "\n")
}
