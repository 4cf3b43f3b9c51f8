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
	const batch = 512
	lists := make([][]T, (count+batch-1)/batch)
	var taken atomic.Int64
	work := func() {
		var list []T
		for n := int(taken.Add(1)) - 1; n < len(lists); n = int(taken.Add(1)) - 1 {
			list = list[:0]
			for k := n * batch; k < min(count, (n+1)*batch); k++ {
				list = collect(list, k)
			}
			lists[n] = slices.Clone(list)
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(lists)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	return slices.Concat(lists...)
}
