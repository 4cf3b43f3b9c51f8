package scene

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/model/command"
)

const twoRigs = oneRig + "modifier = [{ kind = \"orbit\" }, { kind = \"offset\" }]\n[[rig]]\nname = \"b\"\n"

func TestEditsOrderAStack(t *testing.T) {
	for commands, want := range map[string]string{
		"add a.x eye":                          "lens@first orbit@1 offset@2 x@3",
		"add a.x eye 3/2 offset=5":             "lens@first orbit@1 x@3/2 offset@2",
		"add a.x eye 1; move a.orbit 1":        "lens@first x@1 orbit@1 offset@2",
		"cancel a.orbit; bypass a.offset on":   "lens@first (offset)@2",
		"copy-rig a c; cancel c.orbit":         "lens@first orbit@1 offset@2",
		"remove-rig a; remove-rig b;add-rig a": "lens@first",
	} {
		if got := order(edited(t, parse(t, twoRigs), strings.Split(commands, ";")...), "a"); got != want {
			t.Errorf("%s: got %s, want %s", commands, got, want)
		}
	}
}

func TestSetReachesEveryKindOfPath(t *testing.T) {
	s := parse(t, twoRigs)
	before := tuning(s)
	after := edited(t, s, "set a.orbit.boom_offset.up 7", "set a.orbit.CameraDistanceCentimeters 9", "set a.blend 2",
		"set b.blend.function linear", "set a.cinematic on", "set blend.max 9", "set player.speed 5", "add final.k keep_clear margin=3")
	wantValues(t, after, map[string]string{
		"a.orbit.boom_offset": "0,0,7", "a.orbit.distance": "9", "a.blend.default": "2", "b.blend.function": "linear",
		"a.cinematic": "true", "blend.max": "9", "player.speed": "5,5", "final.k.margin": "3",
	})
	for path, want := range map[string]string{"a.orbit.distance": "180", "a.blend.default": "unset", "blend.max": "5", "player.speed": "300,300", "a.cinematic": "false"} {
		if got, err := after.Default(path); got != want {
			t.Errorf("the default of %s is %s (%v), want %s", path, got, err, want)
		}
	}
	if tuning(s) != before {
		t.Error("the original scene changed")
	}
}

func TestBadEditsSayWhy(t *testing.T) {
	s := parse(t, twoRigs+"[[preset]]\nviews = [\"a\"]")
	before := tuning(s)
	for text, says := range map[string]string{
		"sett a 1": `did you mean "set"`, "set a.orbit.distance": "usage: set PATH VALUE", "set a 1": "RIG.NAME.KEY",
		"set a.orbt.distance 1": `did you mean "orbit"`, "set a.orbit.distance -1": "out of range", "set a.orbit 1": "name a key",
		"set a.orbit.target ghost": "unknown entity", "set a.orbit.min_pitch 90": "must not be above", "set b.blend.min 9": "must not be above",
		"add a.orbit eye": "already has", "add a.x lens": "one lens", "add a.x eye 1 offset": "KEY=VALUE", "add a.blend eye": "reserved",
		"cancel a.lens": "stays", "move a.orbit x": "not a number", "bypass a.orbit maybe": "true or false",
		"copy-rig a b": "already a rig", "remove-rig a": "preset", "move-rig a 0": "from 1",
	} {
		if _, err := s.Edit(lines(t, "set a.orbit.height 1", text)...); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %s", text, err, says)
		}
	}
	if _, err := parse(t, oneRig).Edit(lines(t, "remove-rig a")...); err == nil || tuning(s) != before {
		t.Error("a bad edit had an effect")
	}
}

func TestDiffNamesOnlyWhatDiffers(t *testing.T) {
	s := parse(t, twoRigs)
	got := fmt.Sprint(Diff(s, edited(t, s, "set a.orbit.distance 9", "cancel a.offset", "add-rig c", "remove-rig b", "set a.lens.fov 80")).Lines())
	if want := "[remove-rig b add-rig c 2 cancel a.offset set a.orbit.distance 9]"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestMergeReportsClashesAndFailures(t *testing.T) {
	s := parse(t, twoRigs)
	mine := Diff(s, edited(t, s, "set a.orbit.distance 9", "set a.orbit.height 1", "set a.offset.position_offset 1,2,3"))
	file := edited(t, s, "set a.orbit.distance 7", "cancel a.offset", "set b.lens.fov 50")
	merged, failed := file.Merge(mine.Lines())
	wantValues(t, merged, map[string]string{"a.orbit.distance": "9", "a.orbit.height": "1", "b.lens.fov": "50"})
	if got := fmt.Sprint(merged.Overruled(s, file).Lines(), failed); got != "[set a.orbit.distance 7] [set a.offset.position_offset 1,2,3]" {
		t.Errorf("overruled and failed: %s", got)
	}
}

func TestASuccessorKeepsIDsByName(t *testing.T) {
	old := parse(t, twoRigs)
	next := parse(t, oneRig+`modifier = [{ kind = "eye" }, { kind = "orbit" }]`).Succeeding(old)
	id := func(s *Scene, name string) uint64 {
		entry, _ := s.Camera.Rigs[0].Stack.Find(name)
		return uint64(entry.ID)
	}
	if id(next, "orbit") != id(old, "orbit") || id(next, "eye") <= id(old, "offset") {
		t.Errorf("orbit is %d and eye %d", id(next, "orbit"), id(next, "eye"))
	}
}

// retune makes some random edits, and passes over those that are refused.
func retune(t *rapid.T, s *Scene) *Scene {
	for range rapid.IntRange(1, 12).Draw(t, "edits") {
		line := randomEdit(t, s)
		if next, err := s.Edit(line); err == nil {
			t.Log(line)
			s = next
		}
	}
	return s
}

func randomEdit(t *rapid.T, s *Scene) command.Line {
	pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(t, "") }
	rig := rapid.SampledFrom(s.Stacks()).Draw(t, "")
	name := pick("a", "b", "orbit", "offset", "x y", "鏡\"#\x1b")
	entries := []string{name}
	for _, entry := range rig.Stack.Entries() {
		entries = append(entries, entry.Name)
	}
	slot, position := rig.Name+"."+pick(entries...), pick("1", "1", "2", "3", "1/10", "-4", "3/2")
	switch verb := pick("set", "set", "set", "set", "add", "add", "move", "move", "cancel", "bypass", "copy-rig", "add-rig", "move-rig", "remove-rig"); verb {
	case "set":
		group := rapid.SampledFrom(allGroups(s)).Draw(t, "")
		p := rapid.SampledFrom(group.Params).Draw(t, "")
		return command.New(verb, group.Path+"."+p.Key, randomValue(p, pick))
	case "add":
		return command.New(verb, rig.Name+"."+name, pick(modifier.Kinds()...), position)
	case "move":
		return command.New(verb, slot, position)
	case "cancel":
		return command.New(verb, slot)
	case "bypass":
		return command.New(verb, slot, pick("on", "off"))
	case "copy-rig":
		return command.New(verb, rig.Name, name)
	case "add-rig":
		return command.New(verb, name, position)
	case "move-rig":
		return command.New(verb, rig.Name, position)
	default:
		return command.New(verb, rig.Name)
	}
}

func randomValue(p param.Param, pick func(...string) string) string {
	number := func() string { return pick("0", "0.1", "1", "2", "45", "-3.25", "1e-12") }
	group := func() string {
		texts := make([]string, len(p.Axes))
		for i := range texts {
			texts[i] = number()
		}
		return strings.Join(texts, ",")
	}
	switch {
	case p.Optional && pick("set", "unset") == param.Unset:
		return param.Unset
	case len(p.Choices) > 0:
		return pick(p.Choices...)
	case p.Type == param.VectorType:
		return group()
	case p.Type == param.ListType:
		return pick("", group(), group()+";"+group()+";"+group())
	case p.Type == param.NumberType:
		return number()
	}
	return pick("player", "locked", "player,locked")
}

func TestDiffThereAndBackRestores(t *testing.T) {
	texts := styles(t)
	rapid.Check(t, func(t *rapid.T) {
		start := parse(t, rapid.SampledFrom(texts).Draw(t, "file"))
		a, b := retune(t, start), retune(t, start)
		for _, ends := range [][2]*Scene{{start, a}, {a, start}, {a, b}} {
			var typed []string
			for _, line := range Diff(ends[0], ends[1]).Lines() {
				typed = append(typed, line.String())
			}
			if reached := edited(t, ends[0], typed...); tuning(reached) != tuning(ends[1]) || len(Diff(reached, ends[1])) > 0 {
				t.Fatalf("%q leaves %v", typed, Diff(reached, ends[1]))
			}
		}
	})
}
