package scenestore

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"camtui/internal/wording"
	"camtui/model/command"
	"camtui/model/scene"
)

// The quota of one collection: scenes with edits, and the bytes of those edits as commands.
const (
	MaxScenes = 32
	MaxBytes  = 256 << 10
)

// CheckName refuses what cannot be the name of a scene or a room.
func CheckName(name string) error {
	isForeign := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '-' && r != '_' }
	startsWell := name != "" && name[0] != '-' && name[0] != '_'
	if !startsWell || strings.ContainsFunc(name, isForeign) || utf8.RuneCountInString(name) > 40 {
		return fmt.Errorf("%s is not a name: use up to 40 letters, digits, - and _", wording.Quote(name))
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

// NewCollection returns an empty collection that lasts only as long as it is used.
func NewCollection(gallery *Gallery) *Collection {
	return &Collection{gallery: gallery, contents: contents{Format: collectionFormat, Scenes: map[string]entry{}}}
}

// Listing is a line of a collection's list.
type Listing struct {
	Name           string
	Saved, Unsaved []string // edits; the unsaved ones of both tunings, and those that wait
}

// List returns the gallery's scenes, the default first, and then those saved under other names.
func (c *Collection) List() (items []Listing) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, name := range c.names() {
		e := c.contents.Scenes[name]
		items = append(items, Listing{name, e.Saved, command.Texts(e.work().All())})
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
	return "", wording.Unknown("scene", name, c.names())
}

// put keeps an entry, if the quota allows.
func (c *Collection) put(name string, e entry) error {
	scenes := maps.Clone(c.contents.Scenes)
	scenes[name] = e
	if e.bytes() == 0 && name == e.Origin {
		delete(scenes, name)
	}
	total := 0
	for _, kept := range scenes {
		total += kept.bytes()
	}
	if len(scenes) > MaxScenes || total > MaxBytes {
		return fmt.Errorf("the quota is %d scenes and %d KiB of edits; make room with: ssh HOST forget SCENE", MaxScenes, MaxBytes>>10)
	}
	c.contents = contents{Format: collectionFormat, Served: c.gallery.names[0], Last: name, Scenes: scenes}
	c.changed()
	return nil
}

// Text returns a scene's file with every edit of its live tuning that fits, saved or not.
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
	work := v.entry.work()
	live, _ := v.saved.Merge(slices.Concat(work.Waiting, work.Live))
	return scene.Rewrite(v.origin.Text, v.origin.Scene, live)
}

// Script returns a scene's unsaved work as commands to type.
func (c *Collection) Script(name string) []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	v, err := c.read(name)
	if err != nil {
		return command.Texts(v.entry.work().All())
	}
	return v.entry.work().Script(v.saved)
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
	delete(c.contents.Scenes, name)
	if c.contents.Last == name {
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
