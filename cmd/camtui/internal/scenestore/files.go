package scenestore

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"camtui/internal/userfile"
	"camtui/internal/wording"
	"camtui/model"
	"camtui/model/scene"
)

// Options says what a store may write.
type Options struct {
	StateDir string // where journals go; "" for none
	// Recent, if set, saves building the same scene twice.
	Recent *Recent
}

// Files is the store of a scene file, a bare level or a built-in scene. Only Watch's channel may
// be used from another goroutine.
type Files struct {
	*family
	label  string
	path   string // "" for a built-in
	data   []byte // the file as it was last read or written
	source Source
	level  LevelFiles

	journalled *journal // the one that was written last
}

// family is what the stores that were opened from one another share.
type family struct {
	Options
	watched  watched
	journals map[string]*journal
}

var _ model.Store = (*Files)(nil)

// Open returns the store of a file or, if there is no such file, of the built-in scene with that
// name; "" is the default. It does not read the scene yet.
func Open(name string, opts Options) (*Files, error) {
	return (&family{Options: opts, journals: map[string]*journal{}}).open(name)
}

// Open returns the store of another scene. Once that has loaded, it is the one that is watched.
func (f *Files) Open(name string) (model.Store, error) {
	opened, err := f.open(name)
	if err != nil {
		return nil, err
	}
	return opened, nil
}

func (fam *family) open(name string) (*Files, error) {
	path := expandHome(name)
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() {
		return &Files{family: fam, label: wording.Printable(name), path: path}, nil
	}
	builtIn, unknown := findBuiltIn(name)
	switch {
	case unknown == nil:
		return &Files{family: fam, label: builtIn.Name}, nil
	case err == nil:
		return nil, fmt.Errorf("%s is a folder; name a scene file in it", wording.Printable(name))
	case !errors.Is(err, fs.ErrNotExist):
		return nil, userfile.Named(name, err)
	}
	if near := nearestFile(path); near != "" {
		return nil, fmt.Errorf("%s: there is no such file; did you mean %q?", wording.Printable(name), near)
	}
	if filepath.Ext(name) != "" || filepath.Base(name) != name {
		return nil, fmt.Errorf("%s: there is no such file; check the path, or start one with camtui new", wording.Printable(name))
	}
	return nil, unknown
}

// nearestFile returns a scene or a level whose path looks like a slip for another, or "".
func nearestFile(path string) string {
	folder, base := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Clean(folder))
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); name != base && (filepath.Ext(name) == extension || scene.IsLevel(name)) {
			names = append(names, name)
		}
	}
	if slices.Contains(names, base+extension) {
		return path + extension
	}
	if near, isClose := wording.Nearest(base, names); isClose {
		return folder + near
	}
	return ""
}

// expandHome does for the : line what a shell does for arguments.
func expandHome(name string) string {
	if rest, found := strings.CutPrefix(name, "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return name
}

// Label returns the file's name as it was given, or the built-in's name.
func (f *Files) Label() string { return f.label }

// Path returns the file's path, or "" for a built-in scene.
func (f *Files) Path() string { return f.path }

// Source returns the scene that Load or Save last gave, with its text.
func (f *Files) Source() Source { return f.source }

// Load reads the scene as it is kept now. The error for a bad file is [userfile.Problems].
func (f *Files) Load() (*scene.Scene, error) {
	var seen stamps
	level := LevelFiles{}
	source, data, err := f.read(&seen, level)
	if err == nil {
		f.source, f.data = source, data
		f.level = level
	}
	if err == nil || f.watched.follows(f) {
		f.watched.follow(f, seen)
	}
	return source.Scene, err
}

func (f *Files) read(seen *stamps, level LevelFiles) (Source, []byte, error) {
	if f.path == "" {
		source, err := BuiltIn(f.label)
		return source, nil, err
	}
	data, err := seen.read(f.path)
	if err != nil {
		return Source{}, nil, userfile.Named(f.label, err)
	}
	if scene.IsLevel(f.path) {
		level[filepath.Base(f.path)] = data
	}
	source, err := f.Recent.read(f.path, data, level.keeping(seen.beside(f.path)))
	return source, data, err
}

// Journal replaces the record of unsaved work. Empty work removes it.
func (f *Files) Journal(work model.Work) error {
	j := f.journal()
	if j == nil {
		return nil
	}
	if err := j.write(work); err != nil {
		return err
	}
	// After a save under another name, the work moves to the new file's journal.
	if f.journalled != nil && f.journalled != j {
		_ = f.journalled.discard() // at worst its edits are offered once more
	}
	f.journalled = j
	return nil
}

// Recover returns the newest work that a run which has ended left unsaved. It stays on record
// until the next call of Journal.
func (f *Files) Recover() model.Work {
	if j := f.journal(); j != nil {
		return j.recover()
	}
	return model.Work{}
}

func (f *Files) journal() *journal {
	if f.StateDir == "" {
		return nil
	}
	subject := f.label
	if f.path != "" {
		subject = resolve(f.path)
	}
	if f.journals[subject] == nil {
		f.journals[subject] = newJournal(f.StateDir, subject)
	}
	return f.journals[subject]
}

// Close lets other runs recover the journals of this store and of those opened from it, as the end
// of the process does too.
func (f *Files) Close() {
	for _, j := range f.journals {
		j.release()
	}
}
