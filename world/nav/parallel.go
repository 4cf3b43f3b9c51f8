package nav

import (
	"slices"
	"sync/atomic"

	"camtui/internal/parallel"
	"camtui/world"
)

// UseOneCore keeps later surveys of a level to the core that asks for them. A server counts a visitor's
// share by the clock, and any change to a body needs a new survey.
func UseOneCore(l *world.Level) { l.Derived[coreLimit]().one.Store(true) }

type coreLimit struct{ one atomic.Bool }

// cores is how many a survey of a level may keep busy.
func cores(l *world.Level) int {
	if l.Derived[coreLimit]().one.Load() {
		return 1
	}
	return parallel.Cores()
}

// gather calls collect for each number below count, on some cores, and joins what the calls
// append in the order of their numbers. So the result does not depend on how the work was shared.
func gather[T any](cores, count int, collect func(list []T, k int) []T) []T {
	batch := min(1+count/16, 512) // a few calls may each have much to do
	lists := make([][]T, (count+batch-1)/batch)
	parallel.Each(cores, len(lists), func(n int) {
		list := make([]T, 0, batch)
		for k := n * batch; k < min(count, (n+1)*batch); k++ {
			list = collect(list, k)
		}
		lists[n] = list
	})
	return slices.Concat(lists...)
}
