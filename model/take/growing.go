package take

import (
	"slices"

	"camtui/internal/curve"
)

// SettledTicks is [Recording.Ticks] for a recording that is still growing: how many ticks no later
// row can change. After a long wait or a teleport, the way to the last row depends on the next.
func (r *Recording) SettledTicks(hz int) int {
	last := r.Rows() - 1
	if last < 1 {
		return 0
	}
	before := r.Player().Time(last - 1)
	if r.Seconds()-before <= curve.Frame && !r.Player().Jumps(last) {
		return r.Ticks(hz)
	}
	return int((before + curve.Moment) * float64(hz))
}

// MakeRoom does now any copying that the next [Recording.Append] would have to, for a caller that
// will be in a hurry then.
func (r *Recording) MakeRoom() {
	for i := range r.paths {
		r.paths[i] = withRoom(r.paths[i])
	}
	r.look = withRoom(r.look)
	r.camera = withRoom(r.camera)
}

// withRoom doubles a full list. Left to append, one of many megabytes would be copied more often.
func withRoom[S ~[]T, T any](list S) S {
	if len(list) < cap(list) {
		return list
	}
	return slices.Grow(list, len(list))
}
