// Package view draws a model. It is a pure function from model to cells, a file per panel.
package view

import (
	"cmp"
	"fmt"

	"github.com/charmbracelet/colorprofile"

	"camtui/keymap"
	"camtui/model"
	"camtui/view/canvas"
	"camtui/view/picture"
)

// screen is what every panel draws from.
type screen struct {
	*model.Model
	*Renderer
	Host
	theme
	subject picture.Subject
	ascii   bool
}

func newScreen(m *model.Model, host Host) screen {
	host.Profile = cmp.Or(host.Profile, colorprofile.ANSI256)
	subject := picture.Subject{
		Runtime: m.Session().Now(),
		Viewer:  m.Member.Viewer(),
		Tracks:  m.Member.Tracks(),
		Looping: m.Session().Looping() != nil,
		Editing: m.Outline().Rig,

		AgainstGame: m.Session().Comparison.AgainstGame(),
	}
	subject.Readout = subject.Tracks.Now
	if !m.Clock.Paused { // ten numbers a second can be read, and sixty only cost bytes
		subject.Readout = max(0, subject.Tracks.Now-subject.Runtime.Tick%max(1, m.Clock.Hz/10))
	}
	return screen{Model: m, Host: host, theme: newTheme(&host), subject: subject}
}

// Renderer draws a screen. It only saves work from one frame to the next: what it draws depends on
// the arguments alone. The zero Renderer is ready for use.
type Renderer struct {
	pictures picture.Renderer
	about    about
	curves   [model.MaxPlots]curvePair
}

// Draw draws the whole screen on a cleared canvas.
func (r *Renderer) Draw(c *canvas.Canvas, m *model.Model, host Host) {
	width, height := c.Size()
	whole := c.Region(canvas.Rect{W: width, H: height})
	s := newScreen(m, host)
	s.ascii = c.ASCII
	s.Renderer = r
	if tooSmall(width, height) {
		s.drawTooSmall(whole)
		return
	}
	l := arrange(m, width, height)
	s.drawHeader(whole.Sub(l.header))
	for _, slot := range l.panels() {
		f := s.frame(whole.Sub(slot.rect))
		if slot.joins {
			f.joinAbove()
		}
		s.drawPanel(f, slot.panel)
	}
	s.drawTimeline(whole.Sub(l.timeline))
	s.drawOverlay(whole.Sub(l.body))
	s.drawStatus(whole, l.status.Y)
	s.drawFooter(whole.Sub(l.footer))
}

func (s *screen) drawPanel(f frame, panel model.Panel) {
	palette := picture.Palette{Light: s.Light, Profile: s.Profile, ASCII: s.ascii}
	switch panel {
	case model.MapPanel:
		s.drawMap(f, palette)
	case model.ViewfinderPanel:
		f.title("Viewfinder", s.subject.Viewer.Shot().Name)
		s.pictures.Viewfinder(f.inner, &s.subject, palette)
	case model.SidePanel:
		title := f.title("Side", s.subject.Viewer.Shot().Name)
		scale := s.pictures.Side(f.inner, &s.subject, palette)
		s.pictures.ScaleBar(title.r.Sub(canvas.Rect{X: title.x, W: title.left() - 1, H: 1}), scale, palette)
	case model.LegendPanel:
		s.drawLegend(f, palette)
	case model.PosePanel:
		s.drawPose(f)
	case model.StackPanel:
		s.drawStack(f)
	case model.ClaimsPanel:
		s.drawClaims(f)
	case model.PlotsPanel:
		s.drawPlots(f)
	case model.LogPanel:
		s.drawLog(f)
	case model.CheckPanel:
		s.drawCheck(f)
	case model.ComparePanel:
		s.drawCompare(f)
	}
}

func (s *screen) drawMap(f frame, palette picture.Palette) {
	title, legend := f.title("World", ""), s.hint(keymap.Legend, "legend")
	beforeLegend := title.left() - canvas.Width(legend.Key+legend.Label) - len("    ")
	zoom := s.mapZoom(f.inner.W, f.inner.H)
	s.pictures.ScaleBar(title.r.Sub(canvas.Rect{X: title.x, W: beforeLegend, H: 1}), zoom, palette)
	s.drawKeyNotes(title, legend)
	options := picture.MapOptions{Zoom: zoom, Details: s.Screen.Details, Moments: momentMarks(&s.Checks)}
	s.pictures.Map(f.inner, &s.subject, options, palette)
}

func (s *screen) mapZoom(w, h int) float64 {
	return cmp.Or(s.Screen.Zoom, picture.FittingZoom(w, h, &s.subject))
}

func (s *screen) drawLegend(f frame, palette picture.Palette) {
	f.title("Legend", "")
	s.pictures.Legend(f.inner, palette)
	note := s.hint(keymap.Details, "shows routes, paths, volumes")
	if !picture.LegendFits(f.inner.W, f.inner.H) {
		note = model.Hint{Key: ":fill legend", Label: "shows all"}
	}
	s.drawKeyNotes(f.edge(f.outer.H-1), note)
}

func (s *screen) drawTooSmall(r canvas.Region) {
	text := fmt.Sprintf("camtui needs %dx%d; this is %dx%d. ", MinWidth, MinHeight, r.W, r.H)
	text += s.Keymap.Label(keymap.Quit) + " quits."
	if s.Dialog != nil {
		text = s.Dialog.Title
		for _, choice := range s.Dialog.Choices {
			text += fmt.Sprintf(" %s: %s.", choice.Key, choice.Label)
		}
	}
	for y, line := range wrap(text, r.W) {
		r.Text(0, y, line, s.plain)
	}
}
