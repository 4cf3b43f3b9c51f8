package scenestore

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func wantSignal(t *testing.T, changes <-chan struct{}) {
	t.Helper()
	select {
	case <-changes:
	case <-time.After(20 * time.Second):
		t.Fatal("no change was reported")
	}
}

func wantQuiet(t *testing.T, changes <-chan struct{}) {
	t.Helper()
	select {
	case <-changes:
		t.Fatal("a change was reported")
	case <-time.After(3 * quiet):
	}
}

func TestWatchSeesEditorsButNotItself(t *testing.T) {
	t.Parallel()
	path := newScene(t)
	ctx, stop := context.WithCancel(t.Context())
	f := loaded(t, path, Options{})
	changes := f.Watch(ctx)
	save(t, f, setDistance(2), "")
	put(t, path+".swp", "an editor's own file")
	wantQuiet(t, changes)
	put(t, path, sceneText(30))
	wantSignal(t, changes)
	must(t, os.Rename(put(t, path+".new", sceneText(40)), path))
	wantSignal(t, changes)
	wantQuiet(t, changes)
	stop()
	if _, open := <-changes; open {
		t.Error("the channel is still open")
	}
}

func TestWatchSeesNamedFilesEvenMissingOnes(t *testing.T) {
	t.Parallel()
	path := newScene(t)
	f := loaded(t, path, Options{})
	changes := f.Watch(t.Context())
	put(t, path, "world.map_file = 'maps/room.txt'\n"+sceneText(1))
	wantSignal(t, changes)
	if _, err := f.Load(); err == nil {
		t.Fatal("the map is not there yet")
	}
	wantQuiet(t, changes)
	level := put(t, filepath.Join(filepath.Dir(path), "maps", "room.txt"), room)
	wantSignal(t, changes)
	_, err := f.Load()
	must(t, err)
	put(t, level, room+room)
	wantSignal(t, changes)
}

func TestWatchFollowsSaveAsAndOpen(t *testing.T) {
	t.Parallel()
	f := loaded(t, "", Options{})
	copied := filepath.Join(t.TempDir(), "copy.toml")
	other := newScene(t)
	changes := f.Watch(t.Context())
	save(t, f, nil, copied)
	wantQuiet(t, changes)

	broken, err := f.Open(put(t, other+".toml", "broken"))
	must(t, err)
	if _, err := broken.Load(); err == nil {
		t.Fatal("it loaded")
	}
	put(t, copied, sceneText(20))
	wantSignal(t, changes)

	opened, err := f.Open(other)
	must(t, err)
	_, err = opened.Load()
	must(t, err)
	put(t, copied, sceneText(300))
	wantQuiet(t, changes)
	put(t, other, sceneText(20))
	wantSignal(t, changes)
}
