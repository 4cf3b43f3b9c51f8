package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/files"
)

// destination is the flag for where an export goes. Asking for the format's extension keeps a slip
// from replacing a scene or a tape.
type destination struct {
	path       string // "" is standard output
	extensions []string
	outputs    files.Outputs
}

func destinationFlag(cmd *cobra.Command, extensions ...string) *destination {
	d := &destination{extensions: extensions}
	cmd.Flags().Var(d, "output", fmt.Sprintf("write to a %s file instead of standard output", strings.Join(extensions, " or ")))
	return d
}

func (d *destination) String() string { return d.path }

func (d *destination) Type() string { return "FILE" }

func (d *destination) Set(path string) error {
	switch {
	case d.path != "":
		return errors.New("an export has one output")
	case path == "-":
	case slices.Contains(d.extensions, strings.ToLower(filepath.Ext(path))):
		d.path = path
	default:
		return fmt.Errorf("use a name that ends in %s, or - for standard output", strings.Join(d.extensions, " or "))
	}
	return nil
}

// write leaves a file whole, or as it was.
func (d *destination) write(cmd *cobra.Command, write func(context.Context, io.Writer) error) error {
	if d.path == "" {
		return write(cmd.Context(), cmd.OutOrStdout())
	}
	ctx, stop := untilStopped(cmd)
	defer stop()
	defer d.outputs.Discard()
	w, err := d.outputs.At(d.path)
	if err == nil {
		err = write(ctx, w)
	}
	if ctx.Err() != nil {
		return files.OutputError(d.path, errors.New("interrupted"))
	}
	if err != nil {
		return err
	}
	written, err := d.outputs.Commit()
	printWritten(cmd.ErrOrStderr(), "", written)
	return err
}
