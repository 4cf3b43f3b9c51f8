package picture

import "camtui/view/canvas"

// maxPictureRows bounds the viewfinder, so that a column of its pixels fits on the stack.
const maxPictureRows = 200

// Viewfinder draws what the camera sees, letterboxed to the lens's aspect.
func Viewfinder(r canvas.Region, s *Subject, p Palette) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	r.Fill(' ', canvas.Style{})
	pose := s.Viewer.Pose()
	if !pose.Valid() {
		return
	}
	r = r.Sub(letterbox(r.W, r.H, pose.Aspect))
	film := newFilm(p)
	var e exposure
	e.aim(s, r.W, r.H*cellAspect)
	var figures troupe
	figures.gather(s, &e)
	var rows [maxPictureRows][]canvas.Cell
	for y := range r.H {
		rows[y] = r.Row(y)
	}
	for x := range r.W {
		e.expose(x)
		figures.expose(&e, x)
		for y, row := range rows[:r.H] {
			row[x] = film.cell(e.pixels[2*y].shade, e.pixels[2*y+1].shade)
		}
	}
	overlay(r, s, p, film.blocks)
}

// letterbox is the largest picture of some aspect in the middle of w columns and h rows.
func letterbox(w, h int, aspect float64) canvas.Rect {
	rows := clamp(floor(float64(w)/aspect/cellAspect+0.5), 1, min(h, maxPictureRows))
	columns := w
	if wide := floor(float64(rows)*cellAspect*aspect + 0.5); rows == min(h, maxPictureRows) {
		columns = clamp(wide, 1, w)
	}
	return canvas.Rect{X: (w - columns) / 2, Y: (h - rows) / 2, W: columns, H: rows}
}
