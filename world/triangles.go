package world

import "iter"

// plainMargin is how far past the boxes and triangles the endless ground is drawn.
const plainMargin = 2000

// Triangles lists the whole level as outward-facing triangles. Flat terrain and straight walls are
// merged into large pieces. With no terrain, a rectangle under everything stands for the endless ground.
func (l *Level) Triangles() iter.Seq2[Triangle, Surface] {
	return func(yield func(Triangle, Surface) bool) {
		m := mesher{yield: yield}
		if l.terrain != nil {
			m.tops(l.terrain)
			for _, s := range cellSides() {
				m.sides(l.terrain, s)
			}
		} else if l.HasPlain() {
			b, _ := l.Bounds()
			m.rectangle(b.Min[0]-plainMargin, b.Min[1]-plainMargin, b.Max[0]+plainMargin, b.Max[1]+plainMargin, l.plain, Ground)
		}
		for _, b := range l.blocks {
			m.block(&b)
		}
		for k := range l.facets {
			m.triangle(l.facets[k].a, l.facets[k].b, l.facets[k].c, Mesh)
		}
	}
}

// Triangles lists the outward faces of a box.
func (b Box) Triangles() (triangles []Triangle) {
	m := mesher{yield: func(t Triangle, _ Surface) bool {
		triangles = append(triangles, t)
		return true
	}}
	m.block(&block{unpack(b.Min), unpack(b.Max)})
	return triangles
}

// mesher hands triangles to an iterator's loop for as long as that wants them.
type mesher struct {
	yield   func(Triangle, Surface) bool
	stopped bool
}

func (m *mesher) triangle(a, b, c vec, s Surface) {
	if f, hasArea := newFacet(a, b, c); hasArea && !m.stopped {
		m.stopped = !m.yield(f.triangle(), s)
	}
}

func (m *mesher) quad(a, b, c, d vec, s Surface) {
	m.triangle(a, b, c, s)
	m.triangle(a, c, d, s)
}

func (m *mesher) block(b *block) {
	for _, f := range [6][4]int{{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {1, 3, 7, 5}, {3, 2, 6, 7}, {2, 0, 4, 6}} {
		m.quad(b.corner(f[0]), b.corner(f[1]), b.corner(f[2]), b.corner(f[3]), Block)
	}
}

func (m *mesher) rectangle(west, south, east, north, z float64, s Surface) {
	m.quad(vec{X: west, Y: south, Z: z}, vec{X: east, Y: south, Z: z}, vec{X: east, Y: north, Z: z}, vec{X: west, Y: north, Z: z}, s)
}

// tops covers the terrain, growing each flat cell east and then north into a rectangle.
func (m *mesher) tops(t *Terrain) {
	covered := make([]bool, len(t.cells))
	run := func(c *cell, k, most int) (n int) {
		for n < most && !covered[k+n] && c.like(&t.cells[k+n]) {
			n++
		}
		return n
	}
	for k := 0; k < len(t.cells) && !m.stopped; k++ {
		c := &t.cells[k]
		i := k % t.columns
		j := k / t.columns
		if c.sloped {
			southEast, northWest := t.lid(i, j)
			m.quad(southEast.a, southEast.b, southEast.c, northWest.c, c.surface)
			continue
		}
		width, height := run(c, k, t.columns-i), 0
		for ; width > 0 && j+height < t.rows && run(c, k+height*t.columns, width) == width; height++ {
			for n := range width {
				covered[k+height*t.columns+n] = true
			}
		}
		m.rectangle(float64(i)*t.size, float64(j)*t.size, float64(i+width)*t.size, float64(j+height)*t.size, float64(c.top), c.surface)
	}
}

// sides draws the bare faces that look one way, joining level runs of them from left to right.
func (m *mesher) sides(t *Terrain, s side) {
	di, dj := -s.dj, s.di
	joins := func(i, j int, f face, surface Surface) bool {
		return f.leftTop == f.rightTop && f.leftFoot == f.rightFoot &&
			t.has(i, j) && t.face(i, j, s) == f && t.cells[j*t.columns+i].surface == surface
	}
	for k := 0; k < len(t.cells) && !m.stopped; k++ {
		i := k % t.columns
		j := k / t.columns
		surface := t.cells[k].surface
		f := t.face(i, j, s)
		if f.leftTop == f.leftFoot && f.rightTop == f.rightFoot || joins(i-di, j-dj, f, surface) {
			continue
		}
		left := t.corner(i, j, s.left, 0)
		for joins(i+di, j+dj, f, surface) {
			i, j = i+di, j+dj
		}
		f.triangles(left, t.corner(i, j, s.right, 0), func(a, b, c vec) { m.triangle(a, b, c, surface) })
	}
}
