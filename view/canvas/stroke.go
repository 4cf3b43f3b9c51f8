package canvas

// stroke is a cell to paint. Blocks and blanks look the same from several pens.
type stroke struct {
	Cell
	kind strokeKind
}

type strokeKind uint8

const (
	textStroke  strokeKind = iota
	solidStroke            // all in its background: a space, or a full block in that ink
	blockStroke            // quadrants, or the other quadrants with the colours swapped
)

// change is a stroke at a place.
type change struct {
	stroke
	x, y int
}

func newStroke(cell Cell) stroke {
	style, quadrants := cell.Style, quadrantsOf(cell.Rune)
	switch {
	case isBlank(cell):
		return stroke{cell, solidStroke}
	case quadrants == 0 || style.Attr != 0 || style.Fg == 0:
	case quadrants == allQuadrants:
		return stroke{Cell{' ', Style{Bg: style.Fg}}, solidStroke}
	case style.Bg != 0:
		return stroke{cell, blockStroke}
	}
	return stroke{cell, textStroke}
}

// with returns the glyph that makes the stroke with a pen, if any does.
func (s *stroke) with(pen Style) (glyph rune, fits bool) {
	switch {
	case s.Style == pen:
		return s.Rune, true
	case s.kind == blockStroke && pen == s.swapped():
		return (allQuadrants ^ quadrantsOf(s.Rune)).Block(), true
	case s.kind != solidStroke:
		return 0, false
	case pen.Bg == s.Style.Bg:
		return ' ', pen.Attr&showsOnBlank == 0
	}
	return '█', pen.Fg == s.Style.Bg && pen.Fg != 0 && pen.Attr == 0
}

func (s *stroke) swapped() Style { return Style{Fg: s.Style.Bg, Bg: s.Style.Fg} }

// penAfter returns the pen that makes the stroke and is nearest to the last one.
func (s *stroke) penAfter(last Style) Style {
	switch {
	case s.kind == solidStroke:
		return Style{last.Fg, s.Style.Bg, last.Attr &^ showsOnBlank}
	case s.kind == blockStroke && (s.Style.Fg == last.Bg || s.Style.Bg == last.Fg):
		return s.swapped()
	}
	return s.Style
}
