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
	styles := d.styles(p)
	if game := s.Tracks.PoseA(); s.AgainstGame && game != nil && game.Valid() {
		d.drawPair(r, s, game, styles)
		return
	}
	v := d.judge(s, pose)
	marks := d.drawShot(r.Sub(letterbox(r.W, r.H, pose.Aspect)), s, pose, v, styles)
	marks.draw(s, v)
}

// drawPair draws the game's camera and the live one, side by side or one above the other.
func (d *Renderer) drawPair(r canvas.Region, s *Subject, game *camera.State, styles *styles) {
	pose := s.Viewer.Pose()
	a, b := pairOf(r.W, r.H, pose.Aspect)
	v := d.judge(s, game)
	marks := d.drawShot(r.Sub(a), s, game, v, styles)
	marks.warn(s, v)
	marks.Text(0, 0, " A game ", plate(marks.pens.cameraA))

	v = d.judge(s, pose)
	marks = d.drawShot(r.Sub(b), s, pose, v, styles)
	marks.draw(s, v)
	marks.Text(0, 0, " B ", plate(marks.pens.camera))
}

// pairOf is the two largest pictures of some aspect in w columns and h rows, with a gap between them.
func pairOf(w, h int, aspect float64) (first, second canvas.Rect) {
	beside, above := letterbox(max(1, (w-1)/2), h, aspect), letterbox(w, max(1, (h-1)/2), aspect)
	if beside.W >= above.W {
		beside.X = (w - 2*beside.W - 1) / 2
		second = beside
		second.X += beside.W + 1
		return beside, second
	}
	above.Y = (h - 2*above.H - 1) / 2
	second = above
	second.Y += above.H + 1
	return above, second
}

// drawShot draws a camera's picture, and returns what marks it.
func (d *Renderer) drawShot(r canvas.Region, s *Subject, pose *camera.State, v verdict, styles *styles) overlay {
	d.drawView(r, s, pose, v, styles)
	marks := overlay{sketch{r}, &d.image, pose, &styles.pens, &styles.onLight}
	if styles.inBlocks() { // the picture hides the terminal's background
		marks.pens = &styles.onDark
	}
	return marks
}

// fewestEdgedColumns is the narrowest picture with room for lines. In less, one is as thick as a limb.
const fewestEdgedColumns = 36

// drawView fills a region with the world as any camera sees it.
func (d *Renderer) drawView(r canvas.Region, s *Subject, pose *camera.State, v verdict, styles *styles) {
	image := &d.image
	image.Reset(pose, r.W*cellColumns, r.H*cellRows)
	drawLevel(image, s.level(), pose, v.inside)
	grid := newGrid(image, pose, s.Runtime.Player().Target.Root.Sub(pose.Location).Len())
	if r.W >= fewestEdgedColumns {
		grid.drawEdges()
	}
	if s.level().HasMesh() { // maps and boxes have no such detail
		smoothSpecks(image)
	}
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
