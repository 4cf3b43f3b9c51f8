package view

import (
	"slices"
	"strconv"

	"camtui/model"
	"camtui/view/canvas"
)

// pickerLine is an item of a picker, or a heading.
type pickerLine struct {
	heading string
	item    int
}

// pickerLayout is a picker's frame within the panels, and the lines that show in it.
type pickerLayout struct {
	place canvas.Rect
	lines []pickerLine
}

func arrangePicker(p *model.Picker, bodyWidth, bodyHeight int) pickerLayout {
	const width = 104
	var lines []pickerLine
	group, chosen := "", 0
	for i, item := range p.Items() {
		if item.Group != group {
			group = item.Group
			lines = append(lines, pickerLine{heading: group})
		}
		if i == p.Index {
			chosen = len(lines)
		}
		lines = append(lines, pickerLine{item: i})
	}
	place := centred(width, max(1, len(lines))+2, bodyWidth, bodyHeight)
	rows := place.Inset(1).H
	top := clamp(chosen-rows/2, 0, len(lines)-rows)
	return pickerLayout{place, lines[top:min(len(lines), top+rows)]}
}

func (s *screen) drawPicker(body canvas.Region) {
	const nameWidth = 13
	items := s.Picker.Items()
	l := arrangePicker(s.Picker, body.W, body.H)
	f := s.popUp(body, l.place.W, l.place.H)
	f.title(s.Picker.Title, s.Picker.Filter)
	if len(items) == 0 {
		f.inner.Text(2, 0, "nothing matches", s.dim)
		return
	}
	for y, line := range l.lines {
		if line.heading != "" {
			at(f.inner, 1, y).fit(line.heading, s.b)
			continue
		}
		name, help := s.strong, s.dim
		if line.item == s.Picker.Index {
			name, help = s.selected.Bold(), s.plain
			f.inner.Set(1, y, '>', s.heading)
		}
		item := &items[line.item]
		at(f.inner, 3, y).column(item.Name, nameWidth-1, name).skip(1).fit(item.Help, help)
	}
	f.footnote(strconv.Itoa(s.Picker.Index+1) + "/" + strconv.Itoa(len(items)))
}

// pickerKeys returns the keys that choose the item at a cell, or close the picker if the cell is outside it.
func pickerKeys(p *model.Picker, body canvas.Rect, x, y int) []string {
	x, y = x-body.X, y-body.Y
	l := arrangePicker(p, body.W, body.H)
	if !l.place.Contains(x, y) {
		return []string{"esc"}
	}
	inner := l.place.Inset(1)
	row := y - inner.Y
	onItem := inner.Contains(x, y) && row < len(l.lines) && l.lines[row].heading == ""
	if !onItem {
		return nil
	}
	key, steps := "down", l.lines[row].item-p.Index
	if steps < 0 {
		key, steps = "up", -steps
	}
	return append(slices.Repeat([]string{key}, steps), "enter")
}
