// Package pace spaces frames to fit a link. A write says nothing about a link, since SSH and TCP
// buffer megabytes. So a ping follows the frames, and its answer says when they arrived.
package pace

import (
	"context"
	"sync/atomic"
	"time"
)

const (
	// pingGap is the least time between pings, and ampleGap that on a link of ampleRate or more.
	pingGap, ampleGap = 100 * time.Millisecond, 400 * time.Millisecond
	ampleRate         = 500e3
	// queued is how much longer than the best a round trip must be to count as a backlog.
	queued = 40 * time.Millisecond
	// lead is how long before the link runs dry the next frame is drawn.
	lead = 10 * time.Millisecond
	// grace is how late an answer can be before frames wait for it.
	grace = 100 * time.Millisecond
	// growth is the most that one answer raises the estimate: a shaper lets short bursts through.
	growth = 2
	// The bounds of the estimate, in bytes a second.
	slowest, fastest = 500, 100e6
	// slice is the most of the link's time that one frame takes. A row is then never much older
	// than one sweep of the screen, where whole frames would leave it for the time of two.
	slice = 70 * time.Millisecond
	// leastBudget is the bytes that any frame may take, and firstBudget those of the first.
	leastBudget, firstBudget = 256, 2000
	// overhead is about what SSH adds to a frame.
	overhead = 40
)

// Pacer keeps a model of one link: how fast it is, and when it will have sent all that it was given.
type Pacer struct {
	ping    func()
	answers chan time.Time

	best time.Duration // the shortest round trip
	rate float64       // bytes a second; 0 until the first frame has arrived
	dry  time.Time

	budget  atomic.Int64
	ceiling ceiling

	sent  batch     // what the ping that is out follows; zero if none is
	later batch     // written since
	left  time.Time // when the last batch to be answered had left the link
}

// batch is the frames between two pings.
type batch struct {
	bytes, lastBytes int
	first, last      time.Time // when the first and the last were written
	due              time.Time
}

// New times one round trip of an idle link. ping returns once the far end has answered, or is gone.
func New(ping func(), fps int) *Pacer {
	start := time.Now()
	ping()
	p := &Pacer{ping: ping, answers: make(chan time.Time, 1), best: time.Since(start), ceiling: ceiling{fps: fps}}
	p.budget.Store(firstBudget)
	return p
}

// Budget returns how many bytes the next frame should take at most. Any goroutine may ask.
func (p *Pacer) Budget() int { return int(p.budget.Load()) }

// Wait follows the writing of a frame to a window of some cells, and returns when another may be sent.
func (p *Pacer) Wait(ctx context.Context, bytes, cells int) {
	now, lastPing := time.Now(), p.left
	select {
	case at := <-p.answers:
		p.learn(at)
	default:
	}
	p.wrote(bytes+overhead, now)
	allowed := p.ceiling.spend(bytes+overhead, cells, now)
	if p.sent.bytes == 0 && (now.Sub(lastPing) >= p.pingGap() || p.dry.Sub(now) > lead) {
		p.sent, p.later = p.later, batch{}
		p.sent.due = p.dry.Add(p.best + grace)
		go func() {
			p.ping()
			p.answers <- time.Now()
		}()
	}
	for ctx.Err() == nil {
		var ready <-chan time.Time
		pingIsOut := p.sent.bytes > 0
		mustAwaitAnswer := pingIsOut && (p.rate == 0 || time.Now().After(p.sent.due))
		if !mustAwaitAnswer {
			wait := time.Until(latest(p.dry.Add(-lead), allowed))
			if wait <= 0 {
				return
			}
			ready = time.After(wait)
		}
		select {
		case at := <-p.answers:
			p.learn(at)
		case <-ready:
		case <-ctx.Done():
		}
	}
}

func (p *Pacer) pingGap() time.Duration {
	if p.rate >= ampleRate {
		return ampleGap
	}
	return pingGap
}

func (p *Pacer) wrote(bytes int, now time.Time) {
	if p.later.bytes == 0 {
		p.later.first = now
	}
	p.later.bytes += bytes
	p.later.lastBytes = bytes
	p.later.last = now
	p.dry = latest(p.dry, now).Add(p.sending(bytes))
}

// learn takes the answer to the ping that was out.
func (p *Pacer) learn(at time.Time) {
	b := p.sent
	p.best = min(p.best, at.Sub(b.last))
	left := at.Add(-p.best)
	// The link is at least as fast as either shows. One of them is close, unless it was idle.
	proven := max(speed(b.bytes, left.Sub(latest(b.first, p.left))), speed(b.lastBytes, left.Sub(b.last)))
	if left.Sub(b.last) < queued {
		least := max(p.rate, speed(b.lastBytes, queued))
		p.rate = min(fastest, max(least, min(proven, growth*least)))
	} else {
		p.rate = max(slowest, proven)
	}
	p.budget.Store(max(leastBudget, int64(p.rate*slice.Seconds())))
	p.sent, p.left = batch{}, left
	p.dry = latest(left, p.later.first).Add(p.sending(p.later.bytes))
}

func (p *Pacer) sending(bytes int) time.Duration {
	if p.rate == 0 {
		return 0
	}
	return time.Duration(float64(bytes) / p.rate * float64(time.Second))
}

func speed(bytes int, d time.Duration) float64 {
	return float64(bytes) / max(d.Seconds(), 1e-6)
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
