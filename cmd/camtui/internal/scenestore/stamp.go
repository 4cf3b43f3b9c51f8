package scenestore

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"camtui/internal/userfile"
	"camtui/model/scene"
)

// stamp is enough about a file to tell later whether it has changed.
type stamp struct {
	path string
	info fs.FileInfo // nil if there was no such file
}

func stampOf(path string) stamp {
	info, _ := os.Stat(path)
	return stamp{path, info}
}

func (s stamp) same(other stamp) bool {
	if s.info == nil || other.info == nil {
		return s.info == other.info
	}
	return os.SameFile(s.info, other.info) && s.info.Size() == other.info.Size() && s.info.ModTime().Equal(other.info.ModTime())
}

// names lists the paths at which a change would change the file: its own, and that of each
// symbolic link on the way to it.
func (s stamp) names() []string {
	const mostLinks = 16
	var names []string
	for path := s.path; len(names) < mostLinks; {
		names = append(names, filepath.Join(resolve(userfile.Beside(path, ".")), filepath.Base(path)))
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = userfile.Beside(path, target)
	}
	return names
}

// stamps is the files that a scene was read from.
type stamps []stamp

// read stamps a file before reading it, so that a change in between is noticed.
func (s *stamps) read(path string) ([]byte, error) {
	*s = append(*s, stampOf(path))
	return readFile(path)
}

func (s *stamps) beside(file string) scene.ReadFile {
	return func(name, level string) ([]byte, error) {
		if level == "" {
			return s.read(userfile.Beside(file, name))
		}
		return s.readWithin(filepath.Dir(resolve(userfile.Beside(file, level))), name)
	}
}

// readWithin reads a file in a folder, and follows no link that leads out of it.
func (s *stamps) readWithin(folder, name string) ([]byte, error) {
	path := filepath.Join(folder, filepath.FromSlash(name))
	*s = append(*s, stampOf(path))
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	relative, err := filepath.Rel(folder, target)
	if err != nil || !filepath.IsLocal(relative) {
		return nil, errors.New("it is a link that leads out of the level's folder; copy the file there")
	}
	return readFile(target)
}
