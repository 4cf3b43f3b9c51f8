package scenestore

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"camtui/model/command"
)

func wantEdits(t *testing.T, got, want []command.Line) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// abandon is a run that makes edits and ends without saving them.
func abandon(t *testing.T, name string, opts Options, edits []command.Line) {
	f := loaded(t, name, opts)
	must(t, f.Journal(edits))
	f.Close()
}

func journalFiles(opts Options) []string {
	paths, _ := filepath.Glob(filepath.Join(opts.StateDir, "journals", "*"))
	return paths
}

func TestEditsAreOfferedUntilSavedOrDiscarded(t *testing.T) {
	path, opts := newScene(t), Options{StateDir: t.TempDir()}
	edits := append(setDistance(2), command.New("copy-rig", "a", "line\nbreak"))
	for _, settle := range []func(*Files){
		func(f *Files) { must(t, f.Journal(nil)) },
		func(f *Files) { save(t, f, edits, filepath.Join(t.TempDir(), "copy")) },
		func(f *Files) { save(t, f, edits, "") },
	} {
		abandon(t, path, opts, edits)
		wantEdits(t, loaded(t, "", opts).Recover(), nil)
		undecided := loaded(t, path, opts)
		wantEdits(t, undecided.Recover(), edits)
		undecided.Close()

		f := loaded(t, path, opts)
		wantEdits(t, f.Recover(), edits)
		if settle(f); len(journalFiles(opts)) > 0 {
			t.Errorf("%v are left", journalFiles(opts))
		}
	}
}

func TestTwoRunsKeepTheirOwnEdits(t *testing.T) {
	opts := Options{StateDir: t.TempDir()}
	first, second := loaded(t, "", opts), loaded(t, "courtyard", opts)
	must(t, first.Journal(setDistance(2)))
	wantEdits(t, second.Recover(), nil)
	must(t, second.Journal(nil))
	must(t, second.Journal(setDistance(3)))
	first.Close()
	third := loaded(t, "", opts)
	wantEdits(t, third.Recover(), setDistance(2))
	second.Close()
	wantEdits(t, loaded(t, "", opts).Recover(), setDistance(3))
}

func TestEditsWaitWhileAnotherSceneIsOpen(t *testing.T) {
	f := loaded(t, "", Options{StateDir: t.TempDir()})
	must(t, f.Journal(setDistance(2)))
	other, err := f.Open("arena")
	must(t, err)
	must(t, other.Journal(nil))
	back, err := other.Open("courtyard")
	must(t, err)
	wantEdits(t, back.Recover(), setDistance(2))
}

func TestJournalsOfOtherVersionsAndCutShort(t *testing.T) {
	opts := Options{StateDir: t.TempDir()}
	abandon(t, "", opts, setDistance(2))
	path := journalFiles(opts)[0]

	const newer = "camtui journal 2\n\"courtyard\"\nset a 1\n"
	put(t, path, newer)
	f := loaded(t, "", opts)
	wantEdits(t, f.Recover(), nil)
	must(t, f.Journal(nil))
	wantText(t, path, newer)

	put(t, path, "camtui journal 1\n\"courtyard\"\nset a.orbit.distance 2\nset a.orbit.height 10")
	wantEdits(t, f.Recover(), setDistance(2))
}

func TestDefaultStateDir(t *testing.T) {
	state := t.TempDir()
	home, _ := os.UserHomeDir()
	for set, want := range map[string]string{state: state, "relative": filepath.Join(home, ".local", "state")} {
		t.Setenv("XDG_STATE_HOME", set)
		if got := DefaultStateDir(); home != "" && got != filepath.Join(want, "camtui") {
			t.Errorf("with %s, got %s", set, got)
		}
	}
}

func BenchmarkJournal(b *testing.B) {
	f := loaded(b, "", Options{StateDir: b.TempDir()})
	for b.Loop() {
		must(b, f.Journal(setDistance(2)))
	}
}
