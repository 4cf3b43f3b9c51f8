package world

import "math"

// block is a Box in scalars.
type block struct{ lo, hi vec }

func emptyBlock() block {
	inf := math.Inf(1)
	return block{vec{X: inf, Y: inf, Z: inf}, vec{X: -inf, Y: -inf, Z: -inf}}
}

func (b *block) include(other block) {
	b.lo, b.hi = lowCorner(b.lo, other.lo), highCorner(b.hi, other.hi)
}

func (b *block) nearest(p vec) vec {
	return vec{X: clamp(p.X, b.lo.X, b.hi.X), Y: clamp(p.Y, b.lo.Y, b.hi.Y), Z: clamp(p.Z, b.lo.Z, b.hi.Z)}
}

// covers reports whether the block is over or under a point of the map.
func (b *block) covers(x, y float64) bool {
	return x >= b.lo.X && x <= b.hi.X && y >= b.lo.Y && y <= b.hi.Y
}

// meets reports whether two blocks overlap or touch.
func (b *block) meets(other *block) bool {
	return b.lo.X <= other.hi.X && b.hi.X >= other.lo.X &&
		b.lo.Y <= other.hi.Y && b.hi.Y >= other.lo.Y &&
		b.lo.Z <= other.hi.Z && b.hi.Z >= other.lo.Z
}

// isNear reports whether a point is within some reach of the block along each axis.
func (b *block) isNear(p, reach vec) bool {
	return b.lo.X <= p.X+reach.X && b.hi.X >= p.X-reach.X &&
		b.lo.Y <= p.Y+reach.Y && b.hi.Y >= p.Y-reach.Y &&
		b.lo.Z <= p.Z+reach.Z && b.hi.Z >= p.Z-reach.Z
}

// encloses reports whether p is in the block and clear of its surface.
func (b *block) encloses(p vec) bool {
	return p.X > b.lo.X+touch && p.X < b.hi.X-touch &&
		p.Y > b.lo.Y+touch && p.Y < b.hi.Y-touch &&
		p.Z > b.lo.Z+touch && p.Z < b.hi.Z-touch
}

// corner picks hi for x, y and z by bits 0, 1 and 2 of k.
func (b *block) corner(k int) vec {
	p := b.lo
	if k&1 != 0 {
		p.X = b.hi.X
	}
	if k&2 != 0 {
		p.Y = b.hi.Y
	}
	if k&4 != 0 {
		p.Z = b.hi.Z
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
	normal := b.Sub(a).Cross(c.Sub(a))
	size := normal.Len()
	return facet{a: a, b: b, c: c, normal: normal.Mul(1 / size)}, size > 1e-12
}

func (f *facet) bounds() block {
	// The built-in min and max have no branches, and these would be guessed wrong half the time.
	return block{
		vec{X: min(f.a.X, f.b.X, f.c.X), Y: min(f.a.Y, f.b.Y, f.c.Y), Z: min(f.a.Z, f.b.Z, f.c.Z)},
		vec{X: max(f.a.X, f.b.X, f.c.X), Y: max(f.a.Y, f.b.Y, f.c.Y), Z: max(f.a.Z, f.b.Z, f.c.Z)},
	}
}

// ring is the corners with the first one again, so that each two in a row make an edge.
func (f *facet) ring() [4]*vec { return [...]*vec{&f.a, &f.b, &f.c, &f.a} }

func (f *facet) triangle() Triangle { return Triangle{f.a.Vec3(), f.b.Vec3(), f.c.Vec3()} }

// edgeSlack keeps rounding from opening a gap between two triangles.
const edgeSlack = -1e-7

// faces reports whether p projects onto the triangle along its normal. The slack closes the cracks
// that rounding would open between neighbours.
func (f *facet) faces(p vec) bool {
	a, b, c := f.a.Sub(p), f.b.Sub(p), f.c.Sub(p)
	besideA, besideB := f.normal.Cross(a), f.normal.Cross(b)
	// One branch on all three edges is guessed wrong less often than a branch on each.
	return min(besideA.Dot(b), besideB.Dot(c), -besideA.Dot(c)) >= edgeSlack
}

func (f *facet) nearest(p vec) vec {
	if f.faces(p) {
		return p.Plus(-p.Sub(f.a).Dot(f.normal), f.normal)
	}
	best := nearestOnSegment(f.a, f.b, p)
	for _, q := range [2]vec{nearestOnSegment(f.b, f.c, p), nearestOnSegment(f.c, f.a, p)} {
		if q.Sub(p).Dot(q.Sub(p)) < best.Sub(p).Dot(best.Sub(p)) {
			best = q
		}
	}
	return best
}

func (f *facet) upright() bool { return math.Abs(f.normal.Z) < 1e-6 }

// planeHeight is the height at x, y of the plane of a facet that is not upright.
func (f *facet) planeHeight(x, y float64) float64 {
	return f.a.Z - (f.normal.X*(x-f.a.X)+f.normal.Y*(y-f.a.Y))/f.normal.Z
}

// heightAt is where the vertical line through x, y meets the triangle.
func (f *facet) heightAt(x, y float64) (float64, bool) {
	if f.upright() {
		return 0, false
	}
	// Seen from above, an edge's test is that of faces, scaled by the normal's upward part.
	per := 1 / f.normal.Z
	within := func(a, b *vec) bool { return ((b.X-a.X)*(y-a.Y)-(b.Y-a.Y)*(x-a.X))*per >= edgeSlack }
	if !within(&f.a, &f.b) || !within(&f.b, &f.c) || !within(&f.c, &f.a) {
		return 0, false
	}
	return f.planeHeight(x, y), true
}
