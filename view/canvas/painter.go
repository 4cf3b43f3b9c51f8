package canvas

import (
	"math"
	"slices"

	"github.com/charmbracelet/colorprofile"
)

const (
	// maxBatch is about the most runs that are sorted by pen together, which takes time
	// by the square of their number if all their pens differ.
	maxBatch = 400
	// usualCost is about the bytes that a run takes.
	usualCost = 12
)

// Painter turns each frame into the bytes that change the frame before it into
// this one. It expects to be the terminal's only writer.
//
// A change of colour costs more bytes than a move of the cursor, so the cells are
// painted pen by pen, and not row by row.
type Painter struct {
	cursor
	profile colorprofile.Profile

	painted bool
	w, h    int
	ascii   bool
	drawn   []Cell // the last canvas, to pass quickly over what is the same
	screen  []Cell // that canvas, as the terminal shows it once the runs are painted
	runs    runs
	fitting []span // what is left for the pen in hand
	next    int    // the row to begin with
}

// NewPainter returns a Painter for a terminal with the given colours.
func NewPainter(profile colorprofile.Profile) *Painter {
	return &Painter{profile: profile}
}

// Reset forgets what the terminal shows, so that the next Paint starts afresh.
func (p *Painter) Reset() { p.painted = false }

// Paint appends to dst what makes the terminal show c: nothing, if it does.
func (p *Painter) Paint(dst []byte, c *Canvas) []byte {
	dst, _ = p.PaintWithin(dst, c, math.MaxInt)
	return dst
}

// PaintWithin is Paint that starts no more rows once it has added some bytes, and reports whether
// it did them all. The next call begins where it stopped, so every row gets its turn.
func (p *Painter) PaintWithin(dst []byte, c *Canvas, bytes int) (_ []byte, whole bool) {
	p.out, whole = dst, true
	if !p.painted || c.w != p.w || c.h != p.h || c.ASCII != p.ascii {
		p.clearScreen(c)
	}
	first := p.next
	p.next = 0
	left := func() int { return bytes - (len(p.out) - len(dst)) }
	for i := range c.h {
		y := (first + i) % c.h
		if nextDifference(p.row(p.drawn, y), c.row(y), 0) == c.w {
			continue
		}
		if len(p.runs) >= min(maxBatch, left()/usualCost) {
			p.paintRuns(c)
		}
		if left() <= 0 {
			p.next, whole = y, false
			break
		}
		p.findChanges(c, y)
	}
	p.paintRuns(c)
	dst, p.out = p.out, nil
	return dst, whole
}

func (p *Painter) row(cells []Cell, y int) []Cell { return cells[y*p.w:][:p.w] }

func (p *Painter) clearScreen(c *Canvas) {
	p.painted, p.ascii = true, c.ASCII
	p.w, p.h = c.w, c.h
	for _, cells := range [...]*[]Cell{&p.drawn, &p.screen} {
		*cells = resized(*cells, len(c.cells))
		fill(*cells, Cell{Rune: ' '})
	}
	p.cursor = cursor{out: append(p.out, "\x1b[m\x1b[H\x1b[2J"...)}
	p.next = 0
}

// findChanges lists the runs of a row that the terminal must be sent.
func (p *Painter) findChanges(c *Canvas, y int) {
	row := c.row(y)
	drawn, screen := p.row(p.drawn, y), p.row(p.screen, y)
	for x := nextDifference(row, drawn, 0); x < len(row); x = nextDifference(row, drawn, x+1) {
		first, last := x, x
		if !c.showsAsDrawn(row[x].Rune) || !c.showsAsDrawn(drawn[x].Rune) {
			first, last = max(x-1, 0), min(x+1, len(row)-1) // half of a wide character changes with the other half
		}
		drawn[x] = row[x]
		for at := first; at <= last; at++ {
			cell := row[at]
			if !c.showsAsDrawn(cell.Rune) {
				cell.Rune = c.shownRune(row, at)
			}
			cell = adapt(cell, p.profile)
			if cell == screen[at] {
				continue
			}
			screen[at] = cell
			if cell.Rune != Continuation {
				p.runs = p.runs.add(cell, at, y)
			}
		}
	}
}

// nextDifference returns the first place from x on where two rows differ, or their length.
func nextDifference(a, b []Cell, x int) int {
	const stretch = 16 // compared as one piece of memory
	if x < len(a) && a[x] != b[x] {
		return x
	}
	for x+stretch <= len(a) && *(*[stretch]Cell)(a[x:]) == *(*[stretch]Cell)(b[x:]) {
		x += stretch
	}
	for x < len(a) && a[x] == b[x] {
		x++
	}
	return x
}

// paintRuns takes up a pen, paints what it can, and so on until nothing is left.
func (p *Painter) paintRuns(c *Canvas) {
	p.runs.joinNeighbours()
	for len(p.runs) > 0 {
		p.takeFitting()
		for len(p.fitting) > 0 {
			i := p.nearest(p.fitting)
			p.paint(c, p.fitting[i])
			p.fitting = slices.Delete(p.fitting, i, i+1)
		}
		if len(p.runs) > 0 {
			p.setPen(p.runs.nextPen(p.pen))
		}
	}
}

// takeFitting takes the runs that the pen in hand should paint.
func (p *Painter) takeFitting() {
	all, pen := p.runs, p.pen
	left := 0
	for i := range all {
		if r := &all[i]; !r.mayFit(pen) || !r.suits(pen, p.ascii) {
			all[left] = *r
			left++
		} else if last := len(p.fitting) - 1; last >= 0 && p.canWriteOn(p.fitting[last], r.span) {
			p.fitting[last].end = r.end
		} else {
			p.fitting = append(p.fitting, r.span)
		}
	}
	p.runs = all[:left]
}

// canWriteOn reports whether writing the cells between two spans again is shorter than a move.
func (p *Painter) canWriteOn(from, to span) bool {
	if gap := to.x - from.end; from.y != to.y || gap < 0 || gap >= controlCost {
		return false
	}
	for _, cell := range p.row(p.screen, int(to.y))[from.end:to.x] {
		if glyph, fits := glyphWith(cell, p.pen); !fits || !isPrintableASCII(glyph) {
			return false
		}
	}
	return true
}

// nearest finds the span that the cursor reaches in the fewest bytes. That follows an edge of the
// picture down, at a byte or two a row.
func (p *Painter) nearest(spans []span) (index int) {
	if len(spans) == 1 {
		return 0
	}
	least := math.MaxInt
	for i, s := range spans {
		if least <= min(int(s.y)-p.y, controlCost) { // the rest are no higher
			break
		}
		if cost := p.moveCost(int(s.x), int(s.y)); cost < least {
			index, least = i, cost
		}
	}
	return index
}

func (p *Painter) paint(c *Canvas, s span) {
	y := int(s.y)
	screen := p.row(p.screen, y)
	for x := int(s.x); x < int(s.end); x++ {
		if screen[x].Rune == Continuation {
			continue
		}
		if x != p.x || y != p.y {
			p.moveTo(x, y)
		}
		if erased := p.erase(screen[x:], int(s.end)-x); erased > 0 {
			x += erased - 1
			continue
		}
		glyph, _ := glyphWith(screen[x], p.pen)
		p.out = c.AppendGlyph(p.out, glyph)
		p.x++
		// Terminals disagree on the width of rarer characters, and on where the
		// cursor is after the last column.
		if p.x == p.w || !isSimple(glyph) {
			p.x = unknown
		}
	}
}

// erase clears the blanks that the rest of a row starts with, if that is shorter than writing those
// among the cells that are due, and counts them. The cursor stays. Coloured blanks are written: not
// every terminal erases to the pen's background.
func (p *Painter) erase(rest []Cell, due int) int {
	blanks := 0
	for blanks < len(rest) && rest[blanks] == (Cell{Rune: ' '}) {
		blanks++
	}
	due = min(due, blanks)
	switch {
	case blanks == len(rest) && due > len("\x1b[K"):
		p.out = append(p.out, "\x1b[K"...)
	case due > 2*controlCost+2:
		p.control(due, 'X')
	default:
		return 0
	}
	return due
}
