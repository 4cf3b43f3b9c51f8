package view

import (
	"fmt"
	"strconv"
	"strings"

	"camtui/model"
	"camtui/model/check"
	"camtui/view/canvas"
	"camtui/view/picture"
)

// drawMoment writes a row of the list: a moment's number, how it stands, and what it was.
func (s checkPanel) drawMoment(p *pen, i int, outcome check.Outcome) {
	c := &s.Checks
	clip := &c.Verdict.Clips[i]
	word, wordStyle := s.standing(clip, outcome)
	style := s.plain
	if !clip.Fails || outcome.Standing == check.Mended {
		style = s.dim
	}
	mark := " "
	switch {
	case c.Focused() && i == c.Selected:
		mark, style = ">", s.selected
	case i == c.Looping():
		mark, style = "▶", s.strong
	}
	what := clip.What
	if outcome.Standing == check.Traded {
		what = "for " + outcome.Instead.String()
	}
	digits := len(strconv.Itoa(len(c.Verdict.Clips)))
	p.text(mark, s.heading).right(strconv.Itoa(i+1), digits, s.strong).skip(1).column(word, len("mended "), wordStyle)
	p.fit(keepAmount(what, p.left()), style)
	if p.left() > canvas.Width(clip.Cause)+2 || p.left() > len("  follow.orbit") {
		p.right(canvas.Truncate(clip.Cause, p.left()-3), p.left()-1, s.dim)
	}
}

// keepAmount fits words such as "hidden for 2.1 s" in a width, without cutting the amount.
func keepAmount(what string, width int) string {
	fault, amount, found := strings.Cut(what, " for ")
	if !found || canvas.Width(what) <= width {
		return what
	}
	return canvas.Truncate(fault, width-len(amount)-1) + " " + amount
}

func (s checkPanel) standing(clip *check.Clip, outcome check.Outcome) (string, canvas.Style) {
	switch outcome.Standing {
	case check.Unknown:
		return "…", s.dim
	case check.Mended:
		return "mended", s.good
	case check.Better:
		return "better", s.b
	case check.Worse:
		return "worse", s.bad
	case check.Traded:
		return "traded", s.bad
	}
	if clip.Fails {
		return "open", s.bad
	}
	return "minor", s.dim
}

// tally counts the moments of failed limits that are still open.
func (s checkPanel) tally(outcomes []check.Outcome) string {
	failing, open := 0, 0
	for i, clip := range s.Checks.Verdict.Clips {
		if clip.Fails {
			failing++
		}
		if clip.Fails && outcomes[i].Standing != check.Mended {
			open++
		}
	}
	switch {
	case s.Checks.LevelChanged():
		return "the level has changed"
	case failing == 0:
		return ""
	}
	return fmt.Sprintf("%d of %d open", open, failing)
}

// checkCommand loops the moment that is clicked, or takes the next step.
func checkCommand(m *model.Model, g gesture) string {
	page := checkPanel{new(newScreen(m, Host{}))}.page(g.width, g.height)
	switch row := g.y - len(page.lines); {
	case g.notches != 0:
	case g.y == page.step:
		return "mend"
	case row >= 0 && row < page.rows:
		return "moment " + strconv.Itoa(page.first+row+1)
	}
	return ""
}

// momentMarks returns the moments for the map, while their list is in view.
func momentMarks(c *model.Checks) (marks []picture.Moment) {
	if c.Verdict == nil || !c.Shown() {
		return nil
	}
	for i, outcome := range c.Outcomes() {
		clip := &c.Verdict.Clips[i]
		mended := outcome.Standing == check.Mended
		mark := picture.Moment{Number: i + 1, At: clip.Player, Open: clip.Fails && !mended, Mended: mended, Selected: i == c.Selected}
		if clip.Fails || mark.Selected || len(c.Verdict.Failures) == 0 { // minor ones would bury the failures
			marks = append(marks, mark)
		}
	}
	return marks
}
