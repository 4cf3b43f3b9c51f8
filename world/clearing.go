package world

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
)

// Clearing is the empty space round a sweep that is made again and again, a little further on each
// time, as a boom's is. While it stays in there, it needs no search. The zero value is ready.
type Clearing struct {
	level *Level
	space block
	wait  int // sweeps until the next look, since one in a tight place is wasted
}

// Sweep gives exactly what [Level.Sweep] does.
func (c *Clearing) Sweep(l *Level, from, to *mgl64.Vec3, radius float64) float64 {
	a, b := xyz.Of(from), xyz.Of(to)
	reach := greater(radius, 0) + 100*touch
	if l == c.level && c.space.holdsBall(a, reach) && c.space.holdsBall(b, reach) {
		return 1
	}
	share := l.Sweep(*from, *to, radius)
	c.wait--
	if share == 1 && c.wait < 0 {
		c.look(l, block{lowCorner(a, b), highCorner(a, b)}, reach)
	}
	return share
}

// look keeps the space round a free way, if that is empty too.
func (c *Clearing) look(l *Level, way block, reach float64) {
	const (
		aside, upOrDown = 50, 10
		patience        = 8
	)
	margin := vec{X: reach + aside, Y: reach + aside, Z: reach + upOrDown}
	space := block{way.lo.Sub(margin), way.hi.Add(margin)}
	if l.isEmpty(&space) {
		c.level, c.space = l, space
	} else {
		c.wait = patience
	}
}

func (b *block) holdsBall(centre vec, radius float64) bool {
	return centre.X-radius >= b.lo.X && centre.X+radius <= b.hi.X &&
		centre.Y-radius >= b.lo.Y && centre.Y+radius <= b.hi.Y &&
		centre.Z-radius >= b.lo.Z && centre.Z+radius <= b.hi.Z
}

// isEmpty reports whether a block surely has no surface in it. It gives up on a large one.
func (l *Level) isEmpty(b *block) bool {
	const longest = 1500
	if size := b.hi.Sub(b.lo); !(size.Len() < longest && b.lo.Z > l.plain) {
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
	west, east := t.column(b.lo.X), t.column(b.hi.X)
	south, north := t.row(b.lo.Y), t.row(b.hi.Y)
	if (east-west+1)*(north-south+1) > mostCells {
		return false
	}
	for j := south; j <= north; j++ {
		for i := west; i <= east; i++ {
			if float64(t.cells[j*t.columns+i].top) >= b.lo.Z {
				return false
			}
		}
	}
	return true
}
