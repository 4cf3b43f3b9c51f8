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
	over, level, buried := math.Inf(1), false, false
	l.index.around(x, y, 0, func(item int) {
		if item < len(l.blocks) {
			return
		}
		f := &l.facets[item-len(l.blocks)]
		switch top, covers := f.heightAt(x, y); {
		case !covers:
		case top >= below && top < over:
			over, level = top, f.normal.z > 0.99
		case top < below && (top > z || top == z && !buried):
			z, s, buried = top, Mesh, f.closed && f.normal.z < 0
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
	i0, i1, j0, j1, w := column(west), column(east), row(south), row(north), t.columns+1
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

// uprights is the triangles that stand like walls, in one tree of bounds.
type uprights struct {
	facets []int32
	nodes  []node
}

// survey prepares what a map needs.
func (l *Level) survey() {
	const steep = 0.25 // the most that a wall's normal points up or down
	l.highestGround = l.plain
	if l.terrain != nil {
		l.highestGround = float64(l.terrain.highestGround)
	}
	var bounds []block
	var list []int32
	for k := range l.facets {
		b := l.facets[k].bounds()
		l.highestGround = greater(l.highestGround, b.hi.z)
		if math.Abs(l.facets[k].normal.z) < steep {
			l.uprights.facets = append(l.uprights.facets, int32(k))
			bounds, list = append(bounds, b), append(list, int32(len(list)))
		}
	}
	if len(list) > 0 {
		tree := index{nodes: make([]node, 0, 2*len(list))}
		tree.grow(bounds, list)
		l.uprights.nodes = tree.nodes
	}
}

// Uprights visits the triangles that stand like walls and reach into a box, each as a line seen
// from above and the height of its top. A group narrower than grain is visited once, as a point.
func (l *Level) Uprights(within Box, grain float64, visit func(from, to mgl64.Vec2, top float64)) {
	lo, hi, nodes := unpack(within.Min), unpack(within.Max), l.uprights.nodes
	for k := int32(0); int(k) < len(nodes); {
		n := &nodes[k]
		west, east, south, north := float64(n.west), float64(n.east), float64(n.south), float64(n.north)
		switch {
		case west > hi.x || east < lo.x || south > hi.y || north < lo.y || float64(n.bottom) > hi.z || float64(n.top) < lo.z:
		case east-west < grain && north-south < grain:
			middle := mgl64.Vec2{(west + east) / 2, (south + north) / 2}
			visit(middle, middle, float64(n.top))
		case n.item == branch:
			k++
			continue
		default:
			from, to := l.facets[l.uprights.facets[n.item]].widest()
			visit(mgl64.Vec2{from.x, from.y}, mgl64.Vec2{to.x, to.y}, float64(n.top))
		}
		k = n.skip
	}
}

// widest is the edge that looks longest from above.
func (f *facet) widest() (from, to vec) {
	switch ab, bc, ca := f.a.apart(f.b), f.b.apart(f.c), f.c.apart(f.a); {
	case ab >= bc && ab >= ca:
		return f.a, f.b
	case bc >= ca:
		return f.b, f.c
	}
	return f.c, f.a
}
