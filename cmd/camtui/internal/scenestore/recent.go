package scenestore

import (
	"bytes"
	"slices"

	"camtui/model/scene"
)

// Recent is the scene that was read last. A level may take a second to build, so stores that share
// a Recent use that scene again while none of its files has changed. It is not for concurrent use.
type Recent struct {
	file   string
	data   []byte
	beside []fileBeside
	source Source
}

// fileBeside is what a [scene.ReadFile] was asked for, and what it gave.
type fileBeside struct {
	name, level string
	data        []byte
}

// read is [Read]. A nil Recent remembers nothing.
func (r *Recent) read(file string, data []byte, read scene.ReadFile) (Source, error) {
	if r == nil {
		return Read(file, data, read)
	}
	changed := func(old fileBeside) bool {
		now, err := read(old.name, old.level)
		return err != nil || !bytes.Equal(now, old.data)
	}
	if r.file == file && bytes.Equal(r.data, data) && !slices.ContainsFunc(r.beside, changed) {
		return r.source, nil
	}
	*r = Recent{}
	var beside []fileBeside
	source, err := Read(file, data, func(name, level string) ([]byte, error) {
		found, err := read(name, level)
		beside = append(beside, fileBeside{name, level, found})
		return found, err
	})
	if err == nil {
		*r = Recent{file, data, beside, source}
	}
	return source, err
}
