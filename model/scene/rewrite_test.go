package scene

import (
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"camtui/internal/tomlparam"
)

// comments lists a file's comments as the TOML library sees them, sorted.
func comments(data []byte) (found []string) {
	var visit func(*unstable.Node)
	visit = func(n *unstable.Node) {
		for ; n.Valid(); n = n.Next() {
			if n.Kind == unstable.Comment {
				found = append(found, strings.TrimSpace(string(n.Data)))
			}
			visit(n.Child())
		}
	}
	text, _ := tomlparam.Decode(data)
	parser := unstable.Parser{KeepComments: true}
	for parser.Reset(text); parser.NextExpression(); {
		visit(parser.Expression())
	}
	slices.Sort(found)
	return found
}

// rewritten saves a scene, and checks all that must hold of any save.
func rewritten(t failer, text string, from, to *Scene) string {
	t.Helper()
	data, err := Rewrite([]byte(text), from, to)
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	if reread := parse(t, string(data)); len(Diff(reread, to)) > 0 || tuning(reread) != tuning(to) {
		t.Fatalf("the file lacks %v:\n%s", Diff(reread, to), data)
	}
	if !slices.Equal(comments(data), comments([]byte(text))) {
		t.Fatalf("the comments were %q:\n%s", comments([]byte(text)), data)
	}
	return string(data)
}

func TestRewriteChangesOnlyWhatWasEdited(t *testing.T) {
	const eye, offset = "\n[[rig.modifier]]\nkind = \"eye\"\n", "\n[[rig.modifier]]\nkind = \"offset\"\n"
	for _, c := range []struct{ text, commands, want string }{
		{oneRig + eye + "offset   =  1_0 # far\n", "set a.eye.offset 20", oneRig + eye + "offset   =  20 # far\n"},
		{oneRig + eye + "\n# next\n", "set a.eye.offset 20", oneRig + eye + "offset = 20\n\n# next\n"},
		{oneRig + eye, "bypass a.eye on", oneRig + eye + "bypass = true\n"},
		{oneRig + eye + "[limits]", "add a.offset offset", oneRig + eye + offset + "[limits]"},
		{oneRig + eye + offset, "cancel a.offset", oneRig + eye},
		{oneRig + eye + offset, "cancel a.eye", oneRig + offset + "position = 2\n"},
		{oneRig + eye + offset, "move a.offset 1/2", oneRig + eye + offset + "position = \"1/2\"\n"},
		{oneRig + "\n# eyes" + eye + offset, "move a.eye 2", oneRig + offset + "position = 2\n\n# eyes" + eye + "position = 2\n"},
		{oneRig + "\n# why" + eye + "offset = 3 # three\n", "cancel a.eye", oneRig + "\n# why\n# three\n"},
		{oneRig, "set a.lens.fov 60; set a.blend 2", oneRig + "lens = { fov = 60 }\nblend = 2\n"},
		{oneRig + "lens = {near=5}", "set a.lens.fov 60", oneRig + "lens = {near=5, fov = 60}"},
		{oneRig + "lens.near = 5\n", "set a.lens.fov 60", oneRig + "lens.near = 5\nlens.fov = 60\n"},
		{oneRig + "lens.location = [1e2,2,3]", "set a.lens.location.z 4", oneRig + "lens.location = [1e2,2,4]"},
		{oneRig + "lens.vertical_fov = 50", "set a.lens.vertical_fov 40.5", oneRig + "lens.vertical_fov = 40.5"},
		{oneRig + "lens.vertical_fov = 50 # v", "set a.lens.fov 70", oneRig + "lens.fov = 70 # v"},
		{oneRig + "blend = 2\n", "set a.blend.path orbit", oneRig + "blend = { default = 2, path = \"orbit\" }\n"},
		{oneRig + "blend = \"cut\"\n", "set a.blend.function unset", oneRig},
		{oneRig + "blend = { min = 1, max = 2 }", "set a.blend.max unset", oneRig + "blend = { min = 1 }"},
		{oneRig, "set blend.default 1", oneRig + "\n[blend]\ndefault = 1\n"},
		{oneRig + "\n[[blend.pair]]\n", "set blend.default 1", oneRig + "\n[blend]\ndefault = 1\n\n[[blend.pair]]\n"},
		{oneRig, "set player.height 90", oneRig + "\n[[entity]]\nname = \"player\"\nheight = 90\n"},
		{oneRig, "add final.k keep_clear", oneRig + "\n[[final.modifier]]\nkind = \"keep_clear\"\nname = \"k\"\n"},
		{oneRig + eye, "copy-rig a b", oneRig + eye + "\n[[rig]]\nname = \"b\"\n" + eye},
		{oneRig + "modifier = [{ kind = \"orbit\", CameraDistanceCentimeters = 5 }]", "set a.orbit.distance 6; add a.eye eye",
			oneRig + "modifier = [{ kind = \"orbit\", CameraDistanceCentimeters = 6 }, { kind = \"eye\" }]"},
		{oneRig + "modifier = [\n  { kind = \"eye\" }, # eyes\n]", "add a.offset offset",
			oneRig + "modifier = [\n  { kind = \"eye\" }, # eyes\n  { kind = \"offset\" },\n]"},
	} {
		for _, spell := range spellings() {
			text := spell(c.text)
			from := parse(t, text)
			if got := rewritten(t, text, from, edited(t, from, strings.Split(c.commands, ";")...)); got != spell(c.want) {
				t.Errorf("%s\ngot  %q\nwant %q", c.commands, got, spell(c.want))
				break
			}
		}
	}
}

func spellings() []func(string) string {
	return []func(string) string{
		func(text string) string { return text },
		func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		func(text string) string {
			text, _ = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
			return text
		},
	}
}

func TestRewriteWithNoEditsChangesNothing(t *testing.T) {
	for _, text := range styles(t) {
		if got := rewritten(t, text, parse(t, text), parse(t, text)); got != text {
			t.Errorf("got:\n%s", got)
		}
	}
}

func TestRewriteReadsBackAndKeepsComments(t *testing.T) {
	texts := styles(t)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom(texts).Draw(t, "file")
		isCRLF := strings.Contains(text, "\r\n")
		for s, saves := parse(t, text), 0; saves < 3; saves++ {
			next := retune(t, s)
			text, s = rewritten(t, text, s, next), next
		}
		if isCRLF && strings.Count(text, "\n") != strings.Count(text, "\r\n") {
			t.Fatalf("mixed line ends in %q", text)
		}
		// Other tools must be able to read it too. They, unlike camtui, tell Rig from rig.
		if err := toml.Unmarshal([]byte(strings.ToLower(strings.ReplaceAll(text, `\u001B`, ""))), new(map[string]any)); err != nil {
			t.Fatalf("%v:\n%s", err, text)
		}
	})
}

func TestRelocateRenamesEveryFile(t *testing.T) {
	got, err := Relocate([]byte("[world]\nmap_file = 'a.map' # m\nmesh_file = \"b.obj\"\n"), func(name string) string { return "../" + name })
	if want := "[world]\nmap_file = \"../a.map\" # m\nmesh_file = \"../b.obj\"\n"; string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
}
