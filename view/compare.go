package view

import (
	"cmp"
	"strconv"

	"camtui/keymap"
	"camtui/view/canvas"
)

// compareWidth is that of the columns for A and for B.
const compareWidth = 8

func (s *screen) drawCompare(f frame) {
	f.title("Compare", "")
	if s.Session().Pinned() == nil {
		f.paragraph(0, s.Keymap.Label(keymap.Pin)+" pins the current tuning as A. Retune, and what differs shows here. "+
			s.Keymap.Label(keymap.Loop)+" loops a take and measures it.", s.dim)
		return
	}
	r := f.inner.Sub(canvas.Rect{W: min(f.inner.W, 72), H: f.inner.H})
	at(r, r.W-2*compareWidth, 0).right("A", compareWidth, bold(s.a)).right("B", compareWidth, bold(s.b))
	s.drawDifferences(r.Sub(canvas.Rect{Y: 1, W: r.W, H: r.H - 1}))
}

func (s *screen) drawDifferences(r canvas.Region) {
	differences := s.Differences()
	if len(differences) == 0 {
		at(r, 1, 0).fit("A and B are the same so far", s.dim)
	}
	for y, change := range differences {
		if y == r.H-1 && len(differences) > r.H {
			at(r, 1, y).text("and "+strconv.Itoa(len(differences)-y)+" more", s.dim)
			return
		}
		s.drawCompared(at(r, 1, y), change.Path, cmp.Or(change.Was, "-"), cmp.Or(change.Now, "-"))
	}
}

func (s *screen) drawCompared(p *pen, name, a, b string) {
	short := func(text string) string {
		if number, err := strconv.ParseFloat(text, 64); err == nil {
			text = brief(number)
		}
		return canvas.Truncate(text, compareWidth-1)
	}
	width := p.left() - 2*compareWidth
	p.column(shortenStart(name, width), width, s.plain).right(short(a), compareWidth, s.a).right(short(b), compareWidth, s.b)
}
