package pace_test

import (
	"math/rand/v2"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"camtui/cmd/camtui/internal/serve/pace"
)

const interval = time.Second / 30

// link is a bottleneck with an endless buffer, on a virtual clock.
type link struct {
	mu    sync.Mutex
	rate  float64
	delay time.Duration // each way
	dry   time.Time
}

// send returns how long some bytes take to leave, behind those before them.
func (l *link) send(bytes int) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dry = time.Now().Add(max(0, time.Until(l.dry)) + time.Duration(float64(bytes)/l.rate*float64(time.Second)))
	return time.Until(l.dry)
}

func (l *link) ping() { time.Sleep(l.send(0) + 2*l.delay) }

// stream offers 30 frames a second, of 30 kB/s on average, and returns what became of them.
func (l *link) stream(t *testing.T, p *pace.Pacer, seconds float64) (frames, bytesPerSecond float64, backlog time.Duration) {
	random := rand.New(rand.NewPCG(1, 2))
	for start := time.Now(); time.Since(start).Seconds() < seconds; frames++ {
		drawn, bytes := time.Now(), min(p.Budget(), 100+random.IntN(1800))
		backlog, bytesPerSecond = max(backlog, l.send(bytes)), bytesPerSecond+float64(bytes)/seconds
		p.Wait(t.Context(), bytes, 200*60)
		time.Sleep(interval - time.Since(drawn))
	}
	return frames / seconds, bytesPerSecond, backlog
}

func onLink(t *testing.T, rate float64, delay time.Duration, test func(*testing.T, *link, *pace.Pacer)) {
	synctest.Test(t, func(t *testing.T) {
		l := &link{rate: rate, delay: delay}
		test(t, l, pace.New(l.ping, 30))
		time.Sleep(time.Minute) // for the last ping
	})
}

func TestASlowLinkIsFilledButNotFlooded(t *testing.T) {
	for _, rate := range []float64{4000, 8000, 16_000} {
		for _, delay := range []time.Duration{0, 20 * time.Millisecond, 200 * time.Millisecond, 400 * time.Millisecond} {
			onLink(t, rate, delay, func(t *testing.T, l *link, p *pace.Pacer) {
				l.stream(t, p, 3)
				if _, used, backlog := l.stream(t, p, 60); used < 0.7*rate || backlog > 400*time.Millisecond {
					t.Errorf("at %v B/s and %v: %.0f B/s used, and a backlog of %v", rate, delay, used, backlog)
				}
			})
		}
	}
}

func TestAFarFastLinkGetsEveryFrame(t *testing.T) {
	onLink(t, 1e6, 150*time.Millisecond, func(t *testing.T, l *link, p *pace.Pacer) {
		l.stream(t, p, 1)
		if frames, _, _ := l.stream(t, p, 10); frames < 29.9 {
			t.Errorf("%.1f frames a second, want 30", frames)
		}
	})
}

func TestNoHalfMinuteGoesOverTheCeiling(t *testing.T) {
	for _, usual := range []int{1100, 2000, 6000} {
		onLink(t, 1e8, 0, func(t *testing.T, l *link, p *pace.Pacer) {
			const large, withSSH = 15_000, 41
			sent := 0
			for start, frame := time.Now(), 0; time.Since(start) < 30*time.Second; frame++ {
				drawn, bytes := time.Now(), usual
				if frame%100 == 99 {
					bytes = large
				}
				sent += bytes + withSSH
				p.Wait(t.Context(), bytes, 120*40)
				if held := time.Since(drawn); usual <= 1100 && held > 100*time.Millisecond {
					t.Errorf("a frame of %d bytes freezes the screen for %v", bytes, held)
				}
				time.Sleep(interval - time.Since(drawn))
			}
			if rate := sent / 30; rate > 31_800 || rate < 29_000 {
				t.Errorf("frames of %d bytes are sent at %d B/s, want just under 32,000", usual, rate)
			}
		})
	}
}

func TestThePaceFollowsALinkThatChanges(t *testing.T) {
	onLink(t, 1e6, 50*time.Millisecond, func(t *testing.T, l *link, p *pace.Pacer) {
		after := func(rate float64) (frames, used float64, backlog time.Duration) {
			l.mu.Lock()
			l.rate = rate
			l.mu.Unlock()
			l.stream(t, p, 3)
			return l.stream(t, p, 5)
		}
		after(1e6)
		if _, _, backlog := after(8000); backlog > 400*time.Millisecond {
			t.Errorf("a backlog of %v, 3 s after the link slowed", backlog)
		}
		if frames, _, _ := after(1e6); frames < 29.9 {
			t.Errorf("%.1f frames a second, 3 s after the link recovered", frames)
		}
	})
}
