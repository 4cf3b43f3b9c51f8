package serve_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"camtui/camera"
)

func TestOddWindowsWork(t *testing.T) {
	h := newHost(t).start()
	screen := h.attach(h.one, "", terminalSetup{size: &[2]int{0, 0}}).await("Stack").await("undo|add")
	if rows := strings.Count(strings.TrimSpace(screen.text()), "\n") + 1; rows != 24 {
		t.Errorf("a window of 0x0 is drawn with %d rows, want 24", rows)
	}
	check(t, screen.session.WindowChange(5, 30))
	screen.await(`30x5`)
	for i := range 200 {
		check(t, screen.session.WindowChange(1+i%50, 1+i))
	}
	screen.send("q").ended(0)

	var drawn transcript
	huge := h.attach(h.one, "", terminalSetup{size: &[2]int{1 << 30, 1}, output: &drawn})
	if !eventually(func() bool { return strings.Contains(drawn.String(), "500x1") }) {
		t.Errorf("a huge window is not capped: %q", drawn.String())
	}
	huge.send("q").ended(0)
}

func TestWithNoTerminalThereIsAHint(t *testing.T) {
	h := newHost(t).start()
	for _, command := range []string{"", "room jam"} {
		if out, hint := h.exec(h.one, command, "", 2); out != "" || strings.Count(hint, "\n") != 1 || !strings.Contains(hint, "ssh -t") {
			t.Errorf("%q printed %q and %q, want one line about ssh -t", command, out, hint)
		}
	}
}

func TestColourFollowsTheClient(t *testing.T) {
	t.Setenv("TERM", "")
	t.Setenv("NO_COLOR", "1")
	h := newHost(t).start()
	depths := []*regexp.Regexp{regexp.MustCompile(`[\[;][34]8;5;\d+[;m]`), regexp.MustCompile(`[\[;][349][0-7]m`), regexp.MustCompile(``)}
	for want, setup := range []terminalSetup{
		{}, {term: "xterm"}, {env: map[string]string{"NO_COLOR": "yes"}},
	} {
		screen := h.attach(h.one, "", setup).await("Stack")
		for depth, pattern := range depths[:want+1] {
			if pattern.MatchString(screen.raw.String()) != (depth == want) {
				t.Errorf("with %+v, /%s/ matches: %v", setup, pattern, depth != want)
			}
		}
	}
	for _, command := range []string{"open --ascii", "room jam --ascii"} {
		if text := h.open(h.one, command).text(); strings.ContainsFunc(text, func(c rune) bool { return c > '~' }) {
			t.Errorf("%s draws:\n%s", command, text)
		}
	}
}

func TestAPausedScreenCostsNothing(t *testing.T) {
	onVirtualClock(t, func(t *testing.T, h *host) {
		h.start()
		for _, command := range []string{"open courtyard", "room jam courtyard"} {
			wire := h.throttle(0, 0)
			screen := h.open(h.one, command).send("p").await("paused")
			if !eventually(func() bool {
				before := wire.carried.Load()
				time.Sleep(400 * time.Millisecond)
				return wire.carried.Load() == before
			}) {
				t.Errorf("%s: the link is never quiet", command)
			}
			screen.send("q").ended(0)
		}
	})
}

type faulty struct{}

func (faulty) Apply(*camera.State, *camera.Frame) { panic("a faulty modifier") }

func TestAPanicEndsOneConnection(t *testing.T) {
	h := newHost(t)
	stack := &h.Scene.Scene.Camera.Rig("far").Stack
	stack.Add(stack.End(), faulty{})
	one, other := h.start().open(h.one, ""), h.open(h.other, "")
	said := one.do("set follow.orbit.distance 444").do("claim x far 100").ended(2)
	if contains(t, said, "ended only your connection"); strings.Contains(said, ".go") {
		t.Errorf("the visitor is shown the stack:\n%s", said)
	}
	contains(t, h.log.String(), "a faulty modifier")
	other.send("p").await("paused")
	h.open(h.one, "").await(`distance +444`)
}

func TestIdleTimeIsMeasuredByInput(t *testing.T) {
	onVirtualClock(t, func(t *testing.T, h *host) {
		h.Limits.Idle = time.Second
		idle, busy := h.start().open(h.one, ""), h.open(h.other, "")
		eventually(func() bool { return busy.send("l").clock() > 1.5 })
		contains(t, idle.ended(2), "closed after 1s with no input")
		busy.send("q").ended(0)
	})
}

func TestInputIsSlowedButNotLost(t *testing.T) {
	onVirtualClock(t, func(t *testing.T, h *host) {
		h.start()
		screen, start := h.open(h.one, "").send("p"), time.Now()
		screen.send("\x1b[200~" + strings.Repeat("x", 72<<10) + "\x1b[201~").do("set follow.orbit.distance 444").await(`distance +444`)
		if took, least := time.Since(start), time.Second/2; took < least { // 8 KiB past the burst, at 16 KiB a second
			t.Errorf("the paste was read in %v, want at least %v", took, least)
		}
	})
}
