package scenestore

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"camtui/model"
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
	must(t, f.Journal(model.Work{Live: edits}))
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
		func(f *Files) { must(t, f.Journal(model.Work{})) },
		func(f *Files) {
			must(t, f.Journal(model.Work{Live: edits}))
			save(t, f, edits, filepath.Join(t.TempDir(), "copy"))
			must(t, f.Journal(model.Work{}))
		},
		func(f *Files) {
			must(t, f.Journal(model.Work{Live: edits}))
			save(t, f, edits, "")
			must(t, f.Journal(model.Work{}))
		},
	} {
		abandon(t, path, opts, edits)
		wantEdits(t, loaded(t, "", opts).Recover().Live, nil)
		undecided := loaded(t, path, opts)
		wantEdits(t, undecided.Recover().Live, edits)
		undecided.Close()

		f := loaded(t, path, opts)
		wantEdits(t, f.Recover().Live, edits)
		if settle(f); len(journalFiles(opts)) > 0 {
			t.Errorf("%v are left", journalFiles(opts))
		}
	}
}

func TestTwoRunsKeepTheirOwnEdits(t *testing.T) {
	opts := Options{StateDir: t.TempDir()}
	first, second := loaded(t, "", opts), loaded(t, "courtyard", opts)
	must(t, first.Journal(model.Work{Live: setDistance(2)}))
	wantEdits(t, second.Recover().Live, nil)
	must(t, second.Journal(model.Work{}))
	must(t, second.Journal(model.Work{Live: setDistance(3)}))
	first.Close()
	third := loaded(t, "", opts)
	wantEdits(t, third.Recover().Live, setDistance(2))
	second.Close()
	wantEdits(t, loaded(t, "", opts).Recover().Live, setDistance(3))
}

func TestEditsWaitWhileAnotherSceneIsOpen(t *testing.T) {
	f := loaded(t, "", Options{StateDir: t.TempDir()})
	must(t, f.Journal(model.Work{Live: setDistance(2)}))
	other, err := f.Open("arena")
	must(t, err)
	must(t, other.Journal(model.Work{}))
	back, err := other.Open("courtyard")
	must(t, err)
	wantEdits(t, back.Recover().Live, setDistance(2))
}

func TestJournalsOfOtherVersionsAndCutShort(t *testing.T) {
	opts := Options{StateDir: t.TempDir()}
	abandon(t, "", opts, setDistance(2))
	path := journalFiles(opts)[0]

	const newer = "camtui journal 3\n\"courtyard\"\nset a 1\n"
	put(t, path, newer)
	f := loaded(t, "", opts)
	wantEdits(t, f.Recover().Live, nil)
	must(t, f.Journal(model.Work{}))
	wantText(t, path, newer)

	put(t, path, "camtui journal 1\n\"courtyard\"\nset a.orbit.distance 2\nset a.orbit.height 10")
	wantEdits(t, f.Recover().Live, setDistance(2))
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
		must(b, f.Journal(model.Work{Live: setDistance(2)}))
	}
}
