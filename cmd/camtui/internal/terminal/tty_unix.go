//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

const canSuspend = true

func (*tty) enableSequences() error { return nil }

func notifyResize(c chan<- os.Signal) { signal.Notify(c, syscall.SIGWINCH) }

// stopProcess stops the job, and returns when it is continued. With no shell
// to continue it the system ignores the stop, so the wait has an end.
func stopProcess() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	_ = syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-continued:
	case <-time.After(250 * time.Millisecond):
	}
}
