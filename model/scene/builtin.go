package scene

import (
	"embed"
	"strings"
)

// DefaultName is the built-in scene that opens when none is named.
const DefaultName = "courtyard"

//go:embed gallery/*.toml
var gallery embed.FS

//go:embed templates/starter.toml
var starter string

// BuiltIn is a scene that is part of the program.
type BuiltIn struct {
	Name    string
	Summary string // the comment on its first line
	Text    []byte
}

// BuiltIns lists the gallery: the default, then the rest by name.
func BuiltIns() []BuiltIn {
	files, _ := gallery.ReadDir("gallery") // embedded files cannot fail to be read
	all := make([]BuiltIn, 1, len(files))
	for _, file := range files {
		text, _ := gallery.ReadFile("gallery/" + file.Name())
		summary, _, _ := strings.Cut(string(text), "\n")
		b := BuiltIn{strings.TrimSuffix(file.Name(), ".toml"), strings.Trim(summary, "#. \r"), text}
		if b.Name == DefaultName {
			all[0] = b
		} else {
			all = append(all, b)
		}
	}
	return all
}

// Starter returns a short scene file to begin from.
func Starter() []byte { return []byte(starter) }

// BuiltInNames lists the names of [BuiltIns].
func BuiltInNames() []string {
	var names []string
	for _, b := range BuiltIns() {
		names = append(names, b.Name)
	}
	return names
}
