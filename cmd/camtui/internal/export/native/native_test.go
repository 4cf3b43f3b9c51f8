package native_test

import (
	"reflect"
	"slices"
	"testing"

	"camtui/camera"
	"camtui/cmd/camtui/internal/export/native"
	"camtui/model/scene"
)

// start exports a scene to an engine that has only a lens, and an orbit's distance.
func start(t *testing.T, text string) *native.Export {
	t.Helper()
	s, err := scene.Parse("test.toml", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	e := &native.Export{Scene: s, FPS: 60}
	e.Cameras(native.Table[*camera.Rig]{
		"lens":  func(*camera.Rig, *native.Values) bool { return true },
		"orbit": func(_ *camera.Rig, v *native.Values) bool { return v.Metres("distance") < 10 },
	}, func(rig *camera.Rig) *camera.Rig { return rig })
	return e
}

func TestAllThatATableLeavesIsListed(t *testing.T) {
	e := start(t, `
final.modifier = [{ kind = "keep_clear" }]
[[rig]]
name = "a"
cinematic = true
modifier = [
  { kind = "orbit", distance = 300, height = 40, min_yaw = -20 },
  { kind = "orbit", name = "again" }, { kind = "shake" }, { kind = "offset", bypass = true },
]
[[rig]]
name = "far\u009b"
modifier = [{ kind = "orbit", distance = 2000 }, { kind = "shake" }]`)
	want := []string{
		`rig "a", orbit: min_yaw = -20 deg, collision = true`,
		`rig "a": all of orbit "again"`,
		`rig "a": all of shake`,
		`rig "a": cinematic = true`,
		`rig "far\u009b", with its claims, since its orbit is not carried over`,
		`the final stack: all of keep_clear`,
	}
	if !slices.Equal(e.Omissions, want) {
		t.Errorf("got:\n%s", e.OmissionList(""))
	}
}

func TestPrioritiesKeepTheirOrderAndALostRigItsClaims(t *testing.T) {
	const text = `
rig = [{ name = "lost", modifier = [{ kind = "eye" }] }, { name = "a" }, { name = "b" }]
preset = [{ name = "base", clear_shot = ["b"], states = { aim = "b", crouch = "lost" } }]
[[volume]]
name = "v"
min = [0, 0, 0]
max = [100, 200, 300]
rig = "a"
priority = `
	// The rungs above manual are 2, 5, 7, 10, 15, 20 and 100.
	for priority, want := range map[string][3]int{"12": {5, 10, 12}, "9.5": {2, 5, 4}, "-3": {3, 5, 1}} {
		presets, volumes := start(t, text+priority).Ladder()
		preset := native.Preset{Name: "base", Views: []string{"b", "a"}, ViewPriority: want[0], Claims: []native.Claim{
			{Source: "state aim", Rig: "b", Priority: want[1]}, {Source: "volume v", Rig: "a", Priority: want[2]},
		}}
		if !reflect.DeepEqual(presets, []native.Preset{preset}) {
			t.Errorf("with %s: %+v", priority, presets)
		}
		if v := volumes[0]; v.Centre != [3]float64{0.5, 1, 1.5} || v.Size != [3]float64{1, 2, 3} {
			t.Errorf("%+v", v)
		}
	}
}

func TestBlendsAreResolvedAsTheDirectorDoes(t *testing.T) {
	e := start(t, `
rig = [{ name = "a", blend = "cut" }, { name = "b", blend = 9 }, { name = "c" }]
blend = { fov = false, pair = [{ from = "a", function = "ease_in" }, { to = "c", function = "linear" }] }`)
	blends, err := e.Blends(camera.Smoothstep, camera.Linear)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []native.Blend{
		{To: "b", Seconds: 5, Function: camera.Smoothstep},
		{To: "c", Seconds: 0.5, Function: camera.Linear},
		{From: "a", To: "b", Seconds: 5, Function: camera.EaseIn},
	} {
		if len(blends) != 4 || blends[0].Seconds != 0 || blends[i+1] != want {
			t.Fatalf("%+v", blends)
		}
	}
	if !slices.Equal(e.Omissions, []string{"blends: fov = false, function = ease_in"}) {
		t.Error(e.Omissions)
	}
}
