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

// each calls do for every index below count, on all cores, lowest first.
func each(ctx context.Context, count int, progress Progress, do func(i int)) error {
	var next, done atomic.Int64
	var workers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < count && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				do(i)
				progress.tell(float64(done.Add(1)) / float64(count))
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}
