package app_test

import (
	"testing"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

// kitty decodes key presses in the kitty protocol: CSI code:shifted:base ; modifiers ; text u.
func (u user) kitty(sequences ...string) user {
	for _, sequence := range sequences {
		_, event := new(uv.EventDecoder).Decode([]byte("\x1b[" + sequence + "u"))
		u.Update(tea.KeyPressMsg(event.(uv.KeyPressEvent)))
	}
	return u
}

func TestKeysOfANonLatinLayoutActByPosition(t *testing.T) {
	const (
		ukrainianW  = "1094::119;;1094"
		greekW      = "962::119;;962"
		hebrewW     = "39::119;;39"
		dvorakComma = "44::119;;44"
	)
	for sequence, y := range map[string]string{ukrainianW: "150", greekW: "150", hebrewW: "150", dvorakComma: "0"} {
		u, _ := openText(t, lab)
		u.kitty(sequence).wait(2).has("player.y", y)
	}

	const shiftedSemicolon = "1078:1046:59;2;1046"
	u, _ := openText(t, lab)
	u.kitty(shiftedSemicolon, ukrainianW).sees(":ц")
}
