package main

import (
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/progress"
	"camtui/cmd/camtui/internal/report"
	"camtui/model/check"
)

// match is tune --match.
func match(cmd *cobra.Command, flags *trialFlags, t *trial, ranges []string, write bool) error {
	if err := t.needsGameCamera("--match"); err != nil {
		return err
	}
	if len(*flags.limits) > 0 {
		return errors.New("--match looks only at the game's camera, and takes no --limit")
	}
	varied, err := check.ParseVaried(t.Scene, ranges...)
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	bar := progress.Logged(cmd.ErrOrStderr(), "tune")
	found, err := check.Fit(ctx, t.Scene, t.played.take, varied, t.Seed, bar.Set)
	bar.Clear()
	if err != nil {
		return err
	}
	matching := &report.Matching{Match: found}
	if write && len(found.Edits) > 0 {
		matching.Saving, err = t.save(found.Edits)
	}
	return cmp.Or(flags.print(
		func(w io.Writer) error { return report.MatchJSON(w, &t.Subject, matching) },
		func(page *report.Page) { page.Match(&t.Subject, matching) },
	), err)
}
