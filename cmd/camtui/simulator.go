package main

import (
	"context"
	"errors"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/app"
	"camtui/cmd/camtui/internal/files"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperecord"
	"camtui/cmd/camtui/internal/terminal"
	"camtui/model"
)

func newSimulator() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "camtui [SCENE]",
		Short: "A game-camera simulator for the terminal",
		Long: "camtui is a game-camera simulator for the terminal.\n\n" +
			"SCENE is a scene file, a map, or a built-in scene's name. Press ? inside for the keys.",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeScene,
	}
	hz := hzFlag(cmd)
	fps := fpsFlag(cmd, app.DefaultFPS)
	ascii := asciiFlag(cmd)
	tapeFile := cmd.Flags().String("record", "", "write what you do as a tape, to a `FILE` that does not exist yet")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		keys, err := files.Keys()
		if err != nil {
			return err
		}
		store, err := scenestore.Open(firstArg(args), scenestore.Options{StateDir: scenestore.DefaultStateDir()})
		if err != nil {
			return err
		}
		workspace, err := model.NewWorkspace(store, model.Options{Hz: *hz})
		if err != nil {
			return err
		}
		m := model.New(workspace, "", keys)
		m.OfferRecovery()

		ctx, stop := context.WithCancel(cmd.Context())
		defer stop()
		return recorded(cmd, m, *tapeFile, func() error {
			options := terminal.Options{FPS: *fps, ASCII: *ascii, Messages: reloads(ctx, store)}
			return terminal.Run(ctx, &app.App{Model: m}, options)
		})
	}
	return cmd
}

// reloads sends a message whenever the scene's files change.
func reloads(ctx context.Context, store *scenestore.Files) <-chan tea.Msg {
	messages, changes := make(chan tea.Msg), store.Watch(ctx)
	go func() {
		for range changes {
			select {
			case messages <- model.SourceChanged{}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return messages
}

// recorded runs the simulator with its record key, and records from the start if a file is named.
func recorded(cmd *cobra.Command, m *model.Model, file string, simulate func() error) error {
	recorder := taperecord.Attach(m)
	if file != "" {
		if err := recorder.Start(file); err != nil {
			return err
		}
	}
	err := simulate()
	if err != nil && m.Clock.Ticks == 0 { // it never came on screen
		recorder.Abandon()
	}
	written, lost := recorder.Close()
	printWritten(cmd.OutOrStdout(), "", written)
	return errors.Join(err, lost)
}
