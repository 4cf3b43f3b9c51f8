package check

import (
	"context"
	"sync/atomic"

	"camtui/internal/parallel"
)

// Progress is told what share of a job is done. It may be nil, and is called from many goroutines.
type Progress func(share float64)

// Part returns the progress of the part of a job that lies between two shares of it.
func (p Progress) Part(from, to float64) Progress {
	return func(share float64) { p.tell(from + share*(to-from)) }
}

func (p Progress) tell(share float64) {
	if p != nil {
		p(share)
	}
}

type workersKey struct{}

// WithWorkers returns a context under which [NewRoam], [Check] and [Tune] keep at most some number
// of cores busy. Without it they use all. Their results are the same either way.
func WithWorkers(ctx context.Context, workers int) context.Context {
	return context.WithValue(ctx, workersKey{}, max(1, workers))
}

type pauseKey struct{}

// WithPause returns a context under which work is done on one core, in little memory, and calls
// pause every few milliseconds. A server sleeps there to keep a visitor within their share.
func WithPause(ctx context.Context, pause func()) context.Context {
	return context.WithValue(WithWorkers(ctx, 1), pauseKey{}, pause)
}

// ended pauses if the context asks for that, and reports whether it has ended.
func ended(ctx context.Context) bool {
	if pause, pauses := ctx.Value(pauseKey{}).(func()); pauses {
		pause()
	}
	return ctx.Err() != nil
}

// pathBytes is the memory to spend on not walking everyone again for each point of a search.
func pathBytes(ctx context.Context) int {
	if ctx.Value(pauseKey{}) != nil {
		return mostPathBytes / 8
	}
	return mostPathBytes
}

// each calls do for every index below count, lowest first, on as many cores as ctx allows, until ctx ends.
func each(ctx context.Context, count int, progress Progress, do func(i int)) error {
	cores, limited := ctx.Value(workersKey{}).(int)
	if !limited {
		cores = parallel.Cores()
	}
	var done atomic.Int64
	parallel.Each(cores, count, func(i int) {
		if !ended(ctx) {
			do(i)
			progress.tell(float64(done.Add(1)) / float64(count))
		}
	})
	if ended(ctx) { // which also rests after the last of the work
		return ctx.Err()
	}
	return nil
}
