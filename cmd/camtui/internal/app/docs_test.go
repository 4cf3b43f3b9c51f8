package app_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"camtui/cmd/camtui/internal/files"
	"camtui/keymap"
	"camtui/model"
)

const keysPage = "../../../../docs/keys.md"

func keyTable() string {
	table := "| | Keys | What they do | Actions |\n|---|---|---|---|\n"
	for _, group := range keymap.Default().Groups() {
		title := "**" + group.Title + "**"
		for _, row := range group.Rows {
			var keys, actions []string
			for _, binding := range row.Bindings {
				keys = append(keys, "`"+strings.Join(binding.Keys, "` or `")+"`")
				actions = append(actions, "`"+string(binding.Action)+"`")
			}
			table += fmt.Sprintf("| %s | %s | %s | %s |\n", title, strings.Join(keys, ", "), row.Help, strings.Join(actions, ", "))
			title = ""
		}
	}
	return table
}

func commandTable() string {
	table := "| Command | What it does |\n|---|---|\n"
	for _, spec := range model.Commands() {
		table += fmt.Sprintf("| `%s` | %s |\n", strings.ReplaceAll(spec.String(), "|", `\|`), spec.Help)
	}
	return table
}

func TestTheKeysPageIsCurrent(t *testing.T) {
	page := read(t, keysPage)
	want := page
	for name, table := range map[string]string{"keys": keyTable(), "commands": commandTable()} {
		start := "<!-- " + name + " -->\n"
		want = regexp.MustCompile("(?s)"+start+".*?<!-- end -->").ReplaceAllLiteralString(want, start+table+"<!-- end -->")
	}
	if *update {
		write(t, keysPage, want)
	} else if page != want || !strings.Contains(page, keyTable()) {
		t.Error("docs/keys.md is out of date; run this test with -update")
	}
}

func TestTheKeysPageConfigWorks(t *testing.T) {
	example := regexp.MustCompile("(?s)```toml\n(.*?)```").FindStringSubmatch(read(t, keysPage))[1]
	u, _ := openText(t, lab)
	var err error
	if u.Keymap, err = files.ParseKeys("config.toml", example); err != nil {
		t.Fatal(err)
	}
	u.sees("f2 aim").press("E i space").wait(1).has("shot.rig", "aim").has("camera.pitch", "-10").has("player.z", "0")
}
