//go:build unix

package terminal_test

import (
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"
)

// console is a process on a pseudo-terminal.
type console struct {
	*display
	process     *os.Process
	master, tty *os.File
	cooked      *term.State
}

func probeCommand(command ...string) *exec.Cmd {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = []string{asProbe + "=1", "TERM=xterm-256color", "GORACE=atexit_sleep_ms=0"}
	return cmd
}

func startConsole(t *testing.T, cols, rows uint16, command ...string) *console {
	t.Helper()
	master, tty, err := pty.Open()
	must(t, err)
	c := &console{display: newDisplay(t, master), master: master, tty: tty}
	c.resize(cols, rows)
	c.cooked, err = term.GetState(tty.Fd())
	must(t, err)
	cmd := probeCommand(command...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(t, cmd.Start())
	c.process = cmd.Process
	go func() { _, _ = io.Copy(c.display, master) }()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		tty.Close()
		master.Close()
	})
	c.awaitModes(true)
	return c
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (c *console) resize(cols, rows uint16) {
	must(c.t, pty.Setsize(c.tty, &pty.Winsize{Cols: cols, Rows: rows}))
}

func (c *console) awaitRestored(text string) {
	c.t.Helper()
	c.await(text)
	c.awaitModes(false)
	if state, err := term.GetState(c.tty.Fd()); err != nil || !reflect.DeepEqual(state, c.cooked) {
		c.t.Fatalf("the line settings are %v (%v), want %v", state, err, c.cooked)
	}
}

func TestEveryEndRestoresTheTerminal(t *testing.T) {
	for want, end := range map[string]func(*console){
		"<nil>":                           func(c *console) { c.send("q") },
		"panic: the probe broke":          func(c *console) { c.send("!") },
		"stopped by a signal: terminated": func(c *console) { must(c.t, c.process.Signal(syscall.SIGTERM)) },
		"stopped by a signal: hangup":     func(c *console) { must(c.t, c.process.Signal(syscall.SIGHUP)) },
		"stopped by a signal: interrupt":  func(c *console) { must(c.t, c.process.Signal(syscall.SIGINT)) },
	} {
		t.Run(want, func(t *testing.T) {
			c := startConsole(t, 100, 30, os.Args[0])
			c.await("told 100x30, given 100x30, ANSI256 on #000000")
			c.emulatorHeight(200) // room for a stack trace
			end(c)
			c.awaitRestored("ended: " + want)
		})
	}
}

func (c *console) emulatorHeight(rows int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.emulator.Resize(c.emulator.Width(), rows)
}

func TestSuspendAndResume(t *testing.T) {
	c := startConsole(t, 100, 30, "/bin/sh", "-mc", `"$0"; echo in the shell; read line; fg`, os.Args[0])
	c.send("a\x1a")
	c.awaitRestored("in the shell")
	c.resize(90, 20)
	c.send("\n")
	c.awaitModes(true)
	c.await("told 90x20")
	c.await("[a tea.BlurMsg tea.FocusMsg]")
	c.send("q")
	c.awaitRestored("ended: <nil>")
}

func TestSuspendWithNoShellCarriesOn(t *testing.T) {
	c := startConsole(t, 100, 30, os.Args[0])
	c.send("\x1aa")
	c.await("tea.FocusMsg a]")
	c.awaitModes(true)
}

func TestOddSizesAndABurstOfThem(t *testing.T) {
	c := startConsole(t, 0, 0, os.Args[0])
	c.await("told 80x24, given 80x24")
	c.resize(65535, 65535)
	c.await("told 500x200, given 500x200")
	for i := range uint16(200) {
		c.resize(1+i%100, 1+i%30)
	}
	c.await("told 100x20, given 100x20")
	c.send("q")
	c.awaitRestored("ended: <nil>")
}

func TestPipesAreRefused(t *testing.T) {
	out, err := probeCommand(os.Args[0]).Output()
	if want := "ended: input and output must be a terminal"; err != nil || strings.TrimSpace(string(out)) != want {
		t.Errorf("got %q (%v), want %q", out, err, want)
	}
}
