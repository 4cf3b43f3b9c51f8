//go:build unix

package scenestore

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"camtui/model"
)

func TestSaveKeepsModeAndLinks(t *testing.T) {
	path, link := newScene(t), filepath.Join(t.TempDir(), "link.toml")
	must(t, os.Chmod(path, 0o660))
	must(t, os.Symlink(path, link))
	save(t, loaded(t, link, Options{}), setDistance(2), "")
	wantText(t, path, sceneText(2))
	info, err := os.Stat(path)
	must(t, err)
	if target, _ := os.Readlink(link); target != path || info.Mode() != 0o660 {
		t.Errorf("the link leads to %q, and the mode is %v", target, info.Mode())
	}
}

func TestJournalsArePrivate(t *testing.T) {
	opts := Options{StateDir: t.TempDir()}
	abandon(t, "", opts, setDistance(2))
	if info, err := os.Stat(journalFiles(opts)[0]); err != nil || info.Mode() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestAPipeIsNotWaitedFor(t *testing.T) {
	path := put(t, filepath.Join(t.TempDir(), "s.toml"), "world.map_file = 'pipe'\n"+sceneText(1))
	must(t, syscall.Mkfifo(filepath.Join(filepath.Dir(path), "pipe"), 0o600))
	f, err := Open(path, Options{})
	must(t, err)
	if _, err := f.Load(); err == nil || !strings.Contains(err.Error(), "not an ordinary file") {
		t.Errorf("got %v", err)
	}
}

func TestAReadOnlyFileStaysAndSoDoTheEdits(t *testing.T) {
	path, opts := newScene(t), Options{StateDir: t.TempDir()}
	must(t, os.Chmod(path, 0o444))
	f := loaded(t, path, opts)
	must(t, f.Journal(model.Work{Live: setDistance(2)}))
	if _, err := f.Save(setDistance(2), ""); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	f.Close()
	wantText(t, path, sceneText(1))
	wantEdits(t, loaded(t, path, opts).Recover().Live, setDistance(2))
}

// inChild returns a command that runs the current test again, with a scene and a state folder.
func inChild(t *testing.T, path string, opts Options) *exec.Cmd {
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "STORE_TEST_SCENE="+path, "STORE_TEST_STATE="+opts.StateDir)
	return child
}

// childStore returns the store that inChild asked for, or nil in the parent.
func childStore(t *testing.T) *Files {
	if path := os.Getenv("STORE_TEST_SCENE"); path != "" {
		return loaded(t, path, Options{StateDir: os.Getenv("STORE_TEST_STATE")})
	}
	return nil
}

func TestAFullDiskLosesNothing(t *testing.T) {
	if f := childStore(t); f != nil {
		must(t, f.Journal(model.Work{Live: setDistance(2)}))
		// From here on a write stops short, as it does when the disk fills.
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 20, Max: 20}))
		_, inPlace := f.Save(setDistance(3), "")
		_, asCopy := f.Save(setDistance(3), f.Path()+".copy")
		fmt.Println(inPlace != nil, asCopy != nil, f.Journal(model.Work{Live: setDistance(3)}) != nil)
		return
	}
	path, opts := newScene(t), Options{StateDir: t.TempDir()}
	if out, _ := inChild(t, path, opts).CombinedOutput(); !strings.HasPrefix(string(out), "true true true") {
		t.Fatalf("a write did not report its failure: %s", out)
	}
	wantText(t, path, sceneText(1))
	wantEdits(t, loaded(t, path, opts).Recover().Live, setDistance(2))
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestAKillDuringASaveLosesNothing(t *testing.T) {
	if f := childStore(t); f != nil {
		for distance := 2; ; distance++ {
			must(t, f.Journal(model.Work{Live: setDistance(distance)}))
			fmt.Println(distance)
			save(t, f, setDistance(distance), "")
		}
	}
	for round := range 20 {
		path, opts := newScene(t), Options{StateDir: t.TempDir()}
		child := inChild(t, path, opts)
		out, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		journalled, reports := 0, bufio.NewReader(out)
		_, err = fmt.Fscanln(reports, &journalled)
		must(t, err)
		time.Sleep(time.Duration(round) * 150 * time.Microsecond)
		must(t, child.Process.Kill())
		for err == nil {
			_, err = fmt.Fscanln(reports, &journalled)
		}
		_ = child.Wait() // it reports the kill

		f := loaded(t, path, opts)
		save(t, f, f.Recover().Live, "")
		if got, _ := os.ReadFile(path); string(got) != sceneText(journalled) && string(got) != sceneText(journalled+1) {
			t.Fatalf("%d was journalled, but the file holds %q", journalled, got)
		}
	}
}

func TestWatchFollowsALink(t *testing.T) {
	t.Parallel()
	first := newScene(t)
	second := newScene(t)
	link := filepath.Join(t.TempDir(), "link.toml")
	must(t, os.Symlink(first, link))
	changes := loaded(t, link, Options{}).Watch(t.Context())
	wantQuiet(t, changes)
	put(t, first, sceneText(20))
	wantSignal(t, changes)
	must(t, os.Remove(link))
	must(t, os.Symlink(second, link))
	wantSignal(t, changes)
	put(t, second, sceneText(30))
	wantSignal(t, changes)
}
