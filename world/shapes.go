package world

import "math"

// block is a Box in scalars.
type block struct{ lo, hi vec }

func emptyBlock() block {
	inf := math.Inf(1)
	return block{vec{inf, inf, inf}, vec{-inf, -inf, -inf}}
}

func (b *block) include(other block) { b.lo, b.hi = b.lo.lowest(other.lo), b.hi.highest(other.hi) }

func (b *block) nearest(p vec) vec {
	return vec{clamp(p.x, b.lo.x, b.hi.x), clamp(p.y, b.lo.y, b.hi.y), clamp(p.z, b.lo.z, b.hi.z)}
}

// covers reports whether the block is over or under a point of the map.
func (b *block) covers(x, y float64) bool {
	return x >= b.lo.x && x <= b.hi.x && y >= b.lo.y && y <= b.hi.y
}

// meets reports whether two blocks overlap or touch.
func (b *block) meets(other *block) bool {
	return b.lo.x <= other.hi.x && b.hi.x >= other.lo.x &&
		b.lo.y <= other.hi.y && b.hi.y >= other.lo.y &&
		b.lo.z <= other.hi.z && b.hi.z >= other.lo.z
}

// isNear reports whether a point is within some reach of the block along each axis.
func (b *block) isNear(p, reach vec) bool {
	return b.lo.x <= p.x+reach.x && b.hi.x >= p.x-reach.x &&
		b.lo.y <= p.y+reach.y && b.hi.y >= p.y-reach.y &&
		b.lo.z <= p.z+reach.z && b.hi.z >= p.z-reach.z
}

// encloses reports whether p is in the block and clear of its surface.
func (b *block) encloses(p vec) bool {
	return p.x > b.lo.x+touch && p.x < b.hi.x-touch &&
		p.y > b.lo.y+touch && p.y < b.hi.y-touch &&
		p.z > b.lo.z+touch && p.z < b.hi.z-touch
}

// corner picks hi for x, y and z by bits 0, 1 and 2 of k.
func (b *block) corner(k int) vec {
	p := b.lo
	if k&1 != 0 {
		p.x = b.hi.x
	}
	if k&2 != 0 {
		p.y = b.hi.y
	}
	if k&4 != 0 {
		p.z = b.hi.z
	}
	return p
}

// facet is a triangle with its unit normal.
type facet struct {
	normal, a, b, c vec   // most tests need only the first two
	piece           int32 // which connected part of the mesh it is in
	closed          bool  // part of a watertight shell, whose inside is solid
	seals           bool  // with those before it in its piece, it leaves no edge open
}

// newFacet reports false for a triangle with no area.
func newFacet(a, b, c vec) (facet, bool) {
	normal := b.sub(a).cross(c.sub(a))
	size := normal.length()
	return facet{a: a, b: b, c: c, normal: normal.scale(1 / size)}, size > 1e-12
}

func (f *facet) bounds() block {
	// The built-in min and max have no branches, and these would be guessed wrong half the time.
	return block{
		vec{min(f.a.x, f.b.x, f.c.x), min(f.a.y, f.b.y, f.c.y), min(f.a.z, f.b.z, f.c.z)},
		vec{max(f.a.x, f.b.x, f.c.x), max(f.a.y, f.b.y, f.c.y), max(f.a.z, f.b.z, f.c.z)},
	}
}

// ring is the corners with the first one again, so that each two in a row make an edge.
func (f *facet) ring() [4]*vec { return [...]*vec{&f.a, &f.b, &f.c, &f.a} }

func (f *facet) triangle() Triangle { return Triangle{f.a.pack(), f.b.pack(), f.c.pack()} }

// edgeSlack keeps rounding from opening a gap between two triangles.
const edgeSlack = -1e-7

// faces reports whether p projects onto the triangle along its normal. The slack closes the cracks
// that rounding would open between neighbours.
func (f *facet) faces(p vec) bool {
	a, b, c := f.a.sub(p), f.b.sub(p), f.c.sub(p)
	besideA, besideB := f.normal.cross(a), f.normal.cross(b)
	// One branch on all three edges is guessed wrong less often than a branch on each.
	return min(besideA.dot(b), besideB.dot(c), -besideA.dot(c)) >= edgeSlack
}

func (f *facet) nearest(p vec) vec {
	if f.faces(p) {
		return p.plus(-p.sub(f.a).dot(f.normal), f.normal)
	}
	best := nearestOnSegment(f.a, f.b, p)
	for _, q := range [2]vec{nearestOnSegment(f.b, f.c, p), nearestOnSegment(f.c, f.a, p)} {
		if q.sub(p).dot(q.sub(p)) < best.sub(p).dot(best.sub(p)) {
			best = q
		}
	}
	return best
}

func (f *facet) upright() bool { return math.Abs(f.normal.z) < 1e-6 }

// planeHeight is the height at x, y of the plane of a facet that is not upright.
func (f *facet) planeHeight(x, y float64) float64 {
	return f.a.z - (f.normal.x*(x-f.a.x)+f.normal.y*(y-f.a.y))/f.normal.z
}

// heightAt is where the vertical line through x, y meets the triangle.
func (f *facet) heightAt(x, y float64) (float64, bool) {
	if f.upright() {
		return 0, false
	}
	// Seen from above, an edge's test is that of faces, scaled by the normal's upward part.
	per := 1 / f.normal.z
	within := func(a, b *vec) bool { return ((b.x-a.x)*(y-a.y)-(b.y-a.y)*(x-a.x))*per >= edgeSlack }
	if !within(&f.a, &f.b) || !within(&f.b, &f.c) || !within(&f.c, &f.a) {
		return 0, false
	}
	return f.planeHeight(x, y), true
}
