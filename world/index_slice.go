package world

import "math"

const (
	// leastSlice is the bulk below which bounds are close enough for a camera: about that of a 2 m cube.
	leastSlice = 2800
	// A level gets at most cheapSlices slices, and one more for every few leaves.
	cheapSlices    = 512
	leavesPerSlice = 4
)

// slice cuts up those leaves of facets whose bounds are mostly air, such as a long wall that runs
// askew. The bounds of its slices fit it closely, so that fewer casts meet it.
func (ix *index) slice(members []member, firstFacet int, facets []facet) []member {
	var bulk float64
	for k := range members {
		bulk += members[k].bulk()
	}
	perSlice := max(leastSlice, bulk/float64(cheapSlices+len(members)/leavesPerSlice))
	for k := range members {
		whole := members[k].child
		first, end := whole.items()
		count := int(members[k].bulk() / perSlice)
		if count < 2 || first < firstFacet {
			continue
		}
		for n := range count {
			bounds := sliceOf(facets[first-firstFacet:end-firstFacet], n, count)
			if slice := newMember(ix.local(&bounds), whole.sliced()); n == 0 {
				members[k] = slice
			} else {
				members = append(members, slice)
			}
		}
	}
	return members
}

// sliceOf is the bounds of one of some equal slices across the length of a few facets.
func sliceOf(facets []facet, n, count int) block {
	whole, slice := emptyBlock(), emptyBlock()
	for k := range facets {
		whole.include(facets[k].bounds())
	}
	axis := whole.longestAxis()
	thickness := whole.hi.Sub(whole.lo).Dot(axis) / float64(count)
	low := whole.lo.Dot(axis) + float64(n)*thickness
	for k := range facets {
		slice.include(facets[k].boundsBetween(axis, low, low+thickness))
	}
	return slice
}

// bulk is the root of the volume, since n slices of a wall each have 1/n² of that.
func (b *box32) bulk() float64 {
	x := fromBits(b.east) - fromBits(b.west)
	y := fromBits(b.north) - fromBits(b.south)
	z := fromBits(b.top) - fromBits(b.bottom)
	return math.Sqrt(float64(x * y * z))
}

func (b *block) longestAxis() vec {
	switch extent := b.hi.Sub(b.lo); max(extent.X, extent.Y, extent.Z) {
	case extent.X:
		return vec{X: 1}
	case extent.Y:
		return vec{Y: 1}
	}
	return vec{Z: 1}
}

// boundsBetween holds the part of a triangle that lies from low to high along an axis.
func (f *facet) boundsBetween(axis vec, low, high float64) block {
	part := emptyBlock()
	corners := f.ring()
	for k := range 3 {
		from, way := *corners[k], corners[k+1].Sub(*corners[k])
		enter, exit := between(low-touch, high+touch, from.Dot(axis), inverse(way.Dot(axis)), 0, 1)
		if enter <= exit {
			a, b := from.Plus(enter, way), from.Plus(exit, way)
			part.include(block{lowCorner(a, b), highCorner(a, b)})
		}
	}
	return part
}
