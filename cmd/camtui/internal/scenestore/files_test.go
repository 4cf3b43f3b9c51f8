package scenestore

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"camtui/internal/userfile"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
)

const room = "######\n#....#\n#....#\n#....#\n######\n"

func sceneText(distance int) string {
	return fmt.Sprintf("[[rig]]\nname = \"a\"\n\n[[rig.modifier]]\nkind = \"orbit\"\ndistance = %d # far\n", distance)
}

func setDistance(distance int) []command.Line {
	return []command.Line{command.New("set", "a.orbit.distance", fmt.Sprint(distance))}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t testing.TB, path, text string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func newScene(t testing.TB) string {
	return put(t, filepath.Join(t.TempDir(), "s.toml"), sceneText(1))
}

func loaded(t testing.TB, name string, opts Options) *Files {
	t.Helper()
	f, err := Open(name, opts)
	must(t, err)
	t.Cleanup(f.Close)
	_, err = f.Load()
	must(t, err)
	return f
}

func save(t testing.TB, f model.Store, edits []command.Line, name string) *scene.Scene {
	t.Helper()
	saved, err := f.Save(edits, name)
	must(t, err)
	return saved
}

func wantText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestOpenFindsFilesThenBuiltIns(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "arena", sceneText(1))
	put(t, "mine.toml", sceneText(1))
	must(t, os.Mkdir("hills", 0o755))
	must(t, os.Mkdir("folder", 0o755))
	for name, want := range map[string][2]string{"": {"courtyard", ""}, "Dungeon": {"dungeon", ""}, "hills": {"hills", ""}, "arena": {"arena", "arena"}} {
		if f := loaded(t, name, Options{}); [2]string{f.Label(), f.Path()} != want {
			t.Errorf("%q opens %s at %q", name, f.Label(), f.Path())
		}
	}
	for name, says := range map[string]string{
		"dungon": `did you mean "dungeon"`, "mine": `did you mean "mine.toml"`, "mien.toml": `did you mean "mine.toml"`,
		"other/x.toml": "no such file", "folder": "is a folder", "\x1b[2J.toml": `\x1b`,
	} {
		if _, err := Open(name, Options{}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %s", name, err, says)
		}
	}
}

func TestSavesBuildOnEachOther(t *testing.T) {
	path := newScene(t)
	f := loaded(t, path, Options{})
	save(t, f, setDistance(2), "")
	save(t, f, []command.Line{command.New("bypass", "a.orbit", "on")}, path)
	wantText(t, path, sceneText(2)+"bypass = true\n")
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestSaveRefusesAFileThatChanged(t *testing.T) {
	path := newScene(t)
	f := loaded(t, path, Options{})
	put(t, path, "broken")
	if _, err := f.Load(); !errors.As(err, new(userfile.Problems)) {
		t.Fatalf("got %v", err)
	}
	if _, err := f.Save(setDistance(2), ""); !errors.Is(err, model.ErrChanged) {
		t.Fatalf("got %v", err)
	}
	wantText(t, path, "broken")
	must(t, os.Remove(path))
	save(t, f, setDistance(2), "")
	wantText(t, path, sceneText(2))
}

func TestBuiltInsAndBareLevelsNeedAName(t *testing.T) {
	folder := t.TempDir()
	level := put(t, filepath.Join(folder, "maps", "room.txt"), room)
	for i, name := range []string{"", level} {
		f, path := loaded(t, name, Options{}), filepath.Join(folder, fmt.Sprint("copy", i))
		if _, err := f.Save(nil, ""); !errors.Is(err, model.ErrNeedsName) {
			t.Fatalf("got %v", err)
		}
		if _, err := f.Save(nil, level); err == nil {
			t.Fatal("saved over the level")
		}
		saved := save(t, f, []command.Line{command.New("set", "follow.orbit.distance", "7")}, path)
		reread, err := loaded(t, path+".toml", Options{}).Load()
		must(t, err)
		if f.Path() != path+".toml" || saved.Name != filepath.Base(path) || len(scene.Diff(saved, reread)) > 0 || !reread.Level.HasMap() {
			t.Errorf("%s was saved at %s as %s", name, f.Path(), saved.Name)
		}
	}
	wantText(t, level, room)
}

func TestACopyElsewhereFindsItsMap(t *testing.T) {
	folder := t.TempDir()
	put(t, filepath.Join(folder, "a", "maps", "room.txt"), room)
	text := "world.map_file = 'maps\\room.txt'\n" + sceneText(1)
	f := loaded(t, put(t, filepath.Join(folder, "a", "s.toml"), text), Options{})
	save(t, f, nil, filepath.Join(folder, "a", "twin.toml"))
	wantText(t, f.Path(), text)
	save(t, f, setDistance(2), filepath.Join(folder, "up.toml"))
	wantText(t, f.Path(), "world.map_file = \"a/maps/room.txt\"\n"+sceneText(2))
	wantText(t, filepath.Join(folder, "a", "s.toml"), text)
}

func TestNothingReplacesAnotherFile(t *testing.T) {
	other := put(t, filepath.Join(t.TempDir(), "other.toml"), "precious")
	f := loaded(t, newScene(t), Options{})
	if _, err := f.Save(nil, other); !errors.Is(err, fs.ErrExist) || f.Path() == other {
		t.Errorf("got %v", err)
	}
	wantText(t, other, "precious")

	path := filepath.Join(t.TempDir(), "new.toml")
	var racers sync.WaitGroup
	var winners, winner atomic.Int32
	for i := range 8 {
		racers.Go(func() {
			if Create(path, []byte(sceneText(i))) == nil {
				winners.Add(1)
				winner.Store(int32(i))
			}
		})
	}
	racers.Wait()
	wantText(t, path, sceneText(int(winner.Load())))
	if left, _ := os.ReadDir(filepath.Dir(path)); winners.Load() != 1 || len(left) != 1 {
		t.Errorf("%d won, and left %v", winners.Load(), left)
	}
}

func TestAnOversizedFileIsRefusedUnread(t *testing.T) {
	path := put(t, filepath.Join(t.TempDir(), "huge.obj"), "")
	must(t, os.Truncate(path, scene.MaxLevelSize+1))
	f, err := Open(path, Options{})
	must(t, err)
	if _, err := f.Load(); err == nil || !strings.Contains(err.Error(), "256 MiB") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkSave(b *testing.B) {
	f := loaded(b, "", Options{})
	save(b, f, nil, filepath.Join(b.TempDir(), "s.toml"))
	for i := 0; b.Loop(); i++ {
		save(b, f, []command.Line{command.New("set", "follow.orbit.distance", fmt.Sprint(i))}, "")
	}
}
