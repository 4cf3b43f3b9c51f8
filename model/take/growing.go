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

// From returns a snapshot without its first rows, of which there must be more. Their times stay as they are.
func (r *Recording) From(row int) *Recording {
	rest, time := r.Snapshot(), r.Player().Time(row)
	before := time - 1.5*curve.Moment
	for i, path := range rest.paths {
		rest.paths[i] = path[curve.Reached(path, before):]
	}
	rest.look = r.look[curve.Reached(&r.look, before):]
	rest.camera = r.camera[curve.Reached(&r.camera, before):]
	rest.changes = r.changes[r.changesUpTo(before):]
	if len(rest.changes) == 0 || rest.changes[0].Time != time {
		lasting := Change{Time: time, Signals: r.SignalsAt(before)}
		lasting.Commands, lasting.Edits = nil, nil
		rest.changes = slices.Concat([]Change{lasting}, rest.changes)
	}
	return rest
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
