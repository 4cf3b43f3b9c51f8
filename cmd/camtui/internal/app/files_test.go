package app_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/model"
	"camtui/model/scene"
)

// fiddle presses editing keys at random.
func fiddle(t *rapid.T, u user) {
	keys := []string{"up", "down", "down", "left", "right", "right", ">", "<", "pgdown", "x", "b", "[", "]", "tab", "0", "backspace",
		"y enter", "u", "U", "1", "2", "n enter", "n down enter", "n down down down down enter", "n up enter", "n up up up enter"}
	for _, key := range rapid.SliceOfN(rapid.SampledFrom(keys), 1, 60).Draw(t, "keys") {
		u.press(key).press("esc")
		if rapid.IntRange(0, 9).Draw(t, "tie") == 0 {
			_ = u.Do(fmt.Sprintf("add follow.tie%d offset 1 rotation_offset=5,0,0 position_offset=0,9,0", u.Clock.Ticks))
		}
	}
}

func TestUndoingEverythingRestoresTheScene(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "lab.toml"), lab)
	rapid.Check(t, func(t *rapid.T) {
		u := open(t, path, scenestore.Options{})
		fiddle(t, u)
		edited, steps := u.Session().Scene(), 0
		for ; u.Do("undo") == nil; steps++ {
		}
		if left := u.Document.Unsaved(); len(left) > 0 {
			t.Fatalf("still differs: %v", left.Lines())
		}
		for range steps {
			u.do("redo")
		}
		if left := scene.Diff(edited, u.Session().Scene()); len(left) > 0 {
			t.Fatalf("redone, it differs: %v", left.Lines())
		}
	})
}

func TestSavingThenLoadingGivesTheSamePoses(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lab.toml")
	rapid.Check(t, func(t *rapid.T) {
		u := open(t, write(t, path, lab), scenestore.Options{})
		fiddle(t, u)
		u.wait(1).do("save", "loop 0 1")
		loaded := open(t, path, scenestore.Options{})
		take := u.Session().Looping()
		saved, reopened := take.Begin(u.Session().Scene().Camera), take.Begin(loaded.Session().Scene().Camera)
		for _, last := take.Ticks(); saved.Tick < last; {
			in := *take.Input(saved.Tick)
			in.Velocity, in.Look = [2]float64{200, 100}, [2]float64{2, -1}
			saved.Step(&in)
			if reopened.Step(&in); *saved.Viewer.Pose() != *reopened.Viewer.Pose() {
				t.Fatalf("the poses part at tick %d:\n%s", saved.Tick, read(t, path))
			}
		}
	})
}

func TestSavingChangesOnlyWhatWasEdited(t *testing.T) {
	u, path := openText(t, lab)
	u.press("right ctrl+s").sees("saved")
	if got, want := read(t, path), strings.Replace(lab, "400", "410", 1); got != want {
		t.Errorf("the file is\n%s\nwant\n%s", got, want)
	}
	if u.press("q"); !u.Done() {
		t.Error("asked about edits that are saved")
	}
}

func TestSavingABuiltInAsksForANameAndReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "taken.toml", "mine")
	u := open(t, "", scenestore.Options{})
	u.press("right ctrl+s").sees(":save my-courtyard.toml").types("taken.toml").press("enter").sees("exists")
	u.press("esc ctrl+s enter").sees("saved")
	if open(t, "my-courtyard.toml", scenestore.Options{}).has("follow.orbit.distance", "430"); read(t, "taken.toml") != "mine" {
		t.Error("another file was replaced")
	}
}

func TestQuittingWithEditsAsks(t *testing.T) {
	for keys, want := range map[string]struct{ done, saved bool }{
		"q": {}, "q esc": {}, "q s": {true, true}, "q X": {true, false}, "q q": {true, false}, "ctrl+c ctrl+c": {true, false},
	} {
		u, path := openText(t, lab)
		if u.press("right " + keys); u.Done() != want.done || (read(t, path) != lab) != want.saved {
			t.Errorf("%q: done is %v, and the file is\n%s", keys, u.Done(), read(t, path))
		}
	}
}

func TestUnsavedEditsAreOfferedAtTheNextStart(t *testing.T) {
	options := scenestore.Options{StateDir: t.TempDir()}
	u := open(t, "", options)
	u.press("right").do("open hills").sees("Save before you switch?").press("q").sees("hills")
	u.do("open courtyard").sees("Unsaved edits from last time", "set follow.orbit.distance 430")
	u.press("enter").has("follow.orbit.distance", "430").do("open hills").press("X").do("open courtyard").has("follow.orbit.distance", "420")
	if u.Dialog != nil {
		t.Error("discarded edits came back")
	}
}

func TestReloadKeepsTheCharacterItsDampingAndUnsavedEdits(t *testing.T) {
	u, path := openText(t, lab)
	u.do("set follow.orbit.forward_damping 0.5").types("W").wait(4)
	write(t, path, strings.Replace(lab, "[[rig.modifier]]", "[[rig.modifier]]\nkind = \"offset\"\n[[rig.modifier]]\nheight = 100", 1))
	u.Update(model.SourceChanged{})
	u.wait(1.0/60).has("player.y", "1205").has("camera.z", "190").has("camera.y", "772.427914") // trails by 150 / ln 100
}

func TestABrokenFileShowsItsErrorWhileTheSceneRunsOn(t *testing.T) {
	u, path := openText(t, lab)
	write(t, path, strings.Replace(lab, "distance = 400", "distnce = 400", 1))
	u.Update(model.SourceChanged{})
	u.resize(200, 40).wait(30).sees(`lab.toml:7:`, `"distance"`).has("camera.y", "-400")
	write(t, path, strings.Replace(lab, "400", "500", 1))
	u.Update(model.SourceChanged{})
	if u.wait(0.1).has("camera.y", "-500"); u.Document.Fault != nil {
		t.Error("the error outlives its cause")
	}
}

func TestWhenFileAndScreenBothChangeNeitherIsLostInSilence(t *testing.T) {
	u, path := openText(t, lab)
	u.do("set follow.orbit.distance 300", "set aim.orbit.height 5")
	edited := strings.NewReplacer("400", "500", `name = "aim"`, `name = "close"`).Replace(lab)
	write(t, path, edited)
	u.press("ctrl+s").sees("500 in the file, 300 here", "no longer applies: set aim.orbit.height 5")
	if read(t, path) != edited {
		t.Error("the file's change was overwritten")
	}
	u.press("f").has("follow.orbit.distance", "500").press("u").has("follow.orbit.distance", "300")
}

func TestEveryKindOfClashIsShownUntilItIsAnswered(t *testing.T) {
	u, path := openText(t, lab)
	reload := func(pairs ...string) {
		write(t, path, strings.NewReplacer(pairs...).Replace(lab))
		u.Update(model.SourceChanged{})
	}
	u.do("cancel follow.orbit", "move aim.orbit 3")
	reload("400", "777")
	reload("400", "777", "distance = 150", "distance = 150, position = 5")
	u.sees("follow.orbit: orbit in the file, gone here", "aim.orbit: at 5 in the file, at 3 here")
	if u.press("f").has("follow.orbit.distance", "777"); len(u.Document.Unsaved()) > 0 {
		t.Errorf("after taking the file's, these differ: %v", u.Document.Unsaved().Lines())
	}
}

func TestAReloadIsAStepToUndo(t *testing.T) {
	u, path := openText(t, lab)
	u.do("set follow.orbit.distance 500", "save")
	write(t, path, strings.Replace(lab, "400", "777", 1))
	u.Update(model.SourceChanged{})
	u.press("u").has("follow.orbit.distance", "500").press("U").has("follow.orbit.distance", "777")
}

func TestAStillSwapsInAfterTheFileGainsARig(t *testing.T) {
	u, path := openText(t, lab)
	u.press("1")
	write(t, path, strings.Replace(lab, "400", "500", 1)+"[[rig]]\nname = \"top\"\n[[preset]]\nname = \"p\"\nviews = [\"follow\", \"top\"]\n")
	u.Update(model.SourceChanged{})
	u.press("2").has("camera.y", "-400")
}

func TestSavingABuiltInOnTheWayOutGoesOnToQuit(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "my-courtyard.toml", "mine")
	u := open(t, "", scenestore.Options{}).press("right q s enter").sees("exists", ":save my-courtyard.toml")
	if u.press("ctrl+w").types("other").press("enter"); !u.Done() || !strings.Contains(read(t, "other.toml"), "distance = 430") {
		t.Error("it did not save and quit")
	}
}
