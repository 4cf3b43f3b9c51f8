// Package canvas is the cell buffer that a frame is drawn on, and the Painter
// that brings a terminal up to date with it.
//
// Drawing only stores cells. What could break a layout (half a wide character,
// a control character, a symbol on an ASCII terminal) is settled when cells are
// read, so it cannot get through however it was drawn.
package canvas

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// Canvas is a grid of cells.
type Canvas struct {
	// ASCII folds everything drawn to ASCII stand-ins.
	ASCII bool

	w, h     int
	cells    []Cell
	clusters map[rune]string
}

// New returns a blank canvas of w columns and h rows.
func New(w, h int) *Canvas {
	c := &Canvas{clusters: map[rune]string{}}
	c.Resize(w, h)
	return c
}

// Resize changes the size and clears the canvas. Earlier Regions become invalid.
func (c *Canvas) Resize(w, h int) {
	c.w, c.h = max(w, 0), max(h, 0)
	c.cells = resized(c.cells, c.w*c.h)
	c.Clear()
}

// Clear makes every cell a plain space.
func (c *Canvas) Clear() {
	fill(c.cells, Cell{Rune: ' '})
	clear(c.clusters)
}

// Size returns the number of columns and rows.
func (c *Canvas) Size() (w, h int) { return c.w, c.h }

// Region returns the part of r that lies on the canvas.
func (c *Canvas) Region(r Rect) Region {
	return Region{W: c.w, H: c.h, canvas: c}.Sub(r)
}

// At returns the cell at x, y as it is shown. Off the canvas it is blank.
func (c *Canvas) At(x, y int) Cell {
	if !(Rect{W: c.w, H: c.h}).Contains(x, y) {
		return Cell{Rune: ' '}
	}
	row := c.row(y)
	return Cell{c.shownRune(row, x), row[x].Style}
}

// AppendRow appends the cells of row y, as they are shown, to dst.
func (c *Canvas) AppendRow(dst []Cell, y int) []Cell {
	row := c.row(y)
	dst = append(dst, row...)
	shown := dst[len(dst)-len(row):]
	for x := range row {
		if !c.showsAsDrawn(row[x].Rune) {
			shown[x].Rune = c.shownRune(row, x)
		}
	}
	return dst
}

// AppendGlyph appends the text of a shown cell's Rune to dst.
func (c *Canvas) AppendGlyph(dst []byte, r rune) []byte {
	if r < 0 {
		return append(dst, c.clusters[r]...)
	}
	return utf8.AppendRune(dst, r)
}

// String returns the plain text: a line for each row, without trailing spaces,
// and with no newline after the last.
func (c *Canvas) String() string {
	var text []byte
	var row []Cell
	for y := range c.h {
		if y > 0 {
			text = append(text, '\n')
		}
		row = c.AppendRow(row[:0], y)
		for _, cell := range row {
			text = c.AppendGlyph(text, cell.Rune)
		}
		text = bytes.TrimRight(text, " ")
	}
	return string(text)
}

func (c *Canvas) row(y int) []Cell { return c.cells[y*c.w:][:c.w] }

// showsAsDrawn picks out the many characters that need no shownRune.
func (c *Canvas) showsAsDrawn(r rune) bool { return isPrintableASCII(r) || !c.ASCII && isSimple(r) }

// shownRune decides what the drawn cell row[x] looks like.
func (c *Canvas) shownRune(row []Cell, x int) rune {
	r := row[x].Rune
	switch {
	case r == 0:
		return ' '
	case r == Continuation:
		if x == 0 || !isWide(row[x-1].Rune) {
			return ' '
		}
	case isWide(r):
		if x+1 == len(row) || row[x+1].Rune != Continuation {
			return ' '
		}
	case r >= 0 || c.clusters[r] == "":
		r = visible(r)
	}
	if c.ASCII {
		return foldToASCII(r)
	}
	return r
}

// fill doubles the filled part at each step, which beats a loop over cells.
func fill(cells []Cell, cell Cell) {
	if len(cells) == 0 {
		return
	}
	cells[0] = cell
	for n := 1; n < len(cells); n *= 2 {
		copy(cells[n:], cells[:n])
	}
}

func resized(cells []Cell, n int) []Cell { return slices.Grow(cells[:0], n)[:n] }
