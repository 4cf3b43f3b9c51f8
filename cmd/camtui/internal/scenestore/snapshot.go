package scenestore

import (
	"bytes"
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"camtui/internal/userfile"
	"camtui/model/scene"
)

// LevelFiles is the files that a scene's level was read from, by names within one folder.
type LevelFiles map[string][]byte

func baseName(name string) string { return path.Base(strings.ReplaceAll(name, `\`, "/")) }

// keeping returns a reader that also keeps what it reads.
func (l LevelFiles) keeping(read scene.ReadFile) scene.ReadFile {
	return func(name, level string) ([]byte, error) {
		data, err := read(name, level)
		if level == "" {
			name = baseName(name)
		}
		if err == nil {
			l[name] = data
		}
		return data, err
	}
}

// Bytes returns their size.
func (l LevelFiles) Bytes() (n int) {
	for _, data := range l {
		n += len(data)
	}
	return n
}

// Equal reports whether two sets of files are the same.
func (l LevelFiles) Equal(other LevelFiles) bool { return maps.EqualFunc(l, other, bytes.Equal) }

// Write writes the files in a new folder.
func (l LevelFiles) Write(folder string) error {
	if err := os.Mkdir(folder, 0o777); err != nil {
		return userfile.Named(folder, err)
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return userfile.Named(folder, err)
	}
	defer root.Close()
	for name, data := range l {
		if err := cmp.Or(root.MkdirAll(path.Dir(name), 0o777), root.WriteFile(name, data, 0o666)); err != nil {
			return userfile.Named(filepath.Join(folder, name), err)
		}
	}
	return nil
}

// Snapshot is a scene with all that it was read from, so that it can be written out whatever has
// become of its files since.
type Snapshot struct {
	Source
	Level LevelFiles
	Path  string // of the scene's file; "" for a built-in
}

// Snapshot returns the scene that Load or Save last gave.
func (f *Files) Snapshot() Snapshot { return Snapshot{f.source, f.level, f.path} }

// TextFor returns the scene's file with some tuning in it, and with its level files in a folder beside it.
func (s Snapshot) TextFor(tuning *scene.Scene, levelFolder string) ([]byte, error) {
	text, err := scene.Rewrite(s.Text, s.Scene, tuning)
	if err != nil {
		return nil, err
	}
	return scene.Relocate(text, func(name string) string { return path.Join(levelFolder, baseName(name)) })
}
