package picture

import (
	"math"
	"unicode/utf8"

	"camtui/camera"
	"camtui/view/canvas"
)

// cellAspect is how many times taller than wide a cell is.
const cellAspect = 2

// spot is a place in a region, in columns and rows from its top left corner.
type spot struct{ x, y float64 }

func (s spot) cell() (x, y int) { return floor(s.x), floor(s.y) }

// floor rounds down, and keeps what is far outside any region within the range of an int.
func floor(v float64) int {
	const far = 1 << 29
	switch {
	case v > far:
		return far
	case v > -far:
		return int(math.Floor(v))
	}
	return -far
}

// sketch draws marks and lines over what a region already shows.
type sketch struct{ canvas.Region }

func (k sketch) holds(x, y int) bool { return uint(x) < uint(k.W) && uint(y) < uint(k.H) }

// put draws a glyph and keeps the cell's background, unless it brings a plate.
func (k sketch) put(x, y int, glyph rune, style canvas.Style) {
	if k.holds(x, y) {
		cell := &k.Row(y)[x]
		if style.Attr&canvas.Reverse == 0 {
			style.Bg = cell.Style.Bg
		}
		*cell = canvas.Cell{Rune: glyph, Style: style}
	}
}

func (k sketch) mark(at spot, glyph rune, style canvas.Style) {
	x, y := at.cell()
	k.put(x, y, glyph, style)
}

// pin draws a mark, or if it lies outside, draws it in parentheses at the edge that it is past.
// An arrow there would read as a facing.
func (k sketch) pin(at spot, glyph rune, style canvas.Style) {
	x, y := at.cell()
	if !k.holds(x, y) {
		way := k.toward(at)
		x, y = clamp(way.x, 1, k.W-2), way.y
		k.put(x-1, y, '(', style)
		k.put(x+1, y, ')', style)
	}
	k.put(x, y, glyph, style)
}

// exit is the cell through which a line from the middle leaves a region, and the way out.
type exit struct {
	x, y, dx, dy int
	arrow        rune
}

func (k sketch) toward(at spot) exit {
	w, h := float64(k.W)/2, float64(k.H)/2
	across, down := (at.x-w)/w, (at.y-h)/h
	beyond := max(math.Abs(across), math.Abs(down), 1e-9)
	e := exit{
		x: clamp(floor(w+w*across/beyond), 0, k.W-1),
		y: clamp(floor(h+h*down/beyond), 0, k.H-1),
	}
	if math.Abs(across) > math.Abs(down) {
		e.dx = int(math.Copysign(1, across))
	} else {
		e.dy = int(math.Copysign(1, down))
	}
	e.arrow = arrow(float64(e.dx), float64(e.dy))
	return e
}

// trace visits the region's cells along a line.
func (k sketch) trace(from, to spot, visit func(x, y int)) { traceGrid(k.W, k.H, from, to, visit) }

// traceGrid visits the cells along a line in a grid of w by h, one for each column or row.
func traceGrid(w, h int, from, to spot, visit func(x, y int)) {
	dx, dy := to.x-from.x, to.y-from.y
	enter, leave := clip(from.x, dx, float64(w), 0, 1)
	enter, leave = clip(from.y, dy, float64(h), enter, leave)
	if !(enter <= leave) {
		return
	}
	x0, y0 := spot{from.x + dx*enter, from.y + dy*enter}.cell()
	x1, y1 := spot{from.x + dx*leave, from.y + dy*leave}.cell()
	steps := min(max(x1-x0, x0-x1, y1-y0, y0-y1), w+h)
	across := float64(x1-x0) / float64(max(steps, 1))
	down := float64(y1-y0) / float64(max(steps, 1))
	for i := range steps + 1 {
		x := x0 + floor(across*float64(i)+0.5)
		y := y0 + floor(down*float64(i)+0.5)
		if uint(x) < uint(w) && uint(y) < uint(h) {
			visit(x, y)
		}
	}
}

// clip narrows enter..leave to where start + t*way lies from 0 to size.
func clip(start, way, size, enter, leave float64) (float64, float64) {
	if way == 0 {
		if start < 0 || start > size {
			return 1, 0
		}
		return enter, leave
	}
	a, b := -start/way, (size-start)/way
	return max(enter, min(a, b)), min(leave, max(a, b))
}

func (k sketch) line(from, to spot, glyph rune, style canvas.Style) {
	k.trace(from, to, func(x, y int) { k.put(x, y, glyph, style) })
}

// The sides of a rectangle, level and then upright.
const dashed, unbroken = "┄┆", "─│"

// rectangle visits the region's cells on the sides of a rectangle, the corners last.
func (k sketch) rectangle(left, top, right, bottom int, sides string, visit func(x, y int, glyph rune)) {
	level, size := utf8.DecodeRuneInString(sides)
	upright, _ := utf8.DecodeRuneInString(sides[size:])
	for x := max(left, 0); x <= min(right, k.W-1); x++ {
		visit(x, top, level)
		visit(x, bottom, level)
	}
	for y := max(top, 0); y <= min(bottom, k.H-1); y++ {
		visit(left, y, upright)
		visit(right, y, upright)
	}
	if left < right && top < bottom {
		corners(left, top, right, bottom, visit)
	}
}

func corners(left, top, right, bottom int, visit func(x, y int, glyph rune)) {
	visit(left, top, '┌')
	visit(right, top, '┐')
	visit(left, bottom, '└')
	visit(right, bottom, '┘')
}

// isShallow reports whether a line of some columns across and rows down is drawn a glyph to a column.
// A steeper one is drawn a glyph to a row.
func isShallow(across, down float64) bool { return math.Abs(across) > 3*math.Abs(down) }

// stroke is the glyph for a line of some columns across and rows down.
func stroke(across, down float64) rune {
	switch {
	case isShallow(across, down):
		return '-'
	case math.Abs(across) < 0.45*math.Abs(down):
		return '|'
	case across*down > 0:
		return '\\'
	}
	return '/'
}

// rule draws a line with glyphs that follow its slope, on the cells that accept them.
func (k sketch) rule(from, to spot, style canvas.Style, accept func(canvas.Cell) bool) {
	across, down := to.x-from.x, to.y-from.y
	draw := func(at spot) {
		if x, y := at.cell(); accept(k.At(x, y)) {
			k.put(x, y, stroke(across, down), style)
		}
	}
	if isShallow(across, down) {
		first, last := covered(min(from.x, to.x), max(from.x, to.x))
		for x := max(first, 0); x <= min(last, k.W); x++ {
			draw(spot{float64(x) + 0.5, from.y + (float64(x)+0.5-from.x)*down/across})
		}
	} else if down != 0 {
		first, last := covered(min(from.y, to.y), max(from.y, to.y))
		for y := max(first, 0); y <= min(last, k.H); y++ {
			draw(spot{from.x + (float64(y)+0.5-from.y)*across/down, float64(y) + 0.5})
		}
	}
}

// covered is the cells whose middles lie in a stretch, or the one cell that holds a stretch too thin for that.
func covered(from, to float64) (first, last int) {
	first, last = floor(from+0.5), floor(to-0.5)
	if first > last {
		first = floor((from + to) / 2)
		last = first
	}
	return first, last
}

// arrow is the arrowhead nearest to a direction on screen.
func arrow(across, down float64) rune {
	switch {
	case across >= math.Abs(down):
		return '>'
	case -across >= math.Abs(down):
		return '<'
	case down > 0:
		return 'v'
	}
	return '^'
}

// hairline draws a line in braille dots, eight to a cell, on cells that hold nothing else.
func (k sketch) hairline(from, to spot, style canvas.Style) {
	traceGrid(k.W*2, k.H*4, spot{from.x * 2, from.y * 4}, spot{to.x * 2, to.y * 4}, func(x, y int) {
		dots := canvas.Dot(x%2, y%4)
		switch cell := k.At(x/2, y/4); {
		case canvas.IsBraille(cell.Rune):
			k.put(x/2, y/4, cell.Rune|dots, style)
		case cell.Rune == ' ':
			k.put(x/2, y/4, dots, style)
		}
	})
}

// heading is the way that a yaw faces.
func heading(yaw float64) (east, north float64) { return math.Sincos(yaw / camera.Radian) }

func clamp(v, low, high int) int { return max(low, min(v, high)) }
