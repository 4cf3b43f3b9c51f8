package canvas

import "strconv"

const (
	// unknown is a cursor column that only an absolute move can be sure of.
	unknown = -1
	// controlCost is the bytes in a short sequence, such as "ESC [ n C".
	controlCost = 4
)

// cursor writes the bytes that move a terminal's cursor and change its pen.
type cursor struct {
	out  []byte
	x, y int
	pen  Style
}

// moveTo takes the shorter of an absolute move, and one down or up and then along.
func (c *cursor) moveTo(x, y int) {
	start := len(c.out)
	c.moveToRow(y)
	c.moveToColumn(x)
	if absolute := len("\x1b[;H") + digits(y+1) + digits(x+1); len(c.out)-start > absolute {
		c.out = append(appendNumber(append(c.out[:start], "\x1b["...), y+1), ';')
		c.out = append(appendNumber(c.out, x+1), 'H')
	}
	c.x, c.y = x, y
}

func (c *cursor) moveToRow(y int) {
	switch down := y - c.y; {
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

func digits(n int) int {
	count := 1
	for ; n >= 10; n /= 10 {
		count++
	}
	return count
}

func appendNumber(dst []byte, n int) []byte { return strconv.AppendUint(dst, uint64(n), 10) }
