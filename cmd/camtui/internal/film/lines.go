package film

import "strings"

// The weights of a line. Zero is no line.
const (
	light = iota + 1
	heavy
	double
)

// arms gives, for each box-drawing character from U+2500 on, the weight of its
// line to the left, right, top and bottom edge.
const arms = "" +
	"1100 2200 0011 0022 1100 2200 0011 0022 1100 2200 0011 0022 0101 0201 0102 0202 " + // ─━│┃┄┅┆┇┈┉┊┋┌┍┎┏
	"1001 2001 1002 2002 0110 0210 0120 0220 1010 2010 1020 2020 0111 0211 0121 0112 " + // ┐┑┒┓└┕┖┗┘┙┚┛├┝┞┟
	"0122 0221 0212 0222 1011 2011 1021 1012 1022 2021 2012 2022 1101 2101 1201 2201 " + // ┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯
	"1102 2102 1202 2202 1110 2110 1210 2210 1120 2120 1220 2220 1111 2111 1211 2211 " + // ┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿
	"1121 1112 1122 2121 1221 2112 1212 2221 2212 2122 1222 2222 1100 2200 0011 0022 " + // ╀╁╂╃╄╅╆╇╈╉╊╋╌╍╎╏
	"3300 0033 0301 0103 0303 3001 1003 3003 0310 0130 0330 3010 1030 3030 0311 0133 " + // ═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟
	"0333 3011 1033 3033 3301 1103 3303 3310 1130 3330 3311 1133 3333 0101 1001 1010 " + // ╠╡╢╣╤╥╦╧╨╩╪╫╬╭╮╯
	"0110 0000 0000 0000 1000 0010 0100 0001 2000 0020 0200 0002 1200 0012 2100 0021 " // ╰╱╲╳╴╵╶╷╸╹╺╻╼╽╾╿

// The pixel where light lines cross.
const midX, midY = cellW/2 - 1, cellH / 2

// drawLines draws a box-drawing character right up to the cell's edges.
func (m *mask) drawLines(char rune) bool {
	if char < '─' || char > '╿' {
		return false
	}
	var weights [4]int
	for i := range weights {
		weights[i] = int(arms[int(char-'─')*len("0000 ")+i] - '0')
	}
	// A double line is a broad one with its middle taken out.
	m.drawArms(weights, [...]span{light: {0, 1}, heavy: {0, 2}, double: {-1, 2}}, fullInk)
	m.drawArms(weights, [...]span{double: {0, 1}}, 0)

	switch {
	case strings.ContainsRune("┄┅┈┉╌╍", char):
		m.fill(0, 0, 1, cellH, 0)
		m.fill(midX+1, 0, midX+2, cellH, 0)
	case strings.ContainsRune("┆┇┊┋╎╏", char):
		m.fill(0, 0, cellW, 2, 0)
		m.fill(0, midY, cellW, midY+2, 0)
	case char >= '╭' && char <= '╰':
		m.roundCorner(weights[1]-weights[0], weights[3]-weights[2])
	case char >= '╱' && char <= '╳':
		m.drawDiagonals(char != '╲', char != '╱')
	}
	return true
}

// span is the pixels across a line, counted from the middle one.
type span struct{ from, to int }

// drawArms runs each arm from its edge to the far side of the lines it meets.
func (m *mask) drawArms(weights [4]int, spans [4]span, ink uint8) {
	left, right := spans[weights[0]], spans[weights[1]]
	up, down := spans[weights[2]], spans[weights[3]]
	across := span{min(up.from, down.from), max(up.to, down.to, 1)}
	along := span{min(left.from, right.from), max(left.to, right.to, 1)}
	m.fill(0, midY+left.from, midX+across.to, midY+left.to, ink)
	m.fill(midX+across.from, midY+right.from, cellW, midY+right.to, ink)
	m.fill(midX+up.from, 0, midX+up.to, midY+along.to, ink)
	m.fill(midX+down.from, midY+along.from, midX+down.to, cellH, ink)
}

// roundCorner bends a corner whose arms point along dx and dy.
func (m *mask) roundCorner(dx, dy int) {
	corner := [3][3]uint8{{0, 0, fullInk / 2}, {0, fullInk, fullInk / 2}, {fullInk / 2, fullInk / 2, 0}}
	for y, row := range corner {
		for x, ink := range row {
			m[midY+y*dy][midX+x*dx] = ink
		}
	}
}

func (m *mask) drawDiagonals(rising, falling bool) {
	for y := range m {
		x := y * cellW / cellH
		if rising {
			m[y][cellW-1-x] = fullInk
		}
		if falling {
			m[y][x] = fullInk
		}
	}
}
