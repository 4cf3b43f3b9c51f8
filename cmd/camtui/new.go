package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/internal/wording"
	"camtui/model/scene"
)

func newNew() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new FILE",
		Short: "Start a scene of your own",
		Long:  "Write a small, commented scene to FILE, which must not exist yet.",
		Args:  cobra.ExactArgs(1),
	}
	from := cmd.Flags().String("from", "", "copy this built-in scene instead")
	_ = cmd.RegisterFlagCompletionFunc("from", completeScene) // fails only for an unknown flag
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		text := scene.Starter()
		if *from != "" {
			source, err := scenestore.BuiltIn(*from)
			if err != nil {
				return err
			}
			text = source.Text
		}
		if err := scenestore.Create(args[0], text); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "wrote %[1]s; open it with: camtui %[1]s\n", wording.Printable(args[0]))
		return nil
	}
	return cmd
}
