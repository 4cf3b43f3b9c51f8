package take

import (
	"slices"

	"camtui/internal/curve"
)

// SettledTicks is [Recording.Ticks] for a recording that is still growing: how many ticks no later
// row can change. The curve between two rows depends on the row after them.
func (r *Recording) SettledTicks(hz int) int {
	if r.Rows() < 2 {
		return 0
	}
	return int((r.Player().Time(r.Rows()-2) + curve.Moment) * float64(hz))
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

func withRoom[S ~[]T, T any](list S) S {
	if len(list) < cap(list) {
		return list
	}
	return slices.Grow(list, len(list))
}
