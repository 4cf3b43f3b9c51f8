package scene

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/model/command"
)

// failer is what a test and a property have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

const oneRig = "[[rig]]\nname = \"a\"\n"

func parse(t failer, text string) *Scene {
	t.Helper()
	s, err := Parse("s.toml", []byte(text), nil)
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	return s
}

func lines(t failer, commands ...string) []command.Line {
	t.Helper()
	var parsed []command.Line
	for _, text := range commands {
		line, err := command.Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		parsed = append(parsed, line)
	}
	return parsed
}

func edited(t failer, s *Scene, commands ...string) *Scene {
	t.Helper()
	after, err := s.Edit(lines(t, commands...)...)
	if err != nil {
		t.Fatalf("%q: %v", commands, err)
	}
	return after
}

// order lists a stack as name@position.
func order(s *Scene, rig string) string {
	stack, _ := s.Stack(rig)
	var names []string
	for _, entry := range stack.Stack.Entries() {
		if entry.Bypassed {
			entry.Name = "(" + entry.Name + ")"
		}
		names = append(names, entry.Name+"@"+entry.Position.String())
	}
	return strings.Join(names, " ")
}

// allGroups lists every parameter of a scene.
func allGroups(s *Scene) []Group {
	var groups []Group
	for _, rig := range s.Stacks() {
		for _, entry := range rig.Stack.Entries() {
			groups = append(groups, Group{rig.Name + "." + entry.Name, camera.Describe(entry.Modifier).Params})
		}
		groups = append(groups, RigGroups(rig)...)
	}
	return append(groups, s.sceneGroups()...)
}

// tuning writes out all that can be edited, without the help of Diff.
func tuning(s *Scene) string {
	var text strings.Builder
	for _, rig := range s.Stacks() {
		text.WriteString(rig.Name + ": " + order(s, rig.Name) + "\n")
	}
	for _, group := range allGroups(s) {
		for _, p := range group.Params {
			text.WriteString(group.Path + "." + p.Key + "=" + p.String() + "\n")
		}
	}
	return text.String()
}

func wantValues(t *testing.T, s *Scene, want map[string]string) {
	t.Helper()
	for path, value := range want {
		if p, err := s.Param(path); err != nil {
			t.Error(err)
		} else if p.String() != value {
			t.Errorf("%s = %s, want %s", path, p, value)
		}
	}
}

func files(contents map[string]string) ReadFile {
	return func(name, _ string) ([]byte, error) {
		if text, found := contents[name]; found {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}
}

func testFile(tb testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// styles returns scene files that are written in different ways.
func styles(tb testing.TB) []string {
	texts := []string{oneRig, `rig = [{name="a",modifier=[{kind="eye"},{kind="offset",position=1}]}]`, string(Starter())}
	for _, name := range []string{"format1.toml", "inline.toml", "dotted.toml"} {
		texts = append(texts, testFile(tb, name), strings.ReplaceAll(testFile(tb, name), "\n", "\r\n"))
	}
	return texts
}
