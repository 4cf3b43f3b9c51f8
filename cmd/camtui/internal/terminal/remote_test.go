package terminal_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/cmd/camtui/internal/terminal"
)

// link is a probe on a remote terminal. Its tests run on a virtual clock, and
// fail if a goroutine outlives them.
type link struct {
	*display
	app      *probe
	messages chan tea.Msg
	drop     func() error
	cancel   context.CancelCauseFunc
	ended    chan error
}

func withLink(t *testing.T, opts terminal.Options, test func(*testing.T, *link)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		input, typed := io.Pipe()
		ctx, cancel := context.WithCancelCause(t.Context())
		l := &link{newDisplay(t, typed), &probe{}, make(chan tea.Msg), typed.Close, cancel, make(chan error, 1)}
		opts.Input, opts.Output, opts.Messages = input, l.display, l.messages
		if opts.Remote == nil {
			opts.Remote = &terminal.Remote{}
		}
		go func() { l.ended <- terminal.Run(ctx, l.app, opts) }()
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
		withLink(t, terminal.Options{}, func(_ *testing.T, l *link) {
			for _, chunk := range chunks {
				l.send(chunk)
				time.Sleep(80 * time.Millisecond)
			}
			l.await(want)
		})
	}
}

func TestARemoteTerminalHasItsOwnSizeAndColors(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	opts := terminal.Options{Environ: []string{"TERM=xterm"}, Remote: &terminal.Remote{Width: 90, Height: 9}}
	withLink(t, opts, func(_ *testing.T, l *link) {
		l.await("told 90x9, given 90x9, ANSI on")
		l.messages <- tea.WindowSizeMsg{Width: 1 << 30}
		l.messages <- terminal.Redraw{}
		l.messages <- errors.ErrUnsupported
		l.await("told 500x24, given 500x24")
		l.await("[*errors.errorString]")
	})
}

func TestTimePassesOnlyWhileRunning(t *testing.T) {
	withLink(t, terminal.Options{FPS: 25}, func(t *testing.T, l *link) {
		draws := l.app.draws.Load()
		l.send("r")
		time.Sleep(2*time.Second + 20*time.Millisecond)
		l.send("r")
		time.Sleep(time.Hour)
		l.await("2.02s")
		if got, want := l.app.draws.Load()-draws, int64(2*25+2); got != want {
			t.Errorf("%d frames, want %d: one for each key and 25 a second between", got, want)
		}
	})
}

func TestAKeyRedrawsAtOnceAndABurstTwice(t *testing.T) {
	withLink(t, terminal.Options{FPS: 1}, func(t *testing.T, l *link) {
		l.send("a")
		synctest.Wait()
		if !strings.Contains(l.text(), "[a]") {
			t.Errorf("the key is not on the screen:\n%s", l.text())
		}
		time.Sleep(time.Second)
		draws := l.app.draws.Load()
		l.send(strings.Repeat("b", 30) + "c")
		l.await("b c]")
		if got := l.app.draws.Load() - draws; got != 2 {
			t.Errorf("%d frames, want the first key's and the last's", got)
		}
	})
}

func TestPaceDropsFramesButShowsTheLast(t *testing.T) {
	pace := func(context.Context, int) { time.Sleep(time.Second) }
	withLink(t, terminal.Options{FPS: 50, Remote: &terminal.Remote{Pace: pace}}, func(t *testing.T, l *link) {
		l.send("r")
		time.Sleep(10500 * time.Millisecond)
		l.send("r")
		l.await("10.5s")
		if draws, advances := l.app.draws.Load(), l.app.advances.Load(); draws > 14 || advances < 500 {
			t.Errorf("%d frames and %d advances, want a frame and 50 advances a second", draws, advances)
		}
	})
}

func TestAStillScreenIsFinishedWhateverTheBudget(t *testing.T) {
	withLink(t, terminal.Options{Remote: &terminal.Remote{Budget: func() int { return 1 }}}, func(_ *testing.T, l *link) {
		l.send("a")
		l.await("told 80x24")
		l.await("[a]")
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
		app := &probe{}
		err := terminal.Run(t.Context(), app, terminal.Options{Input: input, Output: output, Remote: &terminal.Remote{}})
		if elapsed := time.Duration(app.elapsed.Load()); err != nil || app.keys.Load() != 1002 || elapsed != 3*time.Second {
			t.Errorf("Run gave %v after %d keys and %v, want nil after 1002 and 3s", err, app.keys.Load(), elapsed)
		}
	})
}

func TestEveryRemoteEndLeavesNothingBehind(t *testing.T) {
	errStopping := errors.New("the server is stopping")
	unread := strings.Repeat("a", 3000) + "\x1b["
	endless := "\x1b[200~" + strings.Repeat("a", 2*terminal.MaxRemotePaste)
	for _, tc := range []struct {
		end  func(*link)
		want error
	}{
		{func(l *link) { l.send("q" + unread) }, nil},
		{func(l *link) { l.send("!" + unread) }, terminal.ErrPanic},
		{func(l *link) { l.send("r" + unread); l.cancel(errStopping) }, errStopping},
		{func(l *link) { l.send("r" + unread); _ = l.drop() }, nil},
		{func(l *link) { go func() { _, _ = io.WriteString(l.input, endless) }() }, terminal.ErrLongPaste},
	} {
		withLink(t, terminal.Options{}, func(t *testing.T, l *link) {
			l.awaitModes(true)
			tc.end(l)
			if err := <-l.ended; !errors.Is(err, tc.want) {
				t.Errorf("Run gave %v, want %v", err, tc.want)
			}
			l.awaitModes(false)
		})
	}
}
