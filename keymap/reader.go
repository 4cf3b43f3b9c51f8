package keymap

import (
	"unicode"

	tea "charm.land/bubbletea/v2"
)

// Phase says what kind of stroke it is.
type Phase uint8

// The phases.
const (
	Tap     Phase = iota // a press or a repeat, which no release will follow
	Press                // a press that lasts until its release
	Release              // of a key that may or may not be down
)

// Stroke is something done to a key, which is named as in "w", "W", "space" or "ctrl+s".
type Stroke struct {
	Key   string
	Phase Phase
}

// Reader turns a terminal's messages into strokes. It holds keys down only once the terminal has
// both promised releases and sent one, since some promise and never do.
type Reader struct {
	promised, proven bool
	down             map[rune]string // by key code, since Shift may be let go first
}

// Read returns the strokes in a message, if any.
func (r *Reader) Read(msg tea.Msg) []Stroke {
	switch msg := msg.(type) {
	case tea.KeyboardEnhancementsMsg:
		r.promised = msg.SupportsEventTypes()
	case tea.KeyPressMsg:
		return r.press(msg)
	case tea.KeyReleaseMsg:
		r.proven = true
		if key, isDown := r.down[unicode.ToLower(msg.Code)]; isDown {
			delete(r.down, unicode.ToLower(msg.Code))
			return []Stroke{{key, Release}}
		}
	}
	return nil
}

func (r *Reader) press(msg tea.KeyPressMsg) []Stroke {
	key := msg.String()
	if key == msg.Text && !IsText(key) { // several characters at once, as from an input method
		return Typed(key)
	}
	if !r.promised || !r.proven || msg.IsRepeat {
		return []Stroke{{key, Tap}}
	}
	if r.down == nil {
		r.down = map[rune]string{}
	}
	const mostFingers = 32
	if len(r.down) >= mostFingers { // releases have stopped coming
		r.proven = false
		clear(r.down)
		return []Stroke{{key, Tap}}
	}
	r.down[unicode.ToLower(msg.Code)] = key
	return []Stroke{{key, Press}}
}

// Typed returns the taps that type some text.
func Typed(text string) []Stroke {
	var strokes []Stroke
	for _, c := range text {
		switch c {
		case ' ':
			strokes = append(strokes, Stroke{Key: "space"})
		default:
			strokes = append(strokes, Stroke{Key: string(c)})
		}
	}
	return strokes
}
