package canvas

import (
	"math"

	"github.com/charmbracelet/colorprofile"
)

const (
	// maxBatch is about the most cells that are sorted by pen together, which takes time
	// by the square of their number if all their pens differ.
	maxBatch = 600
	// usualCost is about the bytes that a changed cell takes.
	usualCost = 10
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
	wanted  []Cell // that canvas, as the terminal should show it
	screen  []Cell // what the terminal shows
	changes []change
	next    int // the row to begin with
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
		if len(p.changes) >= min(maxBatch, left()/usualCost) {
			p.paintChanges(c)
		}
		if left() <= 0 {
			p.next, whole = y, false
			break
		}
		p.findChanges(c, y)
	}
	p.paintChanges(c)
	dst, p.out = p.out, nil
	return dst, whole
}

func (p *Painter) row(cells []Cell, y int) []Cell { return cells[y*p.w:][:p.w] }

func (p *Painter) clearScreen(c *Canvas) {
	p.painted, p.ascii = true, c.ASCII
	p.w, p.h = c.w, c.h
	for _, cells := range [...]*[]Cell{&p.drawn, &p.wanted, &p.screen} {
		*cells = resized(*cells, len(c.cells))
		fill(*cells, Cell{Rune: ' '})
	}
	p.cursor = cursor{out: append(p.out, "\x1b[m\x1b[H\x1b[2J"...)}
	p.next = 0
}

// findChanges lists the cells of a row that the terminal must be sent.
func (p *Painter) findChanges(c *Canvas, y int) {
	row, drawn := c.row(y), p.row(p.drawn, y)
	wanted, screen := p.row(p.wanted, y), p.row(p.screen, y)
	for x := nextDifference(row, drawn, 0); x < len(row); x = nextDifference(row, drawn, x+1) {
		drawn[x] = row[x]
		// Half of a wide character changes with the other half.
		for at := max(x-1, 0); at <= min(x+1, len(row)-1); at++ {
			cell := row[at]
			if !c.showsAsDrawn(cell.Rune) {
				cell.Rune = c.shownRune(row, at)
			} else if at != x {
				continue
			}
			cell = adapt(cell, p.profile)
			if cell == wanted[at] {
				continue
			}
			wanted[at] = cell
			if cell.Rune == Continuation {
				screen[at] = cell
			} else {
				p.changes = append(p.changes, change{stroke: newStroke(cell), x: at, y: y})
			}
		}
	}
}

// nextDifference returns the first place from x on where two rows differ, or their length.
func nextDifference(a, b []Cell, x int) int {
	const stretch = 16 // compared as one piece of memory
	for x+stretch <= len(a) && *(*[stretch]Cell)(a[x:]) == *(*[stretch]Cell)(b[x:]) {
		x += stretch
	}
	for x < len(a) && a[x] == b[x] {
		x++
	}
	return x
}

// paintChanges takes up a pen, paints all that it can, and so on until nothing is left.
func (p *Painter) paintChanges(c *Canvas) {
	joinNeighbours(p.changes)
	for len(p.changes) > 0 {
		left := p.changes[:0]
		for i := range p.changes {
			change := &p.changes[i]
			if !change.mayFit(p.pen) || !p.paintIfFits(c, change) {
				left = append(left, *change)
			}
		}
		p.changes = left
		if len(p.changes) > 0 {
			p.setPen(p.nextPen())
		}
	}
}

func (p *Painter) paintIfFits(c *Canvas, change *change) bool {
	glyph, fits := change.with(p.pen)
	if !fits || p.wastes(glyph, change) {
		return false
	}
	p.paint(c, change.x, change.y, glyph)
	return true
}

// wastes reports whether a glyph would start a long run of full blocks, where another pen would
// take spaces, at a third of the bytes. An ASCII terminal has no blocks at all.
func (p *Painter) wastes(glyph rune, c *change) bool {
	const long = 4
	if glyph != '█' || c.kind != solidStroke {
		return false
	}
	if p.ascii || c.x+long >= p.w {
		return p.ascii
	}
	at := c.y*p.w + c.x
	return p.wanted[at+long] == p.wanted[at] && p.screen[at+long] != p.wanted[at] && p.screen[at+1] != p.wanted[at]
}

// nextPen returns one that paints some of what is left. It keeps a colour of the last if it can.
func (p *Painter) nextPen() Style {
	var fallback *change
	for i := range p.changes {
		change := &p.changes[i]
		if change.kind == solidStroke {
			continue
		}
		if pen := change.penAfter(p.pen); pen.Fg == p.pen.Fg || pen.Bg == p.pen.Bg {
			return pen
		}
		if fallback == nil {
			fallback = change
		}
	}
	if fallback == nil {
		fallback = &p.changes[0]
	}
	return fallback.penAfter(p.pen)
}

func (p *Painter) paint(c *Canvas, x, y int, glyph rune) {
	wanted, screen := p.row(p.wanted, y), p.row(p.screen, y)
	if wanted[x] == screen[x] { // erased with those before it
		return
	}
	ahead := y == p.y && p.x != unknown && x >= p.x
	if !ahead || !p.writeOver(wanted[p.x:x], screen[p.x:x]) {
		p.moveTo(x, y)
	}
	if p.erase(wanted[x:], screen[x:]) {
		return
	}
	p.out = c.AppendGlyph(p.out, glyph)
	screen[x] = wanted[x]
	p.x++
	// Terminals disagree on the width of rarer characters, and on where the
	// cursor is after the last column.
	if p.x == p.w || !isSimple(glyph) {
		p.x = unknown
	}
}

// writeOver passes over cells by writing them again, if that is shorter than a move.
func (p *Painter) writeOver(wanted, screen []Cell) bool {
	if len(wanted) >= controlCost {
		return false
	}
	var text [controlCost]byte
	for i, cell := range wanted {
		stroke := newStroke(cell)
		glyph, fits := stroke.with(p.pen)
		if !fits || !isPrintableASCII(glyph) {
			return false
		}
		text[i] = byte(glyph)
	}
	p.out = append(p.out, text[:len(wanted)]...)
	copy(screen, wanted)
	p.x += len(wanted)
	return true
}

// erase clears the blanks that wanted starts with, if that is shorter than
// writing them. The cursor stays. Coloured blanks are written: not every
// terminal erases to the pen's background.
func (p *Painter) erase(wanted, screen []Cell) bool {
	blank := Cell{Rune: ' '}
	var run, changed, last int
	for ; run < len(wanted) && wanted[run] == blank; run++ {
		if screen[run] != blank {
			changed, last = changed+1, run
		}
	}
	switch {
	case run == len(wanted) && last >= len("\x1b[K"):
		p.out = append(p.out, "\x1b[K"...)
	case last >= 2*controlCost+2 && changed > 2:
		p.control(last+1, 'X')
	default:
		return false
	}
	copy(screen[:run], wanted)
	return true
}
