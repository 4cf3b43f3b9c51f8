package terminal

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/term"
)

// tty is the process's own terminal.
type tty struct {
	in, out           uintptr
	inState, outState *term.State
}

// openTTY also fills in the standard streams where opts names none.
func openTTY(opts *Options) (*tty, error) {
	if opts.Input == nil {
		opts.Input = os.Stdin
	}
	if opts.Output == nil {
		opts.Output = os.Stdout
	}
	in, inIsFile := opts.Input.(term.File)
	out, outIsFile := opts.Output.(term.File)
	if !inIsFile || !outIsFile {
		return nil, ErrNoTerminal
	}
	t := &tty{in: in.Fd(), out: out.Fd()}
	var inErr, outErr error
	t.inState, inErr = term.GetState(t.in)
	t.outState, outErr = term.GetState(t.out)
	if inErr != nil || outErr != nil {
		return nil, ErrNoTerminal
	}
	return t, nil
}

func (t *tty) makeRaw() error {
	if _, err := term.MakeRaw(t.in); err != nil {
		return err
	}
	return t.enableSequences()
}

// restore can fail only for a terminal that is gone.
func (t *tty) restore() {
	_ = term.Restore(t.in, t.inState)
	_ = term.Restore(t.out, t.outState)
}

// size is 0x0, and so the default, if the terminal will not say.
func (t *tty) size() resizeMsg {
	width, height, _ := term.GetSize(t.out)
	return resizeMsg{Width: width, Height: height}
}

// watch handles signals until the function it returns is called.
func (t *tty) watch(stop func(error), send func(tea.Msg)) (unwatch func()) {
	ends, resizes := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(ends, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	notifyResize(resizes)
	go func() {
		for sig := range ends {
			stop(fmt.Errorf("%w: %v", ErrSignal, sig))
		}
	}()
	go func() {
		for range resizes {
			send(t.size())
		}
	}()
	return func() {
		signal.Stop(ends)
		signal.Stop(resizes)
		close(ends)
		close(resizes)
	}
}
