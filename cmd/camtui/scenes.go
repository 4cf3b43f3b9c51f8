package main

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"camtui/model/scene"
)

func newScenes() *cobra.Command {
	return &cobra.Command{
		Use:   "scenes",
		Short: "List the built-in scenes",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, builtIn := range scene.BuiltIns() {
				fmt.Fprintf(table, "%s\t%s\n", builtIn.Name, builtIn.Summary)
			}
			return table.Flush()
		},
	}
}
