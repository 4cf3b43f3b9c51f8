package serve

import (
	"context"
	"io"
	"sync"
	"time"
)

// tokenBucket limits a rate. It can be overdrawn, for costs that are known only afterwards.
type tokenBucket struct {
	rate, burst float64

	mu    sync.Mutex
	spent float64
	at    time.Time
}

// spend records a cost, and waits until the bucket is no longer overdrawn.
func (b *tokenBucket) spend(ctx context.Context, cost float64) { b.spendUpTo(ctx, cost, b.burst) }

// spendUpTo is spend for a user of the bucket who may take only some of the burst.
func (b *tokenBucket) spendUpTo(ctx context.Context, cost, burst float64) {
	b.mu.Lock()
	now := time.Now()
	refilled := now.Sub(b.at).Seconds() * b.rate
	b.spent = max(0, b.spent-refilled) + cost
	b.at = now
	debt := b.spent - burst
	b.mu.Unlock()
	if debt > 0 {
		select {
		case <-time.After(time.Duration(debt / b.rate * float64(time.Second))):
		case <-ctx.Done():
		}
	}
}

// limitedReader reads no faster than its bucket of bytes allows.
type limitedReader struct {
	ctx    context.Context
	source io.Reader
	tokenBucket
}

func (r *limitedReader) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	r.spend(r.ctx, float64(n))
	return n, err
}
