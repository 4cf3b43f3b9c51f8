package terminal

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

const canSuspend = false

// enableSequences makes the console speak escape sequences in both directions.
func (t *tty) enableSequences() error {
	return errors.Join(
		addConsoleMode(t.in, windows.ENABLE_VIRTUAL_TERMINAL_INPUT),
		addConsoleMode(t.out, windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING|windows.DISABLE_NEWLINE_AUTO_RETURN),
	)
}

func addConsoleMode(fd uintptr, flags uint32) error {
	var mode uint32
	if err := windows.GetConsoleMode(windows.Handle(fd), &mode); err != nil {
		return err
	}
	return windows.SetConsoleMode(windows.Handle(fd), mode|flags)
}

// notifyResize has nothing to do: a console reports its size as input.
func notifyResize(chan<- os.Signal) {}

func stopProcess() {}
