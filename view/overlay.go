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
		s.drawHelp(body)
	}
}

// popUp clears a frame in the middle of the panels.
func (s *screen) popUp(body canvas.Region, width, height int) frame {
	r := body.Sub(centred(width, height, body.W, body.H))
	r.Fill(' ', s.plain)
	return s.frameIn(r, s.accent)
}

// centred is as much of some size as fits in the middle of an area.
func centred(width, height, areaWidth, areaHeight int) canvas.Rect {
	const narrowestMargin = 8 // less would show only scraps of words
	if areaWidth-width < 2*narrowestMargin {
		width = areaWidth
	}
	// Strips of the panels behind, above and below, would look like stray borders.
	if height >= areaHeight-1 || width == areaWidth && height > areaHeight/2 {
		height = areaHeight
	}
	return canvas.Rect{X: (areaWidth - width) / 2, Y: (areaHeight - height) / 2, W: width, H: height}
}

func (s *screen) drawDialog(body canvas.Region) {
	const (
		width     = 72
		mostLines = 10
		trim      = 5 // the border, two gaps and the choices
	)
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
