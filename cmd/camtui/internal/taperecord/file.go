package taperecord

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"camtui/cmd/camtui/internal/files"
	"camtui/keymap/tape"
	"camtui/model/sim"
)

// tapeFile is a transcript on its way to the disk.
type tapeFile struct {
	file   *os.File
	out    *bufio.Writer
	w      *tape.Writer
	scenes sceneCopies

	script          *transcript
	copied, reloads int // how much of its text is written, and how many of its reloads
}

// createTape starts a file that must not exist yet, with what has happened so far under Hide.
func createTape(path string, script *transcript) (*tapeFile, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%w; choose another name", files.OutputError(path, err))
	} else if err != nil {
		return nil, files.OutputError(path, err)
	}
	f := &tapeFile{file: file, out: bufio.NewWriter(file), script: script}
	f.w = tape.NewWriter(f.out)
	f.scenes.stem = strings.TrimSuffix(path, filepath.Ext(path))
	if err := f.writeHead(); err != nil {
		f.remove()
		return nil, err
	}
	return f, nil
}

func (f *tapeFile) writeHead() error {
	f.w.Line("# Recorded with camtui. Watch it with camtui play, or test with camtui run.")
	if err := f.writeScene(); err != nil {
		return err
	}
	if hz := f.script.m.Clock.Hz; hz != sim.DefaultHz {
		f.w.Line("Set Hz %d", hz)
	}
	f.w.Line("Set TypingSpeed 0\n")
	if f.script.text.Len() > 0 {
		f.w.Line("# What led up to the recording.\nHide")
		if err := f.update(); err != nil {
			return err
		}
		f.w.Line("Show\n")
	}
	return f.update()
}

func (f *tapeFile) writeScene() error {
	if f.script.builtIn != "" {
		f.w.Text("Set Scene", f.script.builtIn)
		return nil
	}
	name, err := f.scenes.add(f.script.start)
	if err != nil {
		return err
	}
	f.w.Line("# It replays on its own copy of the scene. check and tune use the original, as it is then.")
	f.w.Text("Set Scene", name)
	f.w.Text("Set Original", files.PathFrom(filepath.Dir(f.file.Name()), f.script.start.files.Path))
	return nil
}

// update brings the file up to date, so that a kill loses only the last line.
func (f *tapeFile) update() error {
	for _, version := range f.script.reloads[f.reloads:] {
		name, err := f.scenes.add(version)
		if err != nil {
			return err
		}
		f.copyText(version.at)
		f.w.Text("ReloadScene", name)
		f.reloads++
	}
	f.copyText(f.script.text.Len())
	return cmp.Or(f.w.Err(), files.OutputError(f.file.Name(), f.out.Flush()))
}

func (f *tapeFile) copyText(end int) {
	_, _ = f.out.Write(f.script.text.Bytes()[f.copied:end]) // Flush reports the error
	f.copied = end
}

func (f *tapeFile) close() error {
	f.script.flush()
	return cmp.Or(f.update(), files.OutputError(f.file.Name(), cmp.Or(f.file.Sync(), f.file.Close())))
}

func (f *tapeFile) remove() {
	f.file.Close()
	os.Remove(f.file.Name())
	f.scenes.remove()
}
