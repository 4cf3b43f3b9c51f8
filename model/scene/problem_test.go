package scene

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"camtui/camera/rigfile"
	"camtui/internal/tomltree"
	"camtui/internal/userfile"
)

func problemsOf(t *testing.T, file, text string) userfile.Problems {
	t.Helper()
	_, err := Parse(file, []byte(text), files(map[string]string{"bad.map": "..\n.?\n", "bad.obj": "v 0 0 0\n\nf 1 2 3\n", "bad.png": "no"}))
	problems, found := errors.AsType[userfile.Problems](err)
	if !found {
		t.Fatalf("got %v for:\n%.300s", err, text)
	}
	return problems
}

func TestEachProblemHasItsLine(t *testing.T) {
	const orbit = oneRig + "[[rig.modifier]]\nkind = \"orbit\"\n"
	const yard = oneRig + "[world]\nmap = '''\n###\n.~.\n'''\n[[entity]]\n"
	const corners = "min = [0, 0, 0]\nmax = [1, 1, 1]\n"
	for _, c := range []struct{ text, place, says string }{
		{"", "s.toml:1", "has no rig"},
		{"\nformat = 2\nnew_key = 1", "s.toml:2", "format 2 is newer"},
		{"format = 0\n" + oneRig, "s.toml:1", "write format = 1"},
		{"[[rig]]\nname = a", "s.toml:2", `key = "text"`},
		{"[[rig]]\nname = “a”", "s.toml:2", "straight quotes"},
		{"format =\u00a01", "s.toml:1", "no-break space"},
		{"[[rig]]\rname = \"a\"\r", "s.toml:1", "LF or CRLF"},
		{"# caf\xe9\n" + oneRig, "s.toml:1", "UTF-8"},
		{"[world]\nmap_file = \"C:\\maps\\a.map\"", "s.toml:2", "single quotes"},
		{oneRig + "NAME = \"b\"", "s.toml:3", "already given on line 2"},
		{"[[rig.modifier]]\n[[rig]]", "s.toml:2", "line 1 adds to a [[rig]] before there is one"},
		{"[rig]\nname = \"a\"", "s.toml:1", "[[rig]], with two brackets"},
		{oneRig + "[wrold]", "s.toml:3", `did you mean "world"`},
		{"[[rig]]", "s.toml:1", "has no name"},
		{"[[rig]]\nname = 3", "s.toml:2", "name is a number"},
		{"[[rig]]\nname = \"a.b\"", "s.toml:2", "dot or a comma"},
		{"[[rig]]\nname = \"final\"", "s.toml:2", "reserved"},
		{oneRig + oneRig, "s.toml:4", `line 1 is also named "a"`},
		{oneRig + "lens = { fov = 60, vertical_fov = 40 }", "s.toml:3", "keep one of the two"},
		{oneRig + "lens = { near = 50, far = 20 }", "s.toml:3", "near must be less than far"},
		{oneRig + "blend = \"fast\"", "s.toml:3", `seconds, "cut", or a table`},
		{oneRig + "blend = -1", "s.toml:3", "out of range"},
		{oneRig + "blend = { min = 9 }", "s.toml:3", "min must not be above"},
		{oneRig + "[[rig.modifier]]", "s.toml:3", "has no kind"},
		{oneRig + "[[rig.modifier]]\nkind = \"orbti\"", "s.toml:4", `did you mean "orbit"`},
		{oneRig + "[[final.modifier]]\nkind = \"lens\"", "s.toml:4", "one lens"},
		{orbit + "distanse = 3", "s.toml:5", `a.orbit: unknown key "distanse"; did you mean "distance"?`},
		{orbit + "positon = 3", "s.toml:5", `did you mean "position"`},
		{orbit + "distance = nan", "s.toml:5", "not a finite number"},
		{orbit + "distance = [3]", "s.toml:5", "as in distance = 180"},
		{orbit + "distance = 3\nCameraDistanceCentimeters = 4", "s.toml:6", "on line 5, set the same value"},
		{orbit + "LateralDampingFactor = 4", "s.toml:5", "use lateral_damping, in seconds"},
		{orbit + "boom_offset = [1, 2]", "s.toml:5", "needs 3 numbers"},
		{orbit + "boom_offset.upp = 1", "s.toml:5", `did you mean "up"`},
		{orbit + "target = \"playr\"", "s.toml:5", `did you mean "player"`},
		{orbit + "position = 1e999999999", "s.toml:5", "exponent within"},
		{orbit + "position = \"1/0\"", "s.toml:5", "such as 3/2"},
		{orbit + "[[rig.modifier]]\nkind = \"orbit\"", "s.toml:5", "another name"},
		{oneRig + "[[preset]]\nviews = [\n\"a\",\n\"b\"]", "s.toml:6", `unknown rig "b"`},
		{oneRig + "[[preset]]\nstates.aim = \"b\"", "s.toml:4", `unknown rig "b"`},
		{oneRig + "[[preset]]\npriorities = { state = 1 }", "s.toml:4", "break the ladder's order"},
		{oneRig + "[[preset]]\npriorities.lock_on = 1\nlock_on_priority = 2", "s.toml:5", "keep one"},
		{oneRig + "[[blend.pair]]\nto = \"b\"", "s.toml:4", `unknown rig "b"`},
		{oneRig + "[[blend.pair]]\nto = \"a\"\nmax = 0.01", "s.toml:3", "min must not be above"},
		{oneRig + "[[volume]]\nname = \"v\"\n" + corners, "s.toml:3", "either rig"},
		{oneRig + "[[volume]]\nname = \"v\"\n" + corners + "preset = \"defalt\"", "s.toml:7", `did you mean "default"`},
		{oneRig + "[[volume]]\nname = \"v\"\n" + corners + "rig = \"a\"\npriority = \"stat\"", "s.toml:8", `did you mean "state"`},
		{oneRig + "[[world.box]]\nmin = [0, 0, 0]", "s.toml:3", "corner is missing"},
		{oneRig + "[[world.box]]\nmin = [0, 2, 0]\nmax = [1, 1, 1]", "s.toml:5", "below min in y"},
		{oneRig + "[limits]\npop = 1", "s.toml:4", `did you mean "pops"`},
		{oneRig + "[world]\nmap = \"\"\"\r\n..\r\n\r\n.?\r\n\"\"\"", "s.toml:7", "column 2"},
		{oneRig + "[world]\nmap = \"\"\"..\n.?\"\"\"", "s.toml:5", "legend"},
		{oneRig + "[world]\nmap = \"..\\n.?\"\n", "s.toml:4", "legend"},
		{oneRig + "[world]\nmap = [\n\"..\",\n\".?\"]", "s.toml:6", "legend"},
		{oneRig + "[world]\nmap = \"..\"\nmap_file = \"bad.map\"", "s.toml:5", "both give the terrain"},
		{oneRig + "[world]\nmap_file = \"bad.map\"", "bad.map:2", "legend"},
		{oneRig + "[world]\nmesh_file = \"bad.obj\"", "bad.obj:3", ""},
		{oneRig + "[world]\nmap_file = \"gone.map\"", "s.toml:4", "no such file"},
		{oneRig + "[world]\nheight_file = \"bad.png\"", "s.toml:4", "add height_scale"},
		{yard + "at = [150, 150]", "s.toml:9", "inside a wall"},
		{yard + "at = [150, 50]", "s.toml:9", "in water"},
		{yard + "route = [[50, 50],\n[900, 50]]", "s.toml:10", "off the map"},
		{oneRig + "[[world.box]]\nmin = [-99, -99, 0]\nmax = [99, 99, 300]\n[[entity]]\nat = [0, 0, 10]", "s.toml:7", "top is at 300"},
		{oneRig + "\"\\u001b[2J\" = 1", "s.toml:3", `"\x1b[2J"`},
	} {
		problems := problemsOf(t, "s.toml", c.text)
		if got := problems.Error(); len(problems) != 1 || !strings.HasPrefix(got, c.place+": ") || !strings.Contains(got, c.says) {
			t.Errorf("%q\ngot  %s\nwant %s: ...%s", c.text, got, c.place, c.says)
		}
	}
}

func TestProblemsComeAtOnceAndInOrder(t *testing.T) {
	for text, want := range map[string]string{
		"[limits]\nx = 1\n[[rig]]\nname = \"a\\u001b\"\nx = 1\n[world]\nmap_file = \"bad.map\"\ncell = 0": "s.toml:2 s.toml:5 s.toml:8 bad.map:2 ",
		"[[rig]]\nname = a\n[[rig]]\nname = \"b\"\n[[rig]]\nname \"c\"":                                   "s.toml:2 s.toml:6 ",
	} {
		problems, got := problemsOf(t, "s.toml", text), ""
		for _, p := range problems {
			got += fmt.Sprintf("%s:%d ", p.File, p.Line)
		}
		if got != want || strings.Contains(problems.Error(), "\x1b") {
			t.Errorf("got %q, want %s", problems, want)
		}
	}
}

func TestBadBareLevelsNameThemselves(t *testing.T) {
	for file, want := range map[string]string{"d/a.map": "d/a.map:2: column 2", "d/a.png": "d/a.png:1: "} {
		if got := problemsOf(t, file, "..\n.?").Error(); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestNoFilesWithoutAReader(t *testing.T) {
	_, err := Parse("s.toml", []byte("world.map_file = \"a.map\"\n"+oneRig), nil)
	if err == nil || !strings.Contains(err.Error(), "may not name files") {
		t.Errorf("got %v", err)
	}
}

func TestLimitsRefuse(t *testing.T) {
	numbered := func(format string, count int) string {
		var text strings.Builder
		for i := range count {
			text.WriteString(strings.ReplaceAll(format, "N", fmt.Sprint(i)))
		}
		return text.String()
	}
	const corners = "min = [0, 0, 0]\nmax = [1, 1, 1]\n"
	for _, c := range []struct{ text, says string }{
		{strings.Repeat(" ", rigfile.MaxFileSize+1), "at most 4 MiB"},
		{"a = " + strings.Repeat("[", 1<<20), "nested"},
		{"a = " + strings.Repeat("[", 99) + strings.Repeat("]", 99), "at most 16 deep"},
		{strings.Repeat("a.", 99) + "a = 1", "at most 16 parts"},
		{"a = [" + strings.Repeat("1,", tomltree.MaxValues+1) + "]", "250000 values"},
		{numbered("kN = 1\n", tomltree.MaxValues+1), "250000 values"},
		{oneRig + numbered("kN = 1\n", 50_000), "more problems"},
		{numbered("[[rig]]\nname = \"rN\"\n", MaxRigs+1), "limit is 1000"},
		{oneRig + numbered("[[rig.modifier]]\nkind = \"eye\"\nname = \"mN\"\n", MaxModifiers), "limit is 255"},
		{oneRig + numbered("[[entity]]\nname = \"eN\"\n", MaxEntities+1), "limit is 1000"},
		{oneRig + numbered("[[volume]]\nname = \"vN\"\nrig = \"a\"\n"+corners, MaxVolumes+1), "limit is 1000"},
		{oneRig + numbered("[[preset]]\nname = \"pN\"\n", rigfile.MaxPresets+1), "limit is 64"},
		{oneRig + numbered("[[blend.pair]]\n", rigfile.MaxPairs+1), "limit is 256"},
		{oneRig + numbered("[[world.box]]\n"+corners, MaxBoxes+1), "limit is 20000"},
		{oneRig + "[[entity]]\nroute = [" + numbered("[N, 0],", MaxRoute+1) + "]", "limit is 4096"},
		{"[[rig]]\nname = \"" + strings.Repeat("x", 1<<20) + "\"", "at most 64 characters"},
		{"name = \"" + strings.Repeat("x", 1<<20) + "\"\n" + oneRig, "64 characters"},
	} {
		problems := problemsOf(t, "s.toml", c.text)
		if got := problems.Error(); len(problems) > userfile.MaxProblems+1 || len(got) > 10_000 || !strings.Contains(got, c.says) {
			t.Errorf("%.40q...: got %.300s, want %s", c.text, got, c.says)
		}
	}
}
