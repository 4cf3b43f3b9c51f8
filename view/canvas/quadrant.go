package canvas

// Quadrants is a set of a cell's quarters: 1 is top left, 2 top right, 4 bottom left, 8 bottom right.
type Quadrants uint8

const allQuadrants Quadrants = 15

// These tables never change. As literals in a function they would be copied at each call.
var (
	blocks = [...]rune{' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'}

	quadrantsByBlock = [32]Quadrants{
		'▘' - '▀': 1, '▝' - '▀': 2, 0: 3, '▖' - '▀': 4, '▌' - '▀': 5, '▞' - '▀': 6, '▛' - '▀': 7, '▗' - '▀': 8,
		'▚' - '▀': 9, '▐' - '▀': 10, '▜' - '▀': 11, '▄' - '▀': 12, '▙' - '▀': 13, '▟' - '▀': 14, '█' - '▀': 15,
	}
)

// Block returns the character that fills them.
func (q Quadrants) Block() rune {
	return blocks[q]
}

// quadrantsOf is the inverse of Block. It gives 0 for any other character.
func quadrantsOf(r rune) Quadrants {
	if !isBlock(r) {
		return 0
	}
	return quadrantsByBlock[r-'▀']
}
