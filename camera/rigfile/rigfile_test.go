package rigfile_test

import (
	"go/build"
	"path/filepath"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/param"
	"camtui/camera/rigfile"
)

// lift is a game's own modifier, under any name.
type lift struct {
	kind, target string
	up           float64
}

func (l *lift) Describe() camera.Description {
	return camera.Description{Kind: l.kind, Params: []param.Param{
		param.Number("up", &l.up, param.Offset(), ""), param.Entity("target", &l.target, ""),
	}}
}

func (l *lift) Apply(s *camera.State, _ *camera.Frame) { s.Location[2] += l.up }

func firstPose(t *testing.T, text string, options rigfile.Options) camera.State {
	t.Helper()
	setup, err := rigfile.Parse("s.toml", []byte(text), options)
	lab.Must(t, err)
	return *camera.NewDirector(setup).Update(camera.OpenWorld{"hero": {Root: [3]float64{500, 0, 90}}}, 0)
}

func rigWith(modifiers string) string {
	return "[[rig]]\nname = 'a'\nmodifier = [" + modifiers + "]\n"
}

func TestTheLevelIsNotReadAndTargetsAreTheGames(t *testing.T) {
	text := "\ufeff[world]\r\nmesh_file = 'missing.obj'\r\n" + rigWith("{ kind = 'orbit', target = 'hero' }")
	lab.At(t, firstPose(t, text, rigfile.Options{}), 500, -180, 130)
	lab.At(t, firstPose(t, text, rigfile.Options{Targets: []string{"hero"}}), 500, -180, 130)
}

func TestAGamesKindStartsFromItsDefaultsEachTime(t *testing.T) {
	for _, kind := range []string{"Lift", "orbit"} {
		defaults := &lift{kind: kind, up: 7}
		text := strings.ReplaceAll(rigWith("{ kind = 'K', up = 100 }, { kind = 'K', name = 'again' }"), "K", strings.ToUpper(kind))
		lab.At(t, firstPose(t, text, rigfile.Options{Kinds: []camera.Describer{defaults}}), 0, 0, 107)
		lab.Equal(t, "the default", defaults.up, 7)
	}
}

func TestAProblemNamesItsLineAndCause(t *testing.T) {
	options := rigfile.Options{Kinds: []camera.Describer{&lift{kind: "lift"}}, Targets: []string{"hero"}}
	for text, want := range map[string]string{
		rigWith("{ kind = 'lifr' }"):                  `s.toml:3: a: unknown kind "lifr"; did you mean "lift"?`,
		rigWith("{ kind = 'lift', target = 'herp' }"): `s.toml:3: a.lift: target: unknown entity "herp"; did you mean "hero"?`,
		rigWith("") + "[[presets]]":                   `s.toml:4: unknown key "presets"; did you mean "preset"?`,
		"format = 2\nwhat = 1":                        "s.toml:1: format 2 is newer than this camtui, which reads format 1; upgrade camtui",
	} {
		if _, err := rigfile.Parse("s.toml", []byte(text), options); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAKindThatCannotBeCopiedIsRefused(t *testing.T) {
	for _, kind := range []camera.Describer{nil, (*lift)(nil), struct{ *lift }{}} {
		_, err := rigfile.Parse("s.toml", []byte(rigWith("")), rigfile.Options{Kinds: []camera.Describer{kind}})
		if err == nil || !strings.Contains(err.Error(), "pointer to a struct") {
			t.Errorf("%T gave %v", kind, err)
		}
	}
}

func TestEveryBuiltInSceneLoads(t *testing.T) {
	paths, _ := filepath.Glob("../../model/scene/gallery/*.toml")
	lab.Equal(t, "there are scenes", len(paths) > 0, true)
	for _, path := range paths {
		setup, err := rigfile.Load(path, rigfile.Options{})
		lab.Must(t, err)
		lab.Must(t, setup.Validate())
	}
}

func TestNothingOfTheSimulatorIsImported(t *testing.T) {
	seen := map[string]bool{}
	var visit func(path string)
	visit = func(path string) {
		folder, ours := strings.CutPrefix(path, "camtui/")
		if !ours || seen[path] {
			return
		}
		seen[path] = true
		if top, _, _ := strings.Cut(folder, "/"); top != "camera" && top != "internal" {
			t.Errorf("%s is imported", path)
		}
		pkg, err := build.ImportDir("../../"+folder, 0)
		lab.Must(t, err)
		for _, imported := range pkg.Imports {
			visit(imported)
		}
	}
	visit("camtui/camera/rigfile")
}
