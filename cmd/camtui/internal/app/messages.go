package app

import (
	tea "charm.land/bubbletea/v2"

	"camtui/model"
)

// The size given to a window that reports none, and the largest that is drawn.
const (
	DefaultWidth, DefaultHeight = 80, 24
	MaxWidth, MaxHeight         = 500, 200
)

// Accept returns a message as a Screen should get it, or nil if it can change nothing.
func Accept(msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if !isModifier(msg.Code) {
			msg.Mod &^= tea.ModNumLock
			return msg
		}
	case tea.KeyReleaseMsg:
		if !isModifier(msg.Code) {
			msg.Mod &^= tea.ModNumLock
			return msg
		}
	case tea.WindowSizeMsg:
		msg.Width = bounded(msg.Width, DefaultWidth, MaxWidth)
		msg.Height = bounded(msg.Height, DefaultHeight, MaxHeight)
		return msg
	case tea.MouseMsg, tea.PasteMsg, tea.FocusMsg, tea.BlurMsg, model.SourceChanged,
		tea.ColorProfileMsg, tea.BackgroundColorMsg, tea.KeyboardEnhancementsMsg:
		return msg
	}
	return nil
}

// isModifier picks out keys such as Shift, which only the kitty protocol reports by themselves.
func isModifier(code rune) bool {
	isLock := code == tea.KeyCapsLock || code == tea.KeyNumLock || code == tea.KeyScrollLock
	return isLock || code >= tea.KeyLeftShift && code <= tea.KeyIsoLevel5Shift
}

// bounded returns n, but fallback if n is not positive and at most limit.
func bounded(n, fallback, limit int) int {
	if n <= 0 {
		return fallback
	}
	return min(n, limit)
}
