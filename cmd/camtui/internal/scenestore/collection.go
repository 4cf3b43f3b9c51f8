package scenestore

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"camtui/camera/param"
	"camtui/model/command"
	"camtui/model/scene"
)

// The quota of one collection: scenes with edits, and the bytes of those edits as commands.
const (
	MaxScenes = 32
	MaxBytes  = 256 << 10
)

var validName = regexp.MustCompile(`^[\pL\pN][\pL\pN_-]{0,39}$`)

// CheckName refuses what cannot be the name of a scene or a room.
func CheckName(name string) error {
	if !validName.MatchString(name) {
		return fmt.Errorf("%s is not a name: use up to 40 letters, digits, - and _", param.Quote(name))
	}
	return nil
}

// normal returns a scene's name as it is kept. The save prompt suggests one that ends in .toml.
func normal(name string) string { return strings.TrimSuffix(strings.ToLower(name), ".toml") }

// Collection is one key's scenes, or one room's. It keeps edits, never scene text, and no
// name that a visitor gives becomes a path. It is safe for concurrent use.
type Collection struct {
	gallery *Gallery

	mu       sync.Mutex
	contents contents
	file     *collectionFile // nil while it is in memory only
}

// contents is a collection as it is written.
type contents struct {
	Format int              `json:"format"`
	Served string           `json:"served"` // the default scene when Last was edited
	Last   string           `json:"last"`
	Scenes map[string]entry `json:"scenes"`
}

// entry is a scene of the gallery, then the edits that were saved, then those that were not.
type entry struct {
	Origin  string   `json:"origin"`
	Saved   []string `json:"saved,omitempty"`
	Unsaved []string `json:"unsaved,omitempty"`
}

func (e entry) bytes() (n int) {
	for _, line := range slices.Concat(e.Saved, e.Unsaved) {
		n += len(line) + 1
	}
	return n
}

// NewCollection returns an empty collection that lasts only as long as it is used.
func NewCollection(gallery *Gallery) *Collection {
	return &Collection{gallery: gallery, contents: contents{Format: collectionFormat, Scenes: map[string]entry{}}}
}

// Listing is a line of a collection's list.
type Listing struct {
	Name           string
	Saved, Unsaved []string // edits
}

// List returns the gallery's scenes, the default first, and then those saved under other names.
func (c *Collection) List() (items []Listing) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, name := range c.names() {
		items = append(items, Listing{name, c.contents.Scenes[name].Saved, c.contents.Scenes[name].Unsaved})
	}
	return items
}

func (c *Collection) names() []string {
	own := slices.DeleteFunc(slices.Sorted(maps.Keys(c.contents.Scenes)), c.gallery.has)
	return slices.Concat(c.gallery.names, own)
}

// Last returns the scene that was edited last, or "".
func (c *Collection) Last() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.contents.Last
}

// find returns a scene's name as it is kept. "" is the one that was edited last, unless the server
// has a new default since.
func (c *Collection) find(name string) (string, error) {
	switch kept := &c.contents; {
	case name == "" && kept.Served == c.gallery.names[0] && c.gallery.has(kept.Scenes[kept.Last].Origin):
		return kept.Last, nil
	case name == "":
		return c.gallery.names[0], nil
	case slices.Contains(c.names(), normal(name)):
		return normal(name), nil
	}
	return "", param.Unknown("scene", name, c.names())
}

// version is an entry played out.
type version struct {
	entry
	origin       Source
	saved, draft *scene.Scene
	stranded     []command.Line // edits that no longer fit the origin
}

func (c *Collection) read(name string) (v version, err error) {
	if v.entry = c.contents.Scenes[name]; v.Origin == "" {
		v.Origin = name
	}
	if !c.gallery.has(v.Origin) {
		return v, fmt.Errorf("%q was made from the scene %q, which is not served now; its edits are kept", name, v.Origin)
	}
	if v.origin, err = c.gallery.sources[v.Origin](); err != nil {
		return v, err
	}
	v.saved = v.replay(v.named(v.origin.Scene, name), v.Saved)
	v.draft = v.replay(v.saved, v.Unsaved)
	return v, nil
}

// named gives a scene the name that it is saved under, if that is not its origin's.
func (e entry) named(s *scene.Scene, name string) *scene.Scene {
	named := *s
	if name != e.Origin {
		named.Name = name
	}
	return &named
}

func (v *version) replay(on *scene.Scene, texts []string) *scene.Scene {
	var edits []command.Line
	for _, text := range texts {
		if line, err := command.Parse(text); err == nil {
			edits = append(edits, line)
		}
	}
	merged, failed := on.Merge(edits)
	v.stranded = append(v.stranded, failed...)
	return merged
}

// Texts returns changes as commands, one to a line.
func Texts(changes scene.Changes) (lines []string) {
	for _, change := range changes {
		lines = append(lines, change.Line.String())
	}
	return lines
}

// put keeps an entry, if the quota allows.
func (c *Collection) put(name string, e entry) error {
	scenes := maps.Clone(c.contents.Scenes)
	if scenes[name] = e; e.bytes() == 0 && name == e.Origin {
		delete(scenes, name)
	}
	total := 0
	for _, kept := range scenes {
		total += kept.bytes()
	}
	if len(scenes) > MaxScenes || total > MaxBytes {
		return fmt.Errorf("the quota is %d scenes and %d KiB of edits; make room with: ssh HOST forget SCENE", MaxScenes, MaxBytes>>10)
	}
	c.contents.Scenes, c.contents.Last, c.contents.Served = scenes, name, c.gallery.names[0]
	c.changed()
	return nil
}

// Text returns a scene's file with every edit in it, saved or not.
func (c *Collection) Text(name string) ([]byte, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	name, err := c.find(name)
	if err != nil {
		return nil, err
	}
	v, err := c.read(name)
	if err != nil {
		return nil, err
	}
	return scene.Rewrite(v.origin.Text, v.origin.Scene, v.draft)
}

// Forget removes the edits to a scene, and a scene that was saved under a name of its own.
func (c *Collection) Forget(name string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	name, err := c.find(name)
	if err != nil {
		return err
	}
	c.contents.Scenes = maps.Clone(c.contents.Scenes) // a write may be reading the old one
	if delete(c.contents.Scenes, name); c.contents.Last == name {
		c.contents.Last = ""
	}
	c.changed()
	return nil
}

// Clear forgets every scene.
func (c *Collection) Clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.contents.Scenes, c.contents.Last = map[string]entry{}, ""
	c.changed()
}
