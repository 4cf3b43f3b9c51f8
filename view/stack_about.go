package view

import (
	"slices"
	"strings"

	"camtui/model"
	"camtui/view/canvas"
)

// about is what the stack panel says of the open modifier in its spare rows. It is kept between frames.
type about struct {
	aboutKey
	lines []string
}

type aboutKey struct {
	kind   string
	folded bool
	width  int
}

// describe says what the open modifier does, and names the values that are folded away.
func (a *about) describe(o *model.Outline, width int) []string {
	section := &o.Sections[o.Open]
	key := aboutKey{section.Kind, !o.ShowsAll && o.Main < len(o.Values), width}
	if key != a.aboutKey {
		a.aboutKey = key
		a.lines = wrap(section.Help+".", width)
		if key.folded {
			a.lines = append(a.lines, wrap(hiddenValues(o), width)...)
		}
	}
	return a.lines
}

// drawAbout fills the rows under the stack, if there are a few.
func (s *screen) drawAbout(spare canvas.Region, o *model.Outline) {
	const fewestRows = 4
	if spare.H < fewestRows || o.Open < 0 || o.Sections[o.Open].Entry == nil {
		return
	}
	width := spare.W - 2
	lines := s.about.describe(o, width)
	shown := min(len(lines), spare.H-2) // after a gap and the heading
	top := spare.H - shown
	heading := at(spare, 1, top-1).text(o.Sections[o.Open].Kind, s.dim).skip(1)
	heading.repeat('─', heading.left()-1, s.border)
	for i, line := range lines[:shown] {
		if i == shown-1 && shown < len(lines) {
			line = strings.TrimRight(line, ",.") + "…"
		}
		spare.Text(1, top+i, line, s.dim)
	}
}

// hiddenValues lists the keys after the main ones.
func hiddenValues(o *model.Outline) string {
	var keys []string
	for _, value := range o.Values[o.Main:] {
		key, _, _ := strings.Cut(value.Key, ".") // a vector counts once
		keys = append(keys, key)
	}
	return "Also " + strings.Join(slices.Compact(keys), ", ")
}
