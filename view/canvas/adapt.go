package canvas

import (
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// showsOnBlank is the attributes that can be seen on a space.
const showsOnBlank = Reverse | Underline

func isBlank(c Cell) bool { return c.Rune == ' ' && c.Style.Attr&showsOnBlank == 0 }

func isBlock(r rune) bool { return r >= '▀' && r <= '▟' }

// adapt converts a cell to the profile's colours, and makes cells that look the
// same equal, so that a change nobody could see costs no bytes.
func adapt(cell Cell, profile colorprofile.Profile) Cell {
	switch {
	case profile < colorprofile.ANSI:
		cell.Style.Fg, cell.Style.Bg = 0, 0
	case profile == colorprofile.ANSI:
		cell.Style = in16Colors(cell)
	}
	style := cell.Style
	oneColour := style.Fg == style.Bg && style.Bg != 0 && style.Attr == 0
	if isBlank(cell) || oneColour && isBlock(cell.Rune) {
		return Cell{' ', Style{Bg: style.Bg}}
	}
	return cell
}

// in16Colors keeps text readable where its colour and its background's fall
// together. Blocks are pixels, not text, and may merge.
func in16Colors(cell Cell) Style {
	const (
		black       = 0
		blue        = 4
		grey        = 8
		brightWhite = 15
	)
	style := Style{nearestOf16(cell.Style.Fg), nearestOf16(cell.Style.Bg), cell.Style.Attr}
	switch {
	case isBlock(cell.Rune) || cell.Style.Fg == cell.Style.Bg:
	case style.Bg == 0:
		// The terminal's own background is probably one of these two.
		if style.Fg == Indexed(black) {
			style.Fg = Indexed(grey)
		} else if style.Fg == Indexed(brightWhite) {
			style.Fg = 0
		}
	case style.Fg == style.Bg:
		style.Fg = Indexed(black)
		if n, _ := style.Bg.Index(); n <= 1 || n == blue || n == grey {
			style.Fg = Indexed(brightWhite)
		}
	}
	return style
}

func nearestOf16(c Color) Color {
	if n, ok := c.Index(); ok {
		return Indexed(uint8(ansi.Convert16(ansi.IndexedColor(n))))
	}
	return c
}
