package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// footprints is the boxes and then the triangles of a level, seen from above.
type footprints struct {
	level  *world.Level
	bounds []rectangle
	slopes []slope
}

type rectangle struct{ west, south, east, north float64 }

func rectangleOf(box world.Box) rectangle {
	return rectangle{box.Min[0], box.Min[1], box.Max[0], box.Max[1]}
}

func (r *rectangle) overlaps(box *world.Box) bool {
	return r.west <= box.Max[0] && r.east >= box.Min[0] && r.south <= box.Max[1] && r.north >= box.Min[1]
}

type slope uint8

const (
	flat slope = iota
	gentle
	steep // it cannot be walked on
)

func newFootprints(l *world.Level) footprints {
	count := len(l.Boxes()) + l.MeshSize()
	f := footprints{l, make([]rectangle, 0, count), make([]slope, len(l.Boxes()), count)}
	for _, box := range l.Boxes() {
		f.bounds = append(f.bounds, rectangleOf(box))
	}
	for k := range l.MeshSize() {
		box, normal := l.MeshBounds(k)
		f.bounds = append(f.bounds, rectangleOf(box))
		f.slopes = append(f.slopes, slopeOf(normal))
	}
	return f
}

func slopeOf(normal mgl64.Vec3) slope {
	switch rise := math.Sqrt(normal[0]*normal[0]+normal[1]*normal[1]) / math.Abs(normal[2]); {
	case rise > world.MaxSlope:
		return steep
	case rise < 0.01:
		return flat
	}
	return gentle
}

func (f *footprints) isBox(k int32) bool { return int(k) < len(f.level.Boxes()) }

// within reports whether any of a footprint lies in a box, and the area that does.
func (f *footprints) within(k int32, box *world.Box) (area float64, touches bool) {
	var a, b [8]mgl64.Vec2
	polygon := b[:0]
	if r := &f.bounds[k]; f.isBox(k) {
		polygon = append(polygon, mgl64.Vec2{r.west, r.south}, mgl64.Vec2{r.east, r.south},
			mgl64.Vec2{r.east, r.north}, mgl64.Vec2{r.west, r.north})
	} else {
		t := f.level.MeshTriangle(int(k) - len(f.level.Boxes()))
		polygon = append(polygon, t[0].Vec2(), t[1].Vec2(), t[2].Vec2())
	}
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
