package view

import (
	"fmt"
	"slices"

	"camtui/keymap"
	"camtui/model"
	"camtui/model/check"
	"camtui/view/canvas"
)

// checkLine is a line of the check panel above its list, with a key or a sign before it.
type checkLine struct {
	sign, text       string
	signStyle, style canvas.Style
}

// checkPage is the check panel, laid out for some size. Drawing and the mouse both use it.
type checkPage struct {
	lines       []checkLine
	step        int // the line of the next step, or -1
	first, rows int // of the list
}

// checkPanel draws the verdict, a search's answer and the worst moments.
type checkPanel struct{ *screen }

func (s *screen) drawCheck(f frame) { checkPanel{s}.draw(f) }

func (s checkPanel) draw(f frame) {
	c := &s.Checks
	f.title("Check", s.detail())
	if !c.Used() {
		f.paragraph(s.Keymap.Label(keymap.Check) + " finds where the camera fails: all over the level, or on the take that loops. " +
			s.Keymap.Label(keymap.Tune) + " searches for a selected value that meets the limits.")
		return
	}
	page := s.page(f.inner.W, f.inner.H)
	for y, line := range page.lines {
		at(f.inner, 1, y).text(line.sign, line.signStyle).fit(line.text, line.style)
	}
	if s.Jobs.Busy() {
		s.drawProgress(at(f.inner, 1, 1))
	}
	if page.rows > 0 {
		outcomes := c.Outcomes()
		for row := range page.rows {
			s.drawMoment(at(f.inner, 0, len(page.lines)+row), page.first+row, outcomes[page.first+row])
		}
		f.footnote(s.tally(outcomes))
	}
}

func (s checkPanel) detail() string {
	switch c := &s.Checks; {
	case s.Jobs.Busy():
	case c.Verdict != nil && !c.Stale():
		return c.Verdict.Tally() + " on " + c.Verdict.Subject
	case c.Verdict != nil:
		return c.Verdict.Subject
	case c.Answer != nil:
		return c.Answer.Subject
	}
	return ""
}

// page gives the rows to the progress or the next step first, then to a few moments, then to
// the verdict, and what is left to the other moments.
func (s checkPanel) page(width, height int) checkPage {
	const fewestMoments = 3
	c, page := &s.Checks, checkPage{step: -1}
	width -= 2
	moments := 0
	if c.Verdict != nil {
		moments = len(c.Verdict.Clips)
	}
	var progress []checkLine
	if doing, _ := s.Jobs.Progress(); doing != "" {
		progress = []checkLine{{text: doing, style: s.strong}, {}}
	}
	next := c.NextStep()
	step := s.stepLines(next, width)
	room := max(0, height-len(progress)-len(step)-min(moments, max(fewestMoments, height/3)))
	findings := s.findings(width, room)
	page.lines = slices.Concat(progress, findings, step)
	if next.OneKey() {
		page.step = len(progress) + len(findings)
	}
	why := s.signed("  ", s.plain, next.Why, s.dim, width)
	if len(page.lines)+len(why)+moments < height {
		page.lines = append(slices.Concat(page.lines, why), checkLine{})
	}
	page.rows = max(0, min(moments, height-len(page.lines)))
	page.first = max(0, min(c.Selected-page.rows/2, moments-page.rows))
	return page
}

// signed wraps a text, with a sign in its margin.
func (s checkPanel) signed(sign string, signStyle canvas.Style, text string, style canvas.Style, width int) (lines []checkLine) {
	if text == "" {
		return nil
	}
	for _, part := range wrap(text, width-canvas.Width(sign)) {
		lines = append(lines, checkLine{sign, part, signStyle, style})
		sign = fmt.Sprintf("%*s", canvas.Width(sign), "")
	}
	return lines
}

func (s checkPanel) stepLines(step model.NextStep, width int) []checkLine {
	if !step.OneKey() {
		return s.signed("next: ", s.dim, step.Text, s.plain, width)
	}
	key := s.Keymap.Label(keymap.Mend)
	if s.Keymap.Key(keymap.Mend) == "" {
		key = ":mend"
	}
	return s.signed(key+" ", s.heading, "next: "+step.Text, s.accent, width)
}

// findings returns as many whole paragraphs of the answer and the verdict as fit in some rows.
func (s checkPanel) findings(width, rows int) (lines []checkLine) {
	paragraphs := slices.Concat(s.answerParagraphs(width), s.verdictParagraphs(width))
	for i, paragraph := range paragraphs {
		if i > 0 && len(lines)+len(paragraph) > rows {
			break
		}
		lines = append(lines, paragraph...)
	}
	return lines[:min(len(lines), rows)]
}

func (s checkPanel) answerParagraphs(width int) (paragraphs [][]checkLine) {
	a := s.Checks.StandingAnswer()
	if a == nil || s.Jobs.Busy() || !a.OnOffer && !s.Checks.Applied() {
		return nil
	}
	var lines []checkLine
	valueStyle := s.b
	if a.OnOffer {
		valueStyle = s.dim
	}
	for i, v := range a.Varied {
		if change := " " + v.Was + " → " + a.Values[i]; a.Values[i] != v.Was {
			lines = append(lines, checkLine{text: shortenStart(v.Path, width-canvas.Width(change)) + change, style: valueStyle})
		}
	}
	sign, style := "ok ", s.good
	if !a.Good {
		sign, style = "! ", s.bad
	}
	paragraphs = append(paragraphs, append(lines, s.signed(sign, style.Bold(), a.Says, s.plain, width)...))
	for _, note := range a.Notes {
		paragraphs = append(paragraphs, s.signed("  ", s.dim, note, s.dim, width))
	}
	return paragraphs
}

func (s checkPanel) verdictParagraphs(width int) (paragraphs [][]checkLine) {
	v := s.Checks.Verdict
	if v == nil || s.Jobs.Busy() {
		return nil
	}
	if s.Checks.Stale() {
		return append(paragraphs, s.signed("", s.dim, v.Tally()+" before your edits", s.dim, width))
	}
	if len(v.Failures) == 0 {
		paragraphs = append(paragraphs, s.signed("ok ", s.good.Bold(), check.Passes, s.plain, width), s.signed("   ", s.plain, v.Summary(v.Roam), s.dim, width))
	}
	for _, failure := range v.Failures {
		text := failure.Says()
		if failure.Rig != "" {
			text = failure.Rig + ": " + text
		}
		paragraphs = append(paragraphs, s.signed("! ", s.bad, text, s.plain, width))
	}
	return paragraphs
}

func (s checkPanel) drawProgress(p *pen) {
	const figure = len(" 100% ")
	_, share := s.Jobs.Progress()
	width := p.left() - figure
	filled, empty := '━', '─'
	if s.ascii {
		filled, empty = '#', '-'
	}
	done := int(share * float64(width))
	p.repeat(filled, done, s.heading).repeat(empty, width-done, s.border).right(fixed(100*share, 0)+"%", figure-1, s.plain)
}
