package picture

import (
	"math"

	"camtui/model/sim"
	"camtui/view/canvas"
)

// chart is a map being drawn.
type chart struct {
	sketch
	plan
	*Subject
	pens    pens
	palette Palette
}

// Map draws the level from above, north up, at zoom centimetres a column.
func Map(r canvas.Region, s *Subject, zoom float64, p Palette) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	c := chart{sketch{r}, newPlan(r.W, r.H, s, zoom), s, p.pens(), p}
	c.land()
	c.cone()
	c.route()
	c.guides()
	c.volumes()
	c.trails()
	c.scaleBar(c.H-1, c.width, c.pens.dim)
	c.others()
	c.cameras()
}

// isOpen reports whether a cell shows nothing that stands in the way.
func isOpen(cell canvas.Cell) bool {
	switch cell.Rune {
	case glyphWall, glyphThinWall, glyphLowWall, glyphBox:
		return false
	}
	return true
}

// pave draws a glyph on open ground only.
func (c *chart) pave(x, y int, glyph rune, style canvas.Style) {
	if isOpen(c.At(x, y)) {
		c.put(x, y, glyph, style)
	}
}

func (c *chart) volumes() {
	for i := range c.Runtime.Scene.Volumes {
		volume := &c.Runtime.Scene.Volumes[i]
		left, top := c.spot(volume.Box.Min[0], volume.Box.Max[1]-0.01).cell()
		right, bottom := c.spot(volume.Box.Max[0]-0.01, volume.Box.Min[1]).cell()
		if right < 0 || left >= c.W || bottom < 0 || top >= c.H || c.Runtime.Vanished(volume.Name) {
			continue
		}
		style, entered := c.pens.dim, c.Runtime.Inside[i]
		if entered {
			style = c.pens.good
		}
		for x := max(left, 0); x <= min(right, c.W); x++ {
			if (x-left)%2 == 0 {
				c.pave(x, top, '-', style)
				c.pave(x, bottom, '-', style)
			}
		}
		for y := max(top, 0); y <= min(bottom, c.H); y++ {
			side := '|'
			if y == top || y == bottom {
				side = '+'
			}
			c.pave(left, y, side, style)
			c.pave(right, y, side, style)
		}
		if right-left >= 4 {
			c.volumeName(max(left, -1)+1, max(top, 0), volume.Name, entered, style)
		}
	}
}

func (c *chart) volumeName(x, y int, name string, entered bool, style canvas.Style) {
	before, after := ' ', ' '
	if entered {
		before, after, style = '[', ']', bold(style)
	}
	c.Set(x, y, before, style)
	c.Set(c.Text(x+1, y, name, style), y, after, style)
}

// route joins the points of the patrol, and marks the goal of an errand.
func (c *chart) route() {
	if errand := c.Runtime.Errand; len(errand) > 0 {
		goal := errand[len(errand)-1]
		c.pin(c.spot(goal.X(), goal.Y()), glyphGoal, bold(c.pens.accent))
	}
	if !c.Runtime.Patrolling {
		return
	}
	route := c.Runtime.Scene.Entities[0].Route
	for i, to := range route {
		from := route[(i+len(route)-1)%len(route)]
		c.trace(c.spot(from.X(), from.Y()), c.spot(to.X(), to.Y()), func(x, y int) { c.pave(x, y, glyphRoute, c.pens.route) })
	}
}

func (c *chart) others() {
	const crowd = 12 // names would bury more characters than this
	actors, locked := c.Runtime.Actors, c.Viewer.LockedOn()
	for i := 1; i < len(actors); i++ {
		actor, name := &actors[i], c.Runtime.Scene.Entities[i].Name
		at := c.above(actor.Position)
		x, y := at.cell()
		switch {
		case actor.Gone:
		case name == locked:
			c.put(x-1, y, '[', bold(c.pens.bad))
			c.put(x+1, y, ']', bold(c.pens.bad))
			c.pin(at, glyphOther, bold(c.pens.bad))
		case c.holds(x, y):
			if len(actors) <= crowd {
				c.facing(actor, c.pens.other)
			}
			c.put(x, y, glyphOther, bold(c.pens.other))
		}
	}
}

// facing draws an arrowhead in the cell that a character faces.
func (c *chart) facing(actor *sim.Actor, style canvas.Style) {
	x, y := c.above(actor.Position).cell()
	east, north := heading(math.Round(actor.Yaw/45) * 45)
	c.put(x+floor(east+0.5), y-floor(north+0.5), arrow(east*1.01, -north), style)
}

// cameras draws the ghost, the boom, the camera and the player, the most important last.
func (c *chart) cameras() {
	if ghost := c.Tracks.PoseA(); ghost != nil {
		c.pin(c.above(ghost.Location), glyphGhost, bold(c.pens.ghost))
	}
	arm, player := c.boom(), c.Runtime.Player()
	if arm.held {
		c.line(c.above(arm.camera), c.above(arm.wanted), glyphTaken, c.pens.bad)
		c.rule(c.above(arm.pivot), c.above(arm.camera), bold(c.pens.camera), func(canvas.Cell) bool { return true })
	}
	c.facing(player, c.pens.player)
	c.pin(c.above(arm.camera), glyphCamera, bold(c.pens.camera))
	c.mark(c.above(player.Position), glyphPlayer, c.pens.player)
}
