package world

// grid divides a rectangle of the map into square cells, in rows from the south-west.
type grid struct {
	west, south   float64
	size, perSize float64
	columns, rows int
}

func newGrid(west, south, size float64, columns, rows int) grid {
	return grid{west, south, size, 1 / size, columns, rows}
}

// gridOver covers a block, seen from above.
func gridOver(b *block, size float64) grid {
	return newGrid(b.lo.X, b.lo.Y, size, int((b.hi.X-b.lo.X)/size)+1, int((b.hi.Y-b.lo.Y)/size)+1)
}

// column and row give the nearest cell for a point outside the grid.
func (g *grid) column(x float64) int { return max(0, min(int((x-g.west)*g.perSize), g.columns-1)) }
func (g *grid) row(y float64) int    { return max(0, min(int((y-g.south)*g.perSize), g.rows-1)) }

// scan visits the cells that the line comes within its radius of between enter and exit, nearer
// rows first, until the line's limit is passed. low is the lowest the line's underside gets there.
func (g *grid) scan(l *line, enter, exit float64, visit func(i, j int, low float64)) {
	r := l.radius + touch
	aheadX, stepX := heading(l.perWay.X, r)
	aheadY, stepY := heading(l.perWay.Y, r)
	lastRow := g.row(l.origin.Y + l.way.Y*exit + aheadY)
	for j := g.row(l.origin.Y + l.way.Y*enter - aheadY); (lastRow-j)*stepY >= 0; j += stepY {
		south := g.south + float64(j)*g.size
		from, to := between(south-r, south+g.size+r, l.origin.Y, l.perWay.Y, enter, exit)
		if from > l.limit {
			return
		}
		to = lesser(to, l.limit)
		low := l.origin.Z + lesser(l.way.Z*from, l.way.Z*to) - r
		last := g.column(l.origin.X + l.way.X*to + aheadX)
		for i := g.column(l.origin.X + l.way.X*from - aheadX); (last-i)*stepX >= 0; i += stepX {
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
