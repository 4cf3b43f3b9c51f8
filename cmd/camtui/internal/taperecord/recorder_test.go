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

	"camtui/cmd/camtui/internal/taperun"
	"camtui/internal/testsize"
	"camtui/keymap"
	"camtui/model/scene"
)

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
