package scenestore

import (
	"slices"
	"strings"
	"sync"

	"camtui/model/scene"
	"camtui/world/nav"
)

// Gallery is the scenes that everyone starts from. Each is read once, and shared.
type Gallery struct {
	names   []string // the default first
	sources map[string]func() (Source, error)
}

// NewGallery offers a scene as the default, beside the built-in ones. It hides one with its name.
func NewGallery(served Source) (*Gallery, error) {
	var err error
	// The text goes home with visitors, who have no business with the server's folders.
	served.Text, err = scene.Relocate(served.Text, baseName)
	nav.UseOneCore(served.Scene.Level)
	name := strings.ToLower(served.Scene.Name)
	g := &Gallery{[]string{name}, map[string]func() (Source, error){
		name: func() (Source, error) { return served, nil },
	}}
	for _, name := range scene.BuiltInNames() {
		if !g.has(name) {
			g.names = append(g.names, name)
			g.sources[name] = sync.OnceValues(func() (Source, error) { return servedBuiltIn(name) })
		}
	}
	return g, err
}

func servedBuiltIn(name string) (Source, error) {
	source, err := BuiltIn(name)
	if err == nil {
		nav.UseOneCore(source.Scene.Level)
	}
	return source, err
}

func (g *Gallery) has(name string) bool { return slices.Contains(g.names, name) }
