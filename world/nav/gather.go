package nav

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// gather calls collect for each number below count, on all the cores, and joins what the calls
// append in the order of their numbers. So the result does not depend on how the work was shared.
func gather[T any](count int, collect func(list []T, k int) []T) []T {
	batch := min(1+count/16, 512) // a few calls may each have much to do
	lists := make([][]T, (count+batch-1)/batch)
	inParallel(len(lists), func(n int) {
		list := make([]T, 0, batch)
		for k := n * batch; k < min(count, (n+1)*batch); k++ {
			list = collect(list, k)
		}
		lists[n] = list
	})
	return slices.Concat(lists...)
}

// inParallel calls work for each number below count, on all the cores.
func inParallel(count int, work func(k int)) {
	var taken atomic.Int64
	takeTurns := func() {
		for k := int(taken.Add(1)) - 1; k < count; k = int(taken.Add(1)) - 1 {
			work(k)
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), count) - 1 {
		others.Go(takeTurns)
	}
	takeTurns()
	others.Wait()
}
