package world

// line is a ray, or the path of a sphere's centre: origin + t*way for t from 0 to limit.
type line struct {
	origin, way vec
	perWay      vec // 1/way
	radius      float64
	limit       float64 // shrinks as hits are found
}

func (l *line) aim(origin, way vec, radius, limit float64) {
	l.origin, l.way = origin, way
	l.radius, l.limit = radius, limit
	l.perWay = vec{inverse(way.x), inverse(way.y), inverse(way.z)}
}

func (l *line) at(t float64) vec { return l.origin.plus(t, l.way) }

// bounds holds all that the line can touch.
func (l *line) bounds() block {
	end, r := l.at(l.limit), l.radius+100*touch
	margin := vec{r, r, r}
	// The built-in min and max have no branches, and these would be guessed wrong half the time.
	lo := vec{min(l.origin.x, end.x), min(l.origin.y, end.y), min(l.origin.z, end.z)}
	hi := vec{max(l.origin.x, end.x), max(l.origin.y, end.y), max(l.origin.z, end.z)}
	return block{lo.sub(margin), hi.add(margin)}
}

// between narrows enter..exit to the part of a line that lies from lo to hi on one axis.
func between(lo, hi, origin, perWay, enter, exit float64) (float64, float64) {
	a, b := (lo-origin)*perWay, (hi-origin)*perWay
	if perWay < 0 {
		a, b = b, a
	}
	return greater(enter, a), lesser(exit, b)
}

// clip is the part of the line within its radius of a block on every axis; none if enter > exit.
func (l *line) clip(b *block) (enter, exit float64) {
	r := l.radius + touch
	enter, exit = between(b.lo.z-r, b.hi.z+r, l.origin.z, l.perWay.z, 0, l.limit)
	enter, exit = between(b.lo.x-r, b.hi.x+r, l.origin.x, l.perWay.x, enter, exit)
	return between(b.lo.y-r, b.hi.y+r, l.origin.y, l.perWay.y, enter, exit)
}

// grid divides a rectangle of the map into square cells, in rows from the south-west.
type grid struct {
	west, south   float64
	size, perSize float64
	columns, rows int
}

func newGrid(west, south, size float64, columns, rows int) grid {
	return grid{west, south, size, 1 / size, columns, rows}
}

// column and row give the nearest cell for a point outside the grid.
func (g *grid) column(x float64) int { return max(0, min(int((x-g.west)*g.perSize), g.columns-1)) }
func (g *grid) row(y float64) int    { return max(0, min(int((y-g.south)*g.perSize), g.rows-1)) }

// scan visits the cells that the line comes within its radius of between enter and exit, nearer
// rows first, until the line's limit is passed. low is the lowest the line's underside gets there.
func (g *grid) scan(l *line, enter, exit float64, visit func(i, j int, low float64)) {
	r := l.radius + touch
	aheadX, stepX := heading(l.perWay.x, r)
	aheadY, stepY := heading(l.perWay.y, r)
	lastRow := g.row(l.origin.y + l.way.y*exit + aheadY)
	for j := g.row(l.origin.y + l.way.y*enter - aheadY); (lastRow-j)*stepY >= 0; j += stepY {
		south := g.south + float64(j)*g.size
		from, to := between(south-r, south+g.size+r, l.origin.y, l.perWay.y, enter, exit)
		if from > l.limit {
			return
		}
		to = lesser(to, l.limit)
		low := l.origin.z + lesser(l.way.z*from, l.way.z*to) - r
		last := g.column(l.origin.x + l.way.x*to + aheadX)
		for i := g.column(l.origin.x + l.way.x*from - aheadX); (last-i)*stepX >= 0; i += stepX {
			visit(i, j, low)
		}
	}
}

// heading gives a margin and a step the sign of a direction.
func heading(direction, margin float64) (float64, int) {
	if direction < 0 {
		return -margin, -1
	}
	return margin, 1
}
