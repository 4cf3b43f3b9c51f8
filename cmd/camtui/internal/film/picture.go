package film

import (
	"image"

	"camtui/view/canvas"
)

// The size of a cell and of the border around all cells, in pixels.
const (
	cellW, cellH = 8, 16
	margin       = cellW
)

// picture is a frame in pixels.
type picture struct {
	image *image.Paletted
	shown *grid
	font  *typeface
	ramps map[canvas.Style]ramp
}

// newPicture returns the picture of a blank screen of w by h cells.
func newPicture(w, h int) (*picture, error) {
	font, err := newTypeface()
	return &picture{
		image: image.NewPaletted(image.Rect(0, 0, w*cellW+2*margin, h*cellH+2*margin), palette()),
		shown: newGrid(w, h),
		font:  font,
		ramps: map[canvas.Style]ramp{},
	}, err
}

// update draws the cells in which g differs, and returns their bounds in pixels.
func (p *picture) update(g *grid) (changed image.Rectangle) {
	for i, cell := range g.cells {
		if cell != p.shown.cells[i] {
			p.shown.cells[i] = cell
			area := image.Rect(0, 0, cellW, cellH).Add(image.Pt(margin+i%g.w*cellW, margin+i/g.w*cellH))
			p.drawCell(area.Min, cell)
			changed = changed.Union(area)
		}
	}
	return changed
}

func (p *picture) drawCell(at image.Point, cell canvas.Cell) {
	colors, ok := p.ramps[cell.Style]
	if !ok {
		colors = newRamp(p.image.Palette, cell.Style)
		p.ramps[cell.Style] = colors
	}
	for y, inks := range p.font.glyph(cell.Rune, cell.Style.Attr) {
		pixels := p.image.Pix[p.image.PixOffset(at.X, at.Y+y):][:cellW]
		for x, ink := range inks {
			pixels[x] = colors[ink]
		}
	}
}
