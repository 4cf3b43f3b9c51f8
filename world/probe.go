package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// MaxSlope is the rise over the run of the steepest walkable ground, just over 50 degrees.
const MaxSlope = 1.2

// Probe is an upright cylinder that tests the level around a character. What lies under its knee
// can be stood on, what lies over its head is a ceiling, and the rest is in its way.
type Probe struct {
	X, Y, Radius float64
	Knee, Head   float64 // heights
	LookUp       float64 // how far over the head a ceiling is looked for
	LookAround   float64 // how far past the radius things in the way are looked for

	Depth   float64    // of the deepest overlap with something in the way; -LookAround if nothing is near
	Out     mgl64.Vec2 // the direction out of that
	Buried  bool       // the centre itself is in something, or over open water
	Ground  float64    // the highest surface under the centre
	Support float64    // the highest surface fit to stand on under any part of the cylinder
	Ceiling float64
}

// Feel fills in the results for a level.
func (p *Probe) Feel(l *Level) {
	p.Depth, p.Buried = 0-p.LookAround, false
	p.Ground, p.Support = l.plain, l.plain
	p.Ceiling = math.Inf(1)
	if l.terrain != nil {
		p.terrain(l)
	}
	// What lies far below matters only if there is no ground nearer, so other storeys cost nothing.
	const nearGround = 150
	p.between(l, p.Knee-nearGround, p.Head+p.LookUp)
	if p.Ground < p.Knee-nearGround {
		p.between(l, p.Ground, p.Knee-nearGround)
	}
}

// between tests the boxes and triangles that reach between two heights.
func (p *Probe) between(l *Level, low, high float64) {
	r := p.Radius + p.LookAround
	reach := block{vec{X: p.X - r, Y: p.Y - r, Z: low}, vec{X: p.X + r, Y: p.Y + r, Z: high}}
	l.index.within(reach, func(item int) {
		if item < len(l.blocks) {
			p.block(&l.blocks[item])
		} else {
			p.facet(&l.facets[item-len(l.blocks)], p.Head)
		}
	})
}

func (p *Probe) terrain(l *Level) {
	t, r := l.terrain, p.Radius+p.LookAround
	c := t.cells[t.row(p.Y)*t.columns+t.column(p.X)]
	even := float64(c.alike)*t.size >= r
	if even && c.surface != Water && float64(c.top) <= p.Knee {
		p.Ground, p.Support = float64(c.top), float64(c.top)
		return
	}
	p.overlap(p.Radius-p.X, vec{X: 1})
	p.overlap(p.Radius-p.Y, vec{Y: 1})
	p.overlap(p.X+p.Radius-t.bounds.hi.X, vec{X: -1})
	p.overlap(p.Y+p.Radius-t.bounds.hi.Y, vec{Y: -1})
	west, east := t.column(p.X-r), t.column(p.X+r)
	for j, north := t.row(p.Y-r), t.row(p.Y+r); j <= north; j++ {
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
func (p *Probe) water(l *Level, column block) {
	q := column.nearest(vec{X: p.X, Y: p.Y})
	if _, s := l.highest(q.X, q.Y, p.Knee); s != Block && s != Mesh {
		p.obstacle(q)
	}
}

func (p *Probe) overlap(depth float64, out vec) {
	if depth > p.Depth {
		p.Depth, p.Out = depth, mgl64.Vec2{out.X, out.Y}
	}
}

// obstacle records the nearest point, seen from above, of something in the way.
func (p *Probe) obstacle(nearest vec) {
	away := vec{X: p.X - nearest.X, Y: p.Y - nearest.Y}
	if distance := away.Len(); distance < touch {
		p.Buried = true
	} else {
		p.overlap(p.Radius-distance, away.Mul(1/distance))
	}
}

func (p *Probe) block(b *block) {
	nearest := b.nearest(vec{X: p.X, Y: p.Y})
	switch distance := nearest.Apart(vec{X: p.X, Y: p.Y}); {
	case distance >= p.Radius+p.LookAround-touch:
	case b.hi.Z > p.Knee && b.lo.Z < p.Head:
		p.obstacle(nearest)
	case distance >= p.Radius-touch:
	case b.hi.Z <= p.Knee:
		p.Support = greater(p.Support, b.hi.Z)
		if distance == 0 {
			p.Ground = greater(p.Ground, b.hi.Z)
		}
	default:
		p.Ceiling = lesser(p.Ceiling, b.lo.Z)
	}
}

// facet tests a triangle, which is in the way from the knee up to head.
func (p *Probe) facet(f *facet, head float64) {
	bottom := lesser(f.a.Z, lesser(f.b.Z, f.c.Z))
	top := greater(f.a.Z, greater(f.b.Z, f.c.Z))
	reach := p.Radius
	switch {
	case top <= p.Support && top <= p.Knee:
		if top <= p.Ground {
			return
		}
		reach = 100 * touch // it can only be the ground under the centre
	case bottom >= p.Ceiling && bottom >= head:
		return
	case top <= p.Knee || bottom >= head:
	case top < head && (bottom > p.Knee || f.upright()):
		reach += 100*touch - p.Depth // it can only be in the way, and must be nearer than the rest
	default:
		reach += p.LookAround
	}
	within, beyond := f.fromAbove(p.X, p.Y, reach)
	if beyond {
		return
	}
	corners := [3]vec{f.a, f.b, f.c}
	nearest := vec{X: p.X, Y: p.Y}
	if !within {
		nearest, within = nearestFromAbove(corners[:], p.X, p.Y)
	}
	distance := nearest.Apart(vec{X: p.X, Y: p.Y})
	if distance >= p.Radius+p.LookAround-touch {
		return
	}
	covered := distance < p.Radius-touch
	low, high := bottom, top // of the part of the triangle that the cylinder covers
	margin := 0.0            // how much further they may be within LookAround
	if !f.upright() {
		centre := f.planeHeight(p.X, p.Y)
		if within {
			nearest.Z = centre
		}
		slope := f.normal.Level() / math.Abs(f.normal.Z)
		low, high = greater(low, centre-slope*p.Radius), lesser(high, centre+slope*p.Radius)
		margin = slope * p.LookAround
		if covered && nearest.Z <= p.Knee {
			if distance < touch {
				p.Ground = greater(p.Ground, nearest.Z)
			}
			if slope <= MaxSlope {
				atRim := nearest.Z + slope*(p.Radius-distance)
				p.Support = greater(p.Support, lesser(lesser(high, p.Knee), atRim))
			}
		}
	}
	if covered && nearest.Z >= head {
		p.Ceiling = lesser(p.Ceiling, greater(low, head))
	}
	switch {
	case high+margin <= p.Knee || low-margin >= head:
	case bottom > p.Knee && top < head:
		p.obstacle(nearest)
	case p.Radius-distance > p.Depth || distance < touch: // or else no part of it is nearer than the rest
		var first, second [6]vec
		part := clipHeight(second[:0], clipHeight(first[:0], corners[:], p.Knee, 1), head, -1)
		if len(part) > 0 {
			nearest, _ = nearestFromAbove(part, p.X, p.Y)
			p.obstacle(nearest)
		}
	}
}

// fromAbove settles most cases with no division: x, y may be well within the triangle, or further
// than reach beyond one of its edges.
func (f *facet) fromAbove(x, y, reach float64) (within, beyond bool) {
	ax, ay := f.a.X-x, f.a.Y-y
	bx, by := f.b.X-x, f.b.Y-y
	cx, cy := f.c.X-x, f.c.Y-y
	// Each is twice the area between the point and an edge, and positive on the inner side.
	ab := ax*by - ay*bx
	bc := bx*cy - by*cx
	ca := cx*ay - cy*ax
	if f.normal.Z < 0 {
		ab = -ab
		bc = -bc
		ca = -ca
	}
	const clearly = 1e-3
	if min(ab, bc, ca) > clearly {
		return true, false
	}
	// Each of these is negative if the point lies out of reach beyond that edge.
	slack := func(area, dx, dy float64) float64 { return area*math.Abs(area) + reach*reach*(dx*dx+dy*dy) }
	return false, min(slack(ab, bx-ax, by-ay), slack(bc, cx-bx, cy-by), slack(ca, ax-cx, ay-cy)) < -clearly
}
