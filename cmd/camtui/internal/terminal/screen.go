package terminal

import (
	"context"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

const (
	// Letter keys report their releases only if every key is sent as an escape
	// code, and then what they type has to be asked for as well: all five flags
	// of the kitty keyboard protocol. Each screen has its own stack of flags.
	pushKeyboardFlags = "\x1b[>31u"
	popKeyboardFlags  = "\x1b[<u"

	enterModes = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap +
		ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr + ansi.SetModeFocusEvent +
		ansi.SetModeBracketedPaste + pushKeyboardFlags
	queries    = ansi.RequestKittyKeyboard + ansi.RequestBackgroundColor + ansi.RequestPrimaryDeviceAttributes
	leaveModes = popKeyboardFlags + ansi.ResetModeBracketedPaste +
		ansi.ResetModeFocusEvent + ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseButtonEvent +
		ansi.ResetStyle + ansi.SetModeAutoWrap + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor

	// leavePatience is how long a terminal that has stalled can delay quitting.
	leavePatience = time.Second
)

// screen is a terminal in full-screen mode.
type screen struct {
	tty    *tty // nil if the terminal is remote
	input  *input
	output *output
	fail   func(error)
}

func openScreen(ctx context.Context, opts Options, tty *tty, send func(tea.Msg), fail func(error)) (*screen, error) {
	input, err := newInput(opts)
	if err != nil {
		return nil, fmt.Errorf("read the terminal: %w", err)
	}
	s := &screen{tty: tty, input: input, output: newOutput(), fail: fail}
	s.enter()
	pace := func(n int) {
		if opts.Remote != nil && opts.Remote.Pace != nil {
			opts.Remote.Pace(ctx, n)
		}
	}
	go s.output.run(opts.Output, pace, func() { send(frameMsg{}) }, fail)
	s.input.start(send, fail)
	return s, nil
}

func (s *screen) enter() {
	if s.tty != nil {
		if err := s.tty.makeRaw(); err != nil {
			s.fail(fmt.Errorf("set up the terminal: %w", err))
		}
	}
	s.output.sendModes(enterModes + queries)
}

// leave restores the terminal. Key releases and mouse reports still on their
// way would land in the shell, so a terminal that answers questions is asked
// one more, and input is read up to the answer.
func (s *screen) leave() {
	ctx, cancel := context.WithTimeout(context.Background(), leavePatience)
	defer cancel()
	wait := func(done <-chan struct{}) {
		select {
		case <-done:
		case <-ctx.Done():
		}
	}
	select {
	case <-s.input.answers:
		wait(s.output.sendModes(leaveModes + ansi.RequestPrimaryDeviceAttributes))
		wait(s.input.answers)
	default:
		wait(s.output.sendModes(leaveModes))
	}
	if s.tty != nil {
		s.tty.restore()
	}
}

func (s *screen) close() {
	s.leave()
	s.input.close()
	s.output.close()
}
