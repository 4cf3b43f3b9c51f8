package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/export"
	"camtui/cmd/camtui/internal/export/cinemachine"
	"camtui/cmd/camtui/internal/export/gltf"
	"camtui/cmd/camtui/internal/export/native"
	"camtui/cmd/camtui/internal/export/phantom"
	"camtui/cmd/camtui/internal/files"
	"camtui/cmd/camtui/internal/progress"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/internal/wording"
	"camtui/model/scene"
	"camtui/model/sim"
)

func newExport() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export json|phantom|cinemachine|verse|gltf",
		Short: "Carry a rig or a take to other tools",
		Example: "  camtui export json --scene game.toml\n  camtui export phantom --scene game.toml --output cameras.tscn\n" +
			"  camtui export verse --rig follow --output follow.verse\n" +
			"  camtui export gltf tour --output tour.glb",
		// Cobra gets here only when no format was recognised.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name a format: camtui export json, phantom, cinemachine, verse or gltf")
			}
			return wording.Unknown("format", args[0], []string{"json", "phantom", "cinemachine", "verse", "gltf"})
		},
	}
	cmd.AddCommand(
		newExportJSON(),
		newExportNative("phantom", ".tscn", "A Godot scene of cameras for the Phantom Camera add-on", phantom.Write),
		newExportNative("cinemachine", ".cs", "A C# script that builds Cinemachine 3 cameras in Unity", cinemachine.Write),
		newExportVerse(),
		newExportGLTF(),
	)
	return cmd
}

func newExportJSON() *cobra.Command {
	var fps *int
	cmd := sceneExport("json", ".json", "Every rig's values with their units, for an engine's own loader", func(w io.Writer, s *scene.Scene) error {
		return export.JSON(w, s, *fps)
	})
	fps = gameFPSFlag(cmd)
	return cmd
}

// newExportNative returns the command for an engine's own cameras.
func newExportNative(format, extension, help string, write func(io.Writer, *native.Export) error) *cobra.Command {
	var cmd *cobra.Command
	var fps *int
	cmd = sceneExport(format, extension, help, func(w io.Writer, s *scene.Scene) error {
		e := &native.Export{Scene: s, FPS: *fps}
		err := write(w, e)
		if err == nil && len(e.Omissions) > 0 {
			fmt.Fprint(cmd.ErrOrStderr(), e.OmissionList(""))
		}
		return err
	})
	fps = gameFPSFlag(cmd)
	return cmd
}

func gameFPSFlag(cmd *cobra.Command) *int {
	fps := &bounded{sim.DefaultHz, 1, sim.MaxHz}
	cmd.Flags().Var(fps, "fps", "how often a second the game moves its camera; dampings are corrected for it")
	return &fps.value
}

func newExportVerse() *cobra.Command {
	var name string
	cmd := sceneExport("verse", ".verse", "One rig as a Verse component for a Scene Graph camera, in release 42.00", func(w io.Writer, s *scene.Scene) error {
		rig := s.Camera.Rig(cmp.Or(name, s.Camera.Rigs[0].Name))
		if rig == nil {
			return wording.Unknown("rig", name, s.Camera.RigNames())
		}
		return export.Verse(w, s, rig)
	})
	cmd.Flags().StringVar(&name, "rig", "", "the `RIG` to export (default: the first)")
	return cmd
}

// sceneExport returns the command for a format that needs no tape.
func sceneExport(format, extension, help string, write func(io.Writer, *scene.Scene) error) *cobra.Command {
	cmd := &cobra.Command{Use: format, Short: help, ValidArgsFunction: cobra.NoFileCompletions}
	name, to := sceneFlag(cmd), destinationFlag(cmd, extension)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("%s takes no arguments; name a scene with --scene", cmd.CommandPath())
		}
		store, err := scenestore.Open(*name, scenestore.Options{})
		if err != nil {
			return err
		}
		defer store.Close()
		s, err := store.Load()
		if err != nil {
			return err
		}
		to.outputs.Protect(store.Inputs()...)
		return to.write(cmd, func(_ context.Context, w io.Writer) error { return write(w, s) })
	}
	return cmd
}

func newExportGLTF() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "gltf TAPE|TAKE",
		Short:             "A take as a glTF 2.0 scene: the level, the characters and the animated camera",
		Args:              needsTape(cobra.ExactArgs(1)),
		ValidArgsFunction: completeTape,
	}
	name := sceneFlag(cmd)
	hz := hzFlag(cmd)
	to := destinationFlag(cmd, ".gltf", ".glb")
	axes := axesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		opts := taperun.Options{Scene: *name, Hz: givenHz(cmd, hz), Axes: *axes, KeepTake: true}
		return to.write(cmd, func(ctx context.Context, w io.Writer) error {
			take, err := takeToExport(ctx, cmd, args[0], opts, &to.outputs)
			if err != nil {
				return err
			}
			document, err := gltf.FromTake(take)
			switch {
			case err != nil:
				return fmt.Errorf("%s: %w", wording.Printable(args[0]), err)
			case strings.EqualFold(filepath.Ext(to.path), ".glb"):
				return document.WriteBinary(w)
			}
			return document.WriteText(w)
		})
	}
	return cmd
}

func takeToExport(ctx context.Context, cmd *cobra.Command, name string, opts taperun.Options, outputs *files.Outputs) (*sim.Take, error) {
	t, err := opts.Load(name)
	if err != nil {
		return nil, err
	}
	bar := progress.New(cmd.ErrOrStderr(), wording.Printable(t.Name))
	opts.OnProgress = bar.Set
	result, err := taperun.Run(ctx, t, opts)
	bar.Clear()
	outputs.Protect(result.Inputs...)
	printNotices(cmd, result.Notices)
	if err != nil && ctx.Err() == nil {
		fmt.Fprintln(cmd.ErrOrStderr(), err)
		return nil, quietExit(statusOf(err))
	}
	if err != nil {
		return nil, err
	}
	take, err := result.Take()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", wording.Printable(name), err)
	}
	return take, nil
}
