package picture

import (
	"github.com/charmbracelet/colorprofile"

	"camtui/view/canvas"
)

// swatch is how a shade looks on some terminal.
type swatch struct {
	colour canvas.Color // in a cell that it shares with another shade
	whole  canvas.Cell  // in a cell of its own
}

// swatches has one for every shade.
type swatches [256]swatch

// look is a material's tones on each kind of terminal.
type look struct {
	rich  [tones]uint8
	basic uint8  // of 16 colours; dark tiles are dotted
	text  string // for the two near tiles, and for what is further
}

// levelLooks is a grey blockout under a blue sky, so that colour is left to the bodies. Greys are
// also the only colours of a terminal's 256 with steps fine enough for tiles and distance.
func levelLooks() map[shade]look {
	even := func(colour uint8) [tones]uint8 { return [tones]uint8{colour} }
	// With distance all walls near one grey, so that the background does not compete with the bodies.
	// Odd tiles are alike near and far, which saves an edge.
	wall := func(near, odd, furthest uint8) [tones]uint8 {
		return [tones]uint8{near, odd, odd - 1, odd, furthest, furthest, near - 8}
	}
	ground := func(grey uint8) [tones]uint8 {
		return [tones]uint8{grey, grey - 2, grey - 1, grey - 2, grey - 2, grey - 2, grey - 5}
	}
	return map[shade]look{
		skyShade:           {even(67), blue, "   "},
		waterShade:         {[tones]uint8{32, 31, 31, 31, 31, 31, 31}, cyan, "~~~"},
		floorShade:         {ground(239), black, " . "},
		shadedSlopeShade:   {ground(237), green, ",;,"},
		slopeShade:         {ground(242), green, " ,,"},
		litSlopeShade:      {ground(244), brightGreen, " ` "},
		wallTopShade:       {ground(242), black, "   "},
		roughShade:         {[tones]uint8{243, 243, 243, 243, 243, 243}, grey, ":::"},
		ceilingShade:       {ground(241), black, " ' "},
		eastWallShade:      {wall(247, 245, 243), grey, ":;."},
		northEastWallShade: {wall(249, 246, 243), grey, ":;."},
		northWestWallShade: {wall(250, 247, 244), white, "#=:"},
		northWallShade:     {wall(251, 249, 244), white, "#=:"},
		shadowShade:        {even(233), grey, "___"},
		clippedShade:       {even(52), red, "///"},
	}
}

// bodyLook is the tones of a body: legs, back, side, front, hair and face.
type bodyLook struct {
	rich, basic [faceTone + 1]uint8
	text        string
}

func bodyLooks() map[shade]bodyLook {
	return map[shade]bodyLook{
		otherShade: {
			[...]uint8{30, 37, 44, 123, 23, 224},
			[...]uint8{cyan, cyan, brightCyan, brightCyan, magenta, brightWhite}, "&&&&8O",
		},
		lockedShade: {
			[...]uint8{124, 160, 203, 210, 88, 224},
			[...]uint8{red, red, brightRed, brightRed, magenta, brightWhite}, "&&&&8O",
		},
		playerShade: {
			[...]uint8{172, 214, 220, 228, 130, 224},
			[...]uint8{yellow, yellow, brightYellow, brightYellow, red, brightWhite}, "@@@@8O",
		},
	}
}

// inBlocks reports whether the viewfinder is drawn in coloured blocks, and not in letters.
func (p Palette) inBlocks() bool { return !p.ASCII && p.Profile >= colorprofile.ANSI }

func (all *swatches) fill(p Palette, pens *pens) {
	for material, look := range levelLooks() {
		for tone := range shade(tones) {
			all[material+tone] = look.swatch(p, tone, pens.ofMaterial(material))
		}
	}
	for material, look := range bodyLooks() {
		for tone := range faceTone + 1 {
			switch {
			case !p.inBlocks(): // in plain letters a body would be lost among the others
				all[material+tone].whole = canvas.Cell{Rune: rune(look.text[tone]), Style: plate(pens.ofMaterial(material))}
			case p.rich():
				all[material+tone] = solid(look.rich[tone])
			default:
				all[material+tone] = solid(look.basic[tone])
			}
		}
	}
}

func (l look) swatch(p Palette, tone shade, pen canvas.Style) swatch {
	switch {
	case !p.inBlocks():
		return swatch{whole: canvas.Cell{Rune: rune(l.text[min(tone, farTone)]), Style: pen}}
	case p.rich():
		return solid(l.rich[tone])
	case tone == edgeTone && l.basic == grey:
		return solid(black)
	case tone == edgeTone:
		return solid(grey)
	}
	s := solid(l.basic)
	hasTiles := l.rich[nearTone] != l.rich[nearTone+oddTile]
	if hasTiles && tone == nearTone+oddTile {
		s.whole.Rune, s.whole.Style.Fg = '░', canvas.Indexed(grey)
		if l.basic == grey {
			s.whole.Style.Fg = canvas.Indexed(black)
		}
	}
	return s
}

func solid(index uint8) swatch {
	colour := canvas.Indexed(index)
	return swatch{colour, canvas.Cell{Rune: ' ', Style: canvas.Style{Bg: colour}}}
}

// ofMaterial is the pen of a material that is drawn in letters.
func (p *pens) ofMaterial(material shade) canvas.Style {
	switch {
	case material == playerShade:
		return p.player
	case material == lockedShade, material == clippedShade:
		return p.bad
	case material == otherShade:
		return p.other
	case material == waterShade:
		return p.water
	case material >= shadedSlopeShade && material <= litSlopeShade:
		return p.good
	}
	return p.dim
}
