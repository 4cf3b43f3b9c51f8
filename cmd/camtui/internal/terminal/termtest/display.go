// Package termtest has an emulated terminal for tests, and a screen to show on it.
package termtest

import (
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"charm.land/cvt"
	"github.com/charmbracelet/x/ansi"
)

// Display is an emulated terminal.
type Display struct {
	t     *testing.T
	input io.Writer

	mu       sync.Mutex
	emulator *cvt.Emulator
	modes    map[ansi.Mode]bool
	keyboard int // the depth of the kitty protocol's stack
}

// NewDisplay returns a terminal of 100x30 that writes its keys and answers to input.
func NewDisplay(t *testing.T, input io.Writer) *Display {
	d := &Display{t: t, input: input, emulator: cvt.NewEmulator(100, 30), modes: map[ansi.Mode]bool{}}
	d.emulator.SetCallbacks(cvt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { d.modes[mode] = true },
		DisableMode: func(mode ansi.Mode) { d.modes[mode] = false },
	})
	for prefix, change := range map[byte]int{'>': 1, '<': -1} {
		d.emulator.RegisterCsiHandler(ansi.Command(prefix, 0, 'u'), func(ansi.Params) bool {
			d.keyboard += change
			return true
		})
	}
	go func() {
		_, _ = io.Copy(input, d.emulator)
		_, _ = io.Copy(io.Discard, d.emulator)
	}()
	t.Cleanup(d.hangUp)
	return d
}

func (d *Display) hangUp() { d.emulator.InputPipe().(io.Closer).Close() }

func (d *Display) Write(p []byte) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.emulator.Write(p)
}

// Send types some input.
func (d *Display) Send(input string) {
	d.t.Helper()
	if _, err := io.WriteString(d.input, input); err != nil {
		d.t.Fatal(err)
	}
}

// Text returns what is on the screen.
func (d *Display) Text() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.emulator.String()
}

// Await waits for some text to be on the screen.
func (d *Display) Await(text string) {
	d.t.Helper()
	if !eventually(func() bool { return strings.Contains(d.Text(), text) }) {
		d.t.Fatalf("no %q on the screen:\n%s", text, d.Text())
	}
}

// AwaitModes waits until every mode is as a full-screen program wants it, or
// every mode is as a shell does.
func (d *Display) AwaitModes(fullScreen bool) {
	d.t.Helper()
	var got []bool
	if !eventually(func() bool {
		d.mu.Lock()
		defer d.mu.Unlock()
		got = []bool{
			d.emulator.IsAltScreen(), d.emulator.CursorHidden(), d.keyboard != 0,
			d.modes[ansi.ModeMouseButtonEvent], d.modes[ansi.ModeMouseExtSgr],
			d.modes[ansi.ModeFocusEvent], d.modes[ansi.ModeBracketedPaste],
		}
		return !slices.Contains(got, !fullScreen)
	}) {
		d.t.Fatalf("screen, cursor, keyboard, mouse, SGR mouse, focus and paste are %v, want all %v", got, fullScreen)
	}
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// SetHeight changes the number of rows, and tells nobody.
func (d *Display) SetHeight(rows int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.emulator.Resize(d.emulator.Width(), rows)
}
