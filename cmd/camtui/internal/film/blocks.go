package film

import "camtui/view/canvas"

// drawBlock draws a block element, a shade or a braille pattern.
func (m *mask) drawBlock(char rune) bool {
	const eighthW, eighthH = cellW / 8, cellH / 8
	switch {
	case char == '▀':
		m.fill(0, 0, cellW, cellH/2, fullInk)
	case char >= '▁' && char <= '█':
		m.fill(0, int('█'-char)*eighthH, cellW, cellH, fullInk)
	case char >= '▉' && char <= '▏':
		m.fill(0, 0, cellW-int(char-'█')*eighthW, cellH, fullInk)
	case char == '▐':
		m.fill(cellW/2, 0, cellW, cellH, fullInk)
	case char >= '░' && char <= '▓':
		m.fill(0, 0, cellW, cellH, uint8(char-'░'+1)*fullInk/4)
	case char == '▔':
		m.fill(0, 0, cellW, eighthH, fullInk)
	case char == '▕':
		m.fill(cellW-eighthW, 0, cellW, cellH, fullInk)
	case char >= '▖' && char <= '▟':
		m.drawQuadrants(char)
	case canvas.IsBraille(char):
		m.drawBraille(char)
	default:
		return false
	}
	return true
}

func (m *mask) drawQuadrants(char rune) {
	// Top left, top right, bottom left, bottom right of ▖▗▘▙▚▛▜▝▞▟.
	quadrants := [...]string{"..#.", "...#", "#...", "#.##", "#..#", "###.", "##.#", ".#..", ".##.", ".###"}
	for i, quadrant := range quadrants[char-'▖'] {
		if x, y := i%2*cellW/2, i/2*cellH/2; quadrant == '#' {
			m.fill(x, y, x+cellW/2, y+cellH/2, fullInk)
		}
	}
}

func (m *mask) drawBraille(dots rune) {
	for row := range canvas.DotRows {
		for column := range canvas.DotColumns {
			if x, y := column*cellW/canvas.DotColumns+1, row*cellH/canvas.DotRows+1; dots&canvas.Dot(column, row) != canvas.NoDots {
				m.fill(x, y, x+2, y+2, fullInk)
			}
		}
	}
}
