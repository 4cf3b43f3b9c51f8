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

	"camtui/internal/userfile"
	"camtui/internal/wording"
)

// Outputs holds outputs under hidden names until the run has succeeded.
type Outputs struct {
	// Dir is the folder that a tape's own outputs stay beneath. It is made when it is needed.
	Dir string

	pending []pending
	inputs  []input
}

// input is a file that the command has read.
type input struct {
	path string
	info os.FileInfo
}

type pending struct {
	path         string // as the user knows it
	root         *os.Root
	hidden, name string // within root
	file         *os.File
}

// Protect names files that the command reads. No output replaces one of them, by whatever path or
// link it is reached, also if the output was started first.
func (f *Outputs) Protect(paths ...string) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			f.inputs = append(f.inputs, input{path, info})
		}
	}
}

// checkInputs refuses an output whose name leads to an input.
func (f *Outputs) checkInputs(s pending) error {
	// Not root.Stat, which does not follow a link out of the folder.
	target, err := os.Stat(s.root.Name() + string(filepath.Separator) + s.name)
	for _, read := range f.inputs {
		if err == nil && os.SameFile(read.info, target) {
			return fmt.Errorf("it would replace %s, which is an input; choose another name", wording.Printable(read.path))
		}
	}
	return nil
}

// Beneath starts a file that a tape names. Neither .. nor a link can lead it out of Dir.
func (f *Outputs) Beneath(name string) (io.Writer, error) {
	path := filepath.Join(f.Dir, name)
	if err := os.MkdirAll(f.Dir, 0o777); err != nil {
		return nil, OutputError(f.Dir, err)
	}
	return f.start(path, f.Dir, filepath.Clean(name))
}

// At starts a file that the user names.
func (f *Outputs) At(path string) (io.Writer, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	dir, name := filepath.Split(target) // not cleaned: link/.. is not where it seems
	return f.start(path, cmp.Or(dir, "."), name)
}

func (f *Outputs) start(path, dir, name string) (io.Writer, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, OutputError(path, err)
	}
	s := pending{path: path, root: root, name: name, hidden: filepath.Join(filepath.Dir(name), ".camtui-"+rand.Text())}
	err = f.checkInputs(s)
	if err == nil {
		s.file, err = s.create()
	}
	if err != nil {
		root.Close()
		return nil, OutputError(path, err)
	}
	f.pending = append(f.pending, s)
	return s, nil
}

func (s pending) create() (*os.File, error) {
	if info, err := s.root.Lstat(s.name); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder")
	}
	if err := s.root.MkdirAll(filepath.Dir(s.name), 0o777); err != nil {
		return nil, err
	}
	return s.root.OpenFile(s.hidden, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

func (s pending) Write(data []byte) (int, error) {
	n, err := s.file.Write(data)
	return n, OutputError(s.path, err)
}

// Commit gives the files their names, and returns those.
func (f *Outputs) Commit() (paths []string, err error) {
	defer f.Discard()
	for _, s := range f.pending {
		if err := cmp.Or(f.checkInputs(s), s.file.Sync(), s.file.Close()); err != nil {
			return nil, OutputError(s.path, err)
		}
	}
	for _, s := range f.pending {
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
	for _, s := range f.pending {
		s.file.Close()
		_ = s.root.Remove(s.hidden) // gone already, after a commit
		s.root.Close()
	}
	f.pending = nil
}

// OutputError says that a file could not be written, by the name that the user knows. nil stays nil.
func OutputError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %w", userfile.Named(path, err))
}
