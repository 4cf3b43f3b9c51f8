package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"camtui/keymap"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
	"camtui/view/canvas"
)

// helpLine is a term and what it means. With no term it is running text, and with no help a heading.
type helpLine struct{ term, help string }

// helpPage is columns of lines.
type helpPage struct {
	title   string
	columns [][]helpLine
}

func (p helpPage) height() int {
	rows := 0
	for _, column := range p.columns {
		rows = max(rows, len(column))
	}
	return rows
}

// drawHelp draws one page, in a frame that fits it.
func (s *screen) drawHelp(body canvas.Region) {
	const widest = 116
	width := centred(widest, body.H, body.W, body.H).W
	pages := s.helpPages(width-2, body.H-2)
	index := (s.Help.Page%len(pages) + len(pages)) % len(pages)
	page := pages[index]

	f := s.popUp(body, width, page.height()+2)
	f.title("Help", page.title)
	f.footnote("page " + strconv.Itoa(index+1) + "/" + strconv.Itoa(len(pages)))
	columnWidth := f.inner.W / len(page.columns)
	for i, column := range page.columns {
		s.drawHelpColumn(f.inner.Sub(canvas.Rect{X: i * columnWidth, W: columnWidth, H: f.inner.H}), column)
	}
}

func (t *theme) drawHelpColumn(r canvas.Region, lines []helpLine) {
	termWidth := 0
	for _, line := range lines {
		if line.help != "" {
			termWidth = max(termWidth, canvas.Width(line.term))
		}
	}
	for y, line := range lines {
		switch p := at(r, 1, y); {
		case line.help == "":
			p.fit(line.term, t.strong)
		case line.term == "":
			p.fit(line.help, t.plain)
		default:
			p.column(line.term, termWidth+1, t.accent).fit(line.help, t.plain)
		}
	}
}

func (s *screen) helpPages(width, height int) []helpPage {
	const narrowestColumn = 39
	across := clamp(width/narrowestColumn, 1, 2)
	return slices.Concat(
		paginate("start here", s.firstSteps(), across, height),
		paginate("every key", s.everyKey(), across, height),
		paginate("commands", commandNames(width-2), 1, height))
}

func (s *screen) everyKey() [][]helpLine {
	var blocks [][]helpLine
	for _, group := range s.Keymap.Groups() {
		block := []helpLine{{term: group.Title}}
		for _, row := range group.Rows {
			block = append(block, s.keyLine(row.Help, row.Actions()...))
		}
		blocks = append(blocks, block)
	}
	return append(blocks, []helpLine{
		{term: "Mouse"},
		{"click", "select; on the map, walk there"},
		{"wheel", "retune; on the map, zoom"},
		{"drag", "the timeline"},
	})
}

func (s *screen) keyLine(help string, actions ...keymap.Action) helpLine {
	keys := strings.TrimSpace(s.keyLabel(s.Keymap.Label(actions...)))
	return helpLine{cmp.Or(keys, "no key"), help}
}

// commandNames only names the commands, since the : line explains each as it is typed.
func commandNames(width int) [][]helpLine {
	paragraph := func(heading, text string) []helpLine {
		block := []helpLine{{term: heading}}
		for _, line := range wrap(text, width) {
			block = append(block, helpLine{help: line})
		}
		return block
	}
	names := func(heading string, specs []command.Spec) []helpLine {
		block := []helpLine{{term: heading}}
		for _, spec := range specs {
			last := &block[len(block)-1]
			if len(block) > 1 && len(last.help)+len("  ")+len(spec.Name) <= width {
				last.help += "  " + spec.Name
			} else {
				block = append(block, helpLine{help: spec.Name})
			}
		}
		return block
	}
	edits, events := scene.Commands(), sim.Commands()
	return [][]helpLine{
		paragraph("Type : and a name", "The line above it says what the command does and takes; tab completes."),
		names("Change the cameras", edits),
		names("Make something happen", events),
		names("Files, time and the screen", model.Commands()[len(edits)+len(events):]),
	}
}

// paginate flows blocks down columns and pages, with an empty row between them. It splits a block
// only if it is taller than a column.
func paginate(title string, blocks [][]helpLine, across, height int) []helpPage {
	height = min(height, evenHeight(blocks, across))
	columns := [][]helpLine{nil}
	for _, block := range blocks {
		last := &columns[len(columns)-1]
		if len(*last) > 0 && len(*last)+1+len(block) <= height {
			*last = append(*last, helpLine{})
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

// evenHeight is the least height at which the blocks fill no more than some columns.
func evenHeight(blocks [][]helpLine, across int) int {
	height := 1
	for _, block := range blocks {
		height = max(height, len(block))
	}
	for ; ; height++ {
		columns, used := 1, -1
		for _, block := range blocks {
			used += 1 + len(block)
			if used > height {
				columns++
				used = len(block)
			}
		}
		if columns <= across {
			return height
		}
	}
}
