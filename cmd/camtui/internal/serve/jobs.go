package serve

import (
	"context"
	"time"

	"camtui/model/check"
)

// jobSlots bounds the checks and searches that run at once, and so their memory.
type jobSlots chan struct{}

// within returns a model.Jobs.Around that waits for a slot, and spends from a visitor's share of the
// processor. The job rests while half of the burst is spent, so that keys and frames never wait for it.
func (slots jobSlots) within(cpu *tokenBucket) func(context.Context, func(context.Context)) {
	return func(ctx context.Context, work func(context.Context)) {
		select {
		case slots <- struct{}{}:
			defer func() { <-slots }()
		case <-ctx.Done():
			return
		}
		resumed := time.Now()
		pause := func() {
			const slice = 5 * time.Millisecond
			if worked := time.Since(resumed); worked >= slice {
				cpu.spendUpTo(ctx, worked.Seconds(), cpu.burst/2)
				resumed = time.Now()
			}
		}
		work(check.WithPause(ctx, pause))
		cpu.spendUpTo(ctx, time.Since(resumed).Seconds(), cpu.burst)
	}
}
