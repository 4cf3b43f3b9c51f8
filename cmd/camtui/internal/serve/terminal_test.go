package serve_test

import (
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"charm.land/cvt"
	"golang.org/x/crypto/ssh"
)

// tty is an emulated terminal on a session.
type tty struct {
	tb          testing.TB
	client      *ssh.Client
	session     *ssh.Session
	raw, errOut transcript

	typing sync.Mutex
	keys   io.Writer

	mu       sync.Mutex
	emulator *cvt.Emulator
	written  chan struct{} // has a value once the screen may have changed
}

// terminalSetup is what a client asks for; the zero value is a 120x40 xterm with 256 colours.
type terminalSetup struct {
	term   string
	size   *[2]int
	env    map[string]string
	output io.Writer // takes the place of the emulator
}

func (h *host) attach(p person, command string, setup terminalSetup) *tty {
	h.tb.Helper()
	t := &tty{tb: h.tb, client: h.connect(p), emulator: cvt.NewEmulator(120, 40), written: make(chan struct{}, 1)}
	t.session = must(t.client.NewSession())
	if setup.size == nil {
		setup.size = &[2]int{120, 40}
	}
	if setup.term == "" {
		setup.term = "xterm-256color"
	}
	for name, value := range setup.env {
		check(h.tb, t.session.Setenv(name, value))
	}
	check(h.tb, t.session.RequestPty(setup.term, setup.size[1], setup.size[0], nil))
	t.keys = must(t.session.StdinPipe())
	t.session.Stdout = t
	t.session.Stderr = &t.errOut
	if setup.output != nil {
		t.session.Stdout = setup.output
	}
	go func() { // the terminal's answers
		answer := make([]byte, 256)
		for n, err := 0, error(nil); err == nil; {
			n, err = t.emulator.Read(answer)
			t.send(string(answer[:n]))
		}
	}()
	h.tb.Cleanup(t.drop)
	if command == "" {
		check(h.tb, t.session.Shell())
	} else {
		check(h.tb, t.session.Start(command))
	}
	return t
}

// open starts a simulator or joins a room, and waits for its screen.
func (h *host) open(p person, command string) *tty {
	h.tb.Helper()
	return h.attach(p, command, terminalSetup{}).await("Stack").await(" add ")
}

func (t *tty) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.written) == 0 {
		t.written <- struct{}{}
	}
	_, _ = t.raw.Write(p)
	return t.emulator.Write(p)
}

// drop cuts the connection with no goodbye.
func (t *tty) drop() {
	t.client.Close()
	t.emulator.InputPipe().(io.Closer).Close()
}

func (t *tty) send(keys string) *tty {
	t.typing.Lock()
	defer t.typing.Unlock()
	_, _ = io.WriteString(t.keys, keys) // a session that has ended shows in what is awaited
	return t
}

// do types a command on the : line.
func (t *tty) do(command string) *tty { return t.send(":" + command + "\r") }

func (t *tty) text() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.emulator.String()
}

// await waits for a regular expression to match the screen.
func (t *tty) await(pattern string) *tty {
	t.tb.Helper()
	for wanted, late := regexp.MustCompile(pattern), time.After(patience); !wanted.MatchString(t.text()); {
		select {
		case <-t.written:
		case <-late:
			t.tb.Fatalf("no /%s/ on the screen:\n%s", pattern, t.text())
		}
	}
	return t
}

var clockPattern = regexp.MustCompile(`(\d+\.\d\d) s `)

// clock returns the time in the header, or -1.
func (t *tty) clock() float64 {
	header, _, _ := strings.Cut(t.text(), "\n")
	if match := clockPattern.FindStringSubmatch(header); match != nil {
		return must(strconv.ParseFloat(match[1], 64))
	}
	return -1
}

// ended waits for a status, checks that the terminal is as a shell wants it, and returns what was
// printed outside the simulator.
func (t *tty) ended(status int) string {
	t.tb.Helper()
	if got := statusOf(t.session.Wait()); got != status {
		t.tb.Errorf("the status is %d, want %d:\n%s", got, status, t.text())
	}
	t.client.Close()
	raw := t.raw.String()
	for _, pair := range [][2]string{{"[?1049h", "[?1049l"}, {"[?25l", "[?25h"}, {"[>31u", "[<u"}, {"[?1002h", "[?1002l"}, {"[?2004h", "[?2004l"}} {
		if strings.LastIndex(raw, "\x1b"+pair[0]) > strings.LastIndex(raw, "\x1b"+pair[1]) {
			t.tb.Errorf("the terminal is left with ESC %s", pair[0])
		}
	}
	return strings.ReplaceAll(t.text()+t.errOut.String(), "\r\n", "\n")
}
