package view

import (
	"slices"

	"camtui/model"
	"camtui/view/canvas"
)

// stackRows returns the rows that fit in some height. Too many values turn by pages inside their
// section, so that the modifiers stay in view round them.
func stackRows(o *model.Outline, height int) []model.Row {
	rows := o.Rows
	if len(rows) > height && o.Open >= 0 {
		start := o.Open + 1
		end := start + len(rows) - len(o.Sections)
		rows = slices.Concat(rows[:start], pageOfValues(o, rows[start:end], height-len(o.Sections)), rows[end:])
	}
	top := clamp(slices.Index(rows, o.Cursor)-height+1, 0, len(rows))
	return rows[top:clamp(top+height, top, len(rows))]
}

// pageOfValues returns the page that the cursor is on. A list that scrolled would move another value
// under the mouse wheel.
func pageOfValues(o *model.Outline, values []model.Row, room int) []model.Row {
	const smallestPage = 3
	if room <= o.Main { // the last section is seldom wanted, so it gives way to the main values
		room++
	}
	size := min(max(smallestPage, room), len(values))
	cursor := max(0, slices.Index(values, o.Cursor))
	origin := 0
	if o.ShowsAll && cursor >= o.Main && size <= o.Main+1 { // or asking for more would show nothing new
		origin = o.Main
	}
	first := origin + (cursor-origin)/max(1, size)*size
	first = min(first, len(values)-size)
	return values[first : first+size]
}

// valuesBelow counts the open section's values after those on show, unless a row already does.
func valuesBelow(o *model.Outline, rows []model.Row) int {
	below := 0
	for _, row := range rows {
		switch {
		case row.Value >= 0:
			below = len(o.Values) - 1 - row.Value
		case row.Value == model.MoreRow:
			below = 0
		}
	}
	return below
}

// stackColumns is the widths that line the rows up.
type stackColumns struct{ position, name, label, unit int }

const (
	valueIndent = 5
	numberWidth = 7
)

func measureStack(o *model.Outline, rows []model.Row, width int) stackColumns {
	const widestPosition, usualLabel = 5, 16
	var c stackColumns
	for i := range o.Sections {
		if section := &o.Sections[i]; section.Entry != nil {
			c.position = clamp(len(positionText(section)), c.position, widestPosition)
			c.name = clamp(canvas.Width(section.Name), c.name, width/3)
		}
	}
	for _, row := range rows {
		if row.Value >= 0 {
			c.label = max(c.label, len(o.Values[row.Value].Label))
			c.unit = max(c.unit, len(o.Values[row.Value].Unit.String()))
		}
	}
	room := width - valueIndent - numberWidth - (c.unit + 1)
	c.label = min(max(c.label, usualLabel), room) // the slider gives way before a label is cut
	return c
}

// positionText is empty for the lens, which always runs first.
func positionText(section *model.Section) string {
	if section.Entry.Position.IsFirst() {
		return ""
	}
	return section.Entry.Position.String()
}
