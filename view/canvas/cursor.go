package canvas

const (
	// unknown is a cursor column that only an absolute move can be sure of.
	unknown = -1
	// controlCost is the bytes in a short sequence, such as "ESC [ n C".
	controlCost = 4
	// reverseIndex goes up a row. It would scroll only from the top one.
	reverseIndex = "\x1bM"
)

// cursor writes the bytes that move a terminal's cursor and change its pen.
type cursor struct {
	out  []byte
	x, y int
	pen  Style
}

// moveTo takes the shorter of an absolute move, and one down or up and then along.
func (c *cursor) moveTo(x, y int) {
	if c.relativeCost(x, y) <= absoluteCost(x, y) {
		c.moveToRow(y)
		c.moveToColumn(x)
	} else {
		c.out = append(appendNumber(append(c.out, "\x1b["...), y+1), ';')
		c.out = append(appendNumber(c.out, x+1), 'H')
	}
	c.x, c.y = x, y
}

// moveCost is the bytes that moveTo would write.
func (c *cursor) moveCost(x, y int) int { return min(c.relativeCost(x, y), absoluteCost(x, y)) }

func absoluteCost(x, y int) int { return len("\x1b[;H") + digits(y+1) + digits(x+1) }

func (c *cursor) relativeCost(x, y int) (cost int) {
	switch down := y - c.y; {
	case down == -1:
		cost = len(reverseIndex)
	case down >= 0 && down < controlCost:
		cost = down
	default:
		cost = controlLength(max(down, -down))
	}
	switch back := c.x - x; {
	case back == 0:
		return cost
	case x == 0:
		return cost + 1
	case c.x == unknown:
		return cost + controlLength(x+1)
	case back > 0 && back < controlCost:
		return cost + back
	default:
		return cost + controlLength(max(back, -back))
	}
}

func controlLength(n int) int {
	if n == 1 {
		return len("\x1b[C")
	}
	return len("\x1b[C") + digits(n)
}

func (c *cursor) moveToRow(y int) {
	switch down := y - c.y; {
	case down == -1:
		c.out = append(c.out, reverseIndex...)
	case down < 0:
		c.control(-down, 'A')
	case down < controlCost:
		// A vertical tab moves as a line feed does, but no driver on the way adds a return to it.
		c.out = append(c.out, "\v\v\v"[:down]...)
	default:
		c.control(down, 'B')
	}
}

func (c *cursor) moveToColumn(x int) {
	switch back := c.x - x; {
	case back == 0:
	case x == 0:
		c.out = append(c.out, '\r')
	case c.x == unknown:
		c.control(x+1, 'G')
	case back < 0:
		c.control(-back, 'C')
	case back < controlCost:
		c.out = append(c.out, "\b\b\b"[:back]...)
	default:
		c.control(back, 'D')
	}
}

// control writes a sequence whose one parameter defaults to 1.
func (c *cursor) control(n int, final byte) {
	c.out = append(c.out, "\x1b["...)
	if n != 1 {
		c.out = appendNumber(c.out, n)
	}
	c.out = append(c.out, final)
}

func (c *cursor) setPen(pen Style) {
	if pen != c.pen {
		c.out = appendStyleChange(c.out, c.pen, pen)
		c.pen = pen
	}
}

// digits counts those of a row or a column.
func digits(n int) int {
	switch {
	case n < 10:
		return 1
	case n < 100:
		return 2
	}
	return 3
}

func appendNumber(dst []byte, n int) []byte {
	switch {
	case n < 10:
		return append(dst, '0'+byte(n))
	case n < 100:
		return append(dst, '0'+byte(n/10), '0'+byte(n%10))
	}
	return append(appendNumber(dst, n/10), '0'+byte(n%10))
}
