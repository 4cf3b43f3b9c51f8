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
		switch {
		case outer.isSky(facets):
		case outer.isHighSky(facets, bounds):
			outer.addSuns(bounds)
		default:
			outer.unseal(facets)
			outer = outerPieces(bounds)
			if !outer.isSky(facets) {
				return facets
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
		if bounds[piece].hi.Z > bounds[highest].hi.Z {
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
func (b *block) across() float64 { return greater(b.hi.X-b.lo.X, b.hi.Y-b.lo.Y) }

func (e *enclosure) surrounds() bool {
	outer, rest := &e.bounds, &e.rest
	return outer.covers(rest.lo.X, rest.lo.Y) && outer.covers(rest.hi.X, rest.hi.Y) &&
		outer.lo.Z <= rest.hi.Z && outer.hi.Z >= rest.hi.Z
}

// nearestSky is how far a sky keeps from the level.
const nearestSky = 1000

func (e *enclosure) isWide() bool {
	const widestHall = 10_000
	return lesser(e.bounds.hi.X-e.bounds.lo.X, e.bounds.hi.Y-e.bounds.lo.Y) >= widestHall
}

func (e *enclosure) isSky(facets []facet) bool {
	const smallestLevel = 500
	// A hall may have no floor of its own, or only a lamp in it.
	holdsLevel := e.bounds.lo.Z < e.rest.lo.Z && e.rest.across() >= smallestLevel
	if !e.surrounds() || !e.isWide() && !holdsLevel {
		return false
	}
	for k := range facets {
		if f := &facets[k]; e.has[f.piece] && f.clearance(&e.rest) < nearestSky {
			return false
		}
	}
	return true
}

// isHighSky asks less of what arches higher than any ceiling: the ground may run through it, a sun may
// hang near it, and its bottom need only be out of reach.
func (e *enclosure) isHighSky(facets []facet, bounds []block) bool {
	const highestCeiling, highestJump = 5000, 300
	core := e.core(bounds)
	if !e.isWide() || e.bounds.lo.Z > core.hi.Z || e.bounds.hi.Z < core.hi.Z+highestCeiling {
		return false
	}
	overhead := false
	for k := range facets {
		f := &facets[k]
		if !e.has[f.piece] {
			continue
		}
		least := float64(nearestSky)
		if math.Abs(f.normal.Z) > 0.99 {
			least = highestJump
		}
		if f.clearance(&core) < least {
			return false
		}
		z, over := f.heightAt(core.lo.X, core.lo.Y)
		overhead = overhead || over && z > core.hi.Z
	}
	return overhead
}

// core is the bounds of the small pieces near the middle of an enclosure. If there are none, it is a
// point over the middle of the ground, and without that it is empty.
func (e *enclosure) core(bounds []block) block {
	middle := e.middle()
	centre := middle.lo.Add(middle.hi).Mul(0.5)
	core, ground := emptyBlock(), emptyBlock()
	for piece := range bounds {
		switch b := &bounds[piece]; {
		case e.has[piece]:
		case b.across() > e.bounds.across()/2:
			top := vec{X: centre.X, Y: centre.Y, Z: b.hi.Z}
			ground.include(block{top, top})
		case middle.covers(b.lo.X, b.lo.Y) && middle.covers(b.hi.X, b.hi.Y) && b.lo.Z < middle.hi.Z:
			core.include(*b)
		}
	}
	if core.lo.X > core.hi.X {
		return ground
	}
	return core
}

func (e *enclosure) middle() block {
	size := e.bounds.hi.Sub(e.bounds.lo)
	return block{e.bounds.lo.Plus(0.2, size), e.bounds.lo.Plus(0.8, size)}
}

// addSuns counts the pieces that hang near the top of a sky as a part of it.
func (e *enclosure) addSuns(bounds []block) {
	for piece := range bounds {
		e.has[piece] = e.has[piece] || bounds[piece].lo.Z >= e.middle().hi.Z
	}
}

// unseal makes a room hollow, unless the rest reaches below it.
func (e *enclosure) unseal(facets []facet) {
	if !e.surrounds() || e.bounds.lo.Z > e.rest.lo.Z {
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
		height := b.corner(k).Sub(f.a).Dot(f.normal)
		low, high = lesser(low, height), greater(high, height)
	}
	return greater(low, -high)
}
