package remote

import (
	"context"
	"time"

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

// restore leaves full-screen mode. Key releases and mouse reports still on their way would land in
// the shell, so a terminal that answers questions is asked one more, and input is read up to the
// answer.
func (l *loop) restore() {
	ctx, cancel := context.WithTimeout(context.Background(), leavePatience)
	defer cancel()
	wait := func(done <-chan struct{}) {
		select {
		case <-done:
		case <-ctx.Done():
		}
	}
	go l.input.discard()
	select {
	case <-l.input.answers:
		wait(l.output.sendModes(leaveModes + ansi.RequestPrimaryDeviceAttributes))
		wait(l.input.answers)
	default:
		wait(l.output.sendModes(leaveModes))
	}
}
