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
	floorShade         = skyShade + 1
	slopeShade         = floorShade + tileTones
	waterShade         = slopeShade + 3*tileTones
	wallShade          = waterShade + 1
	boxShade           = wallShade + faceTones
	clippedShade       = boxShade + faceTones
	otherShade         = clippedShade + 1
	lockedShade        = otherShade + bodyTones
	playerShade        = lockedShade + bodyTones
	shadeCount         = playerShade + bodyTones

	tileTones = 2
	faceTones = 4
)

// The tones of a figure.
const (
	limbTone shade = iota
	torsoTone
	hairTone
	faceTone
	bodyTones
)

// swatch is a shade in 256 colours, in 16, and as text.
type swatch struct {
	rich, basic uint8
	glyph       byte
}

func swatches() [shadeCount]swatch {
	return [...]swatch{
		{24, blue, ' '},                            // sky
		{237, green, '.'}, {239, brightGreen, ' '}, // level ground
		{23, black, ';'}, {29, grey, ':'}, {65, green, ','}, {71, brightGreen, '.'}, {107, brightGreen, '`'}, {108, green, '\''}, // slopes
		{31, cyan, '~'},                                                                // water
		{60, black, ':'}, {103, grey, '='}, {146, white, '#'}, {189, brightWhite, 'H'}, // walls
		{95, red, 'x'}, {131, red, 'X'}, {173, brightRed, '%'}, {216, brightRed, '*'}, // boxes
		{52, red, '/'},                                                                   // cut by the near plane
		{30, cyan, '&'}, {80, brightCyan, '&'}, {16, blue, '8'}, {223, brightWhite, 'O'}, // figures
		{124, red, '&'}, {203, brightRed, '&'}, {16, magenta, '8'}, {223, brightWhite, 'O'},
		{178, red, '@'}, {228, brightYellow, '@'}, {130, black, '8'}, {223, brightWhite, 'O'},
	}
}

// Distances, in centimetres.
const (
	tileSide     = 400
	hazeDistance = 1000 // further tiles would be smaller than a pixel, and only flicker
)

// shadeOf lights a surface, lays tiles on the ground, and dims what is far away.
func shadeOf(surface world.Surface, at, normal vec, distance float64) shade {
	hazy := distance > hazeDistance
	switch {
	case surface == world.Block:
		return boxShade + faceLight(normal, hazy)
	case surface == world.Wall || normal.z <= 0.5:
		return wallShade + faceLight(normal, hazy || surface == world.Ground)
	case surface == world.Water:
		return waterShade
	}
	tone := floorShade
	if normal.z < 0.999999 { // slopes are lit from the south-west
		tone = slopeShade + tileTones*shade(clamp(floor(1.5-3*normal.x-2*normal.y), 0, 2))
	}
	const offBeat = 0.01 // walls stand on the edges of tiles
	if !hazy {
		tone += shade(floor(at.x*(1.0/tileSide)+offBeat)+floor(at.y*(1.0/tileSide)+offBeat)) & 1
	}
	return tone
}

// faceLight tells faces apart. From dark to light they look down, east or west, north or south, and up.
func faceLight(normal vec, dimmed bool) (tone shade) {
	switch {
	case normal.z < -0.5:
		return 0
	case normal.z > 0.5:
		tone = 3
	case math.Abs(normal.y) > math.Abs(normal.x):
		tone = 2
	default:
		tone = 1
	}
	if dimmed {
		tone--
	}
	return tone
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
			{skyShade, pens.dim}, {slopeShade, pens.good}, {waterShade, pens.water}, {wallShade, pens.wall}, {boxShade, pens.box}, {clippedShade, pens.bad},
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
		style := canvas.Style{Fg: f.colors[front]}
		if front >= otherShade {
			style.Attr = canvas.Reverse // a figure in letters would be lost among the others
		}
		return canvas.Cell{Rune: rune(f.glyphs[front]), Style: style}
	}
	// Two shades always take the same layers, so an edge between them is painted with one pen.
	style := canvas.Style{Fg: f.colors[front], Bg: f.colors[back]}
	switch {
	case back == floorShade+1 && front == floorShade+1: // and all of a level floor with one pen
		return canvas.Cell{Rune: '█', Style: canvas.Style{Fg: style.Fg, Bg: f.colors[floorShade]}}
	case top == bottom:
		return canvas.Cell{Rune: ' ', Style: canvas.Style{Bg: style.Bg}}
	case top == front:
		return canvas.Cell{Rune: '▀', Style: style}
	}
	return canvas.Cell{Rune: '▄', Style: style}
}
