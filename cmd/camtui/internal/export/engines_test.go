package export_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/cmd/camtui/internal/export/cinemachine"
	"camtui/cmd/camtui/internal/export/native"
	"camtui/cmd/camtui/internal/export/phantom"
	"camtui/model/scene"
)

type engineWriter func(io.Writer, *native.Export) error

func forEngine(t *testing.T, write engineWriter, s *scene.Scene) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, &native.Export{Scene: s, FPS: 50}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("the export lacks %s", part)
		}
	}
}

// The dampings trail by 0.1 s, and a frame is 0.02 s.
const engineScene = `
volume = [{ name = "v", min = [0, 100, 0], max = [200, 500, 300], rig = "post" }]
[[rig]]
name = "side"
lens = { projection = "orthographic", ortho_width = 1600, aspect = 2 }
modifier = [{ kind = "fixed_angle", distance = 1000, rotation_offset = [90, 0, 0], lateral_damping = 0.46051702, collision = false }]
[[rig]]
name = "post"
lens = { location = [100, 200, 300], vertical_fov = 40 }
blend = { default = 2, function = "ease_out" }
modifier = [{ kind = "fixed_point", reframe_damping = 0.46051702, ideal_y = 0.75 }]
[[rig]]
name = "follow"
modifier = [{ kind = "orbit", distance = 400, boom_offset = [50, 20, 10], base_pitch = -15 }]
[[rig]]
name = "track"
modifier = [{ kind = "rail", points = [[0, 0, 100], [0, 300, 100]] }]`

func TestPhantomCameraGetsGodotsAxesAndUnits(t *testing.T) {
	holds(t, forEngine(t, phantom.Write, parse(t, engineScene)),
		"Transform3D(0, 0, -1, 0, 1, 0, 1, 0, 0, 0, 0, 0)", // facing east, its back is to -X
		"follow_offset = Vector3(-10, 0.9, 0)", "size = 8.0\n", "priority = 5\n",
		"follow_damping_value = Vector3(0, 0, 0.2)", "follow_lookahead_time = Vector3(0, 0, 0.09)",
		"Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 3, -2)", "fov = 40.0\n", "look_at_damping_value = 0.12\n",
		"duration = 2.0\ntransition = 4\nease = 1\n", `; - rig "post", fixed_point: ideal_y = 0.75`,
		"spring_length = 3.8\n", "h_offset = 0.5\nv_offset = 0.1\n", "follow_offset = Vector3(0, 1.3, 0)", "radius = 0.2\n",
		"PackedVector3Array(0, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1, -3)",
		"size = Vector3(2, 3, 4)", "1, 1, 1.5, -3)", `"volume v": {"rig": "post", "priority": 10}`)
}

func TestCinemachineGetsUnitysAxesAndUnits(t *testing.T) {
	holds(t, forEngine(t, cinemachine.Write, parse(t, engineScene)),
		"Follow.rotation = Quaternion.Euler(0f, 90f, 0f)", "OrthographicSize = 4f", `AddPreset("default", 5, "side", `,
		"boom.Damping = new Vector3(0.50517", // 4.605 / (ln(1.2) / 0.02)
		"(new Vector3(1f, 3f, 2f), ", "FieldOfView = 40f", "ScreenPosition = new Vector2(0f, -0.25f)",
		`AddBlend(null, "post", 2f, 2f, 0f)`, `SteeredAnchor(1.3f, -15f, -89f, 89f, "player")`,
		"CameraDistance = 3.8f", "ShoulderOffset = new Vector3(0.5f, 0f, 0f)", "VerticalArmLength = 0.1f",
		"BezierKnot(new Vector3(0f, 1f, 3f), new Vector3(0f, 0f, -1f), new Vector3(0f, 0f, 0f))",
		`AddVolume("volume v", new Vector3(1f, 1.5f, 3f), new Vector3(2f, 3f, 4f)`, `AddClaim("volume v", "post", 10)`)
}

func TestNamesStayTextInAnEnginesCode(t *testing.T) {
	const name = `"x\"); Quit(); \\ %s\n[node]\u2028\u009b"`
	s := parse(t, fmt.Sprintf(`
name = %[1]s
entity = [{ name = %[1]s }]
rig = [{ name = %[1]s, modifier = [{ kind = "orbit", target = %[1]s }, { kind = "avoid", name = %[1]s }] }]
preset = [{ name = %[1]s }]
volume = [{ name = %[1]s, min = [0, 0, 0], max = [1, 1, 1], rig = %[1]s }]`, name))
	godot := forEngine(t, phantom.Write, s)
	unity := forEngine(t, cinemachine.Write, s)
	holds(t, godot, `metadata/rig = "x\"); Quit(); \\ %s\u000a[node]\u00e2\u0080\u00a8\u00c2\u009b"`)
	holds(t, unity, `AddRig("x\u0022); Quit(); \u005c %s\u000a[node]\u2028\u009b", true)`, "class CamtuiXQuitSNodeCameras ")
	for _, text := range []string{godot, unity} {
		isControl := func(c rune) bool { return !unicode.IsPrint(c) && c != '\n' && c != '\t' }
		if strings.Contains(text, `x")`) || strings.Contains(text, "\n[node]") || strings.ContainsFunc(text, isControl) {
			t.Errorf("a name is out of its quotes in\n%s", text)
		}
	}
}

// A table that asks for a key which a modifier has lost would panic here.
func TestAnyTwoKindsCanBeExported(t *testing.T) {
	s := parse(t, "[[rig]]\nname = 'r'")
	for _, first := range modifier.All() {
		for _, second := range modifier.All() {
			s.Camera.Rigs = append(s.Camera.Rigs, camera.NewRig(first.Describe().Kind+" "+second.Describe().Kind, first, second))
		}
	}
	for _, write := range []engineWriter{phantom.Write, cinemachine.Write} {
		text := forEngine(t, write, s)
		holds(t, text, `rig "orbit avoid": all of avoid`, `rig "lock_on offset", with its claims`)
		if strings.Contains(text, "NaN") {
			t.Error("a value is not a number")
		}
	}
}

func TestAChaseBecomesABoomThatTurnsWithItsTarget(t *testing.T) {
	// It trails by 0.1 s in yaw and 0.2 s in pitch, and a frame is 0.02 s.
	s := parse(t, `[[rig]]
name = "kart"
modifier = [{ kind = "chase", curve = "exponential", yaw_damping = 0.46051702, pitch_damping = 0.92103404, roll_damping = 0 }]`)
	holds(t, forEngine(t, phantom.Write, s), `{"pitch": -12.0, "bank": 0.5, "lags": Vector3(0.22, 0.12, 0)}`, "spring_length = 4.5\n")
	holds(t, forEngine(t, cinemachine.Write, s), `ChasingAnchor(1.3f, -12f, 0.5f, new Vector3(0.21f, 0.11f, 0f), "player")`)
}

func TestOnlyWhatDiffersIsListed(t *testing.T) {
	s := parse(t, `[[rig]]
name = "side"
modifier = [{ kind = "frame", collision = false }, { kind = "confine", keep = "view", min = [0, -1, 0], max = [900, 1, 900] }]
[[rig]]
name = "rooms"
modifier = [{ kind = "orbit", by_pitch = [[-60, 100, 0, 0], [0, 0, 0, 0]] }, { kind = "confine", rooms = [[0, 0, 0, 900, 900, 900]] }]`)
	for _, write := range []engineWriter{phantom.Write, cinemachine.Write} {
		text := forEngine(t, write, s)
		holds(t, text, `rig "side": all of confine`, `rig "rooms": all of confine`, "by_pitch = ")
		if strings.Contains(text, "collision = false") || strings.Contains(text, "Confiner3D") {
			t.Errorf("no collision is listed as lost, or a camera is shut in the picture's box:\n%s", text)
		}
	}
}
