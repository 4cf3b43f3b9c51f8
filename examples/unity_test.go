package examples_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/take"
)

// A stiff boom of 3 m, level with a point 1.5 m above the feet of a body 1.8 m tall.
const stiffBoom = `format = 1

[[entity]]
name = "player"
height = 180

[[rig]]
name = "boom"
lens = { vertical_fov = 50 }
modifier = [{ kind = "orbit", distance = 300, height = 60 }]
`

func TestUnity(t *testing.T) {
	p := newProject(t)
	here, err := os.Getwd()
	p.must(err)
	p.must(os.WriteFile(filepath.Join(p.dir, "boom.toml"), []byte(stiffBoom), 0o666))
	p.run(0, "mcs", "-warnaserror", "-out:game.exe", here+"/unity/CamtuiLink.cs", here+"/testdata/UnityGame.cs")

	port, stop := p.link("boom.toml")
	output := p.run(0, "mono", "game.exe", port, "recorded")
	stop()
	if !strings.Contains(output, `refused player.x is "left"`) {
		t.Errorf("the game did not hear of its mistake:\n%s", output)
	}
	takes, _ := filepath.Glob(filepath.Join(p.dir, "recorded", "*.jsonl")) // the pattern is sound
	if len(takes) != 1 {
		t.Fatalf("the game recorded %q, want one take", takes)
	}
	replay := p.replay(takes[0], "unity", "boom.toml")

	poses := 0
	for line := range strings.Lines(output) {
		var time, halfYawTangent, fov float64
		var at mgl64.Vec3
		var rig string
		if _, err := fmt.Sscanf(line, "pose %g %g %g %g %g %g %s", &time, &at[0], &at[1], &at[2], &halfYawTangent, &fov, &rig); err != nil {
			continue
		}
		poses++
		// It looks along +X, which in Unity is a quarter turn about +Y.
		want := mgl64.Vec3{1.5 - 3, 1.5, 2 * time}
		wrongLens := math.Abs(halfYawTangent-1) > 1e-9 || math.Abs(fov-50) > 1e-9
		if at.Sub(want).Len() > 1e-6 || wrongLens || rig != "boom" {
			t.Fatalf("got %s want it at %v", line, want)
		}
		if replayed := replay.Camera(time, time).Location; replayed.Sub(take.Unity.ToWorld(at)).Len() > 0.5 {
			t.Fatalf("at %v s the replay is at %v cm, and the game was at %v m", time, replayed, at)
		}
	}
	if poses != 121 {
		t.Errorf("the game got %d poses, want 121:\n%s", poses, output)
	}

	if alone := p.run(0, "mono", "game.exe", port, "recorded"); alone != strings.Repeat("own camera\n", 121) {
		t.Errorf("without camtui the game got:\n%s", alone)
	}
}
