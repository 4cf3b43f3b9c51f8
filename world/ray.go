package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// ray is a line with the nearest hit so far, which lies at its limit.
type ray struct {
	line
	normal  vec
	surface Surface
	found   bool
	anyHit  bool // the first hit that is found ends the search
}

func (r *ray) hit(t float64, normal vec, s Surface) {
	if t <= r.limit+touch {
		r.found = true
		r.normal, r.surface = normal, s
		r.limit = greater(t, 0)
		if r.anyHit {
			r.limit = -1
		}
	}
}

// startInside records the hit of a ray that starts in a solid.
func (r *ray) startInside(s Surface) { r.hit(0, r.way.Mul(-1), s) }

// Ray finds the first surface within reach along dir, which must be of unit length. A ray that
// starts inside a solid hits at distance 0.
func (l *Level) Ray(from, dir mgl64.Vec3, reach float64) (hit Hit, found bool) {
	var r ray
	r.cast(l, unpack(from), unpack(dir), reach)
	if r.found {
		hit.Distance, hit.Surface = r.limit, r.surface
		r.normal.Store(&hit.Normal)
	}
	return hit, r.found
}

// Blocked reports whether Ray would hit anything. It is quicker, since any surface will do.
func (l *Level) Blocked(from, dir mgl64.Vec3, reach float64) bool {
	r := ray{anyHit: true}
	r.cast(l, unpack(from), unpack(dir), reach)
	return r.found
}

func (r *ray) cast(l *Level, from, dir vec, reach float64) {
	r.aim(from, dir, 0, lesser(reach, 8*MaxCoordinate))
	if l.inShell(from) {
		r.startInside(Mesh)
		return
	}
	if r.origin.Z < l.plain-touch {
		r.startInside(Ground)
	} else if r.way.Z < 0 && l.HasPlain() {
		r.hit((l.plain-r.origin.Z)*r.perWay.Z, vec{Z: 1}, Ground)
	}
	if l.terrain != nil {
		r.terrain(l.terrain)
	}
	l.index.along(&r.line, func(item int) {
		if item < len(l.blocks) {
			r.block(&l.blocks[item])
		} else {
			r.facet(&l.facets[item-len(l.blocks)])
		}
	})
}

func (r *ray) block(b *block) {
	x, exit := between(b.lo.X, b.hi.X, r.origin.X, r.perWay.X, math.Inf(-1), math.Inf(1))
	y, exit := between(b.lo.Y, b.hi.Y, r.origin.Y, r.perWay.Y, x, exit)
	enter, exit := between(b.lo.Z, b.hi.Z, r.origin.Z, r.perWay.Z, y, exit)
	switch {
	case enter > exit || exit <= touch:
	case enter < -touch:
		r.startInside(Block)
	case enter == x:
		r.hit(enter, vec{X: -math.Copysign(1, r.way.X)}, Block)
	case enter == y:
		r.hit(enter, vec{Y: -math.Copysign(1, r.way.Y)}, Block)
	default:
		r.hit(enter, vec{Z: -math.Copysign(1, r.way.Z)}, Block)
	}
}

func (r *ray) facet(f *facet) {
	closing := r.way.Dot(f.normal)
	t := f.a.Sub(r.origin).Dot(f.normal) / closing
	if !(t >= -touch && t <= r.limit+touch) {
		return
	}
	// A ray that starts on a face and leaves by its front does not hit it.
	leaving := t < touch && closing > 0
	if leaving || !f.faces(r.at(t)) {
		return
	}
	r.hit(t, f.normal.Mul(-math.Copysign(1, closing)), Mesh)
}

// terrain walks the ray from cell to cell, and across a whole flat at once.
func (r *ray) terrain(t *Terrain) {
	o, way := r.origin, r.way
	enterX, exit := between(0, t.bounds.hi.X, o.X, r.perWay.X, 0, r.limit+touch)
	enterY, exit := between(0, t.bounds.hi.Y, o.Y, r.perWay.Y, enterX, exit)
	at, exit := between(bedrock, t.bounds.hi.Z+touch, o.Z, r.perWay.Z, enterY, exit)
	if !(at <= exit) {
		return
	}
	_, stepX := heading(r.perWay.X, 0)
	_, stepY := heading(r.perWay.Y, 0)
	farX, farY := max(stepX, 0), max(stepY, 0)
	i, j := t.column(o.X+way.X*at), t.row(o.Y+way.Y*at)
	crossedX := at == enterX
	for {
		c := t.cells[j*t.columns+i]
		alike, top := int(c.alike), float64(c.top)
		toX := (float64(i+farX+alike*stepX)*t.size - o.X) * r.perWay.X
		toY := (float64(j+farY+alike*stepY)*t.size - o.Y) * r.perWay.Y
		leave := lesser(lesser(toX, toY), exit)
		if o.Z+way.Z*at < top || o.Z+way.Z*leave < top {
			switch r.cellTop(t, i, j, at, leave) {
			case throughTop:
				return
			case underneath:
				r.side(at, crossedX, c.surface)
				return
			}
		}
		if leave >= exit {
			return
		}
		at, crossedX = leave, toX < toY
		if crossedX {
			i += (alike + 1) * stepX
			if alike > 0 {
				j = max(j-alike, min(int((o.Y+way.Y*at)*t.perSize), j+alike))
			}
		} else {
			j += (alike + 1) * stepY
			if alike > 0 {
				i = max(i-alike, min(int((o.X+way.X*at)*t.perSize), i+alike))
			}
		}
		if !t.has(i, j) {
			return
		}
	}
}

// side records a hit on the side of a column.
func (r *ray) side(at float64, crossedX bool, s Surface) {
	switch {
	case at == 0:
		r.startInside(s)
	case crossedX:
		r.hit(at, vec{X: -math.Copysign(1, r.way.X)}, s)
	default:
		r.hit(at, vec{Y: -math.Copysign(1, r.way.Y)}, s)
	}
}

// passage is how a ray passes a column.
type passage uint8

const (
	overhead passage = iota
	throughTop
	underneath
)

// cellTop tests the part of the ray from enter to leave against the top of a cell, and records a hit there.
func (r *ray) cellTop(t *Terrain, i, j int, enter, leave float64) passage {
	c := t.cells[j*t.columns+i]
	if leave <= touch {
		return overhead // the ray starts on this cell's edge and leaves it
	}
	if c.sloped {
		return r.slope(t, i, j, enter, leave)
	}
	switch gap := r.origin.Z + r.way.Z*enter - float64(c.top); {
	case gap < -touch:
		return underneath
	case r.way.Z < 0:
		r.hit((float64(c.top)-r.origin.Z)*r.perWay.Z, vec{Z: 1}, c.surface)
		return throughTop
	}
	return overhead
}

func (r *ray) slope(t *Terrain, i, j int, enter, leave float64) passage {
	u, v := r.origin.X*t.perSize-float64(i), r.origin.Y*t.perSize-float64(j)
	du, dv := r.way.X*t.perSize, r.way.Y*t.perSize
	diagonal := clamp((v-u)/(du-dv), enter, leave)
	for _, end := range [2]float64{diagonal, leave} {
		middle := (enter + end) / 2
		z, east, north := slopeAt(&t.corners[j*t.columns+i], u+du*middle, v+dv*middle)
		closing := east*du + north*dv - r.way.Z
		gap := r.origin.Z + r.way.Z*middle - z + closing*(middle-enter)
		if gap < -10*touch {
			return underneath
		}
		if closing > 0 && gap <= closing*(end-enter) && end > enter {
			r.hit(enter+gap/closing, vec{X: -east, Y: -north, Z: t.size}.Unit(), Ground)
			return throughTop
		}
		enter = end
	}
	return overhead
}
