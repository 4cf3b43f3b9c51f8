// Package files reads the key bindings, and writes the files of a run: all of them whole, or none.
package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// Outputs holds outputs under hidden names until the run has succeeded.
type Outputs struct {
	// Dir is the folder that a tape's own outputs stay beneath. It is made when it is needed.
	Dir string

	staged []staged
}

type staged struct {
	path         string // as the user knows it
	root         *os.Root
	hidden, name string // within root
	file         *os.File
}

// Beneath starts a file that a tape names. Neither .. nor a link can lead it out of Dir.
func (f *Outputs) Beneath(name string) (io.Writer, error) {
	path := filepath.Join(f.Dir, name)
	if err := os.MkdirAll(f.Dir, 0o777); err != nil {
		return nil, OutputError(f.Dir, err)
	}
	return f.stage(path, f.Dir, filepath.Clean(name))
}

// At starts a file that the user names.
func (f *Outputs) At(path string) (io.Writer, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	return f.stage(path, filepath.Dir(target), filepath.Base(target))
}

func (f *Outputs) stage(path, dir, name string) (io.Writer, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, OutputError(path, err)
	}
	s := staged{path: path, root: root, name: name, hidden: filepath.Join(filepath.Dir(name), ".camtui-"+rand.Text())}
	if info, missing := root.Lstat(name); missing == nil && info.IsDir() {
		err = errors.New("it is a folder")
	} else if err = root.MkdirAll(filepath.Dir(name), 0o777); err == nil {
		s.file, err = root.OpenFile(s.hidden, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	}
	if err != nil {
		root.Close()
		return nil, OutputError(path, err)
	}
	f.staged = append(f.staged, s)
	return s, nil
}

func (s staged) Write(data []byte) (int, error) {
	n, err := s.file.Write(data)
	return n, OutputError(s.path, err)
}

// Commit gives the files their names, and returns those.
func (f *Outputs) Commit() (paths []string, err error) {
	defer f.Discard()
	for _, s := range f.staged {
		if err := cmp.Or(s.file.Sync(), s.file.Close()); err != nil {
			return nil, OutputError(s.path, err)
		}
	}
	for _, s := range f.staged {
		if err := s.root.Rename(s.hidden, s.name); err != nil {
			return paths, OutputError(s.path, err)
		}
		if !slices.Contains(paths, s.path) {
			paths = append(paths, s.path)
		}
	}
	return paths, nil
}

// Discard removes whatever has not been committed.
func (f *Outputs) Discard() {
	for _, s := range f.staged {
		s.file.Close()
		_ = s.root.Remove(s.hidden) // gone already, after a commit
		s.root.Close()
	}
	f.staged = nil
}

// OutputError says that a file could not be written, by the name that the user knows. nil stays nil.
func OutputError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %w", Named(path, err))
}
