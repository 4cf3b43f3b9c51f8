package view

import (
	"slices"
	"strconv"
	"strings"

	"camtui/camera/param"
	"camtui/internal/engine"
	"camtui/model"
	"camtui/model/session"
	"camtui/model/sim"
	"camtui/view/canvas"
)

// drawStatus writes the one thing most worth reading now. It ends on row y, and grows upward.
func (s *screen) drawStatus(whole canvas.Region, y int) {
	const mostRows = 4
	pressed := ""
	if s.Pressed != "" {
		pressed = " " + canvas.Truncate(s.Pressed, whole.W/4) + " "
	}
	width := whole.W - 2 - canvas.Width(pressed)
	text, style, wraps := s.status(width)
	lines := []string{canvas.Truncate(text, width)}
	if wraps {
		lines = wrap(text, width)
	}
	if len(lines) > mostRows {
		lines = append(lines[:mostRows-1], "and "+strconv.Itoa(len(lines)-mostRows+1)+" more lines")
	}
	for i, line := range lines {
		row := whole.Sub(canvas.Rect{Y: y - len(lines) + 1 + i, W: whole.W, H: 1})
		row.Fill(' ', s.plain)
		row.Text(1, 0, line, style)
	}
	if s.Prompt != nil && s.Caption == "" && !wraps {
		s.drawCandidates(whole.Sub(canvas.Rect{Y: y - 1, W: whole.W, H: 1}))
	}
	at(whole, 0, y).right(pressed, whole.W, s.selected.Bold())
}

func (s *screen) status(width int) (text string, style canvas.Style, wraps bool) {
	notice := s.Notice()
	switch {
	case s.Prompt != nil && s.Caption == "" && !notice.Bad:
		return s.Completion().Usage, s.dim, false
	case s.Picker != nil && s.Caption == "" && len(s.Picker.Items()) > 0:
		return s.Picker.Items()[s.Picker.Index].Help, s.plain, true
	case s.Document.Fault != nil && (notice.Text == "" || notice.Text == s.Document.Fault.Error()):
		return "! " + s.Document.Fault.Error(), s.bad, true
	case notice.Bad:
		return "! " + notice.Text, s.bad, true
	case s.Caption != "":
		return s.Caption, s.b.Bold(), true
	case notice.Text != "":
		return notice.Text, s.plain, true
	case s.Covered():
		return "", s.plain, false
	}
	if doing, share := s.Jobs.Progress(); doing != "" && !s.Checks.Shown() {
		return doing + ": " + fixed(100*share, 0) + "%", s.accent, false
	}
	if s.Checks.Focused() {
		clip := &s.Checks.Verdict.Clips[s.Checks.Selected]
		return clip.Measure.String() + " in " + clip.Rig + ", " + clip.What + ": " + clip.Cause, s.dim, true
	}
	if news := s.roomNews(); news != "" {
		return news, s.b, false
	}
	// The names of the folded values would take many rows.
	return s.selectionHelp(width), s.dim, s.Tuning() && s.Outline().Cursor.Value != model.MoreRow
}

// roomNews is what someone else has just changed.
func (s *screen) roomNews() string {
	const seconds, lookBack = 5, 16
	log := s.Session().Log.Entries()
	for _, entry := range slices.Backward(log[max(0, len(log)-lookBack):]) {
		if entry.Kind != session.EditEntry || !s.Workspace.Shared() {
			continue
		}
		age := s.subject.Runtime.Tick - entry.Tick
		isFresh := age >= 0 && age < seconds*s.Clock.Hz
		byAnother := entry.Who != s.Member.Name && entry.Who != ""
		if isFresh && byAnother {
			return entry.Who + ": " + entry.Text
		}
		break
	}
	return ""
}

// selectionHelp explains the row under the stack panel's cursor.
func (s *screen) selectionHelp(width int) string {
	o := s.Outline()
	value := o.Selected()
	switch {
	case len(o.Sections) == 0:
		return ""
	case o.Cursor.Value == model.MoreRow:
		return hiddenValues(o)
	case value == nil && o.Modifier() != nil:
		return o.Modifier().Kind + ": " + o.Modifier().Help
	case value == nil:
		return o.Sections[o.Cursor.Section].Help
	}
	seconds, isSet := value.Float()
	isDamping := value.Unit == param.SettleSeconds && isSet && seconds != 0
	if !isDamping || !s.Tuning() { // other tools' terms are for those who go looking
		return value.Help
	}
	damping := engine.Damping{Curve: o.Curve, Seconds: seconds}
	var long, short []string
	for _, other := range damping.Equivalents(value.Key, sim.DefaultHz) {
		long = append(long, other.Tool+" "+other.Setting+" "+brief(other.Value))
		short = append(short, other.Tool+" "+brief(other.Value))
	}
	terms := ". As " + strings.Join(long, ", ")
	if len(value.Help)+len(terms) > width {
		terms = ". As " + strings.Join(short, ", ")
	}
	if len(value.Help)+len(terms) > width { // a second row would hide the timeline while a loop is tuned
		return canvas.Truncate(gist(value.Help), width-len(terms)) + terms
	}
	return value.Help + terms
}

// gist is the first clause of a line of help.
func gist(help string) string {
	if end := strings.IndexAny(help, ",;:"); end > 0 {
		return help[:end]
	}
	return help
}

// drawCandidates lists the completions, from the one that Tab has reached.
func (s *screen) drawCandidates(r canvas.Region) {
	c := s.Completion()
	if len(c.Candidates) == 0 {
		return
	}
	r.Fill(' ', s.plain)
	p := at(r, 1, 0).text("tab", s.heading)
	for i := max(0, c.Chosen-1); i < len(c.Candidates) && p.left() > 2; i++ {
		candidate, style := c.Candidates[i], s.plain
		if i == c.Chosen {
			style = s.selected
		}
		// The line already shows the path up to the last dot.
		p.skip(2).fit(candidate[strings.LastIndex(strings.TrimSuffix(candidate, "."), ".")+1:], style)
	}
}

func (s *screen) drawFooter(r canvas.Region) {
	if s.Prompt != nil && s.Dialog == nil {
		s.drawPrompt(r)
		return
	}
	p := at(r, 1, 0)
	hints := s.Hints
	if hints == nil || s.Dialog != nil {
		hints = s.Footer()
	}
	for _, hint := range hints {
		hint.Key = s.keyLabel(hint.Key)
		if canvas.Width(hint.Key)+1+canvas.Width(hint.Label) > p.left() {
			return
		}
		p.text(hint.Key, s.heading).skip(1).text(hint.Label, s.dim).skip(2)
	}
}

// keyLabel spells arrows out in ASCII, where their stand-ins are keys too.
func (s *screen) keyLabel(label string) string {
	switch {
	case s.ascii && label == "↑↓":
		return "up/down"
	case s.ascii && label == "←→":
		return "left/right"
	case s.ascii && label == "→":
		return "right"
	}
	return label
}

func (s *screen) drawPrompt(r canvas.Region) {
	text, cursor := s.Prompt.Text, s.Prompt.Cursor
	before := string(text[:cursor-s.Prompt.Selected])
	selected := string(text[cursor-s.Prompt.Selected : cursor])
	under, rest := " ", ""
	if cursor < len(text) {
		under, rest = string(text[cursor]), string(text[cursor+1:])
	}
	// A long line scrolls off to the left, so that the cursor stays in view.
	start := min(1, r.W-4-canvas.Width(before)-canvas.Width(selected))
	at(r, start, 0).text(":", s.heading).text(before, s.plain).text(selected, s.selected).
		text(under, canvas.Style{Attr: canvas.Reverse}).text(rest, s.plain)
}
