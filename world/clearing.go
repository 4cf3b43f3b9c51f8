package world

import "github.com/go-gl/mathgl/mgl64"

// Clearings remembers empty space round recent sweeps. A camera makes much the same sweeps on each
// tick, and one that stays in a clearing needs no search. The zero value is ready, and a copy goes
// on by itself. It is not safe for concurrent use.
type Clearings struct {
	level *Level
	known [4]block
	next  int // the one to replace
	wait  int // sweeps until it looks for another, since a look in a tight place is wasted
}

// Sweep gives exactly what [Level.Sweep] does.
func (c *Clearings) Sweep(l *Level, from, to *mgl64.Vec3, radius float64) float64 {
	if l != c.level {
		*c = Clearings{level: l}
	}
	a, b := vec{from[0], from[1], from[2]}, vec{to[0], to[1], to[2]}
	reach := greater(radius, 0) + 100*touch
	for i := range c.known {
		if known := &c.known[i]; known.holdsBall(a, reach) && known.holdsBall(b, reach) {
			return 1
		}
	}
	share := l.Sweep(*from, *to, radius)
	c.wait--
	if share == 1 && c.wait < 0 {
		c.look(block{a.lowest(b), a.highest(b)}, reach)
	}
	return share
}

// look keeps the space round a free way, if that is empty too.
func (c *Clearings) look(way block, reach float64) {
	const (
		aside, upOrDown = 40, 10
		patience        = 8
	)
	margin := vec{reach + aside, reach + aside, reach + upOrDown}
	space := block{way.lo.sub(margin), way.hi.add(margin)}
	if !c.level.isEmpty(&space) {
		c.wait = patience
		return
	}
	c.known[c.next] = space
	c.next = (c.next + 1) % len(c.known)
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
