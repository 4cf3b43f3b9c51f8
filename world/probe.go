package world

import "math"

// probe is an upright cylinder that feels the level around a character. What lies under its knee
// can be stood on, what lies over its head is a ceiling, and the rest is in its way.
type probe struct {
	x, y, radius, knee, head float64

	depth   float64 // of the deepest overlap with something in the way
	out     vec     // the level direction out of that
	buried  bool    // the centre itself is in something, or over open water
	ground  float64 // the highest surface under the centre
	support float64 // the highest surface fit to stand on under any part of the cylinder
	ceiling float64
}

func (p *probe) feel(l *Level) {
	p.depth, p.buried = 0, false
	p.ground, p.support, p.ceiling = l.plain, l.plain, math.Inf(1)
	if l.terrain != nil {
		p.terrain(l)
	}
	l.index.around(p.x, p.y, p.radius, func(item int) {
		if item < len(l.blocks) {
			p.block(&l.blocks[item])
		} else {
			p.facet(&l.facets[item-len(l.blocks)], p.head)
		}
	})
}

func (p *probe) terrain(l *Level) {
	t, r := l.terrain, p.radius
	if c := t.cells[t.row(p.y)*t.columns+t.column(p.x)]; float64(c.alike)*t.size >= r && c.surface != Water && float64(c.top) <= p.knee {
		p.ground, p.support = float64(c.top), float64(c.top)
		return
	}
	p.overlap(r-p.x, vec{x: 1})
	p.overlap(r-p.y, vec{y: 1})
	p.overlap(p.x+r-t.bounds.hi.x, vec{x: -1})
	p.overlap(p.y+r-t.bounds.hi.y, vec{y: -1})
	west, east := t.column(p.x-r), t.column(p.x+r)
	for j, north := t.row(p.y-r), t.row(p.y+r); j <= north; j++ {
		for i := west; i <= east; i++ {
			switch c := t.cells[j*t.columns+i]; {
			case c.sloped:
				southEast, northWest := t.lid(i, j)
				p.facet(&southEast, math.Inf(1))
				p.facet(&northWest, math.Inf(1))
			case c.surface == Water:
				p.water(l, t.solid(i, j))
			case c.top > 0:
				column := t.solid(i, j)
				p.block(&column)
			}
		}
	}
}

// water is in the way at any height, except where something bridges it.
func (p *probe) water(l *Level, column block) {
	q := column.nearest(vec{p.x, p.y, 0})
	if _, s := l.highest(q.x, q.y, p.knee); s != Block && s != Mesh {
		p.obstacle(q)
	}
}

func (p *probe) overlap(depth float64, out vec) {
	if depth > p.depth {
		p.depth, p.out = depth, out
	}
}

// obstacle records the nearest point, seen from above, of something in the way.
func (p *probe) obstacle(nearest vec) {
	away := vec{p.x - nearest.x, p.y - nearest.y, 0}
	if distance := away.length(); distance < touch {
		p.buried = true
	} else {
		p.overlap(p.radius-distance, away.scale(1/distance))
	}
}

func (p *probe) block(b *block) {
	nearest := b.nearest(vec{p.x, p.y, 0})
	switch distance := nearest.apart(vec{p.x, p.y, 0}); {
	case distance >= p.radius-touch:
	case b.hi.z <= p.knee:
		p.support = greater(p.support, b.hi.z)
		if distance == 0 {
			p.ground = greater(p.ground, b.hi.z)
		}
	case b.lo.z >= p.head:
		p.ceiling = lesser(p.ceiling, b.lo.z)
	default:
		p.obstacle(nearest)
	}
}

// facet feels a triangle, which is in the way from the knee up to head.
func (p *probe) facet(f *facet, head float64) {
	corners := [3]vec{f.a, f.b, f.c}
	nearest, within := nearestFromAbove(corners[:], p.x, p.y)
	distance := nearest.apart(vec{p.x, p.y, 0})
	if distance >= p.radius-touch {
		return
	}
	// low and high bound the part of the triangle that the cylinder covers.
	low, high := lesser(lesser(f.a.z, f.b.z), f.c.z), greater(greater(f.a.z, f.b.z), f.c.z)
	if !f.upright() {
		centre := f.planeHeight(p.x, p.y)
		if within {
			nearest.z = centre
		}
		slope := f.normal.flat().length() / math.Abs(f.normal.z)
		low, high = greater(low, centre-slope*p.radius), lesser(high, centre+slope*p.radius)
		if nearest.z <= p.knee {
			if distance < touch {
				p.ground = greater(p.ground, nearest.z)
			}
			if slope <= maxSlope {
				p.support = greater(p.support, lesser(lesser(high, p.knee), nearest.z+slope*(p.radius-distance)))
			}
		}
	}
	if nearest.z >= head {
		p.ceiling = lesser(p.ceiling, greater(low, head))
	}
	if high <= p.knee || low >= head {
		return
	}
	var first, second [6]vec
	part := clipHeight(second[:0], clipHeight(first[:0], corners[:], p.knee, 1), head, -1)
	if len(part) > 0 {
		nearest, _ = nearestFromAbove(part, p.x, p.y)
		p.obstacle(nearest)
	}
}

// clipHeight appends the part of a convex polygon above z to out, or below z if side is -1.
func clipHeight(out, polygon []vec, z, side float64) []vec {
	for k, b := range polygon {
		a := polygon[(k+len(polygon)-1)%len(polygon)]
		keepA, keepB := (a.z-z)*side > 0, (b.z-z)*side > 0
		if keepA != keepB {
			out = append(out, a.plus((z-a.z)/(b.z-a.z), b.sub(a)))
		}
		if keepB {
			out = append(out, b)
		}
	}
	return out
}

// nearestFromAbove is the point of a convex polygon that looks closest to x, y from above. If
// that is x, y itself, within is true and the point has no height.
func nearestFromAbove(polygon []vec, x, y float64) (nearest vec, within bool) {
	best, left, right := math.Inf(1), false, false
	a := polygon[len(polygon)-1]
	for _, b := range polygon {
		edge, dx, dy := b.sub(a), x-a.x, y-a.y
		turn := edge.x*dy - edge.y*dx
		left, right = left || turn > touch, right || turn < -touch
		t := clamp((dx*edge.x+dy*edge.y)/(edge.x*edge.x+edge.y*edge.y), 0, 1)
		dx, dy = dx-t*edge.x, dy-t*edge.y
		if square := dx*dx + dy*dy; square < best {
			best, nearest = square, a.plus(t, edge)
		}
		a = b
	}
	// An upright polygon is a line from above, and nothing is within it.
	if left != right && flatArea(polygon) > touch {
		return vec{x, y, 0}, true
	}
	return nearest, false
}

// flatArea is twice the area of a convex polygon seen from above.
func flatArea(polygon []vec) float64 {
	area := 0.0
	for k := 2; k < len(polygon); k++ {
		area += polygon[k-1].sub(polygon[0]).cross(polygon[k].sub(polygon[0])).z
	}
	return math.Abs(area)
}
