package view

import (
	"camtui/model"
	"camtui/view/canvas"
)

// RedrawMotion brings up to date only what changes with every tick: the pictures, the pose and the
// header. It is given the canvas of the last Draw. If that has other panels, or something lies over
// them, it draws nothing and reports false.
func (r *Renderer) RedrawMotion(c *canvas.Canvas, m *model.Model, host Host) bool {
	width, height := c.Size()
	if tooSmall(width, height) || !panelsAreBare(m) || arrange(m, width, height) != r.bare {
		return false
	}
	s := r.screen(c, m, host)
	cleared := func(rect canvas.Rect) canvas.Region {
		region := c.Region(rect)
		region.Fill(' ', s.plain)
		return region
	}
	s.drawHeader(cleared(r.bare.header))
	for _, slot := range r.bare.panels() {
		if inner := slot.rect.Inset(1); slot.panel == model.PosePanel {
			s.drawPose(frame{inner: cleared(inner), theme: &s.theme}) // its borders may be shared, so they stay
		} else {
			s.drawPicture(c.Region(inner), slot.panel)
		}
	}
	return true
}

// panelsAreBare reports whether nothing lies over the pictures or the pose. A long status may
// reach a panel that fills the window.
func panelsAreBare(m *model.Model) bool {
	return m.Dialog == nil && m.Picker == nil && m.Help == nil && m.Screen.Filled == model.NoPanel
}
