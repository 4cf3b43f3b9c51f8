package view_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const root = ".."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func architecture() string {
	return string(must(os.ReadFile(filepath.Join(root, "docs/architecture.md"))))
}

// followRecipes returns the files as the page's diffs leave them, by path. A line with no sign is
// where the added ones go, however it is spaced.
func followRecipes(t *testing.T) map[string]string {
	files := map[string]string{}
	for _, diff := range regexp.MustCompile("(?s)```diff\n(.*?)```").FindAllStringSubmatch(architecture(), -1) {
		path, at := "", 0
		for line := range strings.Lines(diff[1]) {
			sign, code := line[0], strings.TrimSpace(line[1:])
			text := files[path]
			switch sign {
			case '#':
				path, at = code, 0
				old, _ := os.ReadFile(filepath.Join(root, path)) // a new file starts empty
				files[path] = string(old)
			case '+':
				files[path] = text[:at] + "\n" + code + text[at:]
				at += 1 + len(code)
			default:
				found := regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(code), " ", " +")).FindStringIndex(text)
				if found == nil {
					t.Fatalf("%s has no %s", path, code)
				}
				at = found[1]
				if sign == '-' {
					files[path] = text[:found[0]] + text[at:]
					at = found[0]
				}
			}
		}
	}
	return files
}

func TestTheRecipesAddAnActionAndAPanel(t *testing.T) {
	dir, replace := t.TempDir(), map[string]string{}
	for path, text := range followRecipes(t) {
		copied := filepath.Join(dir, strconv.Itoa(len(replace))+".go")
		must(0, os.WriteFile(copied, []byte(text), 0o600))
		replace[must(filepath.Abs(filepath.Join(root, path)))] = copied
	}
	overlay := filepath.Join(dir, "overlay.json")
	must(0, os.WriteFile(overlay, must(json.Marshal(map[string]map[string]string{"Replace": replace})), 0o600))

	out, err := exec.CommandContext(t.Context(), "go", "run", "-overlay", overlay, "./testdata/recipes").CombinedOutput()
	for _, want := range []string{"ran impulse 5", "Rigs", "rig crane"} {
		if err != nil || !strings.Contains(string(out), want) {
			t.Fatalf("%v; want %q in:\n%s", err, want, out)
		}
	}
}

func TestTheArchitecturePageNamesFilesThatExist(t *testing.T) {
	for _, named := range regexp.MustCompile("`([a-z]+/[a-z_/]+\\.go)`").FindAllStringSubmatch(architecture(), -1) {
		if _, err := os.Stat(filepath.Join(root, named[1])); err != nil {
			t.Error(err)
		}
	}
}
