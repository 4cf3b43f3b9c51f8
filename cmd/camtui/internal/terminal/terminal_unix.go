//go:build unix

package terminal

import (
	"context"
	"errors"
	"io"
	"os"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/sys/unix"
)

func platformOptions(ctx context.Context) []tea.ProgramOption {
	return []tea.ProgramOption{tea.WithInput(keyboard{os.Stdin}), tea.WithFilter(suspendOnCtrlZ(ctx))}
}

// suspendOnCtrlZ returns the filter that turns the key into a tea.SuspendMsg.
func suspendOnCtrlZ(ctx context.Context) func(tea.Model, tea.Msg) tea.Msg {
	resumed := func() {}
	return func(_ tea.Model, msg tea.Msg) tea.Msg {
		resumed() // no message passes while the program is suspended
		if key, isPress := msg.(tea.KeyPressMsg); isPress && key.Keystroke() == "ctrl+z" {
			var suspended context.Context
			suspended, resumed = context.WithCancel(ctx)
			go continueIfRunning(suspended)
			return tea.SuspendMsg{}
		}
		return msg
	}
}

// continueIfRunning ends Bubble Tea's wait for SIGCONT if the process did not stop. With no shell
// to continue it, as under ssh -t, the system ignores the stop and that wait would never end.
func continueIfRunning(suspended context.Context) {
	for ticks := time.Tick(250 * time.Millisecond); ; {
		select {
		case <-ticks:
			_ = syscall.Kill(os.Getpid(), syscall.SIGCONT)
		case <-suspended.Done():
			return
		}
	}
}

// keyboard is a terminal whose reads keep escape sequences in one piece.
type keyboard struct{ *os.File }

// chunkSize is the most that one further read adds to a sequence.
const chunkSize = 64

// Read holds nothing back for the next call, which comes only once the file has more.
func (k keyboard) Read(p []byte) (int, error) {
	n, err := k.File.Read(p[:(len(p)+1)/2])
	if errors.Is(err, io.EOF) {
		return 0, errHungUp
	}
	limit := len(p) - chunkSize - len(escapeKeyTail)
	return copy(p, FinishSequence(p[:n], limit, k.readWithin)), err
}

// readWithin uses select, since poll does not work on a terminal in macOS.
func (k keyboard) readWithin(wait time.Duration) []byte {
	fd := int(k.Fd())
	for deadline := time.Now().Add(wait); ; {
		var readable unix.FdSet
		readable.Set(fd)
		left := unix.NsecToTimeval(max(0, time.Until(deadline)).Nanoseconds())
		ready, err := unix.Select(fd+1, &readable, nil, nil, &left)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if ready <= 0 {
			return nil
		}
		chunk := make([]byte, chunkSize)
		n, _ := k.File.Read(chunk) // an error comes again at the next Read
		return chunk[:n]
	}
}
