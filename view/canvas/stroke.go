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
	x, y   int
	joined int // how far it is from the block whose pen it took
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

// mayFit rules out most pens, in less time than with.
func (s *stroke) mayFit(pen Style) bool { return s.Style.Bg == pen.Bg || s.Style.Bg == pen.Fg }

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

// joinNeighbours gives a solid stroke the pen of a block beside it, where that has its colour. The
// two are then painted together, with no move between them.
func joinNeighbours(changes []change) {
	for i := 1; i < len(changes); i++ {
		changes[i].join(&changes[i-1])
	}
	for i := len(changes) - 1; i > 0; i-- {
		changes[i-1].join(&changes[i])
	}
}

func (c *change) join(block *change) {
	const longest = 3 // a longer run is cheaper in spaces, after a move
	if c.kind != solidStroke || block.kind != blockStroke || block.joined >= longest {
		return
	}
	if c.y != block.y || max(c.x-block.x, block.x-c.x) > 1 {
		return
	}
	if glyph, fits := c.with(block.Style); fits {
		c.stroke, c.joined = stroke{Cell{glyph, block.Style}, blockStroke}, block.joined+1
	}
}
