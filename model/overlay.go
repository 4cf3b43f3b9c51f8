package model

import (
	"slices"
	"strings"
	"unicode/utf8"

	"camtui/keymap"
)

// Dialog is a question that one key answers. Escape gives the first answer, which loses nothing.
type Dialog struct {
	Title   string
	Lines   []string
	Choices []Choice

	leaving  bool
	conflict *conflict
}

// Choice is an answer to a dialog.
type Choice struct {
	Key, Label string
	run        func() error
}

func (d *Dialog) key(m *Model, key string) {
	i := slices.IndexFunc(d.Choices, func(c Choice) bool { return c.Key == key })
	switch {
	case i >= 0:
	case key == "esc":
		i = 0
	case m.Keymap.Action(key) == keymap.Quit:
		m.report(m.run("quit"))
		return
	default:
		return
	}
	m.Dialog = nil
	if d.Choices[i].run != nil {
		m.report(d.Choices[i].run())
	}
}

// Picker is a list to choose from, which typing narrows.
type Picker struct {
	Title  string
	Filter string
	Index  int

	items []Item
	pick  func(name string) error
}

// Item is a line of a picker.
type Item struct {
	Name, Help string
	Group      string // the heading that it stands under, if any
}

// Items returns what matches the filter, with names that start with it first.
func (p *Picker) Items() []Item {
	var starting, containing []Item
	for _, item := range p.items {
		if at := strings.Index(item.Name, strings.ToLower(p.Filter)); at == 0 {
			starting = append(starting, item)
		} else if at > 0 {
			containing = append(containing, item)
		}
	}
	return append(starting, containing...)
}

func (p *Picker) key(m *Model, key string) {
	const longestFilter = 32
	items := p.Items()
	count := max(1, len(items))
	switch {
	case key == "esc":
		m.uncover()
	case key == "enter" && len(items) > 0:
		m.uncover()
		m.report(p.pick(items[p.Index].Name))
	case key == "down" || key == "tab":
		p.Index = (p.Index + 1) % count
	case key == "up" || key == "shift+tab":
		p.Index = (p.Index + count - 1) % count
	case key == "backspace":
		_, size := utf8.DecodeLastRuneInString(p.Filter)
		p.Filter, p.Index = p.Filter[:len(p.Filter)-size], 0
	case keymap.IsText(key) && len(p.Filter) < longestFilter:
		p.Filter, p.Index = p.Filter+key, 0
	}
}

// Help is a page for a newcomer, then those of keys and commands. How many there are depends on the window,
// so Page just counts turns, and whoever draws it goes round.
type Help struct{ Page int }

func (h *Help) key(m *Model, key string) {
	switch action := m.Keymap.Action(key); {
	case slices.Contains([]string{"down", "right", "pgdown", "space", "tab"}, key):
		h.Page++
	case slices.Contains([]string{"up", "left", "pgup", "shift+tab"}, key):
		h.Page--
	case key == "esc" || key == "enter" || action == keymap.Help || action == keymap.Quit:
		m.uncover()
	case action == keymap.Command:
		m.openPrompt("")
	}
}
