package world

import (
	"math"
	"slices"
)

// withoutSkybox deals with what surrounds all the rest of a mesh; pieces gives each facet's piece.
// If it stands far off on every side it is a picture of the sky, and is dropped: nothing should
// land on it or be stopped by it. Otherwise it is a room, and so not solid, however it faces.
func withoutSkybox(facets []facet, pieces []int32) []facet {
	const mostSkies = 4 // one inside another
	bounds := slices.Repeat([]block{emptyBlock()}, int(slices.Max(pieces))+1)
	for k := range facets {
		bounds[pieces[k]].include(facets[k].bounds())
	}
	for range mostSkies {
		outer := outerPiece(bounds)
		if !outer.isSky(facets) {
			outer.unseal(facets)
			outer = outerPieces(bounds)
			if !outer.isSky(facets) {
				break
			}
		}
		facets = slices.DeleteFunc(facets, func(f facet) bool { return outer.has[f.piece] })
		for piece := range bounds {
			if outer.has[piece] {
				bounds[piece] = emptyBlock()
			}
		}
	}
	return facets
}

// enclosure is some pieces of a mesh that may surround the rest.
type enclosure struct {
	has          []bool // for each piece
	bounds, rest block
}

func newEnclosure(bounds []block, has func(piece int) bool) *enclosure {
	e := &enclosure{make([]bool, len(bounds)), emptyBlock(), emptyBlock()}
	for piece, b := range bounds {
		e.has[piece] = has(piece)
		if e.has[piece] {
			e.bounds.include(b)
		} else {
			e.rest.include(b)
		}
	}
	return e
}

// outerPiece is the piece that reaches highest.
func outerPiece(bounds []block) *enclosure {
	highest := 0
	for piece := range bounds {
		if bounds[piece].hi.z > bounds[highest].hi.z {
			highest = piece
		}
	}
	return newEnclosure(bounds, func(piece int) bool { return piece == highest })
}

// outerPieces is the widest pieces: the faces of a skybox that are not joined, or a sky and its clouds.
func outerPieces(bounds []block) *enclosure {
	widest := 0.0
	for k := range bounds {
		widest = greater(widest, bounds[k].across())
	}
	return newEnclosure(bounds, func(piece int) bool { return bounds[piece].across() > widest/2 })
}

// across is the longer side of a block, seen from above.
func (b *block) across() float64 { return greater(b.hi.x-b.lo.x, b.hi.y-b.lo.y) }

func (e *enclosure) surrounds() bool {
	outer, rest := &e.bounds, &e.rest
	return outer.covers(rest.lo.x, rest.lo.y) && outer.covers(rest.hi.x, rest.hi.y) &&
		outer.lo.z <= rest.hi.z && outer.hi.z >= rest.hi.z
}

func (e *enclosure) isSky(facets []facet) bool {
	const widestHall, smallestLevel, nearestSky = 10_000, 500, 1000
	// A hall may have no floor of its own, or only a lamp in it.
	isWide := lesser(e.bounds.hi.x-e.bounds.lo.x, e.bounds.hi.y-e.bounds.lo.y) >= widestHall
	holdsLevel := e.bounds.lo.z < e.rest.lo.z && e.rest.across() >= smallestLevel
	if !e.surrounds() || !isWide && !holdsLevel {
		return false
	}
	for k := range facets {
		if f := &facets[k]; e.has[f.piece] && f.clearance(&e.rest) < nearestSky {
			return false
		}
	}
	return true
}

// unseal makes a room hollow, unless the rest reaches below it.
func (e *enclosure) unseal(facets []facet) {
	if !e.surrounds() || e.bounds.lo.z > e.rest.lo.z {
		return
	}
	for k := range facets {
		facets[k].closed = facets[k].closed && !e.has[facets[k].piece]
	}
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
