package serve_test

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/serve"
)

// The benchmarks of a link run once, for a fixed time: use -benchtime 1x.
const watched = 20 * time.Second

// usualHost serves the default scene at the default frame rate.
func usualHost(tb testing.TB) *host {
	h := newHost(tb)
	h.Scene, h.FPS = must(scenestore.BuiltIn("")), serve.DefaultFPS
	return h.start()
}

// BenchmarkBandwidth measures the default scene, or that named by CAMTUI_SCENE, at 120x40 and with
// all that SSH adds: over a minute, in which the patrol goes round, and over its worst half.
func BenchmarkBandwidth(b *testing.B) {
	const seconds, half = 60, 30
	h := newHost(b)
	store := must(scenestore.Open(os.Getenv("CAMTUI_SCENE"), scenestore.Options{}))
	must(store.Load())
	h.Scene, h.FPS = store.Source(), serve.DefaultFPS
	wire, screen := h.start().throttle(0, 0), new(frameCounter)
	h.attach(h.one, "", terminalSetup{output: screen})
	var carried [seconds + 1]float64
	var worst float64
	ticks := time.Tick(time.Second)
	for i := 1; i <= seconds; i++ {
		<-ticks
		carried[i] = float64(wire.carried.Load()) / 1000
		worst = max(worst, carried[i]-carried[max(0, i-half)])
	}
	b.ReportMetric(carried[seconds]/seconds, "kB/s")
	b.ReportMetric(worst/half, "worst-kB/s")
	b.ReportMetric(float64(screen.Load())/seconds, "frames/s")
	b.ReportMetric(0, "ns/op")
}

type frameCounter struct{ atomic.Int64 }

func (c *frameCounter) Write(frame []byte) (int, error) {
	c.Add(1)
	return len(frame), nil
}

// BenchmarkSlowLink measures how old the header's clock is, at 8 kB/s with a delay each way.
// The header waits its turn like any row. Ages count once the first screen has been drawn over.
func BenchmarkSlowLink(b *testing.B) {
	for _, delay := range []time.Duration{100 * time.Millisecond, 200 * time.Millisecond} {
		b.Run(delay.String(), func(b *testing.B) { watchSlowLink(b, delay) })
	}
}

func watchSlowLink(b *testing.B, delay time.Duration) {
	h := usualHost(b)
	h.throttle(8000, delay)
	screen := h.attach(h.one, "", terminalSetup{})
	start := time.Now().Add(-delay) // when the server answered
	first := screen.await(" add ").clock()
	b.ReportMetric(time.Since(start).Seconds(), "first-s")
	eventually(func() bool { return screen.clock() > first })

	var worst, sum, samples, frames, shown float64
	for end := time.Now().Add(watched); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		if clock := screen.clock(); clock != shown {
			shown, frames = clock, frames+1
		}
		age := time.Since(start).Seconds() - shown
		worst = max(worst, age)
		sum += age
		samples++
	}
	b.ReportMetric(worst, "worst-s")
	b.ReportMetric(sum/samples, "mean-s")
	b.ReportMetric(frames/watched.Seconds(), "sweeps/s")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkJoin is the time from dialling to the first full screen of a room that is playing, at
// 120x40. The clients and the emulator that reads the screen share the server's process.
func BenchmarkJoin(b *testing.B) {
	const everyRow = `\A(.*\S.*\n){39}.*\S`
	for _, size := range []struct{ members, edits int }{{3, 10}, {30, 100}} {
		b.Run(fmt.Sprintf("members=%d,edits=%d", size.members, size.edits), func(b *testing.B) {
			h := usualHost(b)
			fillRoom(h, size.members, size.edits)
			for visits := 1; b.Loop(); visits++ {
				screen := h.attach(h.other, "room jam", terminalSetup{}).await(everyRow)
				b.StopTimer()
				screen.drop()
				h.awaitLog("msg=left", 1+visits)
				b.StartTimer()
			}
		})
	}
}

// fillRoom puts members in the room jam, with edits by someone who has left: each adds a modifier.
func fillRoom(h *host, members, edits int) {
	editor, rigs := h.open(h.one, "room jam"), h.Scene.Scene.Camera.RigNames()
	for i := range edits {
		editor.do(fmt.Sprintf("add %s.m%d offset", rigs[i%len(rigs)], i))
	}
	editor.await(fmt.Sprintf(`\.m%d offset *\n`, edits-1))
	for range members {
		h.attach(h.one, "room jam", terminalSetup{output: io.Discard})
	}
	h.awaitLog("msg=visit", 1+members)
	editor.await("one-2").send("q").ended(0)
}
