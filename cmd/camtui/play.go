package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/app"
	"camtui/cmd/camtui/internal/files"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/cmd/camtui/internal/terminal"
	"camtui/model"
)

func newPlay() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play TAPE|TAKE",
		Short: "Watch a tape in real time, with its keys shown",
		Long: "Watch a tape. Space pauses, - and + change the speed, Enter takes over the keys and q quits.\n\n" +
			tapeOrTake + "\n\n" + demoList(),
		Example:           "  camtui play tour",
		Args:              needsTape(cobra.ExactArgs(1)),
		ValidArgsFunction: completeTape,
	}
	options, fps := tapeFlags(cmd), fpsFlag(cmd, app.DefaultFPS)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return play(cmd, args[0], options(), *fps) }
	return cmd
}

func play(cmd *cobra.Command, name string, opts taperun.Options, fps int) error {
	t, err := opts.Load(name)
	if err != nil {
		return err
	}
	keys, err := files.Keys()
	err = cmp.Or(err, checkOutDir(cmd, t))
	if err != nil {
		return err
	}
	var store *scenestore.Files
	opts.Open = func(name string) (_ model.Store, err error) {
		// The journal is for a viewer who takes over. The tape cannot reach it.
		store, err = openJournalled(name)
		return store, err
	}
	ctx, stop := context.WithCancel(cmd.Context())
	defer stop()
	defer opts.Files.Discard()
	player, err := taperun.Start(ctx, t, opts)
	if err != nil {
		return err
	}
	early := player.Notices() // a viewer who leaves should still learn of wrong axes
	printNotices(cmd, early)
	if opts.Take != nil && len(early) > 0 {
		player.Model().Say("%s", early[0].Message)
	}
	shown := taperun.NewPlayback(player, keys)
	err = terminal.Run(ctx, shown, terminal.Options{FPS: fps, ASCII: opts.ASCII, Messages: reloads(ctx, store)})
	if err != nil || shown.Interrupted() {
		return err
	}
	result, err := player.Finish()
	printNotices(cmd, result.Notices[len(early):])
	if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), err)
		return quietExit(statusOf(err))
	}
	written, err := opts.Files.Commit()
	printWritten(cmd.OutOrStdout(), "", append(written, result.Saved...))
	return err
}
