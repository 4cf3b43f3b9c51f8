package camera_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/modifier"
	"camtui/camera/param"
)

var update = flag.Bool("update", false, "rewrite the reference in docs/modifiers.md")

func page(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	lab.Must(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestTheModifierReferenceIsCurrent(t *testing.T) {
	const path, marker = "../docs/modifiers.md", "<!-- The rest is made by: go test ./camera -run Reference -update -->\n"
	prose, written, found := strings.Cut(page(t, path), marker)
	switch {
	case !found:
		t.Fatalf("%s lacks the line %s", path, marker)
	case *update:
		lab.Must(t, os.WriteFile(path, []byte(prose+marker+reference()), 0o644))
	case written != reference():
		t.Errorf("%s is out of date; run go test ./camera -run Reference -update", path)
	}
}

func reference() string {
	var index, sections strings.Builder
	for _, m := range append([]camera.Describer{camera.NewLens()}, modifier.All()...) {
		d := m.Describe()
		fmt.Fprintf(&index, "| [`%s`](#%[1]s) | %s |\n", d.Kind, d.Help)
		fmt.Fprintf(&sections, "\n### %s\n\n%s.\n\n%s", d.Kind, d.Help, table(d.Params))
	}
	return "\n## Kinds\n\n| Kind | What it is for |\n|---|---|\n" + index.String() + sections.String() +
		"\n## Blend keys\n\n" + table(new(camera.DefaultBlend()).Params())
}

func table(params []param.Param) string {
	code := func(text string) string {
		if text == "" {
			return ""
		}
		return "`" + text + "`"
	}
	var rows strings.Builder
	rows.WriteString("| Key | Default | Unit | Range | Meaning |\n|---|---|---|---|---|\n")
	for _, p := range params {
		value := p.String()
		if number, _ := p.Float(); len(value) > 12 && p.Type == param.NumberType {
			value = fmt.Sprintf("%.4g", number)
		}
		fmt.Fprintf(&rows, "| `%s` | %s | %s | %s | %s |\n", p.Key, code(value), p.Unit, allowed(p), p.Help)
	}
	return rows.String()
}

func allowed(p param.Param) string {
	limits := strings.NewReplacer("e+0", "e").Replace(fmt.Sprintf("%.6g to %.6g", p.Min, p.Max))
	switch p.Type {
	case param.FlagType, param.ChoiceType:
		return strings.Join(p.Choices, ", ")
	case param.EntityType:
		return "an entity"
	case param.EntitiesType:
		return fmt.Sprintf("1 to %d entities", param.MaxEntities)
	case param.VectorType:
		return fmt.Sprintf("[%s], each %s", strings.Join(p.Axes, ", "), limits)
	case param.ListType:
		return fmt.Sprintf("up to %d of [%s], each %s", param.MaxListLength, strings.Join(p.Axes, ", "), limits)
	}
	return limits
}

func TestTheLibraryPagesSceneLoadsIntoItsGame(t *testing.T) {
	const section = "## Load a tuned scene"
	files := map[string]string{"main.go": block(t, section, "go"), "cameras.toml": block(t, section, "toml")}
	lab.Equal(t, "output", runGame(t, files), block(t, section, "text"))
}

// block returns the library page's first example in a language, after a heading.
func block(t *testing.T, heading, language string) string {
	t.Helper()
	_, section, _ := strings.Cut(page(t, "../docs/library.md"), heading)
	_, rest, found := strings.Cut(section, "```"+language+"\n")
	lab.Equal(t, language+" under "+heading, found, true)
	text, _, _ := strings.Cut(rest, "```")
	return text
}

// runGame runs a program in the module that the library page sets up, and returns what it prints.
func runGame(t *testing.T, files map[string]string) string {
	t.Helper()
	root, err := filepath.Abs("..")
	lab.Must(t, err)
	dir := t.TempDir()
	files["go.mod"] = strings.Replace(block(t, "## Import it", "go.mod"), "../camtui", fmt.Sprintf("%q", root), 1)
	for name, text := range files {
		lab.Must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	// -mod=mod does the work of the page's go mod tidy, from the module cache alone.
	run := exec.CommandContext(t.Context(), "go", "run", "-mod=mod", ".")
	run.Dir, run.Env = dir, append(os.Environ(), "GOPROXY=off", "GOSUMDB=off", "GOWORK=off", "GOFLAGS=")
	var problems strings.Builder
	run.Stderr = &problems
	output, err := run.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &problems)
	}
	return string(output)
}
