// Command camtui is a game-camera simulator for the terminal.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// The exit statuses, beside 0.
const (
	statusFailed   = 1 // an expectation or a limit
	statusBadInput = 2
)

// quietExit ends a command that has already said why.
type quietExit int

func (e quietExit) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

func main() { os.Exit(execute()) }

func execute() int {
	err := newRoot().ExecuteContext(context.Background())
	if err == nil {
		return 0
	}
	if status, isQuiet := errors.AsType[quietExit](err); isQuiet {
		return int(status)
	}
	fmt.Fprintln(os.Stderr, err)
	return statusBadInput
}

func newRoot() *cobra.Command {
	root := newSimulator()
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(
		newPlay(),
		newRun(),
		newCheck(),
		newTune(),
		newExport(),
		newLink(),
		newServe(),
		newScenes(),
		newNew(),
	)
	return root
}

// untilStopped is for a command that must tidy up: a signal ends the context instead of the process.
func untilStopped(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
