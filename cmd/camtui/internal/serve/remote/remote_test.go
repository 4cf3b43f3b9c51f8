package remote_test

import (
	"context"
	"errors"
	"io"
	"math"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"camtui/cmd/camtui/internal/app"
	"camtui/cmd/camtui/internal/serve/remote"
	"camtui/cmd/camtui/internal/terminal/termtest"
)

// link is a probe on a remote terminal. Its tests run on a virtual clock, and
// fail if a goroutine outlives them.
type link struct {
	*termtest.Display
	app     *termtest.Probe
	resizes chan tea.WindowSizeMsg
	input   *io.PipeWriter
	cancel  context.CancelCauseFunc
	ended   chan error
}

// steady is a pacer with a fixed wait and budget.
type steady struct {
	wait   time.Duration
	budget int
}

func (s steady) Wait(context.Context, int, int) { time.Sleep(s.wait) }
func (s steady) Budget() int                    { return s.budget }

func withLink(t *testing.T, terminal remote.Terminal, test func(*testing.T, *link)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		input, typed := io.Pipe()
		ctx, cancel := context.WithCancelCause(t.Context())
		l := &link{termtest.NewDisplay(t, typed), &termtest.Probe{}, make(chan tea.WindowSizeMsg), typed, cancel, make(chan error, 1)}
		terminal.Input, terminal.Output = input, l.Display
		terminal.Resizes = l.resizes
		if terminal.Pacer == nil {
			terminal.Pacer = steady{budget: math.MaxInt}
		}
		go func() { l.ended <- remote.Run(ctx, l.app, terminal) }()
		time.Sleep(time.Second)
		test(t, l)
		typed.Close()
		time.Sleep(time.Minute)
	})
}

func TestInputIsDecoded(t *testing.T) {
	for want, chunks := range map[string][]string{
		"[up]":                       {"\x1b", "[A"},
		"[a left]":                   {"a\x1b[", "D"},
		"[esc]":                      {"\x1b"},
		"[esc esc : a]":              {"\x1b", "\x1b", ":", "a"},
		"[alt+x]":                    {"\x1bx"},
		"[click:9,4]":                {"\x1b[<0;1", "0;5M"},
		"[paste:q!]":                 {"\x1b[200~q", "!\x1b", "[201~"},
		"[tea.BlurMsg tea.FocusMsg]": {"\x1b[O\x1b[I"},
		"[ctrl+z]":                   {"\x1a"},
		"[w released:w]":             {"\x1b[119;;119u", "\x1b[119;1:3u"},
		"[? ц]":                      {"\x1b[57441;2u\x1b[47:63;2;63u\x1b[57441;1:3u", "\x1b[1094::119;;1094u"},
	} {
		withLink(t, remote.Terminal{}, func(_ *testing.T, l *link) {
			for _, chunk := range chunks {
				l.Send(chunk)
				time.Sleep(80 * time.Millisecond)
			}
			l.Await(want)
		})
	}
}

func TestARemoteTerminalHasItsOwnSizeAndColors(t *testing.T) {
	opts := app.Options{Profile: colorprofile.ANSI, Size: tea.WindowSizeMsg{Width: 90, Height: 9}}
	withLink(t, remote.Terminal{Options: opts}, func(_ *testing.T, l *link) {
		l.Await("told 90x9, given 90x9, ANSI on")
		l.resizes <- tea.WindowSizeMsg{Width: 1 << 30}
		l.Await("told 500x24, given 500x24")
	})
}

func TestTimePassesOnlyWhileRunning(t *testing.T) {
	withLink(t, remote.Terminal{FPS: 25}, func(t *testing.T, l *link) {
		draws := l.app.Draws.Load()
		l.Send("r")
		time.Sleep(2*time.Second + 20*time.Millisecond)
		l.Send("r")
		time.Sleep(time.Hour)
		l.Await("2.02s")
		if got, want := l.app.Draws.Load()-draws, int64(2*25+2); got != want {
			t.Errorf("%d frames, want %d: one for each key and 25 a second between", got, want)
		}
	})
}

func TestAKeyRedrawsAtOnceAndABurstTwice(t *testing.T) {
	withLink(t, remote.Terminal{FPS: 1}, func(t *testing.T, l *link) {
		l.Send("a")
		synctest.Wait()
		if !strings.Contains(l.Text(), "[a]") {
			t.Errorf("the key is not on the screen:\n%s", l.Text())
		}
		time.Sleep(time.Second)
		draws := l.app.Draws.Load()
		l.Send(strings.Repeat("b", 30) + "c")
		l.Await("b c]")
		if got := l.app.Draws.Load() - draws; got != 2 {
			t.Errorf("%d frames, want the first key's and the last's", got)
		}
	})
}

func TestPaceDropsFramesButShowsTheLast(t *testing.T) {
	withLink(t, remote.Terminal{FPS: 50, Pacer: steady{time.Second, math.MaxInt}}, func(t *testing.T, l *link) {
		l.Send("r")
		time.Sleep(10500 * time.Millisecond)
		l.Send("r")
		l.Await("10.5s")
		if draws, advances := l.app.Draws.Load(), l.app.Advances.Load(); draws > 14 || advances < 500 {
			t.Errorf("%d frames and %d advances, want a frame and 50 advances a second", draws, advances)
		}
	})
}

func TestAStillScreenIsFinishedWhateverTheBudget(t *testing.T) {
	withLink(t, remote.Terminal{Pacer: steady{budget: 1}}, func(_ *testing.T, l *link) {
		l.Send("a")
		l.Await("told 80x24")
		l.Await("[a]")
	})
}

func TestAStalledTerminalBlocksNeitherKeysNorQuitting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		input, typed := io.Pipe()
		unread, output := io.Pipe()
		defer typed.Close()
		defer unread.Close()
		go func() {
			_, _ = io.WriteString(typed, "r"+strings.Repeat("a", 1000))
			time.Sleep(3 * time.Second)
			_, _ = io.WriteString(typed, "q")
		}()
		probe := &termtest.Probe{}
		err := remote.Run(t.Context(), probe, remote.Terminal{Input: input, Output: output, Pacer: steady{budget: math.MaxInt}})
		if elapsed := time.Duration(probe.Elapsed.Load()); err != nil || probe.Keys.Load() != 1002 || elapsed != 3*time.Second {
			t.Errorf("Run gave %v after %d keys and %v, want nil after 1002 and 3s", err, probe.Keys.Load(), elapsed)
		}
	})
}

func TestEveryRemoteEndLeavesNothingBehind(t *testing.T) {
	errStopping := errors.New("the server is stopping")
	unread := strings.Repeat("a", 3000) + "\x1b["
	endless := "\x1b[200~" + strings.Repeat("a", 2*remote.MaxPaste)
	for _, tc := range []struct {
		end  func(*link)
		want error
	}{
		{func(l *link) { l.Send("q" + unread) }, nil},
		{func(l *link) { l.Send("!" + unread) }, remote.ErrPanic},
		{func(l *link) { l.Send("r" + unread); l.cancel(errStopping) }, errStopping},
		{func(l *link) { l.Send("r" + unread); _ = l.input.Close() }, nil},
		{func(l *link) { go func() { _, _ = io.WriteString(l.input, endless) }() }, remote.ErrLongPaste},
	} {
		withLink(t, remote.Terminal{}, func(t *testing.T, l *link) {
			l.AwaitModes(true)
			tc.end(l)
			if err := <-l.ended; !errors.Is(err, tc.want) {
				t.Errorf("Run gave %v, want %v", err, tc.want)
			}
			l.AwaitModes(false)
		})
	}
}
