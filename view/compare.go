package view

import (
	"cmp"
	"strconv"

	"camtui/keymap"
	"camtui/model/check"
	"camtui/view/canvas"
)

// compareWidth is that of the columns for A and for B.
const compareWidth = 7

func (s *screen) drawCompare(f frame) {
	f.title("Compare", "")
	a, b := s.Measures()
	pinned := s.Session().Pinned() != nil
	if !pinned && b == nil {
		f.paragraph(s.Keymap.Label(keymap.Pin) + " pins the current tuning as A. Retune, and what differs shows here. " +
			s.Keymap.Label(keymap.Loop) + " loops a take and measures it.")
		return
	}
	r, y := f.inner.Sub(canvas.Rect{W: min(f.inner.W-1, 72), H: f.inner.H}), 0
	f.edge(0).skip(r.W-compareWidth-3).text(" A ", bold(s.a)).skip(compareWidth-3).text(" B ", bold(s.b))
	if pinned {
		if y = r.H; b != nil {
			y = min(max(1, len(s.Differences())), max(2, r.H-len(b)))
		}
		s.drawDifferences(r.Sub(canvas.Rect{W: r.W, H: y}))
	}
	if b != nil {
		s.drawMeasures(r.Sub(canvas.Rect{Y: y, W: r.W, H: r.H - y}), a, b)
	}
}

// drawMeasures lists the measures, with a mark where one is past the scene's limit. Where rows are
// short, it leaves out those that are 0 under both tunings.
func (s *screen) drawMeasures(r canvas.Region, a, b *check.Values) {
	y, spare := 0, r.H-len(b)
	if spare > 0 {
		y++
	}
	for i, measure := range check.Measures() {
		was := "-"
		if a != nil {
			was = brief(a[i])
		}
		if spare < 0 && b[i] == 0 && (a == nil || a[i] == 0) {
			spare++
			continue
		}
		style := s.dim
		if limit, limited := s.Session().Scene().Limits[measure.Name]; limited && b[i] > limit {
			style = s.bad
			r.Set(0, y, '!', style)
		}
		s.drawCompared(at(r, 1, y), measure.Name, style, was, brief(b[i]))
		y++
	}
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
		s.drawCompared(at(r, 1, y), change.Path, s.plain, cmp.Or(change.Was, "-"), cmp.Or(change.Now, "-"))
	}
}

func (s *screen) drawCompared(p *pen, name string, style canvas.Style, a, b string) {
	short := func(text string) string {
		if number, err := strconv.ParseFloat(text, 64); err == nil {
			text = brief(number)
		}
		return canvas.Truncate(text, compareWidth-1)
	}
	width := p.left() - 2*compareWidth
	p.column(shortenStart(name, width), width, style).right(short(a), compareWidth, s.a).right(short(b), compareWidth, s.b)
}
