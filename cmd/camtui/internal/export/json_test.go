package export_test

import (
	"bytes"
	"encoding/json"
	"math"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/cmd/camtui/internal/export"
	"camtui/model/scene"
)

func parse(t *testing.T, text string) *scene.Scene {
	t.Helper()
	s, err := scene.Parse("test.toml", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// everyKind has a rig with one modifier of each kind.
func everyKind(t *testing.T) *scene.Scene {
	s := parse(t, "[[rig]]\nname = 'all'")
	for _, m := range modifier.All() {
		stack := &s.Camera.Rigs[0].Stack
		stack.Add(stack.End(), m)
	}
	return s
}

type params map[string]struct {
	Value   json.RawMessage
	Unit    string
	Damping struct {
		Curve       string
		Equivalents []struct {
			Tool  string
			Value float64
		}
	}
}

type exported struct {
	Rigs []struct {
		Params, Blend params
		Modifiers     []struct {
			Kind, Position string
			Params         params
		}
	}
	Volumes json.RawMessage
	Presets []struct{ Priorities map[string]float64 }
}

const fps = 50

func asJSON(t *testing.T, s *scene.Scene) (out exported) {
	t.Helper()
	var text, compact bytes.Buffer
	if err := export.JSON(&text, s, fps); err != nil {
		t.Fatal(err)
	}
	if err := json.Compact(&compact, text.Bytes()); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(compact.Bytes(), &out); err != nil {
		t.Fatal(err)
	}
	return out
}

func TestJSONHasTypedValuesWithUnits(t *testing.T) {
	out := asJSON(t, parse(t, `
[[rig]]
name = "post"
cinematic = true
blend = { default = 2 }
[[rig.modifier]]
kind = "fixed_point"
position = 1.5
rotation_offset = [10, -0.5, 1e-12]
[[rig.modifier]]
kind = "rail"
points = [[0, 0, 100], [500, 0, 100]]
`))
	rig := out.Rigs[0]
	lens := rig.Modifiers[0].Params
	point := rig.Modifiers[1].Params
	rail := rig.Modifiers[2].Params
	for _, c := range []struct {
		in        params
		key, want string
	}{
		{rig.Params, "cinematic", "true"}, {rig.Blend, "default", "2 s"}, {rig.Blend, "function", ""},
		{lens, "fov", "80 deg"}, {lens, "projection", `"perspective"`},
		{point, "rotation_offset", "[10,-0.5,1e-12] deg"}, {point, "targets", `["player"]`}, {point, "low_reframe_damping", "null s"},
		{rail, "points", "[[0,0,100],[500,0,100]] cm"}, {rail, "target", `"player"`},
	} {
		if got := strings.TrimSpace(string(c.in[c.key].Value) + " " + c.in[c.key].Unit); got != c.want {
			t.Errorf("%s is %s, want %s", c.key, got, c.want)
		}
	}
	if rig.Modifiers[1].Position != "3/2" || out.Presets[0].Priorities["cinematic"] != 100 {
		t.Errorf("position %s, presets %v", rig.Modifiers[1].Position, out.Presets)
	}
}

func TestOnlyADampingTakesItsModifiersCurve(t *testing.T) {
	orbit := asJSON(t, parse(t, "[[rig]]\nname = 'r'\n[[rig.modifier]]\nkind = 'orbit'\ncurve = 'spring'\nlateral_damping = 2\ncollision_recovery = 2")).Rigs[0].Modifiers[1].Params
	spring, exponential := orbit["lateral_damping"].Damping, orbit["collision_recovery"].Damping
	if spring.Curve != "spring" || exponential.Curve != "exponential" || len(spring.Equivalents) == 0 || len(exponential.Equivalents) == 0 {
		t.Fatalf("%+v and %+v", spring, exponential)
	}
	if got, want := spring.Equivalents[0].Value, 2/3.3192+0.5/fps; math.Abs(got-want) > 1e-4 {
		t.Errorf("the smooth time is %v, want %v", got, want)
	}
}

func TestVolumesAreInTheJSON(t *testing.T) {
	out := asJSON(t, parse(t, `
rig = [{ name = "r" }]
preset = [{ name = "base", priorities = { state = 12 } }]
volume = [{ name = "a", min = [1, 2, 3], max = [4, 5, 6], rig = "r" }, { name = "b", min = [0, 0, 0], max = [1, 1, 1], preset = "base", priority = 2.5 }]`))
	const want = `[{"name":"a","min_cm":[1,2,3],"max_cm":[4,5,6],"rig":"r","priority":12,"rung":"state"},` +
		`{"name":"b","min_cm":[0,0,0],"max_cm":[1,1,1],"preset":"base","priority":2.5}]`
	if string(out.Volumes) != want {
		t.Errorf("the volumes are %s", out.Volumes)
	}
}

func TestJSONHasEveryParameterOfEveryKind(t *testing.T) {
	s := everyKind(t)
	modifiers := asJSON(t, s).Rigs[0].Modifiers
	for i, entry := range s.Camera.Rigs[0].Stack.Entries() {
		for _, p := range camera.Describe(entry.Modifier).Params {
			got := strings.NewReplacer("],[", ";", "[", "", "]", "", `"`, "", "null", "unset").Replace(string(modifiers[i].Params[p.Key].Value))
			if got != p.String() {
				t.Errorf("%s.%s is %s, want %s", entry.Name, p.Key, got, p)
			}
		}
	}
}
