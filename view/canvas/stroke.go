package canvas

// stroke is what a cell asks of a pen. Blocks and blanks look the same from several.
type stroke struct {
	Style
	kind strokeKind
}

type strokeKind uint16

const (
	textStroke  strokeKind = iota
	solidStroke            // all in its background: a space, or a full block in that ink
	blockStroke            // quadrants, or the other quadrants with the colours swapped
)

func strokeOf(cell Cell) stroke {
	style, quadrants := cell.Style, quadrantsOf(cell.Rune)
	switch {
	case isBlank(cell):
		return stroke{style, solidStroke}
	case quadrants == 0 || style.Attr != 0 || style.Fg == 0:
	case quadrants == allQuadrants:
		return stroke{Style{Bg: style.Fg}, solidStroke}
	case style.Bg != 0:
		return stroke{style, blockStroke}
	}
	return stroke{style, textStroke}
}

// mayFit rules out most pens, in less time than fits.
func (s stroke) mayFit(pen Style) bool { return s.Bg == pen.Bg || s.Bg == pen.Fg }

// fits reports whether a pen can make the stroke.
func (s stroke) fits(pen Style) bool {
	switch {
	case s.kind != solidStroke:
		return pen == s.Style || s.kind == blockStroke && pen == s.swapped()
	case pen.Bg == s.Bg:
		return pen.Attr&showsOnBlank == 0
	}
	return pen.Fg == s.Bg && pen.Fg != 0 && pen.Attr == 0
}

// glyphWith returns the glyph that makes a cell with a pen, if any does.
func glyphWith(cell Cell, pen Style) (glyph rune, fits bool) {
	if cell.Style == pen {
		return cell.Rune, true
	}
	s := strokeOf(cell)
	switch {
	case s.kind != solidStroke:
		glyph = (allQuadrants ^ quadrantsOf(cell.Rune)).Block()
	case pen.Bg == s.Bg:
		glyph = ' '
	default:
		glyph = '█'
	}
	return glyph, s.fits(pen)
}

func (s stroke) swapped() Style { return Style{Fg: s.Bg, Bg: s.Fg} }

// penAfter returns the pen that makes the stroke and is nearest to the last one.
func (s stroke) penAfter(last Style) Style {
	switch {
	case s.kind == solidStroke:
		return Style{last.Fg, s.Bg, last.Attr &^ showsOnBlank}
	case s.kind == blockStroke && (s.Fg == last.Bg || s.Bg == last.Fg):
		return s.swapped()
	}
	return s.Style
}
