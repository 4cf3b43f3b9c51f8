package view

import (
	"slices"
	"strconv"

	"camtui/model"
	"camtui/view/canvas"
)

// pickerPlace returns a picker's frame within the panels, and the first item that it shows.
func pickerPlace(p *model.Picker, bodyWidth, bodyHeight int) (place canvas.Rect, top int) {
	const width = 104
	count := len(p.Items())
	place = centred(width, max(1, count)+2, bodyWidth, bodyHeight)
	rows := place.Inset(1).H
	return place, max(0, min(p.Index-rows/2, count-rows))
}

func (s *screen) drawPicker(body canvas.Region) {
	const nameWidth = 13
	items := s.Picker.Items()
	place, top := pickerPlace(s.Picker, body.W, body.H)
	f := s.popUp(body, place.W, place.H)
	f.title(s.Picker.Title, s.Picker.Filter)
	if len(items) == 0 {
		f.inner.Text(2, 0, "nothing matches", s.dim)
		return
	}
	for y, item := range items[top:min(len(items), top+f.inner.H)] {
		name, help := s.strong, s.dim
		if top+y == s.Picker.Index {
			name, help = bold(s.selected), s.plain
			f.inner.Set(0, y, '>', s.heading)
		}
		at(f.inner, 2, y).column(item.Name, nameWidth-1, name).skip(1).fit(item.Help, help)
	}
	f.footnote(strconv.Itoa(s.Picker.Index+1) + "/" + strconv.Itoa(len(items)))
}

// pickerKeys returns the keys that choose the item at a cell, or close the picker if the cell is outside it.
func pickerKeys(p *model.Picker, body canvas.Rect, x, y int) []string {
	x, y = x-body.X, y-body.Y
	place, top := pickerPlace(p, body.W, body.H)
	inner := place.Inset(1)
	index := top + y - inner.Y
	if !place.Contains(x, y) {
		return []string{"esc"}
	} else if !inner.Contains(x, y) || index >= len(p.Items()) {
		return nil
	}
	key, steps := "down", index-p.Index
	if steps < 0 {
		key, steps = "up", -steps
	}
	return append(slices.Repeat([]string{key}, steps), "enter")
}
