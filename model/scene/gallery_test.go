package scene_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/model/scene"
	"camtui/model/sim"
)

func open(t *testing.T, name string, text []byte) *scene.Scene {
	t.Helper()
	s, err := scene.Parse(name, text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// lap walks the player's route once, and returns each tick's sample.
func lap(s *scene.Scene) []sim.Sample {
	player, length := s.Entities[0], 0.0
	for i, point := range player.Route {
		length += point.Sub(player.Route[(i+1)%len(player.Route)].Vec2).Len()
	}
	runtime := sim.NewRuntime(s, sim.DefaultHz)
	// Jumps and bends make a lap longer than its straight lines at full speed.
	least := int(length / player.Body.Speed.Y() * sim.DefaultHz)
	var samples []sim.Sample
	for n := 0; n < least || n < 3*least && runtime.Player().Position.Sub(player.At).Len() > 200; n++ {
		runtime.Step(&sim.Input{Scene: s})
		samples = append(samples, sim.Sample{})
		runtime.Sample(&samples[n], &runtime.Viewer, nil)
	}
	return samples
}

func TestEveryBuiltInKeepsThePlayerInSight(t *testing.T) {
	for _, b := range append(scene.BuiltIns(), scene.BuiltIn{Name: "starter", Text: scene.Starter()}) {
		s := open(t, b.Name, b.Text)
		if _, found := s.Camera.Final.Stack.Find("keep_clear"); !found || s.Name != b.Name {
			t.Errorf("%s lacks keep_clear, or is named %s", b.Name, s.Name)
		}
		samples, hidden := lap(s), 0
		for i := range samples {
			if s.Level.Inside(samples[i].Pose.Location, 0) {
				t.Fatalf("%s: the camera is inside the level at %v s", b.Name, samples[i].Time)
			}
			if !samples[i].Visible() {
				hidden++
			}
		}
		if gap := samples[len(samples)-1].Feet.Sub(s.Entities[0].At).Len(); gap > 300 || hidden > len(samples)/50 {
			t.Errorf("%s: a lap ends %.0f from its start, with the player hidden for %d of %d ticks", b.Name, gap, hidden, len(samples))
		}
	}
}

// The kinds are listed, so that a new one needs no scene before the tests pass.
func TestTheGalleryShowsTheKinds(t *testing.T) {
	unused := []string{
		"orbit", "chase", "fixed_angle", "fixed_point", "eye", "offset", "look_ahead", "frame", "group", "lock_on",
		"rail", "confine", "dolly_zoom", "speed_fov", "shake", "impulse", "avoid", "keep_clear",
	}
	for _, b := range scene.BuiltIns() {
		for _, rig := range open(t, b.Name, b.Text).Stacks() {
			for _, entry := range rig.Stack.Entries() {
				unused = slices.DeleteFunc(unused, func(kind string) bool { return kind == camera.Describe(entry.Modifier).Kind })
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("no built-in scene uses %v", unused)
	}
}

func TestTheCourtyardShowsTheLadder(t *testing.T) {
	s := open(t, scene.DefaultName, scene.BuiltIns()[0].Text)
	base := s.Camera.Preset("")
	claimants := []string{base.Devices["keyboard"], base.Devices["gamepad"], base.Devices["mouse"], base.Idle, base.LockOn}
	for _, state := range s.Camera.StateNames() {
		rig, _ := base.ForState(state)
		claimants = append(claimants, rig)
	}
	if slices.Contains(claimants, "") {
		t.Errorf("a rung has no claimant: %q", claimants)
	}
	var shots []string
	for _, sample := range lap(s) {
		if sample.Time <= 8 && sample.Rig != "follow" {
			t.Fatalf("%s holds the shot at %v s", sample.Rig, sample.Time)
		}
		shots = append(shots, sample.Preset+"/"+sample.Rig)
	}
	if got := strings.Join(slices.Compact(shots), " "); got != "default/follow hall/indoor default/follow default/watch default/follow" {
		t.Errorf("a lap shows %s", got)
	}
}

func TestTheManualsExamplesAddUpToAScene(t *testing.T) {
	page, err := os.ReadFile("../../docs/scenes.md")
	if err != nil {
		t.Fatal(err)
	}
	// Each example adds to those before it.
	var text []byte
	for _, example := range regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindAllSubmatch(page, -1) {
		text = append(text, example[1]...)
		open(t, "scenes.md", text)
	}
	if len(text) == 0 {
		t.Error("the page has no examples")
	}
}
