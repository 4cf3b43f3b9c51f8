package canvas

// A braille pattern has two columns of four dots.
const DotColumns, DotRows = 2, 4

// NoDots is the empty braille pattern. Or-ing patterns joins their dots.
const NoDots = '\u2800'

// IsBraille reports whether a character is a braille pattern.
func IsBraille(r rune) bool { return r&^0xff == NoDots }

// Dot returns the braille pattern with one dot, counted from the top left.
func Dot(column, row int) rune {
	return NoDots | [DotRows][DotColumns]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}[row][column]
}
