package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/film"
	"camtui/cmd/camtui/internal/progress"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/cmd/camtui/internal/trace"
	"camtui/internal/wording"
	"camtui/keymap/tape"
)

func newRun() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run TAPE|TAKE...",
		Short: "Run tapes on a virtual clock, with no terminal",
		Long: "Run tapes as tests, and make their recordings. The same tape always gives the same bytes.\n\n" +
			tapeOrTake + "\nThe status is 1 if an Expect or a Wait fails.\n\n" + demoList(),
		Example:           "  camtui run tests/*.tape\n  camtui run tour --output tour.gif\n  camtui run walk.tape --trace - > walk.csv",
		Args:              needsTape(cobra.MinimumNArgs(1)),
		ValidArgsFunction: completeTape,
	}
	r := &tapeRun{cmd: cmd, options: tapeFlags(cmd)}
	size, fps := sizeFlag(cmd, "the screen; overrides a tape's (default 120x40)"), fpsFlag(cmd, 0)
	cmd.Flags().Lookup("fps").Usage = "frames a second in recordings; overrides a tape's (default 60, and 20 in a GIF)"
	cmd.Flags().StringVar(&r.trace, "trace", "", "write every field of every tick to a .csv or .jsonl `FILE`; - is CSV on standard output")
	outputs := cmd.Flags().StringArray("output", nil, "record the screen in a .cast, .gif, .png or .txt `FILE`; may repeat")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		opts := r.options()
		opts.Columns, opts.Rows = size.columns, size.rows
		opts.Framerate = *fps
		opts.Outputs = *outputs
		tapes, err := r.load(names, opts)
		if err != nil {
			return err
		}
		// A signal must not leave the hidden beginnings of outputs behind.
		ctx, stop := untilStopped(cmd)
		defer stop()
		return r.all(ctx, tapes)
	}
	return cmd
}

// tapeRun is one use of camtui run.
type tapeRun struct {
	cmd     *cobra.Command
	options func() taperun.Options
	trace   string
}

// loadedTape is a tape and how it runs, which includes its take.
type loadedTape struct {
	*tape.Tape
	opts taperun.Options
}

// load reads every tape, so that all their mistakes are reported before any of them runs.
func (r *tapeRun) load(names []string, opts taperun.Options) (tapes []loadedTape, _ error) {
	var mistakes []error
	if len(names) > 1 && (r.trace != "" || opts.Outputs != nil) {
		return nil, errors.New("--trace and --output take one tape at a time; for several, put Output in each")
	}
	if _, err := trace.FormatOf(r.trace); r.trace != "" {
		mistakes = append(mistakes, err)
	}
	for _, path := range opts.Outputs {
		_, err := film.FormatOf(path)
		mistakes = append(mistakes, err)
	}
	opts.Recent = new(scenestore.Recent)
	for _, name := range names {
		own := opts
		t, err := own.Load(name)
		if err == nil {
			err = cmp.Or(checkOutDir(r.cmd, t), taperun.Check(t, own))
		}
		tapes = append(tapes, loadedTape{t, own})
		mistakes = append(mistakes, err)
	}
	return tapes, errors.Join(mistakes...)
}

func (r *tapeRun) all(ctx context.Context, tapes []loadedTape) error {
	report := r.cmd.OutOrStdout()
	if r.trace == trace.Stdout {
		report = r.cmd.ErrOrStderr()
	}
	status, failed := 0, 0
	for _, t := range tapes {
		result, written, err := r.one(ctx, t.Tape, t.opts)
		printNotices(r.cmd, result.Notices)
		if ctx.Err() != nil {
			return fmt.Errorf("%s: interrupted", wording.Printable(t.Name))
		}
		fmt.Fprintln(report, taperun.Summary(t.Tape, result, err))
		printWritten(report, "      ", append(written, result.Saved...))
		if err != nil {
			fmt.Fprintln(r.cmd.ErrOrStderr(), err)
			status, failed = max(status, statusOf(err)), failed+1
		}
	}
	if len(tapes) > 1 {
		fmt.Fprintf(report, "%d passed, %d failed\n", len(tapes)-failed, failed)
	}
	if status != 0 {
		return quietExit(status)
	}
	return nil
}

func (r *tapeRun) one(ctx context.Context, t *tape.Tape, opts taperun.Options) (result taperun.Result, written []string, err error) {
	defer opts.Files.Discard()
	flush := func() error { return nil }
	if r.trace != "" {
		w := r.cmd.OutOrStdout()
		if r.trace != trace.Stdout {
			w, err = opts.Files.At(r.trace)
			if err != nil {
				return result, nil, err
			}
		}
		format, _ := trace.FormatOf(r.trace) // checked already
		rows := trace.New(format, w)
		opts.OnTick, flush = rows.Row, rows.Flush
	}
	if r.trace != trace.Stdout {
		bar := progress.New(r.cmd.ErrOrStderr(), wording.Printable(t.Name))
		defer bar.Clear()
		opts.OnProgress = bar.Set
	}
	result, err = taperun.Run(ctx, t, opts)
	if unflushed := flush(); err != nil || unflushed != nil {
		return result, nil, errors.Join(err, unflushed)
	}
	written, err = opts.Files.Commit()
	return result, written, err
}
