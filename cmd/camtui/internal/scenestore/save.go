package scenestore

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"camtui/internal/userfile"
	"camtui/internal/wording"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
)

const extension = ".toml"

// Save makes edits to the scene that Load or Save last gave, and writes the result. With a name it
// writes a new file, and is that file's store from then on. A name with no extension gets .toml.
func (f *Files) Save(edits []command.Line, name string) (*scene.Scene, error) {
	if f.source.Scene == nil {
		if _, err := f.Load(); err != nil {
			return nil, err
		}
	}
	label, path, err := f.destination(name)
	if err != nil {
		return nil, err
	}
	source := f.source
	if f.path != "" && path != f.path {
		source.Text, err = scene.Relocate(source.Text, func(name string) string { return relocated(name, f.path, path) })
		if err != nil {
			return nil, err
		}
	}
	// From here to the write, the watcher must not take our own file for somebody else's.
	err = f.watched.during(f, func() (seen stamps, err error) {
		source, err = source.Edited(edits, path, seen.beside(path))
		if err != nil {
			return nil, err
		}
		err = f.write(path, source.Text)
		if err != nil {
			return nil, err
		}
		return append(seen, stampOf(path)), nil
	})
	if err != nil {
		return nil, err
	}
	f.label, f.path = label, path
	f.data, f.source = source.Text, source
	return source.Scene, nil
}

func (f *Files) destination(name string) (label, path string, err error) {
	if name != "" && filepath.Ext(name) == "" {
		name += extension
	}
	path = expandHome(name)
	switch ownFile := f.path != "" && !scene.IsLevel(f.path); {
	case ownFile && (name == "" || resolve(path) == resolve(f.path)):
		return f.label, f.path, nil
	case name == "":
		return "", "", model.ErrNeedsName
	}
	return wording.Printable(name), path, checkSceneName(path)
}

func checkSceneName(path string) error {
	if scene.IsLevel(path) {
		return fmt.Errorf("%s would open as a bare level; end the name in %s", wording.Printable(path), extension)
	}
	return nil
}

func (f *Files) write(path string, text []byte) error {
	if path != f.path {
		return Create(path, text)
	}
	now, err := readFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Create(path, text)
	case err != nil:
		return userfile.Named(f.label, err)
	case !bytes.Equal(now, f.data):
		return model.ErrChanged
	case bytes.Equal(now, text):
		return nil
	}
	return userfile.Named(f.label, replace(resolve(path), text))
}

// relocated returns the name by which a scene at one path finds what a scene at another named.
func relocated(name, from, to string) string {
	folder := func(path string) string { return resolve(userfile.Beside(path, ".")) }
	if filepath.IsAbs(name) || folder(from) == folder(to) {
		return name
	}
	named := userfile.Beside(from, name)
	named = filepath.Join(folder(named), filepath.Base(named))
	if relative, err := filepath.Rel(folder(to), named); err == nil {
		named = relative
	}
	return filepath.ToSlash(named)
}
