package canvas

// Color is an entry of the 256-colour palette. Zero is the terminal's default.
type Color uint8

// secondBlack is the entry that gives up its place to the default, so that a Color fits in a byte.
const secondBlack = 16

// Indexed returns entry n of the 256-colour palette, with black for entry 16.
func Indexed(n uint8) Color {
	switch {
	case n < secondBlack:
		return Color(n + 1)
	case n == secondBlack:
		return Indexed(0)
	}
	return Color(n)
}

// Index returns the palette entry, or false for the terminal's default.
func (c Color) Index() (n uint8, ok bool) {
	if c <= secondBlack {
		return uint8(c - 1), c != 0
	}
	return uint8(c), true
}

// Attr is a set of text attributes. It is as wide as it is so that a Cell has
// no padding.
type Attr uint16

// The text attributes.
const (
	Bold Attr = 1 << iota
	Faint
	Reverse
	Underline
)

// Style is how a cell looks. The zero Style is the terminal's plain text.
type Style struct {
	Fg, Bg Color
	Attr   Attr
}

// Bold returns the style in bold.
func (s Style) Bold() Style {
	s.Attr |= Bold
	return s
}

// Cell is one column of one row. A negative Rune is either Continuation or a
// cluster of several code points, which Canvas.AppendGlyph spells out.
type Cell struct {
	Rune  rune
	Style Style
}

// Continuation is the Rune of the right half of a wide character.
const Continuation rune = -1
