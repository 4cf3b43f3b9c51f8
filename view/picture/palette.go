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

// pens is the styles of the map and the side view.
type pens struct {
	player, camera, ghost, other    canvas.Style
	playerTrail, cone, route, guide canvas.Style
	accent, good, bad, dim          canvas.Style
	floor, wall, box, water         canvas.Style
	seen, solid                     canvas.Color // behind what the camera sees, and behind walls
}

func (p Palette) pens() pens {
	player := bold(p.pen(228, 130, brightYellow))
	if p.Light && !p.rich() {
		player.Fg = 0
	}
	return pens{
		player: player, camera: p.pen(214, 166, yellow), ghost: p.pen(177, 127, magenta), other: p.pen(80, 30, cyan),
		playerTrail: p.pen(143, 143, grey), cone: p.pen(137, 173, yellow), route: p.pen(67, 67, blue), guide: p.pen(168, 162, magenta),
		accent: p.pen(75, 26, brightBlue), good: p.pen(114, 28, green), bad: p.pen(203, 160, red), dim: p.pen(244, 244, grey),
		floor: p.pen(240, 249, grey), wall: p.pen(246, 243, grey), box: p.pen(137, 94, yellow), water: p.pen(32, 32, blue),
		seen: p.wash(235, 230), solid: p.wash(239, 251),
	}
}

func bold(style canvas.Style) canvas.Style {
	style.Attr |= canvas.Bold
	return style
}

func on(style canvas.Style, background canvas.Color) canvas.Style {
	style.Bg = background
	return style
}
