package view

import (
	"strconv"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/keymap"
	"camtui/model"
	"camtui/view/canvas"
)

// stackRow is a row of the stack panel: a section, or one of the open section's values.
type stackRow struct {
	section int
	value   int // -1 for the section's own row
}

// stackRows returns the rows that fit in some height. The values turn by pages inside their
// section, so that the whole stack stays in view round them.
func stackRows(o *model.Outline, height int) []stackRow {
	const fewestValues = 3
	window := min(len(o.Values), max(fewestValues, height-len(o.Sections)))
	first := 0
	if window > 0 {
		first = min(max(0, o.Value)/window*window, len(o.Values)-window)
	}
	rows, cursor := make([]stackRow, 0, len(o.Sections)+window), 0
	for section := range o.Sections {
		if section == o.Section {
			cursor = len(rows)
		}
		rows = append(rows, stackRow{section, -1})
		for value := first; section == o.Open && value < first+window; value++ {
			if value == o.Value {
				cursor = len(rows)
			}
			rows = append(rows, stackRow{section, value})
		}
	}
	top := max(0, min(cursor-height/2, len(rows)-height))
	return rows[top:min(len(rows), top+max(0, height))]
}

func (s *screen) drawStack(f frame) {
	o := s.Outline()
	s.drawStackTitle(f, o)
	if len(o.Sections) == 0 {
		f.paragraph("The final stack runs once, after the blend. It is empty; " + s.Keymap.Label(keymap.Add) + " adds to it.")
	}
	nameWidth := 0
	for _, section := range o.Sections {
		if section.Entry != nil {
			nameWidth = min(f.inner.W/3, max(nameWidth, canvas.Width(section.Name)))
		}
	}
	for y, row := range stackRows(o, f.inner.H) {
		p, selected := at(f.inner, 0, y), row.section == o.Section && row.value == o.Value
		if row.value < 0 {
			s.drawSection(p, o, row.section, nameWidth, selected)
		} else {
			s.drawValue(p, &o.Values[row.value], selected)
		}
	}
	if o.Selected() != nil {
		f.footnote(strconv.Itoa(o.Value+1) + "/" + strconv.Itoa(len(o.Values)))
	}
}

func (s *screen) drawStackTitle(f frame, o *model.Outline) {
	if o.Rig == model.SceneStack {
		f.title("Scene", "blend and characters")
		return
	}
	p, shot := f.title("Stack", o.Rig), s.subject.Viewer.Shot().Name
	switch {
	case o.Rig == camera.FinalName:
		p.fit("after the blend ", s.dim)
	case s.Holding() == o.Rig:
		p.fit("held for editing ", s.b)
	case o.Rig != shot:
		p.fit("not the shot: "+s.Keymap.Label(keymap.Hold)+" holds it ", s.b)
	}
	if rig := s.Session().Scene().Camera.Rig(o.Rig); rig != nil {
		for _, flag := range []struct {
			on   bool
			word string
		}{{rig.Cinematic, "[cinematic] "}, {rig.BlocksLower, "[blocks lower] "}, {!rig.AcceptsInput, "[no input] "}} {
			if flag.on && p.left() > len(flag.word) {
				p.text(flag.word, s.dim)
			}
		}
	}
}

func (s *screen) drawSection(p *pen, o *model.Outline, index, nameWidth int, selected bool) {
	const positionWidth = 5
	section, style := &o.Sections[index], s.strong
	fold, open := "▸ ", "▾ "
	if s.ascii { // where the first would pass for the cursor
		fold, open = "+ ", "- "
	}
	if index == o.Open {
		fold = open
	}
	if section.Entry == nil || section.Entry.Bypassed {
		style = s.dim
	}
	if selected {
		style = bold(s.selected)
		p.r.Set(0, p.y, '>', s.heading)
	}
	if p.skip(1); section.Entry == nil {
		p.text(fold, s.dim).fit(section.Name, style)
		return
	}
	p.text(fold, s.dim).column(section.Name, nameWidth, style).skip(1).
		right(canvas.Truncate(section.Entry.Position.String(), positionWidth), positionWidth, s.accent).skip(1).fit(s.explain(o.Rig, section))
}

func (s *screen) drawValue(p *pen, value *model.Value, selected bool) {
	const indent, numberWidth, unitWidth = 5, 7, 7
	const usualLabel, slider = 18, 6 // the slider gives way before a usual label is cut
	room := p.left() - indent - numberWidth - unitWidth
	labelWidth := min(30, max(room-slider, min(room, usualLabel)))
	label, number := s.plain, s.plain
	if selected {
		label, number = s.heading, bold(s.selected)
		p.r.Set(indent-2, p.y, '>', s.heading)
	}
	if value.Edited {
		p.r.Set(indent-1, p.y, '*', s.b)
	}
	p.skip(indent).column(shortenStart(value.Label, labelWidth), labelWidth, label)
	amount, err := strconv.ParseFloat(value.Text, 64)
	if value.Type != param.NumberType || err != nil {
		p.skip(1).right(canvas.Truncate(value.Text, p.left()), numberWidth-1, number)
		return
	}
	p.right(brief(amount), numberWidth, number).skip(1).column(value.Unit.String(), unitWidth-1, s.dim)
	if width := min(20, p.left()-1); width >= 4 {
		knob := int(max(0, min(1, (amount-value.Low)/(value.High-value.Low)))*float64(width-1) + 0.5)
		track := s.border
		if selected {
			track = s.accent
		}
		p.repeat('━', knob, track).repeat('●', 1, label).repeat('─', width-1-knob, s.border)
	}
}

// shortenStart cuts a key at its start, since keys that are alike differ at the end.
func shortenStart(key string, width int) string {
	if canvas.Width(key) <= width || width < 2 {
		return key
	}
	runes := []rune(key)
	return "…" + string(runes[max(0, len(runes)-width+1):])
}
