package world

import "math"

// withoutSkybox deals with a piece of a mesh that surrounds all the rest; pieces gives each facet's.
// If it stands far off on every side it is a picture of the sky, and is dropped: nothing should
// land on it or be stopped by it. Otherwise it is a room, and so not solid, however it faces.
func withoutSkybox(facets []facet, pieces []int32) []facet {
	const narrowestSky, nearestSky = 10_000, 1000
	outermost, top := pieces[0], math.Inf(-1)
	for k := range facets {
		if z := facets[k].bounds().hi.z; z > top {
			outermost, top = pieces[k], z
		}
	}
	outer, rest := emptyBlock(), emptyBlock()
	for k := range facets {
		if pieces[k] == outermost {
			outer.include(facets[k].bounds())
		} else {
			rest.include(facets[k].bounds())
		}
	}
	if !outer.covers(rest.lo.x, rest.lo.y) || !outer.covers(rest.hi.x, rest.hi.y) || outer.lo.z > rest.hi.z {
		return facets
	}
	isSky := lesser(outer.hi.x-outer.lo.x, outer.hi.y-outer.lo.y) >= narrowestSky
	for k := range facets {
		if pieces[k] == outermost {
			facets[k].closed = facets[k].closed && outer.lo.z > rest.lo.z
			isSky = isSky && facets[k].clearance(&rest) >= nearestSky
		}
	}
	if !isSky {
		return facets
	}
	kept := facets[:0]
	for k, f := range facets {
		if pieces[k] != outermost {
			kept = append(kept, f)
		}
	}
	return kept
}

// clearance is the distance from a facet's plane to a block, which is negative if it cuts that.
func (f *facet) clearance(b *block) float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for k := range 8 {
		height := b.corner(k).sub(f.a).dot(f.normal)
		low, high = lesser(low, height), greater(high, height)
	}
	return greater(low, -high)
}
