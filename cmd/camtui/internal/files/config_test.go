package files_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camtui/cmd/camtui/internal/files"
	"camtui/keymap"
)

func TestAFileAsWindowsSavesItRebindsAndInverts(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", dir)
	text := "\ufeffinvert_pitch = true\r\n\r\n[keys]\r\nAim = [\"F2\", \"Shift+e\"]\r\njump = []\r\n"
	if err := os.Mkdir(filepath.Join(dir, "camtui"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "camtui", "config.toml"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	keys, err := files.Keys()
	if err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]keymap.Action{"f2": keymap.Aim, "E": keymap.Aim, "e": "", "space": "", "i": keymap.LookDown, "j": keymap.LookLeft} {
		if got := keys.Action(key); got != want {
			t.Errorf("%q does %q, want %q", key, got, want)
		}
	}
}

func TestProblemsNameTheirLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"[keys]\n\naim = \"x\"":     `c.toml:3: the key "x" is bound to both aim and cancel`,
		"[keys]\nundo = \"ctrl+c\"": `c.toml:2: the key "ctrl+c" is bound to both quit and undo`,
		"[keys]\njmup = \"J\"":      `c.toml:2: unknown action "jmup"; did you mean "jump"?`,
		"[keys]\naim = 3":           `c.toml:2: "aim" takes a key`,
		"\ninvert_pich = true":      `c.toml:2: unknown key "invert_pich"; did you mean "invert_pitch"?`,
		"invert_yaw = 1":            "c.toml:1: invert_yaw must be true or false",
		"\n\n[keys":                 "c.toml:3: ",

		strings.Repeat("#", files.MaxConfigBytes+1): "c.toml:1: a config file has at most",
	} {
		if _, err := files.ParseKeys("c.toml", text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
