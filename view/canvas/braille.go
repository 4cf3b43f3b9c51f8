package canvas

// A braille pattern has two columns of four dots.
const DotColumns, DotRows = 2, 4

// NoDots is the empty braille pattern. Or-ing patterns joins their dots.
const NoDots = '\u2800'

// IsBraille reports whether a character is a braille pattern.
func IsBraille(r rune) bool { return r&^0xff == NoDots }

// Dot returns the braille pattern with one dot, counted from the top left.
func Dot(column, row int) rune {
	const bits = "\x01\x08" + "\x02\x10" + "\x04\x20" + "\x40\x80" // row by row
	return NoDots | rune(bits[DotColumns*row+column])
}
