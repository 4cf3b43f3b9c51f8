package view

import (
	"slices"

	"camtui/model/session"
)

// drawLog shows the newest entries, at the bottom.
func (s *screen) drawLog(f frame) {
	f.title("Log", "")
	if len(s.Session().Log.Entries()) == 0 {
		f.paragraph("Claims, blends and edits will show here.")
	}
	y, hz := f.inner.H, float64(s.Clock.Hz)
	for _, entry := range slices.Backward(s.Session().Log.Entries()) {
		if y <= 0 {
			return
		}
		text, style := entry.Text, s.dim
		switch {
		case entry.Kind == session.EditEntry && entry.Who != "":
			text, style = entry.Who+": "+text, s.b
		case entry.Kind == session.EditEntry:
			style = s.b
		case entry.Tick > s.Session().Present().Tick: // yet to be replayed
			continue
		case entry.Kind == session.ShotEntry:
			style = s.plain
		}
		time := fixed(float64(entry.Tick)/hz, 2)
		lines := wrap(time+" "+text, f.inner.W-3)
		y -= len(lines)
		for i, line := range lines {
			f.inner.Text(1+2*min(i, 1), y+i, line, style)
		}
		f.inner.Text(1, y, time, s.border)
	}
}
