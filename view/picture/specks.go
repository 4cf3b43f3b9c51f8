package picture

import "camtui/view/picture/raster"

// scanline is a row or a column of an image.
type scanline struct {
	image            *raster.Image
	first, end, step int // as indexes of pixels
	thin             int // the most pixels in a strip that is too thin to read
}

// smoothSpecks calms what is too fine for the picture. Trims, bevels and far steps are about a pixel
// thick, and would show only as dots that flicker.
func smoothSpecks(image *raster.Image) {
	w, size := image.W, image.W*image.H
	for y := range image.H {
		row := scanline{image: image, first: y * w, end: (y + 1) * w, step: 1, thin: clamp(w/30, 2, 4)}
		row.smooth()
	}
	for x := range w {
		column := scanline{image: image, first: x, end: size + x, step: w, thin: clamp(image.H/16, 1, 2)}
		column.smooth()
	}
}

// smooth finds each series of thin strips of the level.
func (l *scanline) smooth() {
	shades, step := l.image.Tags, l.step
	start, strips := l.first, 0
	for from := l.first; from < l.end; {
		s, to := shades[from], from+step
		for to < l.end && shades[to] == s {
			to += step
		}
		isThin := to-from <= l.thin*step
		if isThin && isLevel(s) || s == roughShade {
			strips++
		} else {
			l.merge(start, from, strips)
			start, strips = to, 0
		}
		from = to
	}
	l.merge(start, l.end, strips)
}

// merge makes one rough surface of many strips. One or two may be a post or a kerb, and stay.
func (l *scanline) merge(from, to, strips int) {
	const many = 3
	if strips < many {
		return
	}
	for i := from; i < to; i += l.step {
		l.image.Tags[i] = roughShade
	}
}
