package picture

import (
	"image/color"

	"github.com/charmbracelet/x/ansi"
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/view/canvas"
	"camtui/view/picture/raster"
)

// overlay is the viewfinder's marks, drawn over its picture.
type overlay struct {
	sketch
	image *raster.Image
	pose  *camera.State
	// pens are for the terminal's background or, over a picture in blocks, for its dark parts.
	pens, onLight *pens
}

func (o *overlay) draw(s *Subject, v verdict) {
	framing := s.framing()
	if framing != nil {
		o.drawZone(framing.Soft, "soft", dashed, ink{o.pens.accent, o.onLight.accent})
		o.drawZone(framing.Dead, "dead", unbroken, ink{o.pens.good, o.onLight.good})
		o.markPoint(o.onScreen(framing.Ideal), glyphIdeal, o.pens.good)
		if o.pose.InFrame(framing.Aim) {
			o.markPoint(o.project(framing.Aim), glyphFramed, o.pens.camera)
		}
	}
	if enemy := s.Runtime.Target(s.Viewer.LockedOn()); enemy != nil {
		o.drawLock(enemy)
	}
	if s.Viewer.InState(camera.AimState) {
		o.drawCrosshair()
	}
	o.warn(s, v)
}

// showsPlayer reports whether a cell of the picture has some of the player's body.
func (o *overlay) showsPlayer(x, y int) bool {
	if !o.holds(x, y) {
		return false
	}
	upper := o.image.Tags[cellRows*y*o.image.W+cellColumns*x:]
	lower := upper[o.image.W:]
	return max(upper[0], upper[1], lower[0], lower[1]) >= playerShade
}

// markPoint draws a mark, unless it would hide a player that is hardly wider.
func (o *overlay) markPoint(at spot, glyph rune, style canvas.Style) {
	x, y := at.cell()
	isWide := o.showsPlayer(x-2, y) || o.showsPlayer(x+2, y)
	if isWide || !o.showsPlayer(x, y) {
		o.put(x, y, glyph, plate(style))
	}
}

// onScreen is the spot for a screen position. The far edges belong to the last column and row.
func (o *overlay) onScreen(screen mgl64.Vec2) spot {
	const inside = 1 - 1e-9
	return spot{screen[0] * float64(o.W) * inside, (1 - screen[1]) * float64(o.H) * inside}
}

func (o *overlay) project(point mgl64.Vec3) spot {
	screen, _ := o.pose.Project(point)
	return o.onScreen(screen)
}

// ink is a pen for where the picture is dark, and one for where it is light.
type ink struct{ onDark, onLight canvas.Style }

// write draws a glyph over the picture, in whichever pen stands out there.
func (o *overlay) write(x, y int, glyph rune, ink ink) {
	const midGrey = 140
	style := ink.onDark
	if index, set := o.At(x, y).Style.Bg.Index(); set {
		if color.GrayModel.Convert(ansi.IndexedColor(index)).(color.Gray).Y > midGrey {
			style = ink.onLight
		}
	}
	o.put(x, y, glyph, style.Bold())
}

func (o *overlay) drawZone(zone camera.Zone, name, sides string, ink ink) {
	if zone == (camera.Zone{}) {
		return
	}
	left, top := o.onScreen(mgl64.Vec2{zone.Left, 1 - zone.Top}).cell()
	right, bottom := o.onScreen(mgl64.Vec2{1 - zone.Right, zone.Bottom}).cell()
	behindPlayer := func(x, y int, glyph rune) {
		if !o.showsPlayer(x, y) {
			o.write(x, y, glyph, ink)
		}
	}
	o.rectangle(left, top, right, bottom, sides, behindPlayer)
	if long := name + " zone"; right-left > len(long) {
		name = long
	}
	if bottom-top > 1 && right-left > len(name) {
		for i, char := range name {
			behindPlayer(left+1+i, top, char)
		}
	}
}

// drawLock puts corners round the locked enemy, seen or not, or an arrow at the edge that it is past.
func (o *overlay) drawLock(enemy *camera.Target) {
	if !o.pose.InFrame(enemy.Root) && !o.pose.InFrame(enemy.Eye) {
		o.pointAt(enemy.Root, glyphOther, o.pens.bad)
		return
	}
	_, depth := o.pose.Project(enemy.Root)
	columns := float64(o.W) / o.pose.BlendedWidthAt(max(depth, o.pose.Near)) // to a centimetre
	across := enemy.Radius*columns + 1
	down := enemy.Height / 2 * columns / cellAspect
	at := o.project(enemy.Root)
	left, top := spot{at.x - across, at.y - down - 0.5}.cell()
	right, bottom := spot{at.x + across, at.y + down + 0.5}.cell()
	corners(max(left, 0), max(top, 0), min(right, o.W-1), min(bottom, o.H-1), func(x, y int, glyph rune) {
		o.write(x, y, glyph, ink{o.pens.bad, o.onLight.bad})
	})
}

// drawCrosshair marks the middle of the picture.
func (o *overlay) drawCrosshair() {
	x, y := o.onScreen(mgl64.Vec2{0.5, 0.5}).cell()
	ink := ink{o.pens.good, o.onLight.good}
	o.write(x-2, y, '─', ink)
	o.write(x+2, y, '─', ink)
	o.put(x, y, glyphCentre, plate(o.pens.good))
}

// pointAt draws an arrow and a glyph at the edge that a point is past, and says where.
func (o *overlay) pointAt(point mgl64.Vec3, glyph rune, style canvas.Style) exit {
	at := o.project(point)
	if o.holds(at.cell()) {
		at.y = float64(2 * o.H) // straight behind
	}
	way := o.toward(at)
	o.put(way.x, way.y, way.arrow, plate(style))
	o.put(way.x-way.dx, way.y-way.dy, glyph, plate(style))
	return way
}
