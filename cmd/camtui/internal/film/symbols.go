package film

import (
	"slices"
	"strings"
)

// sprite is a square of pixels, row by row: '#' is full ink and '+' is half.
type sprite string

const spriteSide = 7

// The shapes. Those that point, point right or up and to the right.
const (
	arrow         sprite = "....... ....#.. .....#. ####### .....#. ....#.. ......."
	slantedArrow  sprite = "....... ..####. ....##. ...#.#. ..#..#. .#..... #......"
	triangle      sprite = "#+..... ###+... #####+. ####### #####+. ###+... #+....."
	openTriangle  sprite = "#+..... #+#+... #..+#+. #....+# #..+#+. #+#+... #+....."
	smallTriangle sprite = "....... .#+.... .###+.. .#####. .###+.. .#+.... ......."
	chevron       sprite = ".##.... ..##... ...##.. ....##. ...##.. ..##... .##...."
	disc          sprite = ".+###+. +#####+ ####### ####### ####### +#####+ .+###+."
	ring          sprite = ".+###+. +#...#+ #.....# #.....# #.....# +#...#+ .+###+."
	bullseye      sprite = ".+###+. +#...#+ #.+#+.# #.###.# #.+#+.# +#...#+ .+###+."
	bullet        sprite = "....... ....... ..+#+.. ..###.. ..+#+.. ....... ......."
	diamond       sprite = "...#... ..###.. .#####. ####### .#####. ..###.. ...#..."
	openDiamond   sprite = "...#... ..#.#.. .#...#. #.....# .#...#. ..#.#.. ...#..."
	square        sprite = "####### ####### ####### ####### ####### ####### #######"
	star          sprite = "...#... ..+#+.. ####### .#####. .+###+. .##.##. +#...#+"
	tick          sprite = "......# .....#+ ....+#. #+..#+. +#++#.. .+##+.. ..+#..."
	cross         sprite = "#+...+# +#+.+#+ .+#+#+. ..+#+.. .+#+#+. +#+.+#+ #+...+#"
	pause         sprite = ".##.##. .##.##. .##.##. .##.##. .##.##. .##.##. .##.##."
	enter         sprite = "......# ......# ..#...# .#....# ####### .#..... ..#...."
)

// drawSymbol draws the arrows, triangles and dots that the font lacks or blurs,
// centred on the line that box drawing follows.
func (m *mask) drawSymbol(char rune) bool {
	// Each string of characters is one quarter turn clockwise from the one before.
	for _, symbol := range []struct {
		shape sprite
		turns string
	}{
		{arrow, "→ ↓ ← ↑"}, {slantedArrow, "↗ ↘ ↙ ↖"}, {chevron, "❯"},
		{triangle, "▶► ▼ ◀◄ ▲"}, {openTriangle, "▷ ▽ ◁ △"}, {smallTriangle, "▸ ▾ ◂ ▴"},
		{disc, "●"}, {ring, "○"}, {bullseye, "◉◎"}, {bullet, "•"},
		{diamond, "◆"}, {openDiamond, "◇"}, {square, "■"}, {star, "★"},
		{tick, "✓✔"}, {cross, "✗✕✘"}, {pause, "⏸‖"}, {enter, "↵⏎"},
	} {
		turns := slices.IndexFunc(strings.Fields(symbol.turns), func(s string) bool { return strings.ContainsRune(s, char) })
		if turns >= 0 {
			m.drawSprite(symbol.shape, turns)
			return true
		}
	}
	return false
}

func (m *mask) drawSprite(shape sprite, turns int) {
	for row, pixels := range strings.Fields(string(shape)) {
		for column, pixel := range pixels {
			x, y := column-spriteSide/2, row-spriteSide/2
			for range turns {
				x, y = -y, x
			}
			m[midY+y][midX+x] = uint8(strings.IndexRune(".+#", pixel)) * fullInk / 2
		}
	}
}
