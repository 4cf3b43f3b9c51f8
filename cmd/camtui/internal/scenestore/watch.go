package scenestore

import (
	"context"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is how long the files must be left alone before a change is reported. An editor's save is
// often several steps, and the file is missing or half written in between.
const quiet = 80 * time.Millisecond

// watched is the files of whichever store of a family loaded or saved last.
type watched struct {
	mu     sync.Mutex
	store  *Files
	stamps stamps
	wakes  []chan struct{} // one for each Watch
}

func (w *watched) follows(f *Files) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.store == f || w.store == nil
}

func (w *watched) follow(f *Files, seen stamps) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.set(f, seen)
}

// during holds back reports while some work is done, and then follows the files that it returns.
func (w *watched) during(f *Files, work func() (stamps, error)) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	seen, err := work()
	if len(seen) > 0 {
		w.set(f, seen)
	}
	return err
}

func (w *watched) set(f *Files, seen stamps) {
	w.store, w.stamps = f, seen
	for _, wake := range w.wakes {
		signal(wake)
	}
}

// changed reports whether any file differs from when it was last read, written or reported.
func (w *watched) changed() (changed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i, old := range w.stamps {
		w.stamps[i] = stampOf(old.path)
		changed = changed || !old.same(w.stamps[i])
	}
	return changed
}

func (w *watched) names() (names []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, s := range w.stamps {
		names = append(names, s.names()...)
	}
	return names
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Watch signals when somebody else has changed the scene or a file that it names. It follows the
// store to a new name, and to each store opened from it. The channel closes when ctx ends.
func (f *Files) Watch(ctx context.Context) <-chan struct{} {
	changes, wake := make(chan struct{}, 1), make(chan struct{}, 1)
	f.watched.mu.Lock()
	defer f.watched.mu.Unlock()
	if f.watched.store == nil && f.path != "" {
		f.watched.set(f, stamps{stampOf(f.path)})
	}
	f.watched.wakes = append(f.watched.wakes, wake)
	signal(wake)
	go func() {
		defer close(changes)
		f.watched.run(ctx, wake, changes)
	}()
	return changes
}

func (w *watched) run(ctx context.Context, wake <-chan struct{}, changes chan<- struct{}) {
	var (
		folders folders
		names   []string
		settled <-chan time.Time
	)
	defer folders.close()
	for {
		select {
		case <-ctx.Done():
			return
		case <-wake:
			names, settled = w.names(), time.After(quiet)
			folders.watch(names)
		case event := <-folders.events:
			if slices.ContainsFunc(names, func(name string) bool { return name == event.Name || filepath.Dir(name) == event.Name }) {
				settled = time.After(quiet)
			}
		case err := <-folders.errors:
			if err != nil { // events may have been lost
				settled = time.After(quiet)
			}
		case <-settled:
			names = w.names()
			if !folders.watch(names) {
				settled = time.After(retry)
			}
			if w.changed() {
				signal(changes)
			}
		}
	}
}

// retry is how often files are looked at while their folder cannot be watched: it is missing, or
// the system has no watches left.
const retry = time.Second

// folders watches the folders of some files, since editors replace a file rather than write to it.
// It takes nothing from the system until there is something to watch.
type folders struct {
	watcher *fsnotify.Watcher
	events  <-chan fsnotify.Event
	errors  <-chan error
}

// watch reports whether the folders of all the files are now watched.
func (f *folders) watch(files []string) (all bool) {
	if f.watcher == nil {
		if len(files) == 0 {
			return true
		}
		watcher, err := fsnotify.NewWatcher()
		if err != nil {
			return false
		}
		*f = folders{watcher, watcher.Events, watcher.Errors}
	}
	for _, folder := range f.watcher.WatchList() {
		if !slices.ContainsFunc(files, func(file string) bool { return filepath.Dir(file) == folder }) {
			_ = f.watcher.Remove(folder) // it fails only if the folder is gone
		}
	}
	all = true
	for _, file := range files {
		all = f.watcher.Add(filepath.Dir(file)) == nil && all
	}
	return all
}

func (f *folders) close() {
	if f.watcher != nil {
		f.watcher.Close()
	}
}
