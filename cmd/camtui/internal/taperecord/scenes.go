package taperecord

import (
	"fmt"
	"os"
	"path/filepath"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/model/scene"
)

// sceneVersion is a scene as it was at some point of a run.
type sceneVersion struct {
	files  scenestore.Snapshot
	tuning *scene.Scene
	at     int // in the transcript's text
}

// sceneCopies writes a tape's own copies of its scenes beside it. The user's files go on changing,
// and a tape that named them would show another camera, or fail.
type sceneCopies struct {
	stem    string // the tape's path, less its extension
	written []string

	level       scenestore.LevelFiles // as last written
	levelFolder string
}

// add writes a scene, and returns the name by which the tape finds it.
func (c *sceneCopies) add(v sceneVersion) (string, error) {
	if len(v.files.Level) > 0 && !v.files.Level.Equal(c.level) {
		folder := freeName(c.stem+"-level", "")
		if err := v.files.Level.Write(folder); err != nil {
			return "", err
		}
		c.written = append(c.written, folder)
		c.level, c.levelFolder = v.files.Level, filepath.Base(folder)
	}
	text, err := v.files.TextFor(v.tuning, c.levelFolder)
	if err != nil {
		return "", err
	}
	path := freeName(c.stem+"-scene", ".toml")
	if err := scenestore.Create(path, text); err != nil {
		return "", err
	}
	c.written = append(c.written, path)
	return filepath.Base(path), nil
}

func (c *sceneCopies) remove() {
	for _, path := range c.written {
		os.RemoveAll(path)
	}
}

func freeName(stem, extension string) string {
	name := stem + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}
