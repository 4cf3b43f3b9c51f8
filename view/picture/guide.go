package picture

import "camtui/camera"

// guides draws the rails and regions of the shot, of the final stack, and boldly of the rig being edited.
func (c *chart) guides() {
	for _, rig := range [...]string{camera.FinalName, c.Viewer.Shot().Name} {
		if rig != c.Editing {
			c.guidesOf(rig, false)
		}
	}
	c.guidesOf(c.Editing, true)
}

func (c *chart) guidesOf(rig string, edited bool) {
	style := c.pens.guide
	if edited {
		style = bold(style)
	}
	for _, guide := range c.Viewer.Guides(rig) {
		glyph, previous := rune(glyphRail), 0
		if guide.Region {
			glyph, previous = glyphRegion, len(guide.Points)-1
		}
		for i, point := range guide.Points {
			c.line(c.above(guide.Points[previous]), c.above(point), glyph, style)
			previous = i
		}
	}
}
