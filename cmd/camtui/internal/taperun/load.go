// Package taperun loads tapes and plays them on a virtual clock, through the same model and view
// as the keyboard drives.
package taperun

import (
	"embed"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"camtui/internal/userfile"
	"camtui/internal/wording"
	"camtui/keymap/tape"
	"camtui/model/scene"
	"camtui/world/format"
)

//go:embed demos/*.tape
var demos embed.FS

const extension = ".tape"

// Demo is a tape that is part of the program.
type Demo struct {
	Name    string
	Summary string // the comment on its first line
	Text    []byte
}

// Demos lists the built-in tapes by name.
func Demos() []Demo {
	entries, _ := demos.ReadDir("demos") // embedded files cannot fail to be read
	all := make([]Demo, len(entries))
	for i, file := range entries {
		text, _ := demos.ReadFile("demos/" + file.Name())
		summary, _, _ := strings.Cut(string(text), "\n")
		all[i] = Demo{strings.TrimSuffix(file.Name(), extension), strings.Trim(summary, "#. \r"), text}
	}
	return all
}

// Load reads a tape file or, if there is no such file, the built-in tape with that name. Its
// Scene is then a path that can be opened, or a built-in's name. The error for a tape with
// mistakes is [userfile.Problems].
func Load(name string) (*tape.Tape, error) {
	if isBareName := filepath.Ext(name) == "" && filepath.Base(name) == name; isBareName && !isFile(name) {
		return loadDemo(name)
	}
	data, err := readFile(name)
	if err != nil {
		return nil, err
	}
	t, err := parse(name, data, true)
	ext := strings.ToLower(filepath.Ext(name))
	looksLikeScene := ext == ".toml" || scene.IsLevel(name) && ext != ".txt"
	if err != nil && looksLikeScene {
		return nil, fmt.Errorf("%[1]s is a scene, not a tape; give it as --scene %[1]s", wording.Printable(name))
	}
	if err != nil {
		if other := format.Identify(data); other != nil {
			return nil, fmt.Errorf("%s: %w", wording.Printable(name), other)
		}
		return nil, err
	}
	if written := t.Scene.Path; written != "" {
		path := besideTape(t.Scene)
		looksLikePath := filepath.Ext(written) != "" || strings.Contains(written, "/")
		if looksLikePath || isFile(path) {
			t.Scene.Path = path
		}
	}
	if t.Original.Path != "" {
		t.Original.Path = besideTape(t.Original)
	}
	if t.Copy.Path != "" {
		t.Copy.Path = besideTape(t.Copy)
	}
	return t, nil
}

// besideTape returns the path of a file that a tape names.
func besideTape(named tape.File) string {
	path := userfile.Beside(named.File, named.Path)
	if strings.HasPrefix(path, "~") { // a tape has no home folder
		return "./" + path
	}
	return path
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func loadDemo(name string) (*tape.Tape, error) {
	var names []string
	for _, demo := range Demos() {
		if strings.EqualFold(demo.Name, name) {
			return Parse(demo.Name, demo.Text)
		}
		names = append(names, demo.Name)
	}
	if _, err := os.Stat(name + extension); err == nil {
		names = []string{name + extension}
	}
	return nil, wording.Unknown("tape", name, names)
}

// Parse reads a tape that cannot Source another. [Options.Open] decides what its scene can be.
func Parse(name string, data []byte) (*tape.Tape, error) { return parse(name, data, false) }

func parse(name string, data []byte, canSource bool) (*tape.Tape, error) {
	t, err := tape.Parse(name, data, newHost(canSource))
	if err != nil {
		return t, err
	}
	if t.Steps == nil && t.Outputs == nil && t.Scene.Path == "" { // it would pass as a test
		top := userfile.Pos{File: name, Line: 1, Column: 1}
		return nil, userfile.Problems{top.Problem("the tape has nothing to run; start with a line such as Hold w 2s")}
	}
	return t, nil
}

// readFile reads at most one byte past the largest tape.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, userfile.Named(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, tape.MaxBytes+1))
	return data, userfile.Named(path, err)
}
