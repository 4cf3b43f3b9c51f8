package view

import (
	"cmp"

	"camtui/keymap"
	"camtui/model"
	"camtui/view/canvas"
	"camtui/view/picture"
)

func (s *screen) palette() picture.Palette {
	return picture.Palette{Light: s.Light, Profile: s.Profile, ASCII: s.ascii}
}

// drawPicture draws the inside of a panel, if that is a picture. It returns the centimetres of a
// column, or 0 if there is no one scale.
func (s *screen) drawPicture(r canvas.Region, panel model.Panel) (scale float64) {
	switch panel {
	case model.MapPanel:
		scale = s.mapZoom(r.W, r.H)
		options := picture.MapOptions{Zoom: scale, Details: s.Screen.Details, Moments: momentMarks(&s.Checks)}
		s.pictures.Map(r, &s.subject, options, s.palette())
	case model.ViewfinderPanel:
		s.pictures.Viewfinder(r, &s.subject, s.palette())
	case model.SidePanel:
		scale = s.pictures.Side(r, &s.subject, s.palette())
	}
	return scale
}

func (s *screen) drawMapTitle(f frame, scale float64) {
	title, legend := f.title("World", ""), s.hint(keymap.Legend, "legend")
	s.drawScale(title, canvas.Width(legend.Key+legend.Label)+len("    "), scale)
	s.drawKeyNotes(title, legend)
}

// drawScale draws a scale bar after a title, and leaves some columns at the right.
func (s *screen) drawScale(title *pen, spare int, scale float64) {
	s.pictures.ScaleBar(title.r.Sub(canvas.Rect{X: title.x, W: title.left() - spare, H: 1}), scale, s.palette())
}

func (s *screen) mapZoom(w, h int) float64 {
	return cmp.Or(s.Screen.Zoom, picture.FittingZoom(w, h, &s.subject))
}

func (s *screen) drawLegend(f frame) {
	f.title("Legend", "")
	s.pictures.Legend(f.inner, s.palette())
	note := s.hint(keymap.Details, "shows routes, paths, volumes")
	if !picture.LegendFits(f.inner.W, f.inner.H) {
		note = model.Hint{Key: ":fill legend", Label: "shows all"}
	}
	s.drawKeyNotes(f.edge(f.outer.H-1), note)
}
