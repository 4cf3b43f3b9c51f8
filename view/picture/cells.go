package picture

import (
	"camtui/view/canvas"
	"camtui/view/picture/raster"
)

// A cell of the viewfinder holds four pixels.
const cellColumns, cellRows = 2, 2

// blocks fills a region from an image with as many cells.
func (all *swatches) blocks(r canvas.Region, image *raster.Image) {
	for y := range r.H {
		row := r.Row(y)
		upper := image.Tags[cellRows*y*image.W:][:image.W]
		lower := image.Tags[(cellRows*y+1)*image.W:][:image.W]
		for x := range row {
			a, b := upper[2*x], upper[2*x+1]
			c, d := lower[2*x], lower[2*x+1]
			if (a^b)|(a^c)|(a^d) == 0 { // all alike, in one branch
				row[x] = all[a].whole
			} else {
				row[x] = all.block(a, b, c, d)
			}
		}
	}
}

// block draws four pixels, from the top left, in two colours.
func (all *swatches) block(a, b, c, d shade) canvas.Cell {
	if materialOf((a^b)|(a^c)|(a^d)) != 0 {
		// Tiles stop short of an edge, which shades it, and lets one pen paint all of it.
		a, b = asOddTile(a), asOddTile(b)
		c, d = asOddTile(c), asOddTile(d)
	}
	front, back := max(int(a), int(b), int(c), int(d)), min(int(a), int(b), int(c), int(d))
	if all[front].colour == all[back].colour {
		return all[a].whole
	}
	inFront := func(s shade, quadrant canvas.Quadrants) canvas.Quadrants {
		if 2*int(s) < front+back {
			return 0
		}
		return quadrant
	}
	quadrants := inFront(a, 1) | inFront(b, 2) | inFront(c, 4) | inFront(d, 8)
	return canvas.Cell{Rune: quadrants.Block(), Style: canvas.Style{Fg: all[front].colour, Bg: all[back].colour}}
}

func asOddTile(s shade) shade {
	if isTiled(s) {
		return s | oddTile
	}
	return s
}

// letters fills a region with a line drawing: strokes along the edges, and a texture between them.
func (all *swatches) letters(r canvas.Region, image *raster.Image) {
	for y := range r.H {
		row := r.Row(y)
		upper := image.Tags[cellRows*y*image.W:][:image.W]
		lower := image.Tags[(cellRows*y+1)*image.W:][:image.W]
		below := image.Tags[min(cellRows*(y+1), image.H-1)*image.W:][:image.W]
		for x := range row {
			left := 2 * x
			right := 2*x + 1
			next := min(2*x+2, image.W-1)
			if front := max(upper[left], upper[right], lower[left], lower[right]); isBody(front) {
				row[x] = all[front].whole
				continue
			}
			row[x] = all[upper[left]].whole
			upright := isEdge(upper[left]) || isEdge(upper[right])
			level := isEdge(lower[left]) && isEdge(lower[right])
			if glyph := edgeStroke(upper[left], upper[next], below[left], below[next], upright, level); glyph != 0 {
				row[x] = canvas.Cell{Rune: glyph}
			}
		}
	}
}

func isEdge(s shade) bool { return s%tones == edgeTone }

// edgeStroke is the glyph for an edge that passes between the corners of a cell, or 0.
func edgeStroke(topLeft, topRight, bottomLeft, bottomRight shade, upright, level bool) rune {
	if isBody(max(topRight, bottomLeft, bottomRight)) {
		return 0
	}
	differ := func(a, b shade) bool { return materialOf(a) != materialOf(b) }
	top, bottom := differ(topLeft, topRight), differ(bottomLeft, bottomRight)
	left, right := differ(topLeft, bottomLeft), differ(topRight, bottomRight)
	switch {
	case top && bottom || upright && !level:
		return '|'
	case left && right || level:
		return '_'
	case top && left:
		return '/'
	case top && right:
		return '\\'
	case left:
		return '_'
	}
	return 0
}
