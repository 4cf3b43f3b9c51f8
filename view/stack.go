package view

import (
	"slices"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/keymap"
	"camtui/model"
	"camtui/view/canvas"
)

func (s *screen) drawStack(f frame) {
	o := s.Outline()
	s.drawStackTitle(f, o)
	if len(o.Sections) == 0 {
		f.paragraph("The final stack runs once, after the blend. It is empty; " + s.Keymap.Label(keymap.Add) + " adds to it.")
	}
	rows := stackRows(o, f.inner.H)
	columns := measureStack(o, rows, f.inner.W)
	for y, row := range rows {
		p := at(f.inner, 0, y)
		switch row.Value {
		case model.SectionRow:
			s.drawSection(p, o, row, columns)
		case model.MoreRow:
			s.drawMore(p, o, s.atCursor(o, row))
		default:
			s.drawValue(p, &o.Values[row.Value], columns, s.atCursor(o, row))
		}
	}
	s.drawAbout(f.inner.Sub(canvas.Rect{Y: len(rows), W: f.inner.W, H: f.inner.H - len(rows)}), o)
	s.drawStackNotes(f, o, rows)
}

func (s *screen) drawStackTitle(f frame, o *model.Outline) {
	if o.Rig == model.SceneStack {
		f.title("Scene", "blend and characters")
		return
	}
	p := f.title("Stack", o.Rig)
	switch {
	case o.Rig == camera.FinalName:
		p.fit("after the blend ", s.dim)
	case s.Holding() == o.Rig:
		p.fit("held for editing ", s.b)
	case s.shotIsElsewhere(o):
		p.fit("("+s.subject.Viewer.Shot().Name+" has the shot) ", s.b)
	}
	rig := s.Session().Scene().Camera.Rig(o.Rig)
	if rig == nil {
		return
	}
	flag := func(on bool, word string) {
		if on && p.left() > len(word) {
			p.text(word, s.dim)
		}
	}
	flag(rig.Cinematic, "[cinematic] ")
	flag(rig.BlocksLower, "[blocks lower] ")
	flag(!rig.AcceptsInput, "[no look keys] ")
}

// shotIsElsewhere reports whether the panel shows one rig while another has the shot.
func (s *screen) shotIsElsewhere(o *model.Outline) bool {
	shot := s.subject.Viewer.Shot().Name
	isRig := o.Rig != camera.FinalName && o.Rig != model.SceneStack
	return isRig && shot != "" && shot != o.Rig
}

// drawStackNotes says on the bottom border how to bring the panel and the shot together, or else how
// many values are out of sight.
func (s *screen) drawStackNotes(f frame, o *model.Outline, rows []model.Row) {
	switch below := valuesBelow(o, rows); {
	case s.shotIsElsewhere(o) && s.Holding() == "":
		hints := []model.Hint{s.hint(keymap.Hold, "watch "+o.Rig)}
		if s.BackFollowsShot() {
			hints = append(hints, s.hint(keymap.Back, "edit "+s.subject.Viewer.Shot().Name))
		}
		s.drawKeyNotes(f.edge(f.outer.H-1), hints...)
	case below > 0:
		f.footnote(strconv.Itoa(below) + " more below")
	}
}

func (s *screen) foldMark(open bool) string {
	switch {
	case s.ascii && open: // the triangles' stand-ins would pass for the cursor
		return "- "
	case s.ascii:
		return "+ "
	case open:
		return "▾ "
	}
	return "▸ "
}

func (s *screen) drawSection(p *pen, o *model.Outline, row model.Row, columns stackColumns) {
	section := &o.Sections[row.Section]
	style := s.strong
	if section.Entry == nil || section.Entry.Bypassed {
		style = s.dim
	}
	if s.atCursor(o, row) {
		style = s.selected.Bold()
		p.r.Set(0, p.y, '>', s.heading)
	}
	p.skip(1).text(s.foldMark(row.Section == o.Open), s.dim)
	position := ""
	if section.Entry != nil {
		position = canvas.Truncate(positionText(section), columns.position)
	}
	if columns.position > 0 {
		p.right(position, columns.position, s.accent).skip(1)
	}
	if section.Entry == nil {
		p.fit(section.Name, style)
		return
	}
	p.column(section.Name, columns.name, style).skip(2).fit(s.explain(o.Rig, section))
}

// drawMore draws the row that shows and hides the values after the main ones.
func (s *screen) drawMore(p *pen, o *model.Outline, selected bool) {
	rest := o.Values[o.Main:]
	style := s.dim
	if selected {
		style = s.selected.Bold()
		p.r.Set(valueIndent-2, p.y, '>', s.heading)
	}
	hidesAnEdit := !o.ShowsAll && slices.ContainsFunc(rest, func(v model.Value) bool { return v.Edited })
	if hidesAnEdit {
		p.r.Set(valueIndent-1, p.y, '*', s.b)
	}
	p.skip(valueIndent).text(s.foldMark(o.ShowsAll), s.dim).text(strconv.Itoa(len(rest))+" more", style)
}

func (t *theme) drawValue(p *pen, value *model.Value, columns stackColumns, selected bool) {
	label, number := t.plain, t.plain
	if selected {
		label, number = t.heading, t.selected.Bold()
		p.r.Set(valueIndent-2, p.y, '>', t.heading)
	}
	if value.Edited {
		p.r.Set(valueIndent-1, p.y, '*', t.b)
	}
	p.skip(valueIndent).column(shortenStart(value.Label, columns.label), columns.label, label)
	amount, err := strconv.ParseFloat(value.Text, 64)
	if value.Type != param.NumberType || err != nil {
		p.skip(1).right(canvas.Truncate(value.Text, p.left()), numberWidth-1, number)
		return
	}
	p.right(brief(amount), numberWidth, number).skip(1).column(value.Unit.String(), columns.unit, t.dim).skip(1)
	t.drawSlider(p, (amount-value.Low)/(value.High-value.Low), selected)
}

func (t *theme) drawSlider(p *pen, share float64, selected bool) {
	const shortest, longest = 4, 24
	width := min(longest, p.left()-1)
	if width < shortest {
		return
	}
	track, knob := t.border, t.plain
	if selected {
		track, knob = t.accent, t.heading
	}
	filled := int(clamp(share, 0, 1)*float64(width-1) + 0.5)
	p.repeat('━', filled, track).repeat('●', 1, knob).repeat('─', width-1-filled, t.border)
}

// shortenStart cuts a key at its start, since keys that are alike differ at the end.
func shortenStart(key string, width int) string {
	if canvas.Width(key) <= width || width < 2 {
		return key
	}
	runes := []rune(key)
	end := string(runes[max(0, len(runes)-width+1):])
	if _, whole, found := strings.Cut(end, "."); found && strings.Contains(whole, ".") {
		end = whole // part of a word says nothing
	}
	return "…" + end
}

// atCursor reports whether the arrows are on a row. They may be in the check's list instead.
func (s *screen) atCursor(o *model.Outline, row model.Row) bool {
	return row == o.Cursor && !s.Checks.Focused()
}
