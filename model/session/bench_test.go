package session_test

import (
	"fmt"
	"runtime"
	"testing"
)

func BenchmarkTick(b *testing.B) {
	r := start(b, courtyard())
	for b.Loop() {
		r.Tick()
	}
}

// BenchmarkRedrawTake is one edit while a take loops beside a pinned tuning.
func BenchmarkRedrawTake(b *testing.B) {
	for _, seconds := range []int{60, 600} {
		b.Run(fmt.Sprintf("seconds=%d", seconds), func(b *testing.B) {
			r := start(b, courtyard())
			r.run((seconds + 5) * hz)
			if err := r.Loop(5*hz, (seconds+5)*hz); err != nil {
				b.Fatal(err)
			}
			r.Comparison.Pin(r.Scene())
			for i := 0; b.Loop(); i++ {
				r.edit(fmt.Sprint("set follow.orbit.distance ", 300+i%100))
			}
		})
	}
}

func BenchmarkSeek(b *testing.B) {
	for _, minutes := range []int{10, 100} {
		b.Run(fmt.Sprintf("minutes=%d", minutes), func(b *testing.B) {
			const prime = 7919
			r, ticks := start(b, courtyard()), minutes*60*hz
			r.run(ticks)
			for i := 0; b.Loop(); i++ {
				r.Seek(i * prime % ticks)
			}
		})
	}
}

func BenchmarkHourOfPlay(b *testing.B) {
	for b.Loop() {
		r := start(b, courtyard())
		r.run(3600 * hz)
		b.ReportMetric(float64(heap())/1e6, "MB-held")
		runtime.KeepAlive(r)
	}
}
