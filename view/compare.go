package view

import (
	"cmp"
	"math"
	"strconv"

	"camtui/keymap"
	"camtui/model/measure"
	"camtui/view/canvas"
)

// compareWidth is that of the columns for A and for B.
const compareWidth = 7

func (s *screen) drawCompare(f frame) {
	f.title("Compare", "")
	a, b := s.Measures()
	pinned := s.Session().Comparison.Pinned() != nil
	if !pinned && b == nil {
		f.paragraph(s.Keymap.Label(keymap.Pin) + " pins the current tuning as A. Retune, and what differs shows here. " +
			s.Keymap.Label(keymap.Loop) + " loops a take and measures it.")
		return
	}
	const widest = 72
	r := f.inner.Sub(canvas.Rect{W: min(f.inner.W-1, widest), H: f.inner.H})
	f.edge(0).skip(r.W-compareWidth-3).text(" A ", s.a.Bold()).skip(compareWidth-3).text(" B ", s.b.Bold())
	y := 0
	if pinned {
		y = r.H
		if b != nil { // the measures need the rest
			y = clamp(len(s.Session().Comparison.Differences()), 1, max(2, r.H-len(b)))
		}
		s.drawDifferences(r.Sub(canvas.Rect{W: r.W, H: y}))
	}
	if b != nil {
		s.drawMeasures(r.Sub(canvas.Rect{Y: y, W: r.W, H: r.H - y}), a, b)
	}
}

// drawMeasures lists the measures, with a mark where one is past the scene's limit. Where rows are
// short, it leaves out the last of those that are 0 under both tunings.
func (s *screen) drawMeasures(r canvas.Region, a, b *measure.Values) {
	y := 0
	if r.H > len(b) {
		y++
	}
	isZero := func(i int) bool { return b[i] == 0 && (a == nil || a[i] == 0) }
	spareRows := r.H
	for i := range b {
		if !isZero(i) {
			spareRows--
		}
	}
	for i, m := range measure.All() {
		if isZero(i) {
			spareRows--
			if spareRows < 0 {
				continue
			}
		}
		style, name := s.dim, m.Name
		was, now := "-", "…"
		if limit, limited := s.Session().Scene().Limits[name]; limited && b[i] > limit {
			style = s.bad
			r.Set(0, y, '!', style)
		}
		if a != nil && !math.IsNaN(a[i]) {
			was = brief(a[i])
		}
		if !math.IsNaN(b[i]) {
			now = brief(b[i])
		}
		if width := r.W - 1 - 2*compareWidth; len(name)+1+len(m.Unit) <= width {
			name += " " + m.Unit
		} else {
			name = canvas.Truncate(name, width)
		}
		s.drawCompared(at(r, 1, y), name, style, was, now)
		y++
	}
}

func (s *screen) drawDifferences(r canvas.Region) {
	differences := s.Session().Comparison.Differences()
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

func (t *theme) drawCompared(p *pen, name string, style canvas.Style, a, b string) {
	const longest = 12 // a value that is longer than its column takes room from the name
	a, b = canvas.Truncate(a, longest), canvas.Truncate(b, longest)
	widthA, widthB := max(compareWidth, canvas.Width(a)+1), max(compareWidth, canvas.Width(b)+1)
	width := p.left() - widthA - widthB
	p.column(shortenStart(name, width), width, style).right(a, widthA, t.a).right(b, widthB, t.b)
}
