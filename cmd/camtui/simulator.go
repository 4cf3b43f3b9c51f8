package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/app"
	"camtui/cmd/camtui/internal/files"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperecord"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/cmd/camtui/internal/terminal"
	"camtui/internal/wording"
	"camtui/keymap"
	"camtui/model"
	"camtui/model/take"
)

func newSimulator() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "camtui [SCENE]",
		Short: "A game-camera simulator for the terminal",
		Long: "camtui is a game-camera simulator for the terminal.\n\n" +
			"SCENE is a scene file, a map, or a built-in scene's name. Press ? inside for the keys.",
		Example:           "  camtui level.glb\n  camtui game.toml --take play.csv --axes godot",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeScene,
	}
	flags := &simulatorFlags{
		hz:       hzFlag(cmd),
		fps:      fpsFlag(cmd, app.DefaultFPS),
		ascii:    asciiFlag(cmd),
		tapeFile: cmd.Flags().String("record", "", "write what you do as a tape, to a `FILE` that does not exist yet"),
		takeFile: cmd.Flags().String("take", "", "loop a game's recorded play, from a .csv or .jsonl `FILE`"),
		axes:     axesFlag(cmd),
	}
	cmd.MarkFlagsMutuallyExclusive("take", "record")
	cmd.RunE = flags.run
	return cmd
}

type simulatorFlags struct {
	hz, fps            *int
	ascii              *bool
	tapeFile, takeFile *string
	axes               *take.Axes
}

func (f *simulatorFlags) run(cmd *cobra.Command, args []string) error {
	if _, isTake := take.FormatOf(firstArg(args)); isTake {
		return fmt.Errorf("%[1]s is a take, not a scene; name its scene, and give it as --take %[1]s", wording.Printable(args[0]))
	}
	keys, err := files.Keys()
	if err != nil {
		return err
	}
	store, err := openJournalled(firstArg(args))
	if err != nil {
		return err
	}
	m, err := f.newModel(cmd, store, keys)
	if err != nil {
		return err
	}
	m.OfferRecovery()

	ctx, stop := context.WithCancel(cmd.Context())
	defer stop()
	simulate := func() error {
		return terminal.Run(ctx, &app.App{Model: m}, terminal.Options{FPS: *f.fps, ASCII: *f.ascii, Messages: reloads(ctx, store)})
	}
	if *f.takeFile != "" { // a tape of this would not replay
		return simulate()
	}
	return withRecorder(cmd, m, *f.tapeFile, simulate)
}

// newModel starts the scene, and loops the take if there is one.
func (f *simulatorFlags) newModel(cmd *cobra.Command, store model.Store, keys *keymap.Keymap) (*model.Model, error) {
	if *f.takeFile == "" {
		workspace, err := model.NewWorkspace(store, model.Options{Hz: *f.hz})
		if err != nil {
			return nil, err
		}
		return model.New(workspace, "", keys), nil
	}
	played, err := taperun.ReadTake(*f.takeFile, *f.axes)
	if err != nil {
		return nil, err
	}
	hz := cmp.Or(givenHz(cmd, f.hz), played.Hz, *f.hz)
	workspace, err := model.NewWorkspace(store, model.Options{Hz: hz, Take: played.Recording, HistoryBytes: taperun.KeptHistoryBytes})
	if err != nil {
		return nil, err
	}
	m := model.New(workspace, "", keys)
	notices, err := m.LoopRecording(played)
	printNotices(cmd, notices)
	return m, err
}

// openJournalled opens a scene for a person to edit, so that their unsaved edits outlast a crash.
func openJournalled(name string) (*scenestore.Files, error) {
	return scenestore.Open(name, scenestore.Options{StateDir: scenestore.DefaultStateDir()})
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

// withRecorder runs the simulator with its record key, and records from the start if a file is named.
func withRecorder(cmd *cobra.Command, m *model.Model, file string, simulate func() error) error {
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
