package serve_test

import (
	"regexp"
	"strconv"
	"testing"
	"time"
)

var northPattern = regexp.MustCompile(`\by (-?[\d.]+)`)

// northAfter returns how far north the camera is on the screen after some time.
func (t *tty) northAfter(wait time.Duration) float64 {
	time.Sleep(wait)
	return must(strconv.ParseFloat(northPattern.FindStringSubmatch(t.text())[1], 64))
}

func TestAWalkIsSteadyUntilKeyRepeatStarts(t *testing.T) {
	onVirtualClock(t, func(t *testing.T, h *host) {
		h.FPS = 30
		screen := h.start().open(h.one, "").send("w")
		for repeat := range 30 {
			time.AfterFunc(500*time.Millisecond+time.Duration(repeat)*time.Second/30, func() { screen.send("w") })
		}
		last := screen.northAfter(110 * time.Millisecond)
		for tenth := range 12 {
			now := screen.northAfter(100 * time.Millisecond)
			if moved := now - last; moved < 20 || moved > 40 { // 300 cm/s, give or take a frame
				t.Errorf("%v cm in tenth %d of a second, want 30", moved, tenth)
			}
			last = now
		}
	})
}

func TestNoKeySticks(t *testing.T) {
	const (
		promise = "\x1b[?31u"
		press   = "\x1b[119;;119u"
		release = "\x1b[119;1:3u"
	)
	for name, tc := range map[string]struct {
		keys  string
		walks bool
	}{
		"held":            {promise + release + press, true},
		"no releases":     {promise + press, false},
		"focus lost":      {promise + release + press + "\x1b[O", false},
		"the : line open": {promise + release + press + ":", false},
	} {
		onVirtualClock(t, func(t *testing.T, h *host) {
			screen := h.start().open(h.one, "").send(tc.keys)
			before := screen.northAfter(time.Second)
			if walks := screen.northAfter(500*time.Millisecond) != before; walks != tc.walks {
				t.Errorf("%s: still walking is %v", name, walks)
			}
		})
	}
}
