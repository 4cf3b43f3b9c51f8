package world

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// sweep is a sphere that moves along a line. Its limit is the share of the way that is known to be free.
type sweep struct {
	line
	buried  bool    // the centre starts inside a solid
	gap     float64 // from the start to the nearest surface that it touches there
	contact plane   // that surface
	// leaving holds surfaces that the sphere starts on and does not move into. Whatever lies behind
	// one is ignored, so that the joints of a wall do not stop a sphere that slides along it.
	leaving  [4]plane
	nLeaving int
}

type plane struct{ point, normal vec }

// height is how far a point lies in front of the plane.
func (p plane) height(of vec) float64 { return of.Sub(p.point).Dot(p.normal) }

// Sweep is the share, from 0 to 1, of the way that a sphere travels before it touches anything. A
// sphere that starts on or in a surface is stopped by it only when moving deeper. One whose centre
// starts inside a solid does not move.
func (l *Level) Sweep(from, to mgl64.Vec3, radius float64) float64 {
	if l.inShell(unpack(from)) {
		return 0
	}
	var s sweep
	s.aim(unpack(from), unpack(to).Sub(unpack(from)), greater(radius, 0), 1)
	for {
		s.through(l)
		switch {
		case s.buried:
			return 0
		case s.gap > s.radius+touch:
			return s.limit
		case s.way.Dot(s.contact.normal) < -touch:
			return 0
		case s.nLeaving == len(s.leaving):
			return s.limit
		}
		s.leaving[s.nLeaving] = s.contact
		s.nLeaving++
	}
}

// Inside reports whether a sphere overlaps the level by more than a touch. With a radius of 0,
// it reports whether p is in a solid or under the ground.
func (l *Level) Inside(p mgl64.Vec3, radius float64) bool {
	var s sweep
	s.aim(unpack(p), vec{}, greater(radius, 0), 0)
	s.through(l)
	return s.buried || s.gap < radius-touch || l.inShell(s.origin)
}

func (s *sweep) through(l *Level) {
	s.gap, s.limit = math.Inf(1), 1
	s.floor(l.plain)
	if l.terrain != nil {
		s.terrain(l.terrain)
	}
	l.index.along(&s.line, func(item int) {
		if item < len(l.blocks) {
			s.block(&l.blocks[item])
		} else {
			s.facet(&l.facets[item-len(l.blocks)])
		}
	})
}

// floor tests an endless level surface.
func (s *sweep) floor(z float64) {
	switch gap := s.origin.Z - z; {
	case gap > s.radius+touch:
		if s.way.Z < 0 {
			s.limit = lesser(s.limit, (s.radius-gap)*s.perWay.Z)
		}
	case gap < -touch:
		s.buried = true
	case !s.leavesFloorAbove(z):
		s.startsOn(vec{X: s.origin.X, Y: s.origin.Y, Z: z}, vec{Z: 1})
	}
}

func (s *sweep) leavesFloorAbove(z float64) bool {
	return slices.ContainsFunc(s.leaving[:s.nLeaving], func(p plane) bool { return p.normal.Z > 1-touch && p.point.Z >= z })
}

func (s *sweep) terrain(t *Terrain) {
	if z, _ := t.surfaceAt(s.origin.X, s.origin.Y); s.origin.Z < z-touch {
		s.buried = true
		return
	}
	enter, exit := s.clip(&t.bounds)
	enter = s.crossFlats(t, enter, exit)
	if enter > exit {
		return
	}
	t.scan(&s.line, enter, exit, func(i, j int, low float64) {
		// A flat cell at height 0 is part of the plain.
		if c := t.cells[j*t.columns+i]; float64(c.top) >= low && c.top > 0 {
			s.cell(t, i, j, c)
		}
	})
}

// crossFlats skips the start of the way for as long as the sphere stays over flat, even ground.
func (s *sweep) crossFlats(t *Terrain, at, exit float64) float64 {
	for at <= exit {
		p := s.at(at)
		i, j := t.column(p.X), t.row(p.Y)
		c := t.cells[j*t.columns+i]
		room := float64(c.alike)*t.size - s.radius - touch
		if room < t.size/2 || !t.bounds.covers(p.X, p.Y) {
			break
		}
		next := at + room*lesser(math.Abs(s.perWay.X), math.Abs(s.perWay.Y))
		if c.top > 0 && lesser(p.Z, s.at(lesser(next, exit)).Z) <= float64(c.top)+s.radius+touch {
			break
		}
		at = next
	}
	return at
}

func (s *sweep) cell(t *Terrain, i, j int, c cell) {
	column := t.solid(i, j)
	if !c.sloped {
		s.block(&column)
		return
	}
	if enter, exit := s.clip(&column); enter > exit {
		return
	}
	southEast, northWest := t.lid(i, j)
	s.facet(&southEast)
	s.facet(&northWest)
	if c.cliff {
		t.sides(i, j, func(a, b, c vec) {
			if f, hasArea := newFacet(a, b, c); hasArea {
				s.facet(&f)
			}
		})
	}
}

// startsOn reports whether the sphere starts within reach of nearest, a shape's closest point to
// it, and keeps the closest such contact. outward is the normal for a centre that is on the shape.
func (s *sweep) startsOn(nearest, outward vec) bool {
	away := s.origin.Sub(nearest)
	if reach := s.radius + touch; away.Dot(away) > reach*reach {
		return false
	}
	if gap := away.Len(); gap < s.gap {
		if gap > touch {
			outward = away.Mul(1 / gap)
		}
		s.gap, s.contact = gap, plane{nearest, outward}
	}
	if s.seeksContact() {
		s.limit = 0
	}
	return true
}

// seeksContact reports whether all that this pass can still find is a nearer contact at the start.
// The rest of the way is for the next pass.
func (s *sweep) seeksContact() bool { return s.gap <= s.radius+touch && s.nLeaving < len(s.leaving) }

func (s *sweep) block(b *block) {
	enter, exit := s.clip(b)
	if enter > exit {
		return
	}
	if enter == 0 && b.encloses(s.origin) {
		s.buried = true
		return
	}
	for _, p := range s.leaving[:s.nLeaving] {
		if p.height(b.nearest(p.point.Plus(1e30, p.normal))) <= touch {
			return
		}
	}
	if enter == 0 && s.startsOn(b.nearest(s.origin), b.outward(s.origin)) {
		return
	}
	// The distance to a block is convex along a line, so Newton's method closes in on the first
	// touch from outside: in one step on a face, and in a few on an edge or a corner.
	for t := enter; t <= s.limit; {
		p := s.at(t)
		away := p.Sub(b.nearest(p))
		distance := away.Len()
		if distance-s.radius < touch/100 {
			s.limit = t
			return
		}
		closing := -away.Dot(s.way) / distance
		next := t + (distance-s.radius)/closing
		if !(closing > 0) {
			return
		}
		if next == t {
			s.limit = t
			return
		}
		t = next
	}
}

// outward is the normal of a face that p lies on.
func (b *block) outward(p vec) vec {
	switch {
	case p.Z >= b.hi.Z-touch:
		return vec{Z: 1}
	case p.X >= b.hi.X-touch:
		return vec{X: 1}
	case p.X <= b.lo.X+touch:
		return vec{X: -1}
	case p.Y >= b.hi.Y-touch:
		return vec{Y: 1}
	case p.Y <= b.lo.Y+touch:
		return vec{Y: -1}
	}
	return vec{Z: -1}
}
