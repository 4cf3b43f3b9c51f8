package view

import (
	"slices"
	"strconv"

	"camtui/model"
	"camtui/view/canvas"
)

// helpLine is a heading, if it has no help, or a term and what it means.
type helpLine struct{ term, help string }

// helpPage is columns of lines.
type helpPage struct {
	title   string
	columns [][]helpLine
}

func (s *screen) drawHelp(f frame) {
	pages := s.helpPages(f.inner.W, f.inner.H)
	index := (s.Help.Page%len(pages) + len(pages)) % len(pages)
	page := pages[index]
	f.title("Help", page.title)
	f.footnote("page " + strconv.Itoa(index+1) + "/" + strconv.Itoa(len(pages)))
	width := f.inner.W / len(page.columns)
	for i, column := range page.columns {
		r, termWidth := f.inner.Sub(canvas.Rect{X: i * width, W: width, H: f.inner.H}), 0
		for _, line := range column {
			if line.help != "" {
				termWidth = max(termWidth, canvas.Width(line.term))
			}
		}
		for y, line := range column {
			if p := at(r, 1, y); line.help == "" {
				p.fit(line.term, s.strong)
			} else {
				p.column(line.term, termWidth+1, s.accent).fit(line.help, s.plain)
			}
		}
	}
}

func (s *screen) helpPages(width, height int) []helpPage {
	const narrowColumn, fullColumn, commandsSideBySide = 39, 48, 130
	var keys [][]helpLine
	for _, group := range s.Keymap.Groups() {
		block := []helpLine{{term: group.Title}}
		for _, row := range group.Rows {
			block = append(block, helpLine{s.keyLabel(s.Keymap.Label(row.Actions()...)), row.Help})
		}
		keys = append(keys, block)
	}
	mouse := []helpLine{{term: "Mouse"}, {"click", "select; on the map, walk there"}, {"wheel", "retune; on the map, zoom"}, {"drag", "the timeline"}}

	var commands [][]helpLine
	for _, spec := range model.Commands() {
		if width >= commandsSideBySide {
			commands = append(commands, []helpLine{{spec.String(), spec.Help}})
		} else {
			commands = append(commands, []helpLine{{term: spec.String()}, {" ", spec.Help}})
		}
	}
	columns := max(min(2, width/narrowColumn), width/fullColumn)
	return slices.Concat(
		paginate("keys", append(keys, mouse), columns, height, 1),
		paginate("commands, after :", commands, 1, height, 0))
}

// paginate flows blocks down columns and pages, with some rows between them. It splits a block
// only if it is taller than a column.
func paginate(title string, blocks [][]helpLine, across, height, between int) []helpPage {
	columns := [][]helpLine{nil}
	for _, block := range blocks {
		last := &columns[len(columns)-1]
		if len(*last) > 0 && len(*last)+between+len(block) <= height {
			*last = append(*last, make([]helpLine, between)...)
		} else if len(*last) > 0 {
			columns = append(columns, nil)
		}
		for _, line := range block {
			if len(columns[len(columns)-1]) == height {
				columns = append(columns, nil)
			}
			columns[len(columns)-1] = append(columns[len(columns)-1], line)
		}
	}
	var pages []helpPage
	for first := 0; first < len(columns); first += across {
		page := helpPage{title, make([][]helpLine, across)}
		copy(page.columns, columns[first:])
		pages = append(pages, page)
	}
	return pages
}
