package canvas

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// Encoder turns each frame into styled text, as a Bubble Tea view holds it. Every line starts and
// ends in the plain style, which lets Bubble Tea read only the lines that have changed.
type Encoder struct {
	Profile colorprofile.Profile

	ascii bool
	drawn []Cell   // the last canvas
	lines []string // and its text
	row   []Cell
	line  []byte
}

// Encode returns the canvas as lines of text with SGR sequences.
func (e *Encoder) Encode(c *Canvas) string {
	reshaped := len(e.lines) != c.h || len(e.drawn) != len(c.cells) || e.ascii != c.ASCII
	if reshaped {
		e.ascii = c.ASCII
		e.drawn = resized(e.drawn, len(c.cells))
		e.lines = make([]string, c.h)
	}
	for y := range c.h {
		drawn := e.drawn[y*c.w:][:c.w]
		if reshaped || !slices.Equal(drawn, c.row(y)) {
			copy(drawn, c.row(y))
			e.lines[y] = e.encodeRow(c, y)
		}
	}
	return strings.Join(e.lines, "\n")
}

func (e *Encoder) encodeRow(c *Canvas, y int) string {
	e.row = c.AppendRow(e.row[:0], y)
	for x, cell := range e.row {
		e.row[x] = adapt(cell, e.Profile)
	}
	row := e.row
	for len(row) > 0 && row[len(row)-1] == (Cell{Rune: ' '}) {
		row = row[:len(row)-1]
	}
	line := e.line[:0]
	var pen Style
	for _, cell := range row {
		if cell.Rune == Continuation {
			continue
		}
		if cell.Style != pen {
			line = appendStyleChange(line, pen, cell.Style)
			pen = cell.Style
		}
		if isSimple(cell.Rune) {
			line = utf8.AppendRune(line, cell.Rune)
		} else {
			line = append(line, c.steadyGlyph(cell.Rune)...)
		}
	}
	if pen != (Style{}) {
		line = appendStyleChange(line, pen, Style{})
	}
	e.line = line
	return string(line)
}

// steadyGlyph returns a cell's text, or a stand-in if terminals disagree on its width, as they do
// on joined emoji. Bubble Tea measures as the terminal does, so the rest of the line would shift.
func (c *Canvas) steadyGlyph(r rune) string {
	width := 1
	if isWide(r) {
		width = 2
	}
	whole := string(c.AppendGlyph(nil, r))
	first, _ := utf8.DecodeRuneInString(whole)
	for _, text := range []string{whole, string(first), string(first) + " "} {
		if ansi.StringWidth(text) == width && ansi.StringWidthWc(text) == width {
			return text
		}
	}
	return strings.Repeat("?", width)
}
