package serve_test

import (
	"bufio"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"time"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/serve"
)

func TestRefusalsSayWhy(t *testing.T) {
	for reason, limit := range map[string]func(*serve.Limits){
		"the server is full, at 2 connections":   func(l *serve.Limits) { l.Connections = 2 },
		"your address already has 2 connections": func(l *serve.Limits) { l.PerAddress = 2 },
	} {
		h := newHost(t)
		limit(&h.Limits)
		first, second := h.start().connect(h.one), h.connect(h.one)
		h.refuses(h.one, reason)
		must(first.NewSession())
		_, err := first.NewSession()
		contains(t, fmt.Sprint(err), reason)

		second.Close()
		if !eventually(func() bool { _, err := h.dial(h.one); return err == nil }) {
			t.Error("a place that was given up is not free")
		}
		first.Close()
	}
}

func TestConnectionsThatNeverLogInAreCappedAndClosed(t *testing.T) {
	onVirtualClock(t, func(_ *testing.T, h *host) {
		h.Limits.Pending, h.Limits.Login = 1, time.Second
		inside := h.start().open(h.one, "")
		silent := bufio.NewReader(h.plugIn())
		must(silent.ReadString('\n'))
		h.refuses(h.one, "still logging in")
		must(io.ReadAll(silent))
		h.exec(h.one, "help", "", 0)
		inside.send("q").ended(0)
	})
}

func TestDroppedClientsLeaveNothingBehind(t *testing.T) {
	h := newHost(t).start()
	h.exec(h.one, "help", "", 0)
	before := runtime.NumGoroutine()
	for i := range 50 {
		screen := h.attach(h.one, []string{"", "room jam"}[i%2], terminalSetup{size: &[2]int{80, 24}, output: io.Discard})
		time.Sleep(time.Duration(i%5) * 2 * time.Millisecond)
		screen.send("w\x1b[").drop()
	}
	if !eventually(func() bool { return runtime.NumGoroutine() <= before }) {
		stacks := make([]byte, 1<<20)
		t.Errorf("%d goroutines, and %d before:\n%s", runtime.NumGoroutine(), before, stacks[:runtime.Stack(stacks, true)])
	}
}

func TestAStalledClientSlowsNobodyAndIsClosed(t *testing.T) {
	onVirtualClock(t, func(_ *testing.T, h *host) {
		h.Limits.Stall = time.Second
		wire := h.start().throttle(0, 0)
		h.open(h.one, "room jam")
		other := h.open(h.other, "room jam")
		wire.frozen.Store(true)
		other.do("set follow.orbit.distance 444").await(`distance +444`).await("other drives")
		h.awaitLog("the client stopped reading", 1)
	})
}

func TestASlowLinkDropsFramesButNotTicksOrKeys(t *testing.T) {
	onVirtualClock(t, func(t *testing.T, h *host) {
		const rate, delay = 8000, 100 * time.Millisecond
		h.Scene = must(scenestore.BuiltIn(""))
		h.FPS = serve.DefaultFPS
		h.start()
		wire := h.throttle(rate, delay)
		screen, most := h.open(h.one, ""), int64(0)
		for screen.clock() < 3 {
			most = max(most, wire.waiting.Load())
			time.Sleep(50 * time.Millisecond)
		}
		if most > rate {
			t.Errorf("%d bytes were on their way, which is more than a second's worth", most)
		}
		screen.do("set follow.orbit.distance 100").send(strings.Repeat(":nudge follow.orbit.distance 1\r", 20)).await(`distance +300`)
	})
}
