package picture

import (
	"math"

	"github.com/charmbracelet/colorprofile"

	"camtui/view/canvas"
	"camtui/world"
)

// shade is one of the few looks that a pixel of the viewfinder can have. Where a cell has room for
// only one of its two pixels, the greater shade wins.
type shade uint8

// Each material has a run of shades, from dark to light.
const (
	skyShade     shade = 0
	groundShade        = skyShade + skyBands
	waterShade         = groundShade + groundTones
	wallShade          = waterShade + 2
	boxShade           = wallShade + wallTones
	clippedShade       = boxShade + boxTones
	otherShade         = clippedShade + 1
	lockedShade        = otherShade + bodyTones
	playerShade        = lockedShade + bodyTones
	shadeCount         = playerShade + bodyTones

	skyBands    = 3
	groundTones = 8
	wallTones   = 6
	boxTones    = 4
)

// The tones of a figure.
const (
	limbTone shade = iota
	torsoTone
	faceTone
	visorTone
	bodyTones
)

// swatch is a shade in 256 colours, in 16, and as text.
type swatch struct {
	rich, basic uint8
	glyph       byte
}

func swatches() [shadeCount]swatch {
	return [...]swatch{
		{24, blue, ' '}, {25, blue, ' '}, {31, blue, ' '}, // sky, from overhead to the horizon
		{233, black, ' '}, {234, black, '.'}, {235, black, ' '}, {236, black, '.'}, // ground
		{237, green, ','}, {238, green, ','}, {239, green, ':'}, {240, green, ':'},
		{26, cyan, '~'}, {32, cyan, '~'}, // water
		{241, grey, '-'}, {243, grey, '='}, {245, grey, '='}, {247, white, '+'}, {249, white, '#'}, {251, white, '#'}, // walls
		{94, yellow, 'x'}, {130, yellow, 'x'}, {137, yellow, '%'}, {180, yellow, '%'}, // boxes
		{52, red, '/'}, // cut by the near plane
		{30, cyan, '&'}, {80, brightCyan, '&'}, {195, brightWhite, 'O'}, {16, black, '8'},
		{124, red, '&'}, {203, brightRed, '&'}, {224, brightWhite, 'O'}, {16, black, '8'},
		{178, brightYellow, '@'}, {228, brightYellow, '@'}, {230, brightWhite, 'O'}, {16, black, '8'},
	}
}

// Distances, in centimetres.
const (
	tileSide  = 200
	tileReach = 1400 // further tiles would be smaller than a pixel, and only flicker
	nearHaze  = 600
	farHaze   = 1500
)

// skyAt is the shade of the sky in a direction that rises by the sine of some angle.
func skyAt(rise float64) shade {
	switch {
	case rise < 0.14:
		return skyShade + 2
	case rise < 0.36:
		return skyShade + 1
	}
	return skyShade
}

// shadeOf lights a surface from the south-west and above, and dims it with distance.
func shadeOf(surface world.Surface, at, normal vec, distance float64) shade {
	var tile, haze shade
	if distance < tileReach {
		const offBeat = 0.01 // walls stand on the edges of tiles
		tile = shade(int(math.Floor(at.x/tileSide+offBeat))+int(math.Floor(at.y/tileSide+offBeat))) & 1
	}
	if distance > farHaze {
		haze = 2
	} else if distance > nearHaze {
		haze = 1
	}
	facing := normal.z > 0.5
	switch {
	case surface == world.Water && facing:
		return waterShade + tile
	case surface == world.Block:
		return boxShade + shade(clamp(faceLight(normal)-int(haze/2), 0, boxTones-1))
	case facing && surface != world.Wall:
		tilt := clamp(floor(0.5-6*normal.x-4*normal.y), -2, 3)
		if distance >= tileReach {
			return groundShade + shade(3+tilt)
		}
		return groundShade + shade(2+tilt) + 2*tile
	}
	return wallShade + shade(faceLight(normal)) + 2 - haze
}

// faceLight tells faces apart: 0 looks down, 1 east or west, 2 north or south, and 3 up.
func faceLight(normal vec) int {
	switch {
	case normal.z > 0.5:
		return 3
	case normal.z < -0.5:
		return 0
	case math.Abs(normal.y) > math.Abs(normal.x):
		return 2
	}
	return 1
}

// film turns pairs of pixels into cells.
type film struct {
	blocks bool // pixels are half blocks, not text
	colors [shadeCount]canvas.Color
	glyphs [shadeCount]byte
}

func newFilm(p Palette) film {
	f := film{blocks: !p.ASCII && p.Profile >= colorprofile.ANSI}
	for i, s := range swatches() {
		f.colors[i], f.glyphs[i] = p.pen(s.rich, s.rich, s.basic).Fg, s.glyph
	}
	if !f.blocks {
		pens := p.pens()
		for _, run := range [...]struct {
			from  shade
			style canvas.Style
		}{
			{skyShade, pens.floor}, {waterShade, pens.water}, {wallShade, pens.dim}, {boxShade, pens.box}, {clippedShade, pens.bad},
			{otherShade, pens.other}, {lockedShade, pens.bad}, {playerShade, pens.player},
		} {
			for i := run.from; i < shadeCount; i++ {
				f.colors[i] = run.style.Fg
			}
		}
	}
	return f
}

func (f *film) cell(top, bottom shade) canvas.Cell {
	front, back := max(top, bottom), min(top, bottom)
	if !f.blocks {
		return canvas.Cell{Rune: rune(f.glyphs[front]), Style: canvas.Style{Fg: f.colors[front]}}
	}
	// Two shades always take the same layers, so an edge between them is painted with one pen.
	style := canvas.Style{Fg: f.colors[front], Bg: f.colors[back]}
	switch {
	case top == bottom:
		return canvas.Cell{Rune: ' ', Style: canvas.Style{Bg: style.Bg}}
	case top == front:
		return canvas.Cell{Rune: '▀', Style: style}
	}
	return canvas.Cell{Rune: '▄', Style: style}
}
