package picture

import "camtui/view/picture/raster"

// Renderer draws the pictures. It keeps buffers, and work that the next frame will likely need
// again, but what it draws depends on the arguments alone. The zero Renderer is ready for use, by
// one goroutine at a time.
type Renderer struct {
	image       raster.Image
	plan        floorPlan
	firstPerson firstPersonRigs
	last        *styles
}

// styles is the look of everything on one kind of terminal.
type styles struct {
	Palette
	pens            pens
	onDark, onLight pens // whatever the terminal's background
	swatches        swatches
}

func (d *Renderer) styles(p Palette) *styles {
	if d.last != nil && d.last.Palette == p {
		return d.last
	}
	dark, light := p, p
	dark.Light, light.Light = false, true
	d.last = &styles{Palette: p, pens: p.pens(), onDark: dark.pens(), onLight: light.pens()}
	d.last.swatches.fill(p, &d.last.pens)
	return d.last
}
