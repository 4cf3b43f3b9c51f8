package serve

import (
	"context"
	"io"
	"time"
)

// allowance is a token bucket that can be overdrawn, for costs that are known only afterwards.
type allowance struct {
	rate, burst float64
	spent       float64
	at          time.Time
}

// spend records a cost, and waits until the allowance is no longer overdrawn.
func (a *allowance) spend(ctx context.Context, cost float64) {
	now := time.Now()
	a.spent, a.at = max(0, a.spent-now.Sub(a.at).Seconds()*a.rate)+cost, now
	if debt := a.spent - a.burst; debt > 0 {
		select {
		case <-time.After(time.Duration(debt / a.rate * float64(time.Second))):
		case <-ctx.Done():
		}
	}
}

// slowReader reads no faster than an allowance of bytes.
type slowReader struct {
	ctx    context.Context
	source io.Reader
	allowance
}

func (r *slowReader) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	r.spend(r.ctx, float64(n))
	return n, err
}
