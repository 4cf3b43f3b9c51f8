package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/app"
	"camtui/cmd/camtui/internal/files"
	"camtui/cmd/camtui/internal/link"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/terminal"
	"camtui/internal/wording"
	"camtui/model"
)

func newLink() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "link [SCENE]",
		Short: "Be the camera of a running game, and tune it as you play",
		Long: "Answer a game on this machine with the camera's pose for each of its frames.\n\n" +
			"On a terminal the simulator follows the game, and every edit shows in it at once. With none,\n" +
			"it only answers. Either way, each run of the game is kept as a take.",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeScene,
	}
	flags := &linkFlags{
		address: cmd.Flags().String("listen", link.DefaultAddress, "a loopback `ADDRESS:PORT`"),
		folder:  cmd.Flags().String("takes", "takes", "the `FOLDER` in which the play is kept"),
		hz:      hzFlag(cmd),
		fps:     fpsFlag(cmd, app.DefaultFPS),
		ascii:   asciiFlag(cmd),
	}
	cmd.RunE = flags.run
	return cmd
}

type linkFlags struct {
	address, folder *string
	hz, fps         *int
	ascii           *bool
}

func (f *linkFlags) run(cmd *cobra.Command, args []string) error {
	keys, err := files.Keys()
	if err != nil {
		return err
	}
	store, err := openJournalled(firstArg(args))
	if err != nil {
		return err
	}
	workspace, err := model.NewWorkspace(store, model.Options{Hz: *f.hz})
	if err != nil {
		return err
	}
	ctx, stop := untilStopped(cmd)
	defer stop()
	listener, err := link.Listen(*f.address)
	if err != nil {
		return err
	}
	defer link.FavourLatency()()

	server := link.NewServer(workspace.Session.Scene(), *f.hz, takeFolders(*f.folder)...)
	serving, stopServing := context.WithCancel(ctx)
	var takes []string
	var lost error
	var served sync.WaitGroup
	served.Go(func() { takes, lost = server.Serve(serving, listener) })

	if term.IsTerminal(os.Stdin.Fd()) && term.IsTerminal(os.Stdout.Fd()) {
		m := model.New(workspace, "", keys)
		m.OfferRecovery()
		screen := link.NewScreen(&app.App{Model: m}, server, listener.Addr().String())
		options := terminal.Options{FPS: *f.fps, ASCII: *f.ascii, Messages: reloads(ctx, store)}
		link.KeepApart(func() { err = terminal.Run(ctx, screen, options) })
	} else {
		fmt.Fprintf(cmd.OutOrStdout(), "listening on %s\n", listener.Addr())
		answerOnly(ctx, cmd.ErrOrStderr(), server, store)
	}
	stopServing()
	served.Wait()
	printWritten(cmd.OutOrStdout(), "", takes)
	return errors.Join(err, lost)
}

// takeFolders adds a folder that will keep the play if the user's cannot.
func takeFolders(wanted string) []string {
	if state := scenestore.DefaultStateDir(); state != "" {
		return []string{wanted, filepath.Join(state, "takes")}
	}
	return []string{wanted}
}

// answerOnly stands in for the screen: it follows the scene's files, and prints the news.
func answerOnly(ctx context.Context, log io.Writer, server *link.Server, store *scenestore.Files) {
	signal.Ignore(syscall.SIGPIPE) // the play outlasts whoever was reading
	changes := store.Watch(ctx)
	for {
		select {
		case <-ctx.Done():
			return
		case news := <-server.News():
			fmt.Fprintln(log, news)
		case _, watching := <-changes:
			if !watching {
				return
			}
			loaded, err := store.Load()
			if err != nil {
				fmt.Fprintln(log, err)
				continue
			}
			server.Use(loaded.Succeeding(server.Scene()))
			fmt.Fprintf(log, "reloaded %s\n", wording.Printable(store.Label()))
		}
	}
}
