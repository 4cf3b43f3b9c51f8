package picture

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/view/canvas"
)

// This file is the map of a side-on game: the plane of the player, seen from the south.

// surveyPlane fills in the plan with what the plane cuts.
func (f *floorPlan) surveyPlane() {
	for y := range f.h {
		for x := range f.w {
			*f.at(x, y) = f.cut(mgl64.Vec3{f.east(x), f.plane, f.north(y)})
		}
	}
}

// cut is the patch for the cell round a point. A solid that fills only a part of it is a low wall.
func (f *floorPlan) cut(middle mgl64.Vec3) patch {
	const inset = 0.49 // a surface on a lattice line belongs to the cell inside it
	up, east := mgl64.Vec3{0, 0, 1}, mgl64.Vec3{1, 0, 0}
	top, bottom := middle.Add(up.Mul(inset*f.depth)), middle.Sub(up.Mul(inset*f.depth))
	west := middle.Sub(east.Mul(inset * f.width))
	switch {
	case f.level.Inside(top, 0) && f.level.Inside(bottom, 0):
		return highWall
	case f.level.Blocked(top, up.Mul(-1), 2*inset*f.depth):
		return lowWall
	case f.level.HasMesh() && f.level.Blocked(west, east, 2*inset*f.width):
		return thinWall
	}
	return noFloor
}

// drawPicture lights the part of the plane that is in the camera's picture.
func (c *chart) drawPicture() {
	pose := c.Viewer.Pose()
	if !pose.Valid() {
		return
	}
	basis := pose.Rotation.Basis()
	flat, spread := halfWidth(pose)
	for y := range c.H {
		for x := range c.W {
			local := basis.ToLocal(mgl64.Vec3{c.east(x), c.plane, c.north(y)}.Sub(pose.Location))
			half := flat + spread*local[1]
			inFrame := local[1] > pose.Near && max(local[0], -local[0], local[2]*pose.Aspect, -local[2]*pose.Aspect) < half
			if inFrame && c.at(x, y).isOpen() {
				c.light(x, y)
			}
		}
	}
}

func (c *chart) light(x, y int) {
	cell := canvas.Cell{Rune: ' ', Style: on(c.pens.cone, c.pens.seenAir)}
	column, row := c.column+x, c.row-y
	onLattice := column&3 == 0 && row&1 == 0
	if c.pens.seenAir == 0 { // dots alone must show it
		onLattice = column&1 == 0
	}
	if onLattice {
		cell.Rune = glyphFloor
	}
	c.Row(y)[x] = cell
}

// drawUprightRegion draws the outline of a region as it is seen from the south.
func (c *chart) drawUprightRegion(guide camera.Guide, style canvas.Style) {
	const inset = 0.01
	low, high := guide.Points[0], guide.Points[0]
	for _, point := range guide.Points {
		low[0], high[0] = min(low[0], point[0]), max(high[0], point[0])
	}
	left, top := c.spot(low[0], low[2]+guide.Height-inset).cell()
	right, bottom := c.spot(high[0]-inset, low[2]).cell()
	c.rectangle(left, top, right, bottom, unbroken, func(x, y int, glyph rune) { c.put(x, y, glyph, style) })
}
