package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// This file answers what a map asks, at a cost that does not grow with the area that it shows.

// HasMesh reports whether the level has triangles.
func (l *Level) HasMesh() bool { return len(l.facets) > 0 }

// HighestGround is the height of the highest open terrain or triangle.
func (l *Level) HighestGround() float64 { return l.highestGround }

// Floor is the terrain or triangle that a map shows at x, y: the highest under the height below.
// Where no triangle is that low and rising is set, it is the lowest one above, such as a hillside.
// A watertight mesh with a level top that reaches past below counts as a Wall.
func (l *Level) Floor(x, y, below float64, rising bool) (z float64, s Surface) {
	z, s = l.land(x, y)
	if len(l.facets) == 0 {
		return z, s
	}
	over := math.Inf(1) // the lowest surface above
	var level, buried bool
	l.index.around(x, y, 0, func(item int) {
		if item < len(l.blocks) {
			return
		}
		f := &l.facets[item-len(l.blocks)]
		switch top, covers := f.heightAt(x, y); {
		case !covers:
		case top >= below && top < over:
			over, level = top, f.normal.Z > 0.99
		case top < below && (top > z || top == z && !buried):
			z, s = top, Mesh
			buried = f.closed && f.normal.Z < 0
		}
	})
	switch {
	case over > MaxCoordinate:
	case buried && level:
		return over, Wall
	case buried || rising && (s == Ground || s == Void):
		return over, Mesh
	}
	return z, s
}

// IsLowWall reports whether the terrain at x, y is a low wall.
func (l *Level) IsLowWall(x, y float64) bool {
	t := l.terrain
	return t != nil && t.low != nil && t.bounds.covers(x, y) && t.low[t.row(y)*t.columns+t.column(x)]
}

// WallShare is the share, from 0 to 1, of the terrain cells with their middles in a rectangle that
// are walls.
func (l *Level) WallShare(west, south, east, north float64) float64 {
	t := l.terrain
	if t == nil || t.walls == nil {
		return 0
	}
	// The first cell whose middle lies at or past an edge.
	column := func(x float64) int { return int(clamp(x*t.perSize+0.5, 0, float64(t.columns))) }
	row := func(y float64) int { return int(clamp(y*t.perSize+0.5, 0, float64(t.rows))) }
	i0, i1 := column(west), column(east)
	j0, j1 := row(south), row(north)
	w := t.columns + 1
	walls := t.walls[j1*w+i1] - t.walls[j0*w+i1] - t.walls[j1*w+i0] + t.walls[j0*w+i0]
	if walls == 0 {
		return 0
	}
	return float64(walls) / float64((i1-i0)*(j1-j0))
}

// countWalls sets walls.
func (t *Terrain) countWalls() {
	w := t.columns + 1
	counts := make([]int32, w*(t.rows+1))
	for j := range t.rows {
		var inRow int32
		for i, c := range t.cells[j*t.columns:][:t.columns] {
			if c.surface == Wall {
				inRow++
			}
			counts[(j+1)*w+i+1] = counts[j*w+i+1] + inRow
		}
	}
	t.walls = counts
}

// heightRange is from bottom to top. It is empty if top is lower.
type heightRange struct{ bottom, top float32 }

func (h *heightRange) include(other heightRange) {
	h.bottom, h.top = min(h.bottom, other.bottom), max(h.top, other.top)
}

// wallAt returns an item of the index if it is a triangle that stands like a wall, or else nil.
func (l *Level) wallAt(item int) *facet {
	const steep = 0.25 // the most that a wall's normal points up or down
	if item < len(l.blocks) {
		return nil
	}
	f := &l.facets[item-len(l.blocks)]
	if math.Abs(f.normal.Z) >= steep {
		return nil
	}
	return f
}

// survey prepares what a map needs.
func (l *Level) survey() {
	l.highestGround = l.plain
	if l.terrain != nil {
		l.highestGround = float64(l.terrain.highestGround)
	}
	if len(l.facets) == 0 {
		return
	}
	for k := range l.facets {
		f := &l.facets[k]
		l.highestGround = max(l.highestGround, f.a.Z, f.b.Z, f.c.Z)
	}
	l.uprights = make([][width]heightRange, len(l.index.nodes))
	for at := len(l.uprights) - 1; at >= 0; at-- { // children before their parents
		for k := range width {
			l.uprights[at][k] = l.wallHeights(&l.index.nodes[at], k)
		}
	}
}

// wallHeights is the range of the walls under one child of a node.
func (l *Level) wallHeights(n *node, k int) heightRange {
	heights := heightRange{math.MaxFloat32, -math.MaxFloat32}
	if c := n.children[k]; !c.isLeaf() {
		for _, below := range l.uprights[c] {
			heights.include(below)
		}
		return heights
	}
	n.children[k].visitItems(func(item int) {
		if f := l.wallAt(item); f != nil {
			b := f.bounds()
			heights.include(heightRange{float32(b.lo.Z), float32(b.hi.Z)})
		}
	})
	return heights
}

// Uprights visits the triangles that stand like walls and reach into a box, each as a line seen
// from above and the height of its top. A group narrower than grain is visited once, as a point.
func (l *Level) Uprights(within Box, grain float64, visit func(from, to mgl64.Vec2, top float64)) {
	if len(l.uprights) > 0 {
		l.uprightsUnder(0, &block{unpack(within.Min), unpack(within.Max)}, grain, visit)
	}
}

func (l *Level) uprightsUnder(at child, within *block, grain float64, visit func(from, to mgl64.Vec2, top float64)) {
	n := &l.index.nodes[at]
	for k, heights := range l.uprights[at] {
		b := l.index.childBounds(n, k)
		b.lo.Z, b.hi.Z = float64(heights.bottom), float64(heights.top)
		switch {
		case !b.meets(within):
		case b.hi.X-b.lo.X < grain && b.hi.Y-b.lo.Y < grain:
			middle := mgl64.Vec2{(b.lo.X + b.hi.X) / 2, (b.lo.Y + b.hi.Y) / 2}
			visit(middle, middle, b.hi.Z)
		case !n.children[k].isLeaf():
			l.uprightsUnder(n.children[k], within, grain, visit)
		default:
			n.children[k].visitItems(func(item int) {
				f := l.wallAt(item)
				if f == nil {
					return
				}
				if own := f.bounds(); own.meets(within) {
					from, to := f.widest()
					visit(mgl64.Vec2{from.X, from.Y}, mgl64.Vec2{to.X, to.Y}, own.hi.Z)
				}
			})
		}
	}
}

// widest is the edge that looks longest from above.
func (f *facet) widest() (from, to vec) {
	ab := f.a.Apart(f.b)
	bc := f.b.Apart(f.c)
	ca := f.c.Apart(f.a)
	switch {
	case ab >= bc && ab >= ca:
		return f.a, f.b
	case bc >= ca:
		return f.b, f.c
	}
	return f.c, f.a
}
