package canvas

import (
	"math"
	"slices"
	"strconv"

	"github.com/charmbracelet/colorprofile"
)

const (
	// unknown is a cursor column that only an absolute move can be sure of.
	unknown = -1
	// skipCost is the bytes in the shortest move along a row, "ESC [ n C".
	skipCost = 4
)

// Painter turns each frame into the bytes that change the frame before it into
// this one. It expects to be the terminal's only writer.
type Painter struct {
	profile colorprofile.Profile

	painted bool
	w, h    int
	ascii   bool
	drawn   []Cell // the last canvas, to pass quickly over rows that are the same
	screen  []Cell // what the terminal shows
	want    []Cell // the row being painted
	next    int    // the row to begin with

	out  []byte
	x, y int
	pen  Style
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
	for i := range c.h {
		y := (first + i) % c.h
		drawn := p.drawn[y*c.w:][:c.w]
		if slices.Equal(drawn, c.row(y)) {
			continue
		}
		if len(p.out)-len(dst) >= bytes {
			p.next, whole = y, false
			break
		}
		copy(drawn, c.row(y))
		p.want = c.AppendRow(p.want[:0], y)
		adapt(p.want, p.profile)
		p.paintRow(c, y)
	}
	dst, p.out = p.out, nil
	return dst, whole
}

func (p *Painter) clearScreen(c *Canvas) {
	p.painted, p.w, p.h, p.ascii = true, c.w, c.h, c.ASCII
	p.drawn, p.screen = resized(p.drawn, len(c.cells)), resized(p.screen, len(c.cells))
	fill(p.drawn, Cell{Rune: ' '})
	copy(p.screen, p.drawn)
	p.out = append(p.out, "\x1b[m\x1b[H\x1b[2J"...)
	p.x, p.y, p.pen, p.next = 0, 0, Style{}, 0
}

func (p *Painter) paintRow(c *Canvas, y int) {
	want, have := p.want, p.screen[y*p.w:][:len(p.want)]
	for x := 0; x < len(want); x++ {
		cell := want[x]
		if cell == have[x] || cell.Rune == Continuation {
			continue
		}
		p.moveTo(x, y)
		cell = p.nearestTwin(cell)
		p.setPen(cell)
		if erased := p.erase(want[x:], have[x:]); erased > 0 {
			x += erased - 1
			continue
		}
		p.out = c.AppendGlyph(p.out, cell.Rune)
		p.x++
		// Terminals disagree on the width of rarer characters, and on where the
		// cursor is after the last column.
		if p.x == p.w || !isSimple(cell.Rune) {
			p.x = unknown
		}
	}
	copy(have, want)
}

// erase clears the blanks that want starts with, if that is shorter than
// writing them, and returns how many it cleared. The cursor stays. Coloured
// blanks are written: not every terminal erases to the pen's background.
func (p *Painter) erase(want, have []Cell) int {
	if want[0] != (Cell{Rune: ' '}) {
		return 0
	}
	run, changed, last := 0, 0, 0
	for ; run < len(want) && want[run] == want[0]; run++ {
		if have[run] != want[0] {
			changed, last = changed+1, run
		}
	}
	switch {
	case run == len(want) && last >= len("\x1b[K"):
		p.out = append(p.out, "\x1b[K"...)
	case last >= 2*skipCost+2 && changed > 2:
		p.control(last+1, 'X')
	default:
		return 0
	}
	return run
}

func (p *Painter) moveTo(x, y int) {
	switch {
	case y == p.y && x == p.x:
	case y == p.y && p.x != unknown && x > p.x:
		p.skip(p.want[p.x:x])
	case y == p.y:
		p.control(x+1, 'G')
	case y > p.y && x == p.x:
		p.control(y-p.y, 'B')
	case y == p.y+1 && x == 0:
		p.out = append(p.out, "\r\n"...)
	default:
		p.out = append(appendNumber(append(p.out, "\x1b["...), y+1), ';')
		p.out = append(appendNumber(p.out, x+1), 'H')
	}
	p.x, p.y = x, y
}

// skip passes over cells that are already right, by writing them again where
// that is shorter than a move.
func (p *Painter) skip(cells []Cell) {
	needsMove := func(c Cell) bool { return !isPrintableASCII(c.Rune) || p.penFor(c) != p.pen }
	if len(cells) >= skipCost || slices.ContainsFunc(cells, needsMove) {
		p.control(len(cells), 'C')
		return
	}
	for _, cell := range cells {
		p.out = append(p.out, byte(cell.Rune))
	}
}

// control writes a sequence whose one parameter defaults to 1.
func (p *Painter) control(n int, final byte) {
	p.out = append(p.out, "\x1b["...)
	if n != 1 {
		p.out = appendNumber(p.out, n)
	}
	p.out = append(p.out, final)
}

// nearestTwin returns cell, or the block that looks the same and needs less change of pen.
func (p *Painter) nearestTwin(cell Cell) Cell {
	fg, bg := cell.Style.Fg, cell.Style.Bg
	switch {
	case cell.Style.Attr != 0 || p.pen.Attr != 0 || bg == 0 || p.ascii:
	case cell.Rune == ' ' && bg != p.pen.Bg && bg == p.pen.Fg:
		return Cell{'█', p.pen}
	case fg == 0:
	case cell.Rune == '█' && fg == p.pen.Fg:
		return Cell{'█', p.pen}
	case cell.Rune == '█':
		return Cell{' ', Style{Bg: fg}}
	case (cell.Rune == '▀' || cell.Rune == '▄') && (fg == p.pen.Bg || bg == p.pen.Fg):
		return Cell{'▀' + '▄' - cell.Rune, Style{Fg: bg, Bg: fg}}
	}
	return cell
}

// penFor returns the style nearest to the current pen that draws cell.
func (p *Painter) penFor(cell Cell) Style {
	if isBlank(cell) {
		return Style{p.pen.Fg, cell.Style.Bg, p.pen.Attr &^ showsOnBlank}
	}
	return cell.Style
}

func (p *Painter) setPen(cell Cell) {
	if pen := p.penFor(cell); pen != p.pen {
		p.out = appendStyleChange(p.out, p.pen, pen)
		p.pen = pen
	}
}

func appendNumber(dst []byte, n int) []byte { return strconv.AppendUint(dst, uint64(n), 10) }
