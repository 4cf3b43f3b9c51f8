package app

import (
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"camtui/keymap"
)

// ByPosition makes a key of a non-Latin layout type what a US keyboard has in its place, if the
// terminal reports that and the key has no binding of its own.
func ByPosition(key tea.KeyPressMsg, keys *keymap.Keymap) tea.KeyPressMsg {
	hasUSPlace := key.BaseCode > ' ' && key.BaseCode <= '~'
	if !hasUSPlace || key.Text == "" || keys.Action(key.String()) != "" {
		return key
	}
	base := key.BaseCode
	if key.Mod.Contains(tea.ModShift) {
		base = shifted(base)
	}
	// Hebrew has an apostrophe in the place of w. Any other ASCII key may be Dvorak's or AZERTY's,
	// whose users go by what is typed.
	isHebrewW := key.Text == "'" && base == 'w'
	if key.Code > unicode.MaxASCII || isHebrewW {
		key.Text = string(base)
	}
	return key
}

// shifted returns what a key of a US keyboard types with Shift.
func shifted(key rune) rune {
	const plain, withShift = "`1234567890-=[]\\;',./", `~!@#$%^&*()_+{}|:"<>?`
	if i := strings.IndexRune(plain, key); i >= 0 {
		return rune(withShift[i])
	}
	return unicode.ToUpper(key)
}
