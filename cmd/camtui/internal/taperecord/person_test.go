package taperecord_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/camera"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperecord"
	"camtui/cmd/camtui/internal/taperun"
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
