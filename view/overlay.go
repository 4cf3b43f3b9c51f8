package view

import (
	"strconv"

	"camtui/view/canvas"
)

func (s *screen) drawOverlay(body canvas.Region) {
	switch {
	case s.Dialog != nil:
		s.drawDialog(body)
	case s.Picker != nil:
		s.drawPicker(body)
	case s.Help != nil:
		s.drawHelp(s.popUp(body, body.W, body.H))
	}
}

// popUp clears a frame in the middle of the panels.
func (s *screen) popUp(body canvas.Region, width, height int) frame {
	width, height = min(width, body.W), min(height, body.H)
	r := body.Sub(canvas.Rect{X: (body.W - width) / 2, Y: (body.H - height) / 2, W: width, H: height})
	r.Fill(' ', s.plain)
	return s.frameIn(r, s.accent)
}

func (s *screen) drawDialog(body canvas.Region) {
	const width, mostLines, trim = 72, 10, 5 // trim is the border, two gaps and the choices
	lines := s.Dialog.Lines
	shown := min(len(lines), mostLines, body.H-trim)
	f := s.popUp(body, width, shown+trim)
	f.title(s.Dialog.Title, "")
	for y, line := range lines[:shown] {
		if y == shown-1 && len(lines) > shown {
			line = "and " + strconv.Itoa(len(lines)-y) + " more"
		}
		at(f.inner, 1, y+1).fit(line, s.plain)
	}
	p := at(f.inner, 1, f.inner.H-1)
	for _, choice := range s.Dialog.Choices {
		p.text(choice.Key, s.heading).skip(1).text(choice.Label, s.strong).skip(3)
	}
}

func (s *screen) drawPicker(body canvas.Region) {
	const width, nameWidth = 104, 13
	items := s.Picker.Items()
	f := s.popUp(body, width, max(1, len(items))+2)
	f.title(s.Picker.Title, s.Picker.Filter)
	if len(items) == 0 {
		f.inner.Text(2, 0, "nothing matches", s.dim)
		return
	}
	top := max(0, min(s.Picker.Index-f.inner.H/2, len(items)-f.inner.H))
	for y, item := range items[top:min(len(items), top+f.inner.H)] {
		name, help := s.strong, s.dim
		if top+y == s.Picker.Index {
			name, help = bold(s.selected), s.plain
			f.inner.Set(0, y, '>', s.heading)
		}
		at(f.inner, 2, y).column(item.Name, nameWidth-1, name).skip(1).fit(item.Help, help)
	}
	f.footnote(strconv.Itoa(s.Picker.Index+1) + "/" + strconv.Itoa(len(items)))
}
