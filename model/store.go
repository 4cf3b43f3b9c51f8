package model

import (
	"camtui/model/command"
	"camtui/model/scene"
)

// Store is where one open scene is kept. The model touches no files: it asks its store.
type Store interface {
	// Load reads the scene as it is kept now.
	Load() (*scene.Scene, error)
	// Save makes edits to the scene that Load or Save last gave, keeps the result and returns it.
	// With a name it saves a copy under that name and goes on from there; it never replaces
	// another scene. With none it returns [ErrNeedsName] for a built-in scene or a bare map, and
	// [ErrChanged] if what is kept has changed since it was read.
	Save(edits []command.Line, name string) (*scene.Scene, error)
	// Label names what is kept, for messages.
	Label() string
	// Journal replaces the record of unsaved work, which a save leaves alone. Empty work removes it.
	Journal(work Work) error
	// Recover returns the work that an earlier run journalled and never saved or discarded.
	Recover() Work
	// Open returns the store of another scene.
	Open(name string) (Store, error)
}

// Catalog is a server's [Store], which can open other scenes by name than the built-in ones.
type Catalog interface {
	// Scenes lists them all.
	Scenes() []string
}

// EditStore is a [Store] that saves edits, not files, so saved edits too can cease to fit their scene.
type EditStore interface {
	// Unfit returns the saved edits that did not fit when the scene was last read.
	Unfit() []command.Line
	// Discard forgets some of them.
	Discard(edits []command.Line) error
}

// StoreError is an outcome of saving that the model handles.
type StoreError string

func (e StoreError) Error() string { return string(e) }

// The outcomes of saving that need something from the user.
const (
	ErrNeedsName StoreError = "this scene has no file of its own; save it under a name, as in: save my.toml"
	ErrChanged   StoreError = "the file has changed since it was read"
)

// SourceChanged is the message that tells a model to load its scene again.
type SourceChanged struct{}
