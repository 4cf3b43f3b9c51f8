package scenestore

import (
	"errors"
	"fmt"
	"slices"

	"camtui/camera/param"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
)

// Served is one workspace's hold on a scene of a collection. Several can hold the same scene: each journals
// only what it has changed, so none undoes the work of another.
type Served struct {
	collection *Collection
	name       string

	read  []string     // the saved edits, when they were last read
	base  *scene.Scene // what they gave
	known *scene.Scene // the workspace's tuning when it last journalled
}

var _ model.Catalog = (*Served)(nil)

// Open returns the store of a scene; "" is where its owner left off.
func (c *Collection) Open(name string) (model.Store, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	name, err := c.find(name)
	if err != nil {
		return nil, err
	}
	return &Served{collection: c, name: name}, nil
}

// Open returns the store of another scene in the collection.
func (st *Served) Open(name string) (model.Store, error) { return st.collection.Open(name) }

// Scenes lists what Open can open.
func (st *Served) Scenes() []string {
	st.collection.mu.Lock()
	defer st.collection.mu.Unlock()
	return st.collection.names()
}

// Label returns the scene's name.
func (st *Served) Label() string { return param.Printable(st.name) }

// Load returns the scene as it is saved.
func (st *Served) Load() (*scene.Scene, error) {
	st.collection.mu.Lock()
	defer st.collection.mu.Unlock()
	v, err := st.collection.read(st.name)
	if err != nil {
		return nil, err
	}
	if st.read, st.base = v.Saved, v.saved; st.known == nil {
		st.known = v.saved
	}
	return v.saved, nil
}

// Recover returns the unsaved edits, and any that no longer apply, so that their owner is told.
func (st *Served) Recover() []command.Line {
	st.collection.mu.Lock()
	defer st.collection.mu.Unlock()
	v, err := st.collection.read(st.name)
	if err != nil {
		return nil
	}
	st.known = v.draft
	return append(scene.Diff(st.base, v.draft).Lines(), v.stranded...)
}

// Journal records unsaved edits. It does not wait for the disk, so it tells of the last write.
func (st *Served) Journal(edits []command.Line) error {
	st.collection.mu.Lock()
	defer st.collection.mu.Unlock()
	v, now, err := st.catchUp(edits)
	if err != nil {
		return err
	}
	if unsaved := Texts(scene.Diff(v.saved, v.draft)); !slices.Equal(unsaved, v.Unsaved) {
		if err := st.collection.put(st.name, entry{v.Origin, v.Saved, unsaved}); err != nil {
			return err
		}
	}
	st.known = now
	return st.collection.fault()
}

// catchUp returns the workspace's tuning, and the collection's version with the workspace's latest edits in its draft.
func (st *Served) catchUp(edits []command.Line) (v version, now *scene.Scene, err error) {
	if now, err = st.base.Edit(edits...); err != nil {
		return v, nil, err
	}
	if v, err = st.collection.read(st.name); err != nil {
		return v, nil, err
	}
	if len(scene.Diff(st.known, v.draft)) == 0 {
		v.draft = now
	} else {
		v.draft, _ = v.draft.Merge(scene.Diff(st.known, now).Lines())
	}
	return v, now, nil
}

// Save keeps the edits in the collection, and returns once they are on the disk.
func (st *Served) Save(edits []command.Line, name string) (*scene.Scene, error) {
	if err := st.save(edits, normal(name)); err != nil {
		return nil, err
	}
	return st.base, st.collection.flush()
}

func (st *Served) save(edits []command.Line, name string) error {
	c := st.collection
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.file == nil {
		return errors.New("this server keeps nothing for guests; your edits are printed when you leave")
	}
	v, now, err := st.catchUp(edits)
	if err != nil {
		return err
	}
	saved := entry{Origin: v.Origin, Saved: Texts(scene.Diff(v.origin.Scene, now))}
	switch {
	case name != "" && name != st.name:
		err = st.saveAs(name, saved, v, now)
	case slices.Equal(v.Saved, st.read):
		saved.Unsaved = Texts(scene.Diff(now, v.draft))
		err = c.put(st.name, saved)
	default:
		err = model.ErrChanged
	}
	if err == nil {
		now = v.named(now, st.name)
		st.read, st.base, st.known = saved.Saved, now, now
	}
	return err
}

// saveAs moves the workspace's unsaved edits to a new scene.
func (st *Served) saveAs(name string, saved entry, old version, now *scene.Scene) error {
	c := st.collection
	if err := CheckName(name); err != nil {
		return fmt.Errorf("a scene is saved on the server, not in a file, and %w", err)
	}
	if slices.Contains(c.names(), name) {
		return fmt.Errorf("there is already a scene named %q; choose another name", name)
	}
	before := c.contents
	rest, _ := old.draft.Merge(scene.Diff(now, st.base).Lines())
	err := c.put(st.name, entry{old.Origin, old.Saved, Texts(scene.Diff(old.saved, rest))})
	if err == nil {
		err = c.put(name, saved)
	}
	if err != nil {
		c.contents = before
		return err
	}
	st.name = name
	return nil
}
