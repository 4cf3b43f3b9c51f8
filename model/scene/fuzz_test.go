package scene

import (
	"errors"
	"strings"
	"testing"
	"unicode"

	"camtui/internal/userfile"
	"camtui/model/command"
)

const someEdits = "add a.x offset 1\nmove a.orbit 1\nset a.lens.fov 33\nset a.blend.min 0.2\nset blend.max 4\ncopy-rig a z\nmove-rig z 1\n" +
	"cancel a.offset\nset b.blend.function unset\nadd final.y shake\nset player.speed 1,2\nremove-rig b"

// applied carries out those of some commands that the scene accepts.
func applied(s *Scene, commands string) *Scene {
	for text := range strings.Lines(commands) {
		if line, err := command.Parse(text); err == nil {
			if next, err := s.Edit(line); err == nil {
				s = next
			}
		}
	}
	return s
}

func FuzzParse(f *testing.F) {
	for _, text := range styles(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse("s.toml", []byte(text), nil)
		if err == nil {
			if err := s.Camera.Validate(); err != nil {
				t.Fatal(err)
			}
			return
		}
		problems, _ := errors.AsType[userfile.Problems](err)
		for _, p := range problems {
			if p.Line < 1 || p.Line > strings.Count(text, "\n")+1 || strings.ContainsFunc(p.String(), unicode.IsControl) {
				t.Fatalf("%q", p)
			}
		}
		if len(problems) == 0 {
			t.Fatalf("%v has no place", err)
		}
	})
}

func FuzzRewrite(f *testing.F) {
	for _, text := range styles(f) {
		f.Add(text, someEdits)
	}
	f.Fuzz(func(t *testing.T, text, commands string) {
		if from, err := Parse("s.toml", []byte(text), nil); err == nil {
			rewritten(t, text, from, applied(from, commands))
		}
	})
}

func FuzzEdit(f *testing.F) {
	f.Add(someEdits)
	f.Add("set \"a.orbit.boom_offset\" [1, 2, 3]\nadd a.r rail 1e-3 points=0,0,0;1,1,1\nbypass a.r on")
	start := parse(f, twoRigs)
	before := tuning(start)
	f.Fuzz(func(t *testing.T, commands string) {
		after := applied(start, commands)
		back, err := after.Edit(Diff(after, start).Lines()...)
		if err != nil || tuning(back) != before || tuning(start) != before {
			t.Fatalf("there is no way back: %v", err)
		}
	})
}
