package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// footprint is a triangle or a box, seen from above.
type footprint struct {
	corners   [4]mgl64.Vec2
	count     int
	low, high mgl64.Vec2
	steep     bool // it cannot be walked on
	level     bool
}

func footprints(l *world.Level) []footprint {
	all := make([]footprint, 0, len(l.Boxes())+l.MeshSize())
	for _, box := range l.Boxes() {
		low, high := box.Min.Vec2(), box.Max.Vec2()
		corners := [4]mgl64.Vec2{low, {high[0], low[1]}, high, {low[0], high[1]}}
		all = append(all, footprint{corners: corners, count: 4, low: low, high: high, level: true})
	}
	for t := range l.MeshTriangles() {
		normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
		slope := normal.Vec2().Len() / math.Abs(normal[2])
		f := footprint{corners: [4]mgl64.Vec2{t[0].Vec2(), t[1].Vec2(), t[2].Vec2()}, count: 3}
		f.steep, f.level = slope > world.MaxSlope, slope < 0.01
		for axis := range 2 {
			f.low[axis] = min(t[0][axis], t[1][axis], t[2][axis])
			f.high[axis] = max(t[0][axis], t[1][axis], t[2][axis])
		}
		all = append(all, f)
	}
	return all
}

func (f *footprint) overlaps(box *world.Box) bool {
	return f.low[0] <= box.Max[0] && f.high[0] >= box.Min[0] && f.low[1] <= box.Max[1] && f.high[1] >= box.Min[1]
}

// within reports whether any of the footprint lies in a box, and the area that does.
func (f *footprint) within(box *world.Box) (area float64, touches bool) {
	var a, b [8]mgl64.Vec2
	polygon := f.corners[:f.count]
	for axis := range 2 {
		polygon = clip(a[:0], polygon, axis, box.Min[axis], 1)
		polygon = clip(b[:0], polygon, axis, box.Max[axis], -1)
	}
	for k := 2; k < len(polygon); k++ {
		u, v := polygon[k-1].Sub(polygon[0]), polygon[k].Sub(polygon[0])
		area += (u[0]*v[1] - u[1]*v[0]) / 2
	}
	return math.Abs(area), len(polygon) > 0
}

// clip appends the part of a convex polygon that lies past a limit on an axis, or before it if side is -1.
func clip(out, polygon []mgl64.Vec2, axis int, limit, side float64) []mgl64.Vec2 {
	if len(polygon) == 0 {
		return out
	}
	a := &polygon[len(polygon)-1]
	for k := range polygon {
		b := &polygon[k]
		keepA, keepB := (a[axis]-limit)*side >= 0, (b[axis]-limit)*side >= 0
		if keepA != keepB {
			share := (limit - a[axis]) / (b[axis] - a[axis])
			out = append(out, mgl64.Vec2{a[0] + (b[0]-a[0])*share, a[1] + (b[1]-a[1])*share})
		}
		if keepB {
			out = append(out, *b)
		}
		a = b
	}
	return out
}
