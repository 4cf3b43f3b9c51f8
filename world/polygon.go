package world

import "math"

// clipHeight appends the part of a convex polygon above z to out, or below z if side is -1.
func clipHeight(out, polygon []vec, z, side float64) []vec {
	if len(polygon) == 0 {
		return out
	}
	a := polygon[len(polygon)-1]
	for _, b := range polygon {
		keepA, keepB := (a.Z-z)*side > 0, (b.Z-z)*side > 0
		if keepA != keepB {
			out = append(out, a.Plus((z-a.Z)/(b.Z-a.Z), b.Sub(a)))
		}
		if keepB {
			out = append(out, b)
		}
		a = b
	}
	return out
}

// nearestFromAbove is the point of a convex polygon that looks closest to x, y from above. If
// that is x, y itself, within is true and the point has no height.
func nearestFromAbove(polygon []vec, x, y float64) (nearest vec, within bool) {
	best := math.Inf(1)
	var left, right bool // on which sides of the edges the point has been
	a := polygon[len(polygon)-1]
	for _, b := range polygon {
		edge := b.Sub(a)
		dx, dy := x-a.X, y-a.Y
		turn := edge.X*dy - edge.Y*dx
		left = left || turn > touch
		right = right || turn < -touch
		t := share(dx*edge.X+dy*edge.Y, edge.X*edge.X+edge.Y*edge.Y)
		dx, dy = dx-t*edge.X, dy-t*edge.Y
		if square := dx*dx + dy*dy; square < best {
			best, nearest = square, a.Plus(t, edge)
		}
		a = b
	}
	// An upright polygon is a line from above, and nothing is within it.
	if left != right && flatArea(polygon) > touch {
		return vec{X: x, Y: y}, true
	}
	return nearest, false
}

// share is part/whole, kept from 0 to 1. It divides only if it must.
func share(part, whole float64) float64 {
	switch {
	case part <= 0:
		return 0
	case part >= whole:
		return 1
	}
	return part / whole
}

// flatArea is twice the area of a convex polygon seen from above.
func flatArea(polygon []vec) float64 {
	area := 0.0
	for k := 2; k < len(polygon); k++ {
		area += polygon[k-1].Sub(polygon[0]).Cross(polygon[k].Sub(polygon[0])).Z
	}
	return math.Abs(area)
}
