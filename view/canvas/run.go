package canvas

// span is the columns of row y from x up to end.
type span struct{ x, end, y int16 }

func (s span) touches(next span) bool { return s.y == next.y && s.end == next.x }

// run is changed cells that take one stroke.
type run struct {
	span
	stroke
}

// runs is what is left to paint, from the top left.
type runs []run

// isLong reports whether spaces, after a move, would be shorter than full blocks.
func (s span) isLong() bool { return s.end-s.x >= 4 }

func (all runs) add(cell Cell, x, y int) runs {
	next := run{span{int16(x), int16(x + 1), int16(y)}, strokeOf(cell)}
	if last := len(all) - 1; last >= 0 && all[last].touches(next.span) && all[last].stroke == next.stroke {
		all[last].end = next.end
		return all
	}
	return append(all, next)
}

// suits reports whether a pen should paint the run. Full blocks take three times the bytes of
// spaces, and an ASCII terminal has none.
func (r *run) suits(pen Style, ascii bool) bool {
	inFullBlocks := r.kind == solidStroke && r.Bg != pen.Bg
	wasteful := inFullBlocks && (ascii || r.isLong())
	return r.fits(pen) && !wasteful
}

// joinNeighbours gives a short solid run the pen of a block beside it, where that has its colour.
// The two are then painted together, with no move between them.
func (all runs) joinNeighbours() {
	for i := 1; i < len(all); i++ {
		if left, right := &all[i-1], &all[i]; left.touches(right.span) {
			right.join(left)
			left.join(right)
		}
	}
}

func (r *run) join(block *run) {
	if r.kind == solidStroke && block.kind == blockStroke && !r.isLong() && r.fits(block.Style) {
		r.stroke = block.stroke
	}
}

// nextPen returns one that paints some of what is left. It keeps a colour of the last if it can, and
// the ink for choice: a new background paints more solid runs in spaces.
func (all runs) nextPen(last Style) Style {
	best, bestScore := all[0].penAfter(last), 0
	for i := range all {
		if all[i].kind == solidStroke {
			continue
		}
		pen, score := all[i].penAfter(last), 1
		if pen.Fg == last.Fg {
			return pen
		}
		if pen.Bg == last.Bg {
			score++
		}
		if score > bestScore {
			best, bestScore = pen, score
		}
	}
	return best
}
