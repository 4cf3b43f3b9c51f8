package serve

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/model"
)

// These tests run on synctest's clock, where a sleep stands for work and every time is exact.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// waited has a member work for a time, and returns how long they were then held back.
func waited(m *member, work time.Duration) time.Duration {
	start := time.Now()
	m.work(func() { time.Sleep(work) })
	return time.Since(start) - work
}

func TestAVisitorGetsAQuarterOfACoreAfterTwoSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gallery := must(scenestore.NewGallery(must(scenestore.BuiltIn(""))))
		room := must(newLockedWorkspace(scenestore.NewCollection(gallery), "", model.Options{Hz: 60, Shared: true}))
		life, leave := context.WithCancel(t.Context())
		greedy, modest := must(room.join(life, "greedy")), must(room.join(t.Context(), "modest"))
		expect := func(when string, got, want time.Duration) {
			t.Helper()
			if got != want {
				t.Errorf("%s: held back for %v, want %v", when, got, want)
			}
		}
		expect("within the burst", waited(greedy, 2*time.Second), 0)
		for range 3 {
			expect("past it, working one second in four", waited(greedy, time.Second), 3*time.Second)
		}

		time.Sleep(time.Hour)
		expect("after a rest", waited(greedy, 2*time.Second), 0)
		held := make(chan time.Duration)
		go func() { held <- waited(greedy, time.Second) }() // a rest saves up no more than the burst
		time.Sleep(2 * time.Second)
		expect("beside someone who waits", waited(modest, time.Second), 0)
		leave()
		expect("on leaving after two of three seconds", <-held, 2*time.Second)
	})
}

func TestAWriteLeftUnansweredClosesTheConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const patience = 20 * time.Second
		near, far := net.Pipe()
		g := newGate(nil, DefaultLimits(), slog.New(slog.DiscardHandler))
		v := &session{server: &server{Limits: g.limits}, channel: &channel{connection: must(g.admit(near))}}
		defer must(v.connection.startSession())()
		v.lifetime, v.end = context.WithCancelCause(t.Context())
		out := watchedWriter{v.connection, v}

		time.AfterFunc(patience-time.Second, func() { must(far.Read(make([]byte, 64))) })
		must(io.WriteString(out, "read just in time"))
		if time.Sleep(time.Hour); v.lifetime.Err() != nil {
			t.Fatalf("a slow client is closed: %v", context.Cause(v.lifetime))
		}

		start := time.Now()
		_, err := io.WriteString(out, "never read")
		if took, cause := time.Since(start), context.Cause(v.lifetime); err == nil || took != patience || !errors.Is(cause, errStalled) {
			t.Errorf("the write returns %v after %v, and the session ends with %v; want it to stall for %v", err, took, cause, patience)
		}
		if open := g.hangUp(false); open != 0 {
			t.Errorf("%d connections still hold a place", open)
		}
	})
}
