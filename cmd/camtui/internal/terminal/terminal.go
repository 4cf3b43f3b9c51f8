// Package terminal runs a full-screen App on a terminal, the process's own or
// one at the far end of a connection.
//
// Bubble Tea runs the event loop. Its renderer is off: a canvas.Painter draws,
// for a fraction of the work, and only when something may have changed.
package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime/debug"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"camtui/view/canvas"
)

// The size given to a window that reports none, and the largest that is drawn.
const (
	DefaultWidth, DefaultHeight = 80, 24
	MaxWidth, MaxHeight         = 500, 200
)

// The frame rate when Options names none, and the highest.
const (
	DefaultFPS = 60
	MaxFPS     = 240
)

// MaxRemotePaste is the most bytes in one paste or escape sequence from a remote terminal.
const MaxRemotePaste = 256 << 10

var (
	// ErrLongPaste means that a remote terminal went past MaxRemotePaste.
	ErrLongPaste = fmt.Errorf("a paste is at most %d KiB", MaxRemotePaste>>10)
	// ErrNoTerminal means that input or output is a file or a pipe.
	ErrNoTerminal = errors.New("input and output must be a terminal")
	// ErrSignal means that the process was told to end.
	ErrSignal = errors.New("stopped by a signal")
	// ErrPanic means that the App panicked. The error holds the stack.
	ErrPanic = errors.New("panic")
)

// App is a program on the screen. Every method is called on the goroutine that
// called Run.
type App interface {
	// Update receives a tea.ColorProfileMsg and a tea.WindowSizeMsg first, then
	// input, further sizes, the terminal's answers (tea.BackgroundColorMsg,
	// tea.KeyboardEnhancementsMsg) and Options.Messages.
	Update(msg tea.Msg)
	// Advance is told how long the App has been Running since the last call. It
	// is called before each frame, and before each message while Running.
	Advance(elapsed time.Duration)
	// Running is false while nothing changes by itself. No timer runs then.
	Running() bool
	// Draw is given a cleared canvas of the window's size.
	Draw(c *canvas.Canvas)
	// Done ends Run.
	Done() bool
}

// Options says where and how an App runs. The zero value means the process's
// own terminal.
type Options struct {
	FPS     int
	ASCII   bool
	Input   io.Reader
	Output  io.Writer
	Environ []string
	// Messages go to the App, each followed by a frame. A tea.WindowSizeMsg
	// resizes the screen, and a Redraw only asks for the frame.
	Messages <-chan tea.Msg
	// Remote, if set, leaves the process's terminal, environment and signals alone.
	Remote *Remote
}

// Remote describes a terminal at the far end of Options.Input and Output.
type Remote struct {
	Width, Height int
	// Profile is read from Options.Environ if it is zero.
	Profile colorprofile.Profile
	// Pace, if set, is called on a goroutine of its own after each frame of n
	// bytes is written. No frame is drawn until it returns, which it must do
	// once ctx ends.
	Pace func(ctx context.Context, n int)
	// Budget, if set, gives about how many bytes the next frame may take. The
	// rows that do not fit come first in the one after.
	Budget func() int
}

// Redraw is a message that asks for a frame. The App does not receive it.
type Redraw struct{}

// Run shows app until it is done or input ends, which give nil, or until ctx
// ends, which gives its cause. However it ends, the terminal is restored.
func Run(ctx context.Context, app App, opts Options) (err error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	h := newHost(ctx, app, opts)
	defer h.program.Kill()

	if opts.Remote == nil {
		if h.tty, err = openTTY(&opts); err != nil {
			return err
		}
		defer h.tty.watch(stop, h.program.Send)()
	}
	if h.screen, err = openScreen(ctx, opts, h.tty, h.program.Send, stop); err != nil {
		return err
	}
	defer func() {
		if value := recover(); value != nil {
			err = Panicked(value)
		}
		stop(nil)
		h.timer.Stop()
		h.screen.close()
	}()
	go forward(ctx, opts.Messages, h.program.Send)

	err = h.run(opts)
	if cause := context.Cause(ctx); errors.Is(cause, io.EOF) {
		return nil
	} else if cause != nil {
		return cause
	}
	return err
}

// Panicked returns ErrPanic with a value that was just recovered, and its stack.
func Panicked(value any) error { return fmt.Errorf("%w: %v\n%s", ErrPanic, value, debug.Stack()) }

func forward(ctx context.Context, messages <-chan tea.Msg, send func(tea.Msg)) {
	for {
		select {
		case <-ctx.Done():
			return
		case msg, open := <-messages:
			if !open {
				return
			}
			if size, ok := msg.(tea.WindowSizeMsg); ok {
				msg = resizeMsg(size)
			}
			send(msg)
		}
	}
}

func (o Options) profile() colorprofile.Profile {
	switch {
	case o.Remote != nil:
		return cmp.Or(o.Remote.Profile, colorprofile.Env(o.Environ))
	case o.Environ != nil:
		return colorprofile.Env(o.Environ)
	}
	return colorprofile.Env(os.Environ())
}

func (o Options) budget() func() int {
	if o.Remote != nil && o.Remote.Budget != nil {
		return o.Remote.Budget
	}
	return func() int { return math.MaxInt }
}

func (o Options) frameInterval() time.Duration {
	return time.Second / time.Duration(bounded(o.FPS, DefaultFPS, MaxFPS))
}

// bounded returns n, but fallback if n is not positive and at most limit.
func bounded(n, fallback, limit int) int {
	if n <= 0 {
		return fallback
	}
	return min(n, limit)
}
