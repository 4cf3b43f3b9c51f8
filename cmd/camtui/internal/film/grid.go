package film

import (
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"camtui/view/canvas"
)

// wideLeft stands for the left half of any wide character: the font has none.
const wideLeft = canvas.Continuation - 1

// grid is a frame that outlives its canvas, with one glyph to a cell.
type grid struct {
	w, h  int
	cells []canvas.Cell
}

// newGrid returns a blank grid.
func newGrid(w, h int) *grid {
	g := &grid{w: w, h: h}
	g.capture(canvas.New(0, 0))
	return g
}

// capture copies c, cropped or padded to the grid's size.
func (g *grid) capture(c *canvas.Canvas) {
	_, rows := c.Size()
	g.cells = g.cells[:0]
	for y := range g.h {
		if y < rows {
			g.cells = c.AppendRow(g.cells, y)
		}
		for len(g.cells) < (y+1)*g.w {
			g.cells = append(g.cells, canvas.Cell{Rune: ' '})
		}
		g.cells = g.cells[:(y+1)*g.w]
	}
	for i, cell := range g.cells {
		switch {
		case cell.Rune == canvas.Continuation:
			g.cells[i-1].Rune = wideLeft
		case cell.Rune < 0:
			g.cells[i].Rune, _ = utf8.DecodeRune(norm.NFC.Bytes(c.AppendGlyph(nil, cell.Rune)))
		}
	}
}
