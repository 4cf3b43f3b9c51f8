// Package terminal runs a Bubble Tea program on the process's own terminal. Bubble Tea does the
// work; what is here mends the few cases in which it would hang or lose a key.
package terminal

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"

	"camtui/cmd/camtui/internal/app"
)

// ErrNoTerminal means that input or output is a file or a pipe.
var ErrNoTerminal = errors.New("camtui needs a terminal: over ssh, add -t; with none, use camtui run TAPE")

// errHungUp means that input has ended, which Bubble Tea would not notice.
var errHungUp = errors.New("the terminal has gone")

// rendererFPS is Bubble Tea's highest rate. The model paces the frames, and none should then wait.
const rendererFPS = 120

// Options says how a screen is shown.
type Options struct {
	FPS   int
	ASCII bool
	// Messages go to the screen, beside those from the terminal.
	Messages <-chan tea.Msg
}

// Run shows a screen until it is done, the process is told to end, or the terminal goes away. None
// of those is an error. However it ends, the terminal is restored.
func Run(ctx context.Context, screen app.Screen, opts Options) error {
	width, height, err := term.GetSize(os.Stdout.Fd())
	if err != nil || !term.IsTerminal(os.Stdin.Fd()) {
		return ErrNoTerminal
	}
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP) // Bubble Tea takes SIGINT and SIGTERM
	defer stop()

	size := tea.WindowSizeMsg{Width: width, Height: height}
	profile := max(Profile(os.Environ()), colorprofile.ASCII) // with less, the cursor's bar would not show
	model := app.New(screen, app.Options{FPS: opts.FPS, ASCII: opts.ASCII, Size: size, Profile: profile})
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithColorProfile(profile), tea.WithFPS(rendererFPS)}
	options = append(options, platformOptions(ctx)...)
	options = append(options, sizeOptions(size)...)
	program := tea.NewProgram(model, options...)
	go forward(ctx, opts.Messages, program)

	_, err = program.Run()
	signalled := ctx.Err() != nil || errors.Is(err, tea.ErrInterrupted)
	hungUp := errors.Is(err, errHungUp) || errors.Is(err, syscall.EIO)
	if signalled || hungUp {
		return nil
	}
	return err
}

// sizeOptions keeps an absurd size from Bubble Tea, which passes over one at a resize but would
// allocate every cell of one at the start.
func sizeOptions(size tea.WindowSizeMsg) []tea.ProgramOption {
	const mostCells, longestSide = 1 << 20, 4096 // its own bounds
	if max(size.Width, size.Height) <= longestSide && size.Width*size.Height <= mostCells {
		return nil
	}
	size = app.Accept(size).(tea.WindowSizeMsg)
	unmeasurable := struct{ io.Writer }{os.Stdout}
	return []tea.ProgramOption{tea.WithOutput(unmeasurable), tea.WithWindowSize(size.Width, size.Height)}
}

func forward(ctx context.Context, messages <-chan tea.Msg, program *tea.Program) {
	for {
		select {
		case msg := <-messages:
			program.Send(msg)
		case <-ctx.Done():
			return
		}
	}
}
