package taperecord_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/camera"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperecord"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/internal/testsize"
	"camtui/keymap"
	"camtui/model"
	"camtui/model/scene"
)

// person is a person at a simulator, in an empty folder with a copy of the default scene.
type person struct {
	*testing.T
	*model.Model
	recorder *taperecord.Recorder
	poses    []pose
}

type pose struct {
	time, fov float64
	at, feet  [3]float64
	rotation  camera.Rotation
}

func poseOf(m *model.Model) pose {
	s := m.Member.Sample()
	return pose{s.Time, s.Pose.FOV, s.Pose.Location, s.Feet, s.Pose.Rotation}
}

func newPerson(t *testing.T, hz int, keys *keymap.Keymap) *person {
	return newPersonIn(t, scene.BuiltIns()[0].Text, hz, keys)
}

func newPersonIn(t *testing.T, sceneText []byte, hz int, keys *keymap.Keymap) *person {
	t.Chdir(t.TempDir())
	b := &person{T: t}
	b.must(os.WriteFile("my.toml", sceneText, 0o666))
	store, err := scenestore.Open("my.toml", scenestore.Options{})
	b.must(err)
	workspace, err := model.NewWorkspace(store, model.Options{Hz: hz})
	b.must(err)
	b.Model = model.New(workspace, "", keys)
	b.recorder = taperecord.Attach(b.Model)
	b.poses = []pose{poseOf(b.Model)}
	workspace.Clock.OnTick(func() { b.poses = append(b.poses, poseOf(b.Model)) })
	return b
}

func (b *person) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *person) tap(keys ...string) {
	for _, key := range keys {
		b.Key(keymap.Stroke{Key: key})
	}
}

func (b *person) command(text string) {
	b.tap(b.Keymap.Key(keymap.Command))
	b.Update(tea.PasteMsg{Content: text})
	b.tap("enter")
}

func (b *person) text(name string) string {
	text, err := os.ReadFile(name)
	b.must(err)
	return string(text)
}

// replays checks that a tape gives every pose that the person saw, bit for bit.
func (b *person) replays(name string) {
	b.Helper()
	_, err := b.recorder.Close()
	b.must(err)
	loaded, err := taperun.Load(name)
	b.must(err)
	var replayed []pose
	result, err := taperun.Run(b.Context(), loaded, taperun.Options{OnTick: func(m *model.Model) error {
		replayed = append(replayed, poseOf(m))
		return nil
	}})
	if err != nil || len(result.Notices) > 0 {
		b.Fatalf("%v %v in:\n%s", err, result.Notices, b.text(name))
	}
	for i := range min(len(replayed), len(b.poses)) {
		if replayed[i] != b.poses[i] {
			b.Fatalf("tick %d replays as %v, not %v:\n%s", i, replayed[i], b.poses[i], b.text(name))
		}
	}
	if len(replayed) != len(b.poses) {
		b.Fatalf("%d ticks replay as %d:\n%s", len(b.poses), len(replayed), b.text(name))
	}
}

// act does one thing that a person might.
func (b *person) act(random *rand.Rand, keys []string) {
	commands := []string{
		"save", "undo", "redo", "loop 2", "loop off", "rewind 0.5", "speed 1", "step 3", "resume", "resume", "nonsense",
		"claim film top cinematic 1", "release film", "walk-to 1200,600", "add follow.sway shake", "select follow.orbit.distance",
		fmt.Sprint("set follow.orbit.distance ", 200+random.IntN(400)), "release \"a'`\\\"b\"",
	}
	key := keys[random.IntN(len(keys))]
	switch n := random.IntN(100); {
	case b.Covered() && n < 50:
		b.tap([]string{"enter", "esc", "down"}[n%3])
	case n < 45:
		b.tap(key)
	case n < 70:
		held := []keymap.Action{keymap.WalkNorth, keymap.WalkEast, keymap.WalkWest, keymap.LookLeft}[n%4]
		b.Key(keymap.Stroke{Key: b.Keymap.Key(held), Phase: keymap.Phase(random.IntN(3))})
	case n < 83:
		b.Click(commands[random.IntN(len(commands))])
	case n < 96 && !b.Covered():
		b.command(commands[random.IntN(len(commands))])
	case n < 98:
		b.Update(tea.BlurMsg{})
	default:
		edited := strings.Replace(b.text("my.toml"), "height = 60", fmt.Sprint("height = ", 70+n), 1)
		b.must(os.WriteFile("my.toml", []byte(edited), 0o666))
		b.Update(model.SourceChanged{})
	}
	if random.IntN(4) > 0 {
		b.Advance(time.Duration(random.Int64N(int64(400 * time.Millisecond))))
	}
}

func TestARecordingReplaysToTheSamePoses(t *testing.T) {
	rebound, faults := keymap.New(keymap.Config{InvertYaw: true, Keys: map[keymap.Action][]string{
		keymap.WalkNorth: {"e"}, keymap.Aim: {"w"}, keymap.Pause: {"f5"}, keymap.Help: {"p"}, keymap.Command: {";"},
	}})
	if faults != nil {
		t.Fatal(faults)
	}
	for seed := range testsize.Pick(3, 6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			b := newPerson(t, []int{60, 30, 144}[seed%3], []*keymap.Keymap{keymap.Default(), rebound}[seed%2])
			var keys []string
			for _, group := range b.Keymap.Groups() {
				for _, row := range group.Rows {
					for _, action := range row.Actions() {
						// Checks and searches cost too much here, and have a test of their own.
						if !slices.Contains([]keymap.Action{keymap.Scenes, keymap.Record, keymap.Quit, keymap.Check, keymap.Tune}, action) {
							keys = append(keys, b.Keymap.Key(action))
						}
					}
				}
			}
			for i := range 200 {
				if i == seed%4*30 {
					b.must(b.recorder.Start("take.tape"))
				}
				b.act(random, keys)
			}
			b.replays("take.tape")
		})
	}
}

func TestARecordingReadsAsAPersonWouldWriteIt(t *testing.T) {
	b := newPerson(t, 60, keymap.Default())
	b.command("set follow.orbit.distance 300")
	b.tap("ctrl+t")
	b.Key(keymap.Stroke{Key: "w", Phase: keymap.Press})
	b.Advance(2 * time.Second)
	b.Key(keymap.Stroke{Key: "w", Phase: keymap.Release})
	for range 3 {
		b.tap("d")
		b.Advance(50 * time.Millisecond)
	}
	b.tap("space")
	b.Advance(1500 * time.Millisecond)
	b.tap("ctrl+s", "ctrl+t")
	want := `# Recorded with camtui. Watch it with camtui play, or test with camtui run.
# It replays on its own copy of the scene. check and tune use the original, as it is then.
Set Scene "recording-scene.toml"
Set Original "my.toml"
Set TypingSpeed 0

# What led up to the recording.
Hide
Do "set follow.orbit.distance 300"
Show

Hold w 2s
Type@50ms "ddd"
Space
Sleep 1.5s
`
	if got := b.text("recording.tape"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if b.text("recording-scene.toml") != string(scene.BuiltIns()[0].Text) {
		t.Error("the tape's own scene is not the one that the run began with")
	}
	b.replays("recording.tape")
}

func TestOpeningASceneEndsTheRecordingAndStartsAfresh(t *testing.T) {
	b := newPerson(t, 60, keymap.Default())
	b.tap("ctrl+t", "e", "z")
	b.Advance(time.Second)
	b.command("open courtyard")
	if b.Recorder.Recording() || !strings.HasSuffix(b.text("recording.tape"), "Sleep 1s\n") {
		t.Fatalf("recording is %v and the tape:\n%s", b.Recorder.Recording(), b.text("recording.tape"))
	}
	b.poses = []pose{poseOf(b.Model)}
	b.tap("ctrl+t", "v")
	b.Advance(time.Second)
	b.replays("recording-2.tape")
}

func TestARecordingReplacesNoFile(t *testing.T) {
	b := newPerson(t, 60, keymap.Default())
	if err := b.recorder.Start("my.toml"); err == nil || b.text("my.toml") != string(scene.BuiltIns()[0].Text) {
		t.Errorf("the error is %v", err)
	}
}

func TestAFullRecordingEndsAndStillLoads(t *testing.T) {
	b := newPersonIn(t, []byte("[[rig]]\nname = 'still'\n"), 1, keymap.Default())
	b.tap("ctrl+t")
	b.Advance(25 * time.Hour)
	if _, err := taperun.Load("recording.tape"); err != nil || b.Recorder.Recording() {
		t.Errorf("recording is %v and the error %v", b.Recorder.Recording(), err)
	}
	if b.tap("ctrl+t"); !strings.Contains(b.Notice().Text, "open it again") {
		t.Errorf("the notice is %q", b.Notice().Text)
	}
}

func (b *person) change(file, old, new string) {
	b.Helper()
	text := b.text(file)
	if !strings.Contains(text, old) {
		b.Fatalf("%s has no %q", file, old)
	}
	b.must(os.WriteFile(file, []byte(strings.Replace(text, old, new, 1)), 0o666))
	b.Update(model.SourceChanged{})
	b.Advance(time.Second)
}

func TestARecordingOutlivesItsScene(t *testing.T) {
	b := newPerson(t, 60, keymap.Default())
	b.tap("ctrl+t")
	b.Advance(time.Second)
	b.command("add follow.sh shake")
	b.command("set follow.orbit.distance 602")
	b.Advance(time.Second)
	b.tap("ctrl+t", "ctrl+s")
	b.replays("recording.tape")
	b.must(os.Remove("my.toml"))
	b.replays("recording.tape")
}

func TestARecordingReplaysEveryKindOfChangeToTheFile(t *testing.T) {
	b := newPerson(t, 60, keymap.Default())
	b.must(os.WriteFile("room.txt", []byte(strings.Repeat("..........\n", 10)), 0o666))
	b.must(os.WriteFile("room.toml", []byte(`[world]
map_file = "room.txt"
[[entity]]
name = "player"
at = [150, 150]
route = [[150, 850], [150, 150]]
[[rig]]
name = "side"
[[rig.modifier]]
kind = "orbit"
[[rig.modifier]]
kind = "frame"
`), 0o666))
	b.command("open room.toml")
	b.poses = []pose{poseOf(b.Model)}
	b.command("add side.sh shake")
	b.change("room.toml", "[150, 850]", "[850, 850]")
	b.tap("ctrl+t")
	b.change("room.toml", `"frame"`, "\"frame\"\ndead_zone_left = 0.7\ndead_zone_right = 0.1")
	b.change("room.txt", strings.Repeat("..........\n", 6), strings.Repeat("..........\n", 5)+"...####...\n")
	b.tap("u", "u")
	b.Advance(time.Second)
	b.must(cmp.Or(os.Remove("room.txt"), os.Remove("room.toml")))
	b.replays("recording.tape")
	if tape := b.text("recording.tape"); strings.Count(tape, "ReloadScene") != 2 {
		t.Errorf("only the route and the map need a scene of their own:\n%s", tape)
	}
}
