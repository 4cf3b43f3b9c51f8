package world

import "github.com/go-gl/mathgl/mgl64"

// Clearing is the empty space round a sweep that is made again and again, a little further on each
// time, as a boom's is. While it stays in there, it needs no search. The zero value is ready.
type Clearing struct {
	level *Level
	space block
	wait  int // sweeps until the next look, since one in a tight place is wasted
}

// Sweep gives exactly what [Level.Sweep] does.
func (c *Clearing) Sweep(l *Level, from, to *mgl64.Vec3, radius float64) float64 {
	a, b := vec{from[0], from[1], from[2]}, vec{to[0], to[1], to[2]}
	reach := greater(radius, 0) + 100*touch
	if l == c.level && c.space.holdsBall(a, reach) && c.space.holdsBall(b, reach) {
		return 1
	}
	share := l.Sweep(*from, *to, radius)
	c.wait--
	if share == 1 && c.wait < 0 {
		c.look(l, block{a.lowest(b), a.highest(b)}, reach)
	}
	return share
}

// look keeps the space round a free way, if that is empty too.
func (c *Clearing) look(l *Level, way block, reach float64) {
	const (
		aside, upOrDown = 50, 10
		patience        = 8
	)
	margin := vec{reach + aside, reach + aside, reach + upOrDown}
	space := block{way.lo.sub(margin), way.hi.add(margin)}
	if l.isEmpty(&space) {
		c.level, c.space = l, space
	} else {
		c.wait = patience
	}
}

func (b *block) holdsBall(centre vec, radius float64) bool {
	return centre.x-radius >= b.lo.x && centre.x+radius <= b.hi.x &&
		centre.y-radius >= b.lo.y && centre.y+radius <= b.hi.y &&
		centre.z-radius >= b.lo.z && centre.z+radius <= b.hi.z
}

// isEmpty reports whether a block surely has no surface in it. It gives up on a large one.
func (l *Level) isEmpty(b *block) bool {
	const longest = 1500
	if size := b.hi.sub(b.lo); !(size.length() < longest && b.lo.z > l.plain) {
		return false
	}
	if l.terrain != nil && !l.terrain.staysUnder(b) {
		return false
	}
	empty := true
	l.index.within(*b, func(int) { empty = false })
	return empty
}

// staysUnder reports whether the terrain is surely lower than a block.
func (t *Terrain) staysUnder(b *block) bool {
	const mostCells = 200
	west, east := t.column(b.lo.x), t.column(b.hi.x)
	south, north := t.row(b.lo.y), t.row(b.hi.y)
	if (east-west+1)*(north-south+1) > mostCells {
		return false
	}
	for j := south; j <= north; j++ {
		for i := west; i <= east; i++ {
			if float64(t.cells[j*t.columns+i].top) >= b.lo.z {
				return false
			}
		}
	}
	return true
}
