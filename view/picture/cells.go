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
			first := upper[2*x]
			pixels := [4]shade{first, upper[2*x+1], lower[2*x], lower[2*x+1]}
			if pixels == [4]shade{first, first, first, first} {
				row[x] = all[first].whole
			} else {
				row[x] = all.block(pixels)
			}
		}
	}
}

// block draws four pixels in two colours.
func (all *swatches) block(pixels [4]shade) canvas.Cell {
	front, back := max(pixels[0], pixels[1], pixels[2], pixels[3]), min(pixels[0], pixels[1], pixels[2], pixels[3])
	if materialOf(front) != materialOf(back) {
		// Tiles stop short of an edge, which shades it, and lets one pen paint all of it.
		for i, s := range pixels {
			if isTiled(s) {
				pixels[i] |= oddTile
			}
		}
		front, back = max(pixels[0], pixels[1], pixels[2], pixels[3]), min(pixels[0], pixels[1], pixels[2], pixels[3])
	}
	if all[front].colour == all[back].colour {
		return all[pixels[0]].whole
	}
	var quadrants canvas.Quadrants
	for i, s := range pixels {
		if front-s <= s-back {
			quadrants |= 1 << i
		}
	}
	return canvas.Cell{Rune: quadrants.Block(), Style: canvas.Style{Fg: all[front].colour, Bg: all[back].colour}}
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
			if glyph := edgeStroke(upper[left], upper[next], below[left], below[next], isEdge(upper[left]) || isEdge(upper[right]), isEdge(lower[left]) && isEdge(lower[right])); glyph != 0 {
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
