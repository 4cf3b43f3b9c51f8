package picture

import (
	"github.com/charmbracelet/colorprofile"

	"camtui/view/canvas"
)

// Palette describes the terminal: its background, and what it can show.
type Palette struct {
	Light   bool
	Profile colorprofile.Profile
	ASCII   bool
}

// rich reports whether there are colours enough for quiet backgrounds.
func (p Palette) rich() bool { return p.Profile >= colorprofile.ANSI256 }

// pen picks a colour for a dark background, a light one, or a terminal of 16 colours.
func (p Palette) pen(dark, light, basic uint8) canvas.Style {
	switch {
	case !p.rich():
		return canvas.Style{Fg: canvas.Indexed(basic)}
	case p.Light:
		return canvas.Style{Fg: canvas.Indexed(light)}
	}
	return canvas.Style{Fg: canvas.Indexed(dark)}
}

// wash picks a background, where there are colours enough for one.
func (p Palette) wash(dark, light uint8) canvas.Color {
	if !p.rich() {
		return 0
	}
	return p.pen(dark, light, 0).Fg
}

// The 16 basic colours.
const (
	black = iota
	red
	green
	yellow
	blue
	magenta
	cyan
	white
	grey
	brightRed
	brightGreen
	brightYellow
	brightBlue
	_
	brightCyan
	brightWhite
)

// pens is the styles of the map, the side view and the marks on the viewfinder.
type pens struct {
	player, camera, cameraA, other  canvas.Style
	playerTrail, cone, route, guide canvas.Style
	accent, good, bad, dim          canvas.Style
	floor, wall, box, water         canvas.Style

	seen, seenAir canvas.Color // what the camera sees on the map and from the side, if there are colours enough
	patches       [patchCount]patchCells
}

// patchCells is a patch of the map on the lattice of dots, and off it.
type patchCells struct{ plain, dotted canvas.Cell }

func (p Palette) pens() pens {
	all := pens{
		player:      p.pen(228, 94, brightYellow).Bold(),
		camera:      p.pen(214, 166, yellow),
		cameraA:     p.pen(177, 127, magenta),
		other:       p.pen(80, 30, cyan),
		playerTrail: p.pen(143, 143, grey),
		cone:        p.pen(214, 172, yellow),
		route:       p.pen(110, 67, blue),
		guide:       p.pen(168, 162, magenta),
		accent:      p.pen(75, 26, brightBlue),
		good:        p.pen(114, 28, green),
		bad:         p.pen(203, 160, red),
		dim:         p.pen(244, 244, grey),
		floor:       p.pen(240, 249, grey),
		wall:        p.pen(246, 243, grey),
		box:         p.pen(137, 94, grey),
		water:       p.pen(32, 32, cyan),
		seen:        p.wash(239, 230),
		seenAir:     p.wash(236, 230),
	}
	if p.Light && !p.rich() { // yellow cannot be read on white
		all.player.Fg = 0
		all.camera.Fg = canvas.Indexed(blue)
		all.cone.Fg = canvas.Indexed(blue)
	}
	all.patches = p.patches()
	return all
}

// patches draws the level in backgrounds, with glyphs that hardly stand out from them. The glyphs
// are for terminals with few colours, and for the screen as text.
func (p Palette) patches() [patchCount]patchCells {
	filled := func(glyph rune, style canvas.Style, background canvas.Color) patchCells {
		cell := canvas.Cell{Rune: glyph, Style: on(style, background)}
		return patchCells{cell, cell}
	}
	dotted := func(glyph rune, background canvas.Color) patchCells {
		cells := filled(glyph, p.pen(241, 247, grey), background)
		cells.plain = canvas.Cell{Rune: ' ', Style: canvas.Style{Bg: background}}
		return cells
	}
	return [patchCount]patchCells{
		noFloor:          dotted(' ', 0),
		farBelow:         dotted(' ', p.wash(233, 231)),
		below:            dotted(glyphLower, p.wash(234, 255)),
		ownFloor:         dotted(glyphFloor, p.wash(236, 253)),
		above:            dotted(glyphHigher, p.wash(237, 251)),
		farAbove:         dotted(glyphHigher, p.wash(234, 255)),
		lowestGround:     dotted(glyphFloor, 0),
		lowestGround + 1: dotted(glyphHigher, p.wash(234, 255)),
		lowestGround + 2: dotted(glyphHigher, p.wash(235, 254)),
		lowestGround + 3: dotted(glyphHigher, p.wash(236, 253)),
		highestGround:    dotted(glyphHigher, p.wash(237, 252)),
		water:            filled(glyphWater, p.pen(25, 110, cyan), 0),
		thinWall:         filled(glyphThinWall, p.pen(239, 250, grey), p.wash(238, 251)),
		lowWall:          filled(glyphLowWall, p.pen(244, 245, grey), p.wash(240, 251)),
		boxSide:          filled(glyphBox, p.pen(101, 144, grey), p.wash(95, 180)),
		highWall:         filled(glyphWall, p.pen(243, 246, grey), p.wash(242, 247)),
	}
}

// plate puts a mark on a plate of its own colour, which reads over anything.
func plate(style canvas.Style) canvas.Style {
	style.Attr |= canvas.Bold | canvas.Reverse
	return style
}

func on(style canvas.Style, background canvas.Color) canvas.Style {
	style.Bg = background
	return style
}
