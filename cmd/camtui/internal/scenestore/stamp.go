package scenestore

import (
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
	return func(name string) ([]byte, error) { return s.read(userfile.Beside(file, name)) }
}
