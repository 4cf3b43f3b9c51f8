package film

import (
	"image/color"
	"math"

	"github.com/charmbracelet/x/ansi"

	"camtui/view/canvas"
)

const (
	baseColors = 16
	defaultBg  = 0
	defaultFg  = 7
	// A GIF has no 257th entry to spare for transparency, so it takes the cube's
	// white, and bright white stands in for that.
	transparent = 231
)

// palette returns the 256 colours of a terminal with a dark theme.
func palette() color.Palette {
	base := [baseColors]uint32{
		0x13151a, 0xe5646f, 0x8cc570, 0xe3b862, 0x5c9ff0, 0xbd7fe0, 0x52bcc7, 0xd3d7df,
		0x646b7a, 0xff8791, 0xaee28f, 0xffd787, 0x86bcff, 0xd9a3f7, 0x80dde5, 0xffffff,
	}
	colors := make(color.Palette, 256)
	for i := range colors {
		colors[i] = color.RGBAModel.Convert(ansi.IndexedColor(i))
	}
	for i, rgb := range base {
		colors[i] = color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
	}
	return colors
}

// ramp is the palette entry for each level of ink, from background to foreground.
type ramp [fullInk + 1]uint8

func newRamp(colors color.Palette, style canvas.Style) ramp {
	fg, bg := colors[entry(style.Fg, defaultFg)], colors[entry(style.Bg, defaultBg)]
	if style.Attr&canvas.Faint != 0 {
		fg = mix(bg, fg, 3, 5)
	}
	if style.Attr&canvas.Reverse != 0 {
		fg, bg = bg, fg
	}
	var r ramp
	for ink := range r {
		r[ink] = nearest(colors, mix(bg, fg, ink, fullInk))
	}
	return r
}

func entry(c canvas.Color, fallback uint8) uint8 {
	if n, ok := c.Index(); ok {
		return n
	}
	return fallback
}

// mix returns the colour that is part/whole of the way from a to b.
func mix(a, b color.Color, part, whole int) color.Color {
	ar, ag, ab := channels(a)
	br, bg, bb := channels(b)
	between := func(from, to int) uint8 { return uint8(from + (to-from)*part/whole) }
	return color.RGBA{between(ar, br), between(ag, bg), between(ab, bb), 0xff}
}

// nearest weighs brightness above hue, which keeps the edges of letters smooth.
// Of equal entries it gives the first, and so never the transparent one.
func nearest(colors color.Palette, want color.Color) uint8 {
	wr, wg, wb := channels(want)
	best, least := 0, math.MaxInt
	for i, c := range colors {
		r, g, b := channels(c)
		r -= wr
		g -= wg
		b -= wb
		brightness := (3*r + 6*g + b) / 10
		if distance := r*r + g*g + b*b + 6*brightness*brightness; distance < least {
			best, least = i, distance
		}
	}
	return uint8(best)
}

func channels(c color.Color) (r, g, b int) {
	r16, g16, b16, _ := c.RGBA()
	return int(r16 >> 8), int(g16 >> 8), int(b16 >> 8)
}
