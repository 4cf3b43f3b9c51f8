package picture

import (
	"camtui/view/canvas"
)

// MapOptions is what the user has chosen for the map.
type MapOptions struct {
	Zoom    float64 // centimetres a column
	Details bool    // show also what does not matter just now
	Moments []Moment
}

// chart is a map being drawn.
type chart struct {
	sketch
	*floorPlan
	*Subject
	pens    *pens
	details bool
	ascii   bool
}

// Map draws the level from above, north up, or for a side-on game from the south. The level is quiet,
// and the player, the camera and what it sees are loud. The rest shows while it matters, or with the details.
func (d *Renderer) Map(r canvas.Region, s *Subject, options MapOptions, p Palette) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	key := floorPlanKey{s.level(), newPage(r.W, r.H, s, options.Zoom), storeyOf(s)}
	if key != d.plan.floorPlanKey {
		d.plan.survey(key)
	}
	c := chart{sketch{r}, &d.plan, s, &d.styles(p).pens, options.Details, p.ASCII}
	c.drawLevel()
	if c.sideOn {
		c.drawPicture()
	} else {
		c.drawViewCone()
	}
	c.drawRoute()
	c.drawGuides()
	c.drawVolumes()
	c.drawTrails()
	c.drawMoments(options.Moments)
	c.drawOthers()
	c.drawCameras()
}

func (c *chart) drawLevel() {
	for y := range c.H {
		row, patches := c.Row(y), c.patches[y*c.W:][:c.W]
		for x, p := range patches {
			row[x] = c.pens.patches[p].plain
		}
		if (c.row-y)&1 != 0 {
			continue
		}
		// A sparse lattice of dots, fixed in the world, gives the floor a scale.
		for x := -c.column & 3; x < c.W; x += 4 {
			row[x] = c.pens.patches[patches[x]].dotted
			if c.details && c.roofed[y*c.W+x] {
				c.pave(x, y, glyphRoof, c.pens.dim)
			}
		}
	}
}

// pave draws a glyph on open ground only.
func (c *chart) pave(x, y int, glyph rune, style canvas.Style) {
	if c.holds(x, y) && c.at(x, y).isOpen() {
		c.put(x, y, glyph, style)
	}
}
