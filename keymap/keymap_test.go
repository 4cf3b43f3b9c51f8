package keymap_test

import (
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"

	"camtui/keymap"
)

func TestTheDefaultsHaveNoClashAndNeedNoRareKey(t *testing.T) {
	keys, faults := keymap.New(keymap.Config{})
	if faults != nil {
		t.Fatal(faults)
	}
	for _, group := range keys.Groups() {
		for _, row := range group.Rows {
			for _, action := range row.Actions() {
				if key := keys.Key(action); slices.Contains([]string{"", "home", "end", "f1", "shift+left", "shift+right"}, key) {
					t.Errorf("%s needs %q", action, key)
				}
			}
		}
	}
	if keys.Action("esc") == keymap.Quit {
		t.Error("Escape quits")
	}
}

func TestKeysAreNamedAsTheTerminalReportsThem(t *testing.T) {
	for typed, key := range map[string]tea.Key{
		"Shift+w": {Code: 'w', Text: "W", Mod: tea.ModShift}, "Escape": {Code: tea.KeyEscape}, " ": {Code: tea.KeySpace, Text: " "},
		"Alt+Ctrl+X": {Code: 'x', Mod: tea.ModCtrl | tea.ModAlt}, "ctrl++": {Code: '+', Mod: tea.ModCtrl}, "PageUp": {Code: tea.KeyPgUp}, "F2": {Code: tea.KeyF2},
	} {
		if name, err := keymap.KeyName(typed); err != nil || name != key.String() {
			t.Errorf("%q is %q (%v), want %q", typed, name, err, key.String())
		}
	}
	for _, bad := range []string{"", "hyper+x", "entre"} {
		if _, err := keymap.KeyName(bad); err == nil {
			t.Errorf("%q was taken for a key", bad)
		}
	}
}

func TestAKeyIsReleasedUnderTheNameItWasPressedWith(t *testing.T) {
	var reader keymap.Reader
	reader.Read(tea.KeyboardEnhancementsMsg{Flags: 3})
	reader.Read(tea.KeyReleaseMsg{Code: tea.KeyEnter})
	got := slices.Concat(reader.Read(tea.KeyPressMsg{Code: 'w', Text: "w"}), reader.Read(tea.KeyReleaseMsg{Code: 'w', Text: "W", Mod: tea.ModShift}))
	if want := []keymap.Stroke{{Key: "w", Phase: keymap.Press}, {Key: "w", Phase: keymap.Release}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
