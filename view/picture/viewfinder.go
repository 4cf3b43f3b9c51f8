package picture

import (
	"camtui/camera"
	"camtui/model/measure"
	"camtui/view/canvas"
)

// Viewfinder draws what the camera sees, letterboxed to the lens's aspect.
func (d *Renderer) Viewfinder(r canvas.Region, s *Subject, p Palette) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	r.Fill(' ', canvas.Style{})
	pose := s.Viewer.Pose()
	if !pose.Valid() {
		return
	}
	r = r.Sub(letterbox(r.W, r.H, pose.Aspect))
	v, styles := d.judge(s, pose), d.styles(p)
	d.drawView(r, s, pose, v, styles)
	marks := overlay{sketch{r}, pose, &styles.pens, &styles.onLight}
	if p.inBlocks() { // the picture hides the terminal's background
		marks.pens = &styles.onDark
	}
	marks.draw(s, v)
}

// drawView fills a region with the world as any camera sees it.
func (d *Renderer) drawView(r canvas.Region, s *Subject, pose *camera.State, v verdict, styles *styles) {
	image := &d.image
	image.Reset(pose, r.W*cellColumns, r.H*cellRows)
	drawLevel(image, s.level(), pose, v.inside)
	grid := newGrid(image, pose, s.Runtime.Player().Target.Root.Sub(pose.Location).Len())
	grid.drawEdges()
	grid.lay()
	drawBodies(image, s, pose, v.firstPerson && measure.Crowds(pose, &s.Runtime.Player().Target))
	if styles.inBlocks() {
		styles.swatches.blocks(r, image)
	} else {
		styles.swatches.letters(r, image)
	}
}

// letterbox is the largest picture of some aspect in the middle of w columns and h rows.
func letterbox(w, h int, aspect float64) canvas.Rect {
	rows := clamp(floor(float64(w)/aspect/cellAspect+0.5), 1, h)
	columns := w
	if rows == h {
		columns = clamp(floor(float64(rows)*cellAspect*aspect+0.5), 1, w)
	}
	return canvas.Rect{X: (w - columns) / 2, Y: (h - rows) / 2, W: columns, H: rows}
}
