package picture

import (
	"math"

	"camtui/camera"
	"camtui/model/scene"
	"camtui/model/sim"
	"camtui/view/canvas"
	"camtui/world/nav"
)

// drawVolumes draws those that the player is in, and those that claim the rig being edited.
func (c *chart) drawVolumes() {
	for i := range c.Runtime.Scene.Volumes {
		volume, entered := &c.Runtime.Scene.Volumes[i], c.Runtime.Inside[i]
		edited := volume.Rig != "" && volume.Rig == c.Editing
		if (entered || edited || c.details) && !c.Runtime.Vanished(volume.Name) {
			c.drawVolume(volume, entered)
		}
	}
}

func (c *chart) drawVolume(volume *scene.Volume, entered bool) {
	const inset = 0.01 // an edge on a lattice line belongs to the cell inside
	low, high := onMap(volume.Box.Min, c.sideOn), onMap(volume.Box.Max, c.sideOn)
	left, top := c.spot(low[0], high[1]-inset).cell()
	right, bottom := c.spot(high[0]-inset, low[1]).cell()
	if right < 0 || left >= c.W || bottom < 0 || top >= c.H {
		return
	}
	style := c.pens.dim
	before := ' '
	after := ' '
	if entered {
		style = c.pens.good
		before = '['
		after = ']'
	}
	c.rectangle(left, top, right, bottom, dashed, func(x, y int, glyph rune) { c.pave(x, y, glyph, style) })
	if right-left >= 4 {
		x, y := max(left+1, 0), max(top, 0)
		c.Set(x, y, before, style)
		c.Set(c.Text(x+1, y, volume.Name, style), y, after, style)
	}
}

// drawRoute marks where the player was sent, and with the details joins the points of its patrol.
func (c *chart) drawRoute() {
	if errand := c.Runtime.Errand; len(errand) > 0 {
		goal := errand[len(errand)-1]
		c.pin(c.place(goal), glyphGoal, c.pens.accent.Bold())
	}
	if !c.Runtime.Patrolling || !c.details {
		return
	}
	route := c.Runtime.Scene.Entities[0].Route
	for i, to := range route {
		from := route[(i+len(route)-1)%len(route)]
		c.trace(c.place(from), c.place(to), func(x, y int) { c.pave(x, y, glyphRoute, c.pens.route) })
	}
}

// place is where a place falls. One with no height is level with the player.
func (c *chart) place(p nav.Place) spot {
	if p.HasZ {
		return c.above(p.Vec3(p.Z))
	}
	return c.above(p.Vec3(c.Runtime.Player().Position[2]))
}

// drawGuides draws the rails and regions of the shot, of the final stack, and boldly of the rig being edited.
func (c *chart) drawGuides() {
	for _, rig := range [...]string{camera.FinalName, c.Viewer.Shot().Name} {
		if rig != c.Editing {
			c.drawGuidesOf(rig, c.pens.guide)
		}
	}
	c.drawGuidesOf(c.Editing, c.pens.guide.Bold())
}

func (c *chart) drawGuidesOf(rig string, style canvas.Style) {
	for _, guide := range c.Viewer.Guides(rig) {
		if guide.Region && c.sideOn {
			c.drawUprightRegion(guide, style)
			continue
		}
		glyph, previous := glyphRail, 0
		if guide.Region {
			glyph, previous = glyphRegion, len(guide.Points)-1
		}
		for i, point := range guide.Points {
			c.line(c.above(guide.Points[previous]), c.above(point), glyph, style)
			previous = i
		}
	}
}

// drawOthers draws the other characters. Those on another storey are dim.
func (c *chart) drawOthers() {
	const crowd = 12 // the arrows of more would bury them
	actors, locked := c.Runtime.Actors, c.Viewer.LockedOn()
	for i := 1; i < len(actors); i++ {
		actor := &actors[i]
		at := c.above(actor.Position)
		x, y := at.cell()
		elsewhere := !c.sideOn && c.floorPlan.level.HasMesh() && math.Abs(actor.Position[2]-c.feet) > c.head-c.feet
		switch {
		case actor.Gone:
		case c.Runtime.Scene.Entities[i].Name == locked:
			c.put(x-1, y, '[', c.pens.bad.Bold())
			c.put(x+1, y, ']', c.pens.bad.Bold())
			c.pin(at, glyphOther, c.pens.bad.Bold())
		case elsewhere:
			c.put(x, y, glyphOther, c.pens.dim)
		case c.holds(x, y):
			if len(actors) <= crowd {
				c.drawFacing(actor, c.pens.other)
			}
			c.put(x, y, glyphOther, c.pens.other.Bold())
		}
	}
}

// drawFacing draws an arrow in the cell that a character faces.
func (c *chart) drawFacing(actor *sim.Actor, style canvas.Style) {
	eighth := floor(actor.Target.Yaw/45+0.5) & 7
	glyph := [...]rune{'▲', '↗', '▶', '↘', '▼', '↙', '◀', '↖'}[eighth]
	if c.ascii { // a slash would be taken for the boom
		glyph = rune("^>>>v<<<"[eighth])
	}
	x, y := c.above(actor.Position).cell()
	east, north := heading(45 * float64(eighth))
	c.put(x+floor(east+0.5), y-floor(north+0.5), glyph, style)
}

// drawCameras draws A's camera, the boom, the live camera and the player, the most important last.
func (c *chart) drawCameras() {
	if pinned := c.Tracks.PoseA(); pinned != nil {
		c.pin(c.above(pinned.Location), glyphCameraA, plate(c.pens.cameraA))
	}
	arm, player := c.boom(), c.Runtime.Player()
	if arm.held && !c.sideOn { // from the side, a boom points at the reader
		c.line(c.above(arm.camera), c.above(arm.wanted), glyphTaken, c.pens.bad)
		c.rule(c.above(arm.pivot), c.above(arm.camera), c.pens.camera.Bold(), func(canvas.Cell) bool { return true })
	}
	c.drawFacing(player, c.pens.player)
	c.pin(c.above(arm.camera), glyphCamera, plate(c.pens.camera))
	c.mark(c.above(player.Position), glyphPlayer, plate(c.pens.player))
}
