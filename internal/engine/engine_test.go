package engine_test

import (
	"math"
	"os"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/internal/engine"
)

func TestDampingInOtherToolsTerms(t *testing.T) {
	want := map[string]float64{"Cinemachine": 2, "dolly": 2 / 0.5756, "Phantom Camera": 2 / 3.319, "camera-controls": 2 / 3.319}
	all := append(engine.Equivalents(camera.Exponential, 2), engine.Equivalents(camera.Spring, 2)...)
	if len(all) != len(want) {
		t.Fatalf("the equivalents are %v", all)
	}
	for _, e := range all {
		if math.Abs(e.Value-want[e.Tool]) > 1e-3 {
			t.Errorf("%s gets %v, want %v", e.Tool, e.Value, want[e.Tool])
		}
	}
}

func TestAVerseNameIsAKeyWhereUnitAndAxesAreOurs(t *testing.T) {
	params := modifier.NewOrbit().Describe().Params
	if p, err := engine.FindParam(params, "cameradistancecentimeters"); err != nil || p.Key != "distance" {
		t.Errorf("found %q, %v", p.Key, err)
	}
	for key, want := range map[string]string{
		"LateralDampingFactor":     "use lateral_damping, in seconds",
		"BoomArmOffsetCentimeters": "use boom_offset, as [right, forward, up]",
		"CanYaw":                   "unknown key",
	} {
		if _, err := engine.FindParam(params, key); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", key, err)
		}
	}
}

func TestEveryVerseNameBelongsToAKeyAndIsInTheDocs(t *testing.T) {
	docs, err := os.ReadFile("../../docs/export.md")
	if err != nil {
		t.Fatal(err)
	}
	var params []param.Param
	for _, m := range modifier.All() {
		params = append(params, m.Describe().Params...)
	}
	for key, name := range engine.VerseNames() {
		if _, err := param.Find(params, key); err != nil {
			t.Error(err)
		}
		if !strings.Contains(string(docs), "| `"+key+"` | `"+name+"` |") {
			t.Errorf("the docs lack a row for %s", name)
		}
	}
}
