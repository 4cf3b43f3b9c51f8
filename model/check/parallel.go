package check

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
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

// each calls do for every index below count, lowest first, on as many cores as ctx allows.
func each(ctx context.Context, count int, progress Progress, do func(i int)) error {
	allowed, limited := ctx.Value(workersKey{}).(int)
	if !limited {
		allowed = runtime.GOMAXPROCS(0)
	}
	var next, done atomic.Int64
	var workers sync.WaitGroup
	for range min(count, allowed) {
		workers.Go(func() {
			for ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= count {
					return
				}
				do(i)
				progress.tell(float64(done.Add(1)) / float64(count))
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}
