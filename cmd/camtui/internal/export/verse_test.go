package export_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/cmd/camtui/internal/export"
	"camtui/internal/engine"
	"camtui/model/scene"
)

// asVerse returns the first rig's component, without its indentation.
func asVerse(t rapid.TB, s *scene.Scene) string {
	t.Helper()
	var text strings.Builder
	if err := export.Verse(&text, s, s.Camera.Rigs[0]); err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`(?m)^ +`).ReplaceAllString(text.String(), "")
}

func TestVerseLines(t *testing.T) {
	const (
		orbit = "[[rig.modifier]]\nkind = 'orbit'\n"
		point = "[[rig.modifier]]\nkind = 'fixed_point'\n"
		add   = "set AddedModifiers += array{RigCamera.CameraModifiers.AddModifier"
	)
	for _, c := range []struct{ rig, want string }{
		{"", "camtui_my_rig_component := class<final_super>(component):"},
		{"", "set RigCamera.FieldOfViewDegrees = 80.0"},
		{"lens = { fov = 90, aspect = 1 }", "set RigCamera.FieldOfViewDegrees = 121.284493"}, // 2 atan(16/9)
		{"lens = { projection = 'orthographic' }", "if (RigCamera := Entity.GetComponent[orthographic_camera_component]):\nset RigCamera.OrthographicProjectionWidth = 2000.0"},
		{"lens = { location = [1, 2, 3] }", "# Give this entity the lens's location: vector3{Left := -1.0, Up := 3.0, Forward := 2.0}"},
		{orbit, "StackOrbit := fort_orbit_camera_modifier:\nCameraDistanceCentimeters := 180.0\nCameraHeightCentimeters := 40.0\nForwardDampingFactor := 0.0"},
		{orbit, "TargetEntity := EntityForPlayer\n" + add + "(StackOrbit, 1)}"},
		{orbit, "@editable\nEntityForPlayer:entity = entity{}"},
		{orbit + "boom_offset = [75, 10, 1e-10]", "BoomArmOffsetCentimeters := vector3{Left := -75.0, Up := 0.0000000001, Forward := 10.0}"},
		{orbit + "lateral_damping = 0.3", "# LateralDampingFactor: tune it to close 99% of a gap in 0.3 s (exponential)"},
		{orbit + "collision_safe_offset = [0, 0, 5]", "# CollisionSafePositionOffsetCentimeters := vector3{Left := 0.0, Up := 5.0, Forward := 0.0}"},
		{orbit + "position = 1.5", "if (PositionOfOrbit := 3 / 2):\n" + add + "(StackOrbit, PositionOfOrbit)}"},
		{orbit + "position = -2", "# This runs after the camera type only if it is above CameraModifiers.FirstPosition.\n" + add + "(StackOrbit, -2)}"},
		{orbit + "position = '1e30'\n" + point + "position = 7", add + "(StackOrbit, 2)}"},
		{orbit + "target = 'locked'", "# - lock-on: EntityForLocked is one fixed entity"},
		{"[[rig.modifier]]\nkind = 'fixed_angle'", "RotationOffset := MakeRotationFromYawPitchRollDegrees(0.0, -45.0, 0.0)"},
		{point, "LowReframeDampingFactor := false"},
		{point + "low_reframe_damping = 0", "LowReframeDampingFactor := option{0.0}"},
		{point + "dead_zone_top = 0.25", "DeadZoneScreenSpaceTop := 0.25"},
		{point + "can_pitch = false", "CanPitch := false"},
		{point + "targets = ['player', 'Player']\n[[entity]]\nname = 'player'\n[[entity]]\nname = 'Player'\nat = [0, 0]", "TargetEntities := array{EntityForPlayer, EntityForPlayer_2}"},
		{"[[rig.modifier]]\nkind = 'eye'", `# - eye "eye" at position 1:`},
		{"[[final.modifier]]\nkind = 'keep_clear'", `# - in the final stack, keep_clear "keep_clear" at position 1:`},
		{"blend = { default = 2 }", "# - the rig's own blend:\n#     default = 2 s"},
	} {
		if got := asVerse(t, parse(t, "[[rig]]\nname = 'My rig'\n"+c.rig)); !strings.Contains(got, "\n"+c.want+"\n") {
			t.Errorf("for\n%s\nwant the lines\n%s\nin\n%s", c.rig, c.want, got)
		}
	}
}

func TestVerseDropsNothing(t *testing.T) {
	for _, m := range modifier.All() {
		s := parse(t, "[[rig]]\nname = 'one'")
		s.Camera.Rigs[0].Stack.Add(camera.At(1), m)
		text := asVerse(t, s)
		for _, p := range m.Describe().Params {
			property := engine.VerseNames()[p.Key]
			carried := property != "" && strings.Contains(text, property)
			if !carried && !strings.Contains(text, " "+p.Key+" = ") && p.Key+p.String() != "collision_safe_offset0,0,0" {
				t.Errorf("%s.%s is neither carried nor listed in\n%s", m.Describe().Kind, p.Key, text)
			}
		}
	}
}

func TestNamesStayOutOfVerseCode(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"<#", "#>", "<#>", "\n", "\r", "\u2028", "\x1b[2J", `"`, "{", "%s", "日本", "1", "_", " ", "a", "A", "if", ":=", "entity"})
	names := rapid.Map(rapid.SliceOfN(pieces, 1, 4), func(parts []string) string { return strings.Join(parts, "") })
	build := func(rig, first, second string) *scene.Scene {
		s := &scene.Scene{Name: rig, Camera: camera.NewSetup(camera.NewRig(rig))}
		for i, name := range []string{first, second} {
			orbit, eye := modifier.NewOrbit(), modifier.NewEye()
			orbit.Target, eye.Target = fmt.Sprint(name, strings.Repeat("!", i)), name
			s.Camera.Rigs[0].Stack.AddNamed(name, camera.Ratio(int64(2*i+1), 2), orbit)
			s.Camera.Rigs[0].Stack.AddNamed(name, camera.At(9), eye)
		}
		return s
	}
	comments := regexp.MustCompile(`(?m)^# [^#\x00-\x1f\x{2028}]*$`)
	own := regexp.MustCompile(`\b(Stack|EntityFor|PositionOf|camtui_)\w*`)
	// Without comments, and with identifiers numbered as they appear, all names must give the same code.
	skeleton := func(t rapid.TB, s *scene.Scene) string {
		numbers := map[string]int{}
		return own.ReplaceAllStringFunc(comments.ReplaceAllString(asVerse(t, s), ""), func(identifier string) string {
			if numbers[identifier] == 0 {
				numbers[identifier] = len(numbers) + 1
			}
			return fmt.Sprint("name", numbers[identifier])
		})
	}
	want := skeleton(t, build("rig", "one", "two"))
	rapid.Check(t, func(t *rapid.T) {
		if got := skeleton(t, build(names.Draw(t, "rig"), names.Draw(t, "first"), names.Draw(t, "second"))); got != want {
			t.Fatalf("got\n%s\nwant\n%s", got, want)
		}
	})
}
