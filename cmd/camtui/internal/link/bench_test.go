package link

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"sync"
	"testing"
	"time"

	"camtui/model/take"
	"camtui/view/canvas"
)

// BenchmarkRoundTrip times a row and its answer over a loopback socket. The game's clock runs at
// 144 Hz, and it sends a row each millisecond, so the server has gone to sleep each time. Read the
// percentiles: ns/op has the waits in it.
func BenchmarkRoundTrip(b *testing.B) {
	defer FavourLatency()()
	screens := []struct {
		name   string
		first  string
		frames func(*bench, int)
	}{
		{name: "no screen"},
		{"paused", "pause", func(*bench, int) {}},
		{"drawing", "resume", func(*bench, int) {}},
		{"redrawing a loop", "loop", func(s *bench, frame int) {
			s.command(fmt.Sprintf("set follow.orbit.distance %d", 300+frame%100))
		}},
	}
	for _, screen := range screens {
		b.Run(screen.name, func(b *testing.B) {
			s := newBench(b, "courtyard")
			tuning := s.Session().Scene()
			roundTrip := func() time.Duration {
				s.frames++
				return s.game.time(circling(tuning, float64(s.frames)/144))
			}
			for range 11 * 144 {
				roundTrip()
			}
			s.Advance(0)

			ctx, stop := context.WithCancel(b.Context())
			var drawing sync.WaitGroup
			defer drawing.Wait()
			defer stop()
			if screen.frames != nil {
				s.command(screen.first)
				drawing.Go(func() { KeepApart(func() { s.drawUntil(ctx, screen.frames) }) })
			}
			reportTimes(b, roundTrip)
		})
	}
}

// BenchmarkEcho is the part of a round trip that is the machine's: the same wait for a server that
// does nothing.
func BenchmarkEcho(b *testing.B) {
	defer FavourLatency()()
	listener, err := Listen("127.0.0.1:0")
	must(b, err)
	defer listener.Close()
	game := (&running{t: b, address: listener.Addr().String()}).dial()
	conn, err := listener.Accept()
	must(b, err)
	defer conn.Close()
	go bufio.NewReader(conn).WriteTo(struct{ io.Writer }{conn}) //nolint:errcheck // the game would notice
	reportTimes(b, func() time.Duration { return game.time(`{"t":0}`) })
}

// BenchmarkAnswer is the part that is camtui's, with no socket.
func BenchmarkAnswer(b *testing.B) {
	tuning := sceneOf(b, "courtyard")
	g := &game{server: NewServer(tuning, 60), decoder: take.NewDecoder(take.Camtui)}
	out := json.NewEncoder(io.Discard)
	for frame := 0; b.Loop(); frame++ {
		must(b, g.reply(b.Context(), out, []byte(circling(tuning, float64(frame)/144))))
	}
}

// time sends a row, and returns how long its answer took.
func (c *client) time(row string) time.Duration {
	line := []byte(row + "\n")
	start := time.Now()
	_, err := c.Write(line)
	must(c.t, err)
	_, err = c.in.ReadSlice('\n')
	elapsed := time.Since(start)
	must(c.t, err)
	return elapsed
}

func reportTimes(b *testing.B, roundTrip func() time.Duration) {
	var times []time.Duration
	for b.Loop() {
		time.Sleep(time.Millisecond)
		times = append(times, roundTrip())
	}
	slices.Sort(times)
	for _, percent := range []int{50, 90, 99} {
		b.ReportMetric(times[len(times)*percent/100].Seconds()*1e6, fmt.Sprintf("µs-p%d", percent))
	}
}

// drawUntil does a terminal's work at 60 frames a second, and something more on each.
func (b *bench) drawUntil(ctx context.Context, more func(*bench, int)) {
	c, frames := canvas.New(160, 48), time.Tick(time.Second/60)
	var encoder canvas.Encoder
	for frame := 0; ctx.Err() == nil; frame++ {
		<-frames
		more(b, frame)
		if b.Running() {
			b.Advance(time.Second / 60)
			c.Clear()
			b.Draw(c)
			encoder.Encode(c)
		}
	}
}
