//go:build unix

package terminal_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"

	"camtui/cmd/camtui/internal/terminal"
	"camtui/cmd/camtui/internal/terminal/termtest"
)

// asProbe makes the test binary run a probe on its own terminal.
const asProbe = "TERMINAL_TEST_PROBE"

func TestMain(m *testing.M) {
	if os.Getenv(asProbe) == "" {
		os.Exit(m.Run())
	}
	fmt.Println("ended:", terminal.Run(context.Background(), &termtest.Probe{}, terminal.Options{}))
}

// console is a process on a pseudo-terminal.
type console struct {
	*termtest.Display
	t           *testing.T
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
	c := &console{Display: termtest.NewDisplay(t, master), t: t, master: master, tty: tty}
	c.resize(cols, rows)
	c.cooked, err = term.GetState(tty.Fd())
	must(t, err)
	cmd := probeCommand(command...)
	cmd.Stdin = tty
	cmd.Stdout = tty
	cmd.Stderr = tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(t, cmd.Start())
	c.process = cmd.Process
	go func() { _, _ = io.Copy(c.Display, master) }()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		tty.Close()
		master.Close()
	})
	c.AwaitModes(true)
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
	c.Await(text)
	c.AwaitModes(false)
	if state, err := term.GetState(c.tty.Fd()); err != nil || !reflect.DeepEqual(state, c.cooked) {
		c.t.Fatalf("the line settings are %v (%v), want %v", state, err, c.cooked)
	}
}

func TestEveryEndRestoresTheTerminal(t *testing.T) {
	for _, end := range []struct {
		name, keys string
		signal     os.Signal
		want       string
	}{
		{name: "quit", keys: "q", want: "ended: <nil>"},
		{name: "panic", keys: "!", want: "experienced a panic"},
		{name: "SIGTERM", signal: syscall.SIGTERM, want: "ended: <nil>"},
		{name: "SIGHUP", signal: syscall.SIGHUP, want: "ended: <nil>"},
		{name: "SIGINT", signal: syscall.SIGINT, want: "ended: <nil>"},
	} {
		t.Run(end.name, func(t *testing.T) {
			c := startConsole(t, 100, 30, os.Args[0])
			c.Await("told 100x30, given 100x30, ANSI256 on #000000")
			c.SetHeight(200) // room for a stack trace
			c.Send(end.keys)
			if end.signal != nil {
				must(t, c.process.Signal(end.signal))
			}
			c.awaitRestored(end.want)
		})
	}
}

func TestInputIsDecoded(t *testing.T) {
	c := startConsole(t, 100, 30, os.Args[0])
	c.Send("\x1b")
	c.Await("[esc]")
	c.Send("\x1b[57441;2u\x1b[119;129;119u\x1b[119;1:3u") // Shift alone, then w with Num Lock on
	c.Send("\x1b[<0;10;5M\x1b[O\x1b[200~q!\x1b[201~")
	c.Await("[esc w released:w click:9,4 tea.BlurMsg paste:q!]")
}

func TestASplitSequenceIsOneKey(t *testing.T) {
	c := startConsole(t, 100, 30, os.Args[0])
	c.Await("[]")
	for try := 0; ; try++ {
		start := time.Now()
		c.Send(fmt.Sprintf("%d\x1b", try))
		time.Sleep(80 * time.Millisecond)
		c.Send("[A")
		if time.Since(start) < 140*time.Millisecond { // a busy machine may oversleep
			c.Await(fmt.Sprintf("%d up]", try%10))
			return
		}
	}
}

func TestNoColorTakesAnyValue(t *testing.T) {
	for value, want := range map[string]string{"yes": "Ascii", "0": "Ascii", "": "ANSI256"} {
		startConsole(t, 100, 30, "/usr/bin/env", "NO_COLOR="+value, os.Args[0]).Await("given 100x30, " + want)
	}
}

func TestSuspendAndResume(t *testing.T) {
	c := startConsole(t, 100, 30, "/bin/sh", "-mc", `"$0"; echo in the shell; read line; fg`, os.Args[0])
	c.Send("a\x1a")
	c.awaitRestored("in the shell")
	c.resize(90, 20)
	c.Send("\n")
	c.AwaitModes(true)
	c.Await("told 90x20")
	c.Await("[a tea.BlurMsg tea.FocusMsg]")
	c.Send("q")
	c.awaitRestored("ended: <nil>")
}

func TestSuspendWithNoShellCarriesOn(t *testing.T) {
	t.Parallel()
	c := startConsole(t, 100, 30, os.Args[0])
	c.Send("\x1a")
	c.Await("tea.FocusMsg]")
	c.Send("a")
	c.Await("tea.FocusMsg a]")
	c.AwaitModes(true)
}

func TestOddSizesAndABurstOfThem(t *testing.T) {
	c := startConsole(t, 0, 0, os.Args[0])
	c.Await("told 80x24, given 80x24")
	c.resize(600, 300)
	c.Await("told 500x200, given 500x200")
	for i := range uint16(200) {
		c.resize(1+i%100, 1+i%30)
	}
	c.Await("told 100x20, given 100x20")
	c.Send("q")
	c.awaitRestored("ended: <nil>")
}

func TestAnAbsurdFirstSizeIsCapped(t *testing.T) {
	c := startConsole(t, 65535, 65535, os.Args[0])
	c.Await("told 500x200, given 500x200")
	c.Send("q")
	c.awaitRestored("ended: <nil>")
}

func TestPipesAreRefused(t *testing.T) {
	out, err := probeCommand(os.Args[0]).Output()
	if want := "ended: " + terminal.ErrNoTerminal.Error(); err != nil || strings.TrimSpace(string(out)) != want {
		t.Errorf("got %q (%v), want %q", out, err, want)
	}
}
