package model

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"camtui/keymap"
	"camtui/model/command"
)

// The most characters on the : line, and the most lines that it remembers.
const (
	MaxPromptLength = 4096
	MaxHistory      = 500
)

// Prompt is the : line.
type Prompt struct {
	Text   []rune
	Cursor int
	// Selected is how many characters before the cursor the next one typed replaces.
	Selected int

	completion *Completion  // nil until it is asked for
	then       func() error // what a save was asked for on the way to
	recalled   int          // how many lines back in history
	typed      string       // the line before history was called up
}

func (m *Model) openPrompt(text string) {
	m.uncover()
	m.Prompt, m.notice = &Prompt{}, Notice{}
	m.Prompt.set(text)
}

// ask opens the : line with a command to finish, and a suggestion that typing replaces.
func (m *Model) ask(start, suggestion string) {
	m.openPrompt(start + " " + suggestion)
	m.Prompt.Selected = len([]rune(suggestion))
}

func (p *Prompt) set(text string) {
	p.Text = []rune(text)
	p.Cursor, p.completion = len(p.Text), nil
}

func (p *Prompt) key(m *Model, key string) {
	selected := p.Selected
	p.Selected = 0
	switch key {
	case "esc":
		m.uncover()
	case "enter":
		p.submit(m)
	case "tab":
		p.cycle(m, 1)
	case "shift+tab":
		p.cycle(m, -1)
	case "up", "ctrl+p":
		p.recall(m, 1)
	case "down", "ctrl+n":
		p.recall(m, -1)
	default:
		p.edit(key, selected)
		p.completion, m.notice = nil, Notice{}
	}
}

func (p *Prompt) edit(key string, selected int) {
	switch key {
	case "left", "ctrl+b":
		p.Cursor = max(0, p.Cursor-1)
	case "right", "ctrl+f":
		p.Cursor = min(len(p.Text), p.Cursor+1)
	case "home", "ctrl+a":
		p.Cursor = 0
	case "end", "ctrl+e":
		p.Cursor = len(p.Text)
	case "backspace", "ctrl+h":
		p.replace(max(1, selected), "")
	case "delete", "ctrl+d":
		p.Text = slices.Delete(p.Text, p.Cursor, min(len(p.Text), p.Cursor+1))
	case "ctrl+u":
		p.replace(p.Cursor, "")
	case "ctrl+k":
		p.Text = p.Text[:p.Cursor]
	case "ctrl+w", "alt+backspace":
		kept := strings.TrimRightFunc(strings.TrimRight(string(p.Text[:p.Cursor]), " "), func(c rune) bool { return !unicode.IsSpace(c) })
		p.replace(p.Cursor-len([]rune(kept)), "")
	case "space":
		p.replace(selected, " ")
	default:
		if keymap.IsText(key) {
			p.replace(selected, key)
		}
	}
}

// replace puts text in the place of some characters before the cursor.
func (p *Prompt) replace(count int, text string) {
	start, runes := max(0, p.Cursor-count), []rune(text)
	if len(p.Text)-count+len(runes) <= MaxPromptLength {
		p.Text, p.Cursor = slices.Replace(p.Text, start, p.Cursor, runes...), start+len(runes)
	}
}

func (p *Prompt) recall(m *Model, back int) {
	if p.recalled == 0 {
		p.typed = string(p.Text)
	}
	p.recalled = max(0, min(len(m.history), p.recalled+back))
	if p.recalled == 0 {
		p.set(p.typed)
	} else {
		p.set(m.history[len(m.history)-p.recalled])
	}
}

func (p *Prompt) submit(m *Model) {
	text := strings.TrimSpace(string(p.Text))
	m.uncover()
	if text == "" {
		return
	}
	if n := len(m.history); n == 0 || m.history[n-1] != text {
		m.history = append(m.history[max(0, n+1-MaxHistory):], text)
	}
	m.notice = Notice{}
	if !strings.HasPrefix(text, "save") {
		p.then = nil
	}
	m.report(m.submit(text, p.then))
}

// submit carries out a command for a person, who can be asked for a name to save under, and then
// whatever was waiting for it.
func (m *Model) submit(text string, then func() error) error {
	err := m.Do(text)
	switch {
	case errors.Is(err, ErrNeedsName):
		m.ask("save", command.Word("my-"+m.Session().Scene().Name+".toml"))
		m.Prompt.then, err = then, nil
	case errors.Is(err, fs.ErrExist):
		m.openPrompt(text)
		m.Prompt.then = then
	case err == nil && then != nil:
		return then()
	}
	return err
}
