package view

import (
	"unicode/utf8"

	"charm.land/lipgloss/v2"

	"camtui/keymap"
	"camtui/model"
	"camtui/view/canvas"
)

// frame is a bordered panel.
type frame struct {
	outer, inner canvas.Region
	theme        *theme
}

func (t *theme) frame(r canvas.Region) frame { return t.frameIn(r, t.border) }

func (t *theme) frameIn(r canvas.Region, style canvas.Style) frame {
	border := lipgloss.RoundedBorder()
	across, side := firstRune(border.Top), firstRune(border.Left)
	at(r, 0, 0).text(border.TopLeft, style).repeat(across, r.W-2, style).text(border.TopRight, style)
	at(r, 0, r.H-1).text(border.BottomLeft, style).repeat(across, r.W-2, style).text(border.BottomRight, style)
	for y := 1; y < r.H-1; y++ {
		r.Set(0, y, side, style)
		r.Set(r.W-1, y, side, style)
	}
	inner := r.Sub(canvas.Rect{W: r.W, H: r.H}.Inset(1))
	return frame{outer: r, inner: inner, theme: t}
}

func firstRune(s string) rune {
	char, _ := utf8.DecodeRuneInString(s)
	return char
}

// joinAbove makes the top border a rule between this panel and the one above.
func (f frame) joinAbove() {
	border := lipgloss.RoundedBorder()
	f.outer.Text(0, 0, border.MiddleLeft, f.theme.border)
	f.outer.Text(f.outer.W-1, 0, border.MiddleRight, f.theme.border)
}

// edge returns a pen on the top or the bottom border, between the corners.
func (f frame) edge(y int) *pen {
	return at(f.outer.Sub(canvas.Rect{X: 1, Y: y, W: f.outer.W - 2, H: 1}), 0, 0)
}

// title names the panel, and what it shows now.
func (f frame) title(name, detail string) *pen {
	p := f.edge(0).text(" ", f.theme.plain).text(name, f.theme.heading).text(" ", f.theme.plain)
	if detail != "" {
		p.fit(detail, f.theme.strong).text(" ", f.theme.plain)
	}
	return p
}

// footnote writes at the right of the bottom border.
func (f frame) footnote(text string) {
	if p := f.edge(f.outer.H - 1); text != "" {
		p.right(" "+canvas.Truncate(text, p.left()-2)+" ", p.left(), f.theme.dim)
	}
}

// paragraph fills an empty panel with a few wrapped words.
func (f frame) paragraph(text string) {
	for y, line := range wrap(text, f.inner.W-2) {
		f.inner.Text(1, y, line, f.theme.dim)
	}
}

func (s *screen) hint(action keymap.Action, label string) model.Hint {
	return model.Hint{Key: s.Keymap.Label(action), Label: label}
}

// drawKeyNotes writes keys and what they do at the right of a border, the first ones that fit.
func (t *theme) drawKeyNotes(p *pen, hints ...model.Hint) {
	shown, width := hints[:0], 0
	for _, hint := range hints {
		needs := canvas.Width(hint.Key) + canvas.Width(hint.Label) + len("   ")
		if hint.Key != "" && width+needs <= p.left() {
			shown = append(shown, hint)
			width += needs
		}
	}
	p.skip(p.left() - width)
	for _, hint := range shown {
		p.text(" ", t.plain).text(hint.Key, t.accent).text(" ", t.plain).text(hint.Label, t.dim).text(" ", t.plain)
	}
}
