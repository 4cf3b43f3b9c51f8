package world

import (
	mathbits "math/bits"

	"camtui/world/internal/disjoint"
)

// markShells finds the facets that make up watertight, outward-facing shells. Only those have an
// inside: a lone floor, or a room whose faces point inwards, is just a surface. It returns the
// number of the connected piece that each facet belongs to.
func markShells(facets []facet) []int32 {
	corners, count := weld(facets)
	pieceOf, pieceCount := connect(corners, count)

	// In a watertight shell each edge is crossed once in each direction, so its hashes cancel.
	type piece struct {
		edges  uint64
		volume float64
	}
	pieces := make([]piece, pieceCount)
	for k, c := range corners {
		f, p := &facets[k], &pieces[pieceOf[k]]
		for e := range 3 {
			from, to := c[e], c[(e+1)%3]
			p.edges += edgeHash(from, to) - edgeHash(to, from)
		}
		f.seals = p.edges == 0
		p.volume += f.a.Sub(facets[0].a).Dot(f.b.Sub(f.a).Cross(f.c.Sub(f.a))) / 6
	}
	for k := range facets {
		p := &pieces[pieceOf[k]]
		facets[k].piece = pieceOf[k]
		facets[k].closed = p.edges == 0 && p.volume > 1
	}
	return pieceOf
}

// connect numbers the pieces that triangles make by sharing corners, and gives each triangle's.
func connect(corners [][3]int32, cornerCount int) (pieceOf []int32, count int32) {
	sets := disjoint.New(cornerCount)
	for _, c := range corners {
		sets.Union(c[0], c[1])
		sets.Union(c[0], c[2])
	}
	numbers := make([]int32, cornerCount)
	for v := range int32(cornerCount) {
		if sets.Find(v) == v {
			numbers[v] = count
			count++
		}
	}
	pieceOf = make([]int32, len(corners))
	for k, c := range corners {
		pieceOf[k] = numbers[sets.Find(c[0])]
	}
	return pieceOf, count
}

// weld numbers the distinct corners of the facets. It has a hash table of its own because a map
// took longer than all the rest of building a level.
func weld(facets []facet) (corners [][3]int32, count int) {
	const perCentimetre = 1024
	type place struct{ x, y, z int64 }
	places := make([]place, 0, len(facets))
	slots := make([]int32, 1<<mathbits.Len(uint(4*len(facets)))) // a place's number plus 1, or 0
	mask := uint64(len(slots) - 1)
	corners = make([][3]int32, len(facets))
	for k := range facets {
		for c, p := range [3]vec{facets[k].a, facets[k].b, facets[k].c} {
			key := place{int64(p.X * perCentimetre), int64(p.Y * perCentimetre), int64(p.Z * perCentimetre)}
			slot := mix(mix(mix(uint64(key.x))+uint64(key.y))+uint64(key.z)) & mask
			for slots[slot] != 0 && places[slots[slot]-1] != key {
				slot = (slot + 1) & mask
			}
			if slots[slot] == 0 {
				places = append(places, key)
				slots[slot] = int32(len(places))
			}
			corners[k][c] = slots[slot] - 1
		}
	}
	return corners, len(places)
}

func edgeHash(from, to int32) uint64 { return mix(uint64(from)<<32 | uint64(to)) }

func mix(h uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	h *= odd
	h = (h ^ h>>29) * odd
	return h ^ h>>32
}

// inShell reports whether p is inside a watertight mesh.
func (l *Level) inShell(p vec) bool {
	// Stepping aside a hair keeps the line off the edge between two triangles, which would count twice.
	// A point on a shell's wall is outside it, by a step one way or the other.
	aside := vec{X: 1.2345e-5, Y: 3.1416e-5}
	return l.shells.mayHold(p) && l.leavesShell(p.Add(aside)) && l.leavesShell(p.Sub(aside))
}

// leavesShell reports whether a line straight up from p leaves more shells than it enters.
func (l *Level) leavesShell(p vec) bool {
	const onFace = 100 * touch
	leaves, onSurface := 0, false
	l.index.within(block{vec{X: p.X, Y: p.Y, Z: p.Z - onFace}, vec{X: p.X, Y: p.Y, Z: l.shells.bounds.hi.Z}}, func(item int) {
		if item < len(l.blocks) {
			return
		}
		f := &l.facets[item-len(l.blocks)]
		if !f.closed {
			return
		}
		switch z, over := f.heightAt(p.X, p.Y); {
		case !over || z < p.Z-onFace:
		case z < p.Z+onFace:
			onSurface = true
		case f.normal.Z > 0:
			leaves++
		default:
			leaves--
		}
	})
	return leaves > 0 && !onSurface
}
