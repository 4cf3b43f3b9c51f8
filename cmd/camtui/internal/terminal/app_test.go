package terminal_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"camtui/cmd/camtui/internal/terminal"
	"camtui/view/canvas"
)

// asProbe makes the test binary run a probe on its own terminal.
const asProbe = "TERMINAL_TEST_PROBE"

func TestMain(m *testing.M) {
	if os.Getenv(asProbe) == "" {
		os.Exit(m.Run())
	}
	fmt.Println("ended:", terminal.Run(context.Background(), &probe{}, terminal.Options{}))
}

// probe shows what it has been told. It quits on q, panics on !, and starts or
// stops running on r.
type probe struct {
	size, profile string
	log           []string
	running, done bool

	elapsed, advances, draws, keys atomic.Int64
}

func (p *probe) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.size = fmt.Sprintf("%dx%d", msg.Width, msg.Height)
	case tea.ColorProfileMsg:
		p.profile = msg.String()
	case tea.KeyPressMsg:
		if msg.String() == "!" {
			panic("the probe broke")
		}
		p.keys.Add(1)
		p.done = msg.String() == "q"
		p.running = p.running != (msg.String() == "r")
		p.log = append(p.log, msg.String())
	case tea.KeyReleaseMsg:
		p.log = append(p.log, "released:"+msg.String())
	case tea.MouseClickMsg:
		p.log = append(p.log, fmt.Sprintf("click:%d,%d", msg.X, msg.Y))
	case tea.PasteMsg:
		p.log = append(p.log, "paste:"+msg.Content)
	case tea.BackgroundColorMsg:
		p.profile += " on " + msg.String()
	default:
		p.log = append(p.log, fmt.Sprintf("%T", msg))
	}
}

func (p *probe) Advance(elapsed time.Duration) {
	p.advances.Add(1)
	p.elapsed.Add(int64(elapsed))
}

func (p *probe) Running() bool { return p.running }
func (p *probe) Done() bool    { return p.done }

func (p *probe) Draw(c *canvas.Canvas) {
	p.draws.Add(1)
	w, h := c.Size()
	screen := c.Region(canvas.Rect{W: w, H: h})
	screen.Text(0, 0, fmt.Sprintf("told %s, given %dx%d, %s", p.size, w, h, p.profile), canvas.Style{})
	screen.Text(0, 1, "["+strings.Join(p.log, " ")+"]", canvas.Style{})
	screen.Text(0, 2, time.Duration(p.elapsed.Load()).String(), canvas.Style{})
}

// display is an emulated terminal.
type display struct {
	t     *testing.T
	input io.Writer

	mu       sync.Mutex
	emulator *vt.Emulator
	modes    map[ansi.Mode]bool
	keyboard int // the depth of the kitty protocol's stack
}

func newDisplay(t *testing.T, input io.Writer) *display {
	d := &display{t: t, input: input, emulator: vt.NewEmulator(100, 30), modes: map[ansi.Mode]bool{}}
	d.emulator.SetCallbacks(vt.Callbacks{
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

func (d *display) hangUp() { d.emulator.InputPipe().(io.Closer).Close() }

func (d *display) Write(p []byte) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.emulator.Write(p)
}

func (d *display) send(input string) {
	d.t.Helper()
	if _, err := io.WriteString(d.input, input); err != nil {
		d.t.Fatal(err)
	}
}

func (d *display) text() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.emulator.String()
}

func (d *display) await(text string) {
	d.t.Helper()
	if !eventually(func() bool { return strings.Contains(d.text(), text) }) {
		d.t.Fatalf("no %q on the screen:\n%s", text, d.text())
	}
}

// awaitModes waits until every mode is as a full-screen program wants it, or
// every mode is as a shell does.
func (d *display) awaitModes(fullScreen bool) {
	d.t.Helper()
	var got []bool
	if !eventually(func() bool {
		d.mu.Lock()
		defer d.mu.Unlock()
		got = []bool{
			d.emulator.IsAltScreen(), d.emulator.CursorHidden(), d.keyboard != 0, !d.modes[ansi.ModeAutoWrap],
			d.modes[ansi.ModeMouseButtonEvent], d.modes[ansi.ModeMouseExtSgr],
			d.modes[ansi.ModeFocusEvent], d.modes[ansi.ModeBracketedPaste],
		}
		return !slices.Contains(got, !fullScreen)
	}) {
		d.t.Fatalf("screen, cursor, keyboard, wrap, mouse, SGR mouse, focus and paste are %v, want all %v", got, fullScreen)
	}
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}
