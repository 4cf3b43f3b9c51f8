package world

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// This file answers what navigation asks of a level.

// MapBounds is the box round the terrain, or false if there is none.
func (l *Level) MapBounds() (Box, bool) {
	if l.terrain == nil {
		return Box{}, false
	}
	return Box{l.terrain.bounds.lo.Vec3(), l.terrain.bounds.hi.Vec3()}, true
}

// HasSlopes reports whether any of the terrain slopes.
func (l *Level) HasSlopes() bool { return l.terrain != nil && l.terrain.corners != nil }

// Land is the height and kind of the terrain or the plain, whatever stands on it.
func (l *Level) Land(x, y float64) (float64, Surface) { return l.land(x, y) }

// InShell reports whether a point is inside a watertight mesh, which a Probe cannot feel.
func (l *Level) InShell(p mgl64.Vec3) bool { return l.inShell(unpack(p)) }

// MeshSize is the number of triangles in the mesh.
func (l *Level) MeshSize() int { return len(l.facets) }

// MeshTriangle is one of the triangles of the mesh.
func (l *Level) MeshTriangle(k int) Triangle { return l.facets[k].triangle() }

// MeshBounds is the box round a triangle of the mesh, and its normal.
func (l *Level) MeshBounds(k int) (Box, mgl64.Vec3) {
	b := l.facets[k].bounds()
	return Box{b.lo.Vec3(), b.hi.Vec3()}, l.facets[k].normal.Vec3()
}

// Deck is a surface with open air over it.
type Deck struct {
	Z        float64
	Headroom float64 // up to the next surface; infinite under the sky
	Surface  Surface
	Back     bool // it is the back of a triangle that faces down
}

// crossing is where a vertical line meets a surface.
type crossing struct {
	z       float64
	surface Surface
	up      bool
	solid   bool // it is the top or the bottom of a solid
}

// Decks appends the decks at x, y, lowest first. The tops of the map's walls are not among them,
// and off the map there are none.
func (l *Level) Decks(decks []Deck, x, y float64) []Deck {
	const together = 0.01 // surfaces this close are one, such as a floor and the foot of a pillar
	if l.OffMap(x, y) {
		return decks
	}
	first := len(decks)
	crossings := l.crossings(make([]crossing, 0, 32), x, y)
	depth := 0 // how many solids the line is in, on its way down
	above := math.Inf(1)
	for k := 0; k < len(crossings); {
		deck := Deck{Z: crossings[k].z, Headroom: above - crossings[k].z, Surface: crossings[k].surface, Back: true}
		open := depth <= 0
		for ; k < len(crossings) && crossings[k].z >= deck.Z-together; k++ {
			c := crossings[k]
			deck.Back = deck.Back && !c.up
			if c.solid && c.up {
				depth++
			} else if c.solid {
				depth--
			}
		}
		if open && deck.Surface != Wall && deck.Surface != Water {
			decks = append(decks, deck)
		}
		above = deck.Z
	}
	slices.Reverse(decks[first:])
	return decks
}

// crossings appends the land at x, y and all that lies over it, highest first.
func (l *Level) crossings(list []crossing, x, y float64) []crossing {
	land, surface := l.land(x, y)
	// Stepping aside a hair keeps the line off the edge between two triangles, which would count twice.
	asideX, asideY := x+1.2345e-5, y+3.1416e-5
	add := func(c crossing) {
		if c.z >= land {
			list = append(list, c)
		}
	}
	l.index.around(asideX, asideY, 0, func(item int) {
		if item >= len(l.blocks) {
			f := &l.facets[item-len(l.blocks)]
			if _, over := f.heightAt(asideX, asideY); over {
				add(crossing{z: f.planeHeight(x, y), surface: Mesh, up: f.normal.Z > 0, solid: f.closed})
			}
		} else if b := &l.blocks[item]; b.covers(x, y) {
			add(crossing{z: b.hi.Z, surface: Block, up: true, solid: true})
			add(crossing{z: b.lo.Z, surface: Block, solid: true})
		}
	})
	if surface != Void {
		add(crossing{z: land, surface: surface, up: true})
	}
	slices.SortStableFunc(list, func(a, b crossing) int { return cmp.Compare(b.z, a.z) })
	return list
}

// EvenTerrain reports whether the map is all of a kind over a box: either open ground that can be
// walked from any cell to the next, or none of it open.
func (l *Level) EvenTerrain(over Box) bool {
	t := l.terrain
	if t == nil {
		return true
	}
	west, east := t.column(over.Min[0]), t.column(over.Max[0])
	south, north := t.row(over.Min[1]), t.row(over.Max[1])
	open := t.cells[south*t.columns+west].surface == Ground
	for j := south; j <= north; j++ {
		for i := west; i <= east; i++ {
			c := &t.cells[j*t.columns+i]
			if open != (c.surface == Ground) {
				return false
			}
			if open && c.alike == 0 && !t.gentle(i, j, i < east, j < north) {
				return false
			}
			i += int(c.alike)
		}
	}
	return true
}

// gentle reports whether a cell can be walked, and meets those east and north of it without a step.
func (t *Terrain) gentle(i, j int, east, north bool) bool {
	z := t.heights(i, j)
	rise := float64(max(z[0], z[1], z[2], z[3]) - min(z[0], z[1], z[2], z[3]))
	if rise*math.Sqrt2 > MaxSlope*t.size {
		return false
	}
	if next := t.heights(i+1, j); east && (next[0] != z[1] || next[2] != z[3]) {
		return false
	}
	next := t.heights(i, j+1)
	return !north || next[0] == z[2] && next[1] == z[3]
}

// Derived returns the level's one value of type T, which starts as zero. Other packages keep what
// they have worked out about a level there, so that it lives as long as the level does.
func (l *Level) Derived[T any]() *T {
	value, found := l.derived.Load((*T)(nil))
	if !found {
		value, _ = l.derived.LoadOrStore((*T)(nil), new(T))
	}
	return value.(*T)
}
