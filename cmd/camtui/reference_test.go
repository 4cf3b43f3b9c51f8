package main

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"camtui/camera"
	"camtui/internal/engine"
	"camtui/model/measure"
	"camtui/model/scene"
	"camtui/model/sim"
	"camtui/world/move"
)

var update = flag.Bool("update", false, "rewrite the manual's generated tables")

// reference is a part of the manual that is made from the code. It stands in its page between
// <!-- name --> and <!-- end -->.
type reference struct{ page, name, text string }

func references() []reference {
	return []reference{
		{"cli.md", "shell commands", commandSections(newRoot())},
		{"check.md", "measures", measureTable()},
		{"export.md", "verse names", verseTable()},
		{"scenes.md", "rig keys", rigTable()},
		{"scenes.md", "entity keys", entityTable()},
		{"scenes.md", "gallery", galleryTable()},
		{"tapes.md", "fields", fieldTable()},
	}
}

func TestTheManualsReferenceIsCurrent(t *testing.T) {
	for _, r := range references() {
		path := "../../docs/" + r.page
		page := manual(t)[filepath.Clean(path)]
		start := "<!-- " + r.name + " -->\n"
		place := regexp.MustCompile("(?s)" + start + ".*?<!-- end -->")
		current := place.ReplaceAllLiteralString(page, start+r.text+"<!-- end -->")
		switch {
		case !place.MatchString(page):
			t.Errorf("%s has no place for the %s", r.page, r.name)
		case *update:
			if err := os.WriteFile(path, []byte(current), 0o644); err != nil {
				t.Fatal(err)
			}
		case current != page:
			t.Errorf("the %s in %s are out of date; run go test ./cmd/camtui -run Reference -update", r.name, r.page)
		}
	}
}

func tableRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func tableHead(titles ...string) string {
	return tableRow(titles...) + strings.Repeat("|---", len(titles)) + "|\n"
}

func code(text string) string { return "`" + text + "`" }

// commandSections has a section for a command, and for each one under it.
func commandSections(cmd *cobra.Command) string {
	text := fmt.Sprintf("\n## %s\n\n%s.\n\n```text\n%s\n", cmd.CommandPath(), cmd.Short, cmd.UseLine())
	if flags := cmd.Flags().FlagUsages(); flags != "" {
		text += "\n" + flags
	}
	text += "```\n"
	for _, sub := range cmd.Commands() {
		text += commandSections(sub)
	}
	return text
}

func measureTable() string {
	table := tableHead("Measure", "Unit", "Meaning")
	for _, m := range measure.All() {
		table += tableRow(code(m.Name), cmp.Or(m.Unit, "-"), m.Help)
	}
	return table
}

func verseTable() string {
	table, names := tableHead("Key", "Verse name"), engine.VerseNames()
	for _, key := range slices.Sorted(maps.Keys(names)) {
		table += tableRow(code(key), code(names[key]))
	}
	return table
}

func rigTable() string {
	table := tableHead("Key", "Default", "Meaning")
	for _, p := range camera.NewRig("any").Params() {
		table += tableRow(code(p.Key), code(p.String()), p.Help)
	}
	return table
}

func entityTable() string {
	walker := scene.Entity{Body: move.BodyFor(move.Walk{})}
	driver := scene.Entity{Body: move.BodyFor(move.Drive{})}
	table := tableHead("Key", "Default", "For `drive`", "Unit", "Meaning")
	for i, p := range walker.Params() {
		table += tableRow(code(p.Key), code(p.String()), code(driver.Params()[i].String()), p.Unit.String(), p.Help)
	}
	return table
}

func galleryTable() string {
	table := tableHead("Name", "What it shows")
	for _, b := range scene.BuiltIns() {
		table += tableRow(code(b.Name), b.Summary)
	}
	return table
}

func fieldTable() string {
	table := tableHead("Field", "Unit", "Meaning")
	for _, field := range sim.Fields() {
		table += tableRow(code(field.Name), cmp.Or(field.Unit.String(), "-"), field.Help)
	}
	return table
}
