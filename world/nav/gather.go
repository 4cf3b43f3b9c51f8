package nav

import (
	"slices"

	"camtui/internal/parallel"
)

// gather calls collect for each number below count, on all the cores, and joins what the calls
// append in the order of their numbers. So the result does not depend on how the work was shared.
func gather[T any](count int, collect func(list []T, k int) []T) []T {
	batch := min(1+count/16, 512) // a few calls may each have much to do
	lists := make([][]T, (count+batch-1)/batch)
	parallel.Each(parallel.Cores(), len(lists), func(n int) {
		list := make([]T, 0, batch)
		for k := n * batch; k < min(count, (n+1)*batch); k++ {
			list = collect(list, k)
		}
		lists[n] = list
	})
	return slices.Concat(lists...)
}
