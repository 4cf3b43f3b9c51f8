package canvas

// Region is a rectangle of a canvas with coordinates of its own. It lies wholly
// on the canvas, and what is drawn outside it is dropped.
type Region struct {
	W, H int

	canvas *Canvas
	x, y   int
}

// Sub returns the part of rect that lies in r. Its 0, 0 is the top left corner
// of that part.
func (r Region) Sub(rect Rect) Region {
	x, w := clipSpan(rect.X, rect.W, r.W)
	y, h := clipSpan(rect.Y, rect.H, r.H)
	return Region{W: w, H: h, canvas: r.canvas, x: r.x + x, y: r.y + y}
}

// Row returns the W cells of row y for writing, or nil if there is no such row.
// A wide character needs Set or Text.
func (r Region) Row(y int) []Cell {
	if uint(y) >= uint(r.H) {
		return nil
	}
	start := (r.y+y)*r.canvas.w + r.x
	return r.canvas.cells[start : start+r.W : start+r.W]
}

// At returns the cell drawn at x, y. Outside the region it is blank.
func (r Region) At(x, y int) Cell {
	if row := r.Row(y); uint(x) < uint(len(row)) {
		return row[x]
	}
	return Cell{Rune: ' '}
}

// Set draws one character.
func (r Region) Set(x, y int, char rune, style Style) {
	if isWide(char) {
		putWide(r.Row(y), x, Cell{char, style})
	} else {
		put(r.Row(y), x, Cell{char, style})
	}
}

// Fill draws a narrow character in every cell.
func (r Region) Fill(char rune, style Style) {
	first := r.Row(0)
	fill(first, Cell{char, style})
	for y := 1; y < r.H; y++ {
		copy(r.Row(y), first)
	}
}

// Text draws s on one row and returns x + Width(s), clipped or not. Control
// characters, newline included, are drawn as symbols.
func (r Region) Text(x, y int, s string, style Style) (nextX int) {
	row := r.Row(y)
	for s != "" {
		if n := loneASCII(s); n > 0 {
			for i, char := range []byte(s[:n]) {
				put(row, x+i, Cell{rune(char), style})
			}
			x, s = x+n, s[n:]
			continue
		}
		char, size, width := firstGlyph(s)
		if char < 0 && uint(x) < uint(len(row)) {
			r.canvas.clusters[char] = s[:size]
		}
		if width == 2 {
			putWide(row, x, Cell{char, style})
		} else {
			put(row, x, Cell{char, style})
		}
		x, s = x+width, s[size:]
	}
	return x
}

func put(row []Cell, x int, cell Cell) {
	if uint(x) < uint(len(row)) {
		row[x] = cell
	}
}

// putWide draws both halves, or a space if only one of them fits.
func putWide(row []Cell, x int, cell Cell) {
	right := Cell{Continuation, cell.Style}
	if x < 0 || x >= len(row)-1 {
		cell.Rune, right.Rune = ' ', ' '
	}
	put(row, x, cell)
	put(row, x+1, right)
}
