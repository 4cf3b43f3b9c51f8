package world

import "math"

// clipHeight appends the part of a convex polygon above z to out, or below z if side is -1.
func clipHeight(out, polygon []vec, z, side float64) []vec {
	if len(polygon) == 0 {
		return out
	}
	a := polygon[len(polygon)-1]
	for _, b := range polygon {
		keepA, keepB := (a.z-z)*side > 0, (b.z-z)*side > 0
		if keepA != keepB {
			out = append(out, a.plus((z-a.z)/(b.z-a.z), b.sub(a)))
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
		edge := b.sub(a)
		dx, dy := x-a.x, y-a.y
		turn := edge.x*dy - edge.y*dx
		left = left || turn > touch
		right = right || turn < -touch
		t := share(dx*edge.x+dy*edge.y, edge.x*edge.x+edge.y*edge.y)
		dx, dy = dx-t*edge.x, dy-t*edge.y
		if square := dx*dx + dy*dy; square < best {
			best, nearest = square, a.plus(t, edge)
		}
		a = b
	}
	// An upright polygon is a line from above, and nothing is within it.
	if left != right && flatArea(polygon) > touch {
		return vec{x, y, 0}, true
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
		area += polygon[k-1].sub(polygon[0]).cross(polygon[k].sub(polygon[0])).z
	}
	return math.Abs(area)
}
