package command

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

func TestParseSplitsWords(t *testing.T) {
	for text, want := range map[string][]string{
		"  SET a.b\t1 \r\n":           {"set", "a.b", "1"},
		"set a [0, 0, 50] x":          {"set", "a", "[0, 0, 50]", "x"},
		"add a.b eye offset=[1, 2]":   {"add", "a.b", "eye", "offset=[1, 2]"},
		`save "my \"best\" scene" ""`: {"save", `my "best" scene`, ""},
		`save C:\scenes\a.toml`:       {"save", `C:\scenes\a.toml`},
	} {
		line, err := Parse(text)
		if got := append([]string{line.Name}, line.Args...); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for text, says := range map[string]string{" ": "empty", `save "a`: "not closed", `save "a\q"`: "bad escape", strings.Repeat("a", MaxLength+1): "at most"} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%.20q: got %v, want %s", text, err, says)
		}
	}
}

func readsBack(line Line) bool {
	text := line.String()
	again, err := Parse(text)
	return err == nil && again.Name == line.Name && slices.Equal(again.Args, line.Args) && !strings.ContainsFunc(text, unicode.IsControl)
}

func TestAnyArgumentsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if line := New("set", rapid.SliceOfN(rapid.String(), 0, 4).Draw(t, "args")...); !readsBack(line) {
			t.Fatalf("%q does not read back", line)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(`add "a b.c" eye offset=[1, 2]`)
	f.Add("\"a b\"\xff \u00a0")
	f.Fuzz(func(t *testing.T, text string) {
		if line, err := Parse(text); err == nil && len(line.String()) <= MaxLength && !readsBack(line) {
			t.Fatalf("%q does not read back", line)
		}
	})
}

func TestLookupChecksNameAndCount(t *testing.T) {
	defs := []Def[int]{Define("move RIG.NAME [POSITION]", "", 1), Define("add NAME [KEY=VALUE...]", "", 2), Define("undo", "", 3)}
	for text, want := range map[string]int{"move a": 1, "move a 1": 1, "add a b c d": 2, "undo": 3} {
		line, _ := Parse(text)
		if got, err := Lookup(defs, line); got != want || err != nil {
			t.Errorf("%s: got %d, %v", text, got, err)
		}
	}
	for text, says := range map[string]string{"move": "usage: move RIG.NAME [POSITION]", "move a 1 2": "usage", "undo 1": "usage: undo", "mvoe a": `did you mean "move"`} {
		line, _ := Parse(text)
		if _, err := Lookup(defs, line); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %s", text, err, says)
		}
	}
	specs := Specs(defs)
	got := []string{specs[0].Placeholder(0), specs[0].Placeholder(1), specs[0].Placeholder(2), specs[1].Placeholder(5), specs[2].Placeholder(0)}
	if want := []string{"RIG.NAME", "POSITION", "", "KEY=VALUE", ""}; !slices.Equal(got, want) {
		t.Errorf("the placeholders are %q", got)
	}
}
