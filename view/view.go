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
	bare     layout // of the last screen, if its panels were bare
}

func (r *Renderer) screen(c *canvas.Canvas, m *model.Model, host Host) screen {
	s := newScreen(m, host)
	s.ascii = c.ASCII
	s.Renderer = r
	return s
}

// Draw draws the whole screen on a cleared canvas.
func (r *Renderer) Draw(c *canvas.Canvas, m *model.Model, host Host) {
	width, height := c.Size()
	whole := c.Region(canvas.Rect{W: width, H: height})
	s := r.screen(c, m, host)
	r.bare = layout{}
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
	if panelsAreBare(m) {
		r.bare = l
	}
}

func (s *screen) drawPanel(f frame, panel model.Panel) {
	scale := s.drawPicture(f.inner, panel)
	switch panel {
	case model.MapPanel:
		s.drawMapTitle(f, scale)
	case model.ViewfinderPanel:
		f.title("Viewfinder", s.subject.Viewer.Shot().Name)
	case model.SidePanel:
		s.drawScale(f.title("Side", s.subject.Viewer.Shot().Name), 1, scale)
	case model.LegendPanel:
		s.drawLegend(f)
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
