package picture

import (
	"image/color"

	"github.com/charmbracelet/x/ansi"
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/sim"
	"camtui/view/canvas"
)

// glass is the viewfinder's marks, drawn over its picture.
type glass struct {
	sketch
	pose *camera.State
	pens pens
}

func overlay(r canvas.Region, s *Subject, p Palette, opaque bool) {
	p.Light = p.Light && !opaque // a picture in blocks hides the terminal's background
	g := glass{sketch{r}, s.Viewer.Pose(), p.pens()}
	root := s.Runtime.Player().Target.Root
	framing := s.framing()
	if framing != nil {
		p.Light = true
		onLight := p.pens()
		g.zone(framing.Soft, "soft", '┄', '┆', ink{g.pens.accent, onLight.accent})
		g.zone(framing.Dead, "dead", '─', '│', ink{g.pens.good, onLight.good})
		g.badge(g.onScreen(framing.Ideal), glyphIdeal, g.pens.good)
		if g.pose.InFrame(framing.Aim) {
			g.badge(g.project(framing.Aim), glyphAim, g.pens.camera)
		}
	}
	switch geometry := (sim.Geometry{Level: s.level()}); {
	case geometry.Holds(g.pose):
		g.notice(g.W/2, g.H/2, "camera inside geometry", "inside")
	case s.firstPerson():
	case s.level().OffMap(g.pose.Location[0], g.pose.Location[1]) && g.pose.Hidden(root, geometry):
		g.notice(g.W/2, g.H/2, "camera behind the outer wall", "walled out")
	case !g.pose.InFrame(root):
		g.outOfFrame(root)
	case g.pose.Hidden(root, geometry):
		x, y := g.project(root).cell()
		g.notice(x, g.beside(y), "hidden", "")
		g.badge(g.project(root), glyphPlayer, g.pens.bad)
	case framing != nil:
		g.badge(g.project(root), glyphPlayer, g.pens.player)
	}
}

// onScreen is the spot for a screen position. The far edges belong to the last column and row.
func (g *glass) onScreen(screen mgl64.Vec2) spot {
	const inside = 1 - 1e-9
	return spot{screen[0] * float64(g.W) * inside, (1 - screen[1]) * float64(g.H) * inside}
}

func (g *glass) project(point mgl64.Vec3) spot {
	screen, _ := g.pose.Project(point)
	return g.onScreen(screen)
}

// badge is a mark on a plate of its own colour, which reads over any picture.
func (g *glass) badge(at spot, glyph rune, style canvas.Style) {
	x, y := at.cell()
	g.Set(x, y, glyph, plate(style))
}

func plate(style canvas.Style) canvas.Style {
	style.Attr |= canvas.Bold | canvas.Reverse
	return style
}

// beside is the row under a row, or over the last one.
func (g *glass) beside(y int) int {
	if y == g.H-1 {
		return y - 1
	}
	return y + 1
}

// notice writes a warning as near to centred on a cell as fits, in its short form if need be.
func (g *glass) notice(x, y int, text, short string) {
	if len(text)+2 > g.W {
		text = short
	}
	if text == "" {
		return
	}
	style := plate(g.pens.bad)
	x = clamp(x-len(text)/2-1, 0, g.W-len(text)-2)
	g.Set(x, y, ' ', style)
	g.Set(g.Text(x+1, y, text, style), y, ' ', style)
}

func (g *glass) outOfFrame(root mgl64.Vec3) {
	at := g.project(root)
	_, depth := g.pose.Project(root)
	if x, y := at.cell(); g.holds(x, y) && depth > 0 {
		g.notice(x, g.beside(y), "clipped", "")
		g.badge(at, glyphPlayer, g.pens.bad)
		return
	} else if g.holds(x, y) {
		at.y = float64(2 * g.H) // straight behind
	}
	way := g.toward(at)
	x, y := way.x-way.dx, way.y-way.dy
	if way.dy != 0 {
		g.notice(x, y-way.dy, "out of frame", "")
	} else {
		g.notice(x, g.beside(y), "out of frame", "")
	}
	g.Set(way.x, way.y, way.arrow, plate(g.pens.bad))
	g.Set(x, y, glyphPlayer, plate(g.pens.bad))
}

// ink is a pen for where the picture is dark, and one for where it is light.
type ink struct{ onDark, onLight canvas.Style }

// etch draws a glyph over the picture, in whichever pen stands out there.
func (g *glass) etch(x, y int, glyph rune, ink ink) {
	style, cell := ink.onDark, g.At(x, y)
	if cell.Rune == '█' {
		cell.Style.Bg = cell.Style.Fg
	}
	if index, set := cell.Style.Bg.Index(); set && color.GrayModel.Convert(ansi.IndexedColor(index)).(color.Gray).Y > 125 {
		style = ink.onLight
	}
	g.Set(x, y, glyph, on(bold(style), cell.Style.Bg))
}

func (g *glass) zone(zone camera.Zone, name string, level, upright rune, ink ink) {
	if zone == (camera.Zone{}) {
		return
	}
	left, top := g.onScreen(mgl64.Vec2{zone.Left, 1 - zone.Top}).cell()
	right, bottom := g.onScreen(mgl64.Vec2{1 - zone.Right, zone.Bottom}).cell()
	for x := left; x <= right; x++ {
		g.etch(x, top, level, ink)
		g.etch(x, bottom, level, ink)
	}
	for y := top; y <= bottom; y++ {
		g.etch(left, y, upright, ink)
		g.etch(right, y, upright, ink)
	}
	if left == right || top == bottom {
		return
	}
	g.etch(left, top, '┌', ink)
	g.etch(right, top, '┐', ink)
	g.etch(left, bottom, '└', ink)
	g.etch(right, bottom, '┘', ink)
	if right-left > len(name)+1 {
		for i, char := range name {
			g.etch(left+1+i, top, char, ink)
		}
	}
}
