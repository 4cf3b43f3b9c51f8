package shelf

import (
	"errors"
	"fmt"
	"slices"

	"camtui/camera/param"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
)

// Store is one workspace's hold on a scene of a shelf. Several can hold the same scene: each journals
// only what it has changed, so none undoes the work of another.
type Store struct {
	shelf *Shelf
	name  string

	read  []string     // the saved edits, when they were last read
	base  *scene.Scene // what they gave
	known *scene.Scene // the workspace's tuning when it last journalled
}

var _ model.Catalog = (*Store)(nil)

// Open returns the store of a scene; "" is where its owner left off.
func (s *Shelf) Open(name string) (model.Store, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	name, err := s.find(name)
	if err != nil {
		return nil, err
	}
	return &Store{shelf: s, name: name}, nil
}

// Open returns the store of another scene on the shelf.
func (st *Store) Open(name string) (model.Store, error) { return st.shelf.Open(name) }

// Scenes lists what Open can open.
func (st *Store) Scenes() []string {
	st.shelf.mu.Lock()
	defer st.shelf.mu.Unlock()
	return st.shelf.names()
}

// Label returns the scene's name.
func (st *Store) Label() string { return param.Printable(st.name) }

// Load returns the scene as it is saved.
func (st *Store) Load() (*scene.Scene, error) {
	st.shelf.mu.Lock()
	defer st.shelf.mu.Unlock()
	v, err := st.shelf.read(st.name)
	if err != nil {
		return nil, err
	}
	if st.read, st.base = v.Saved, v.saved; st.known == nil {
		st.known = v.saved
	}
	return v.saved, nil
}

// Recover returns the unsaved edits, and any that no longer apply, so that their owner is told.
func (st *Store) Recover() []command.Line {
	st.shelf.mu.Lock()
	defer st.shelf.mu.Unlock()
	v, err := st.shelf.read(st.name)
	if err != nil {
		return nil
	}
	st.known = v.draft
	return append(scene.Diff(st.base, v.draft).Lines(), v.stranded...)
}

// Journal records unsaved edits. It does not wait for the disk, so it tells of the last write.
func (st *Store) Journal(edits []command.Line) error {
	st.shelf.mu.Lock()
	defer st.shelf.mu.Unlock()
	v, now, err := st.catchUp(edits)
	if err != nil {
		return err
	}
	if unsaved := Texts(scene.Diff(v.saved, v.draft)); !slices.Equal(unsaved, v.Unsaved) {
		if err := st.shelf.put(st.name, entry{v.Origin, v.Saved, unsaved}); err != nil {
			return err
		}
	}
	st.known = now
	return st.shelf.fault()
}

// catchUp returns the workspace's tuning, and the shelf's version with the workspace's latest edits in its draft.
func (st *Store) catchUp(edits []command.Line) (v version, now *scene.Scene, err error) {
	if now, err = st.base.Edit(edits...); err != nil {
		return v, nil, err
	}
	if v, err = st.shelf.read(st.name); err != nil {
		return v, nil, err
	}
	if len(scene.Diff(st.known, v.draft)) == 0 {
		v.draft = now
	} else {
		v.draft, _ = v.draft.Merge(scene.Diff(st.known, now).Lines())
	}
	return v, now, nil
}

// Save keeps the edits on the shelf, and returns once they are on the disk.
func (st *Store) Save(edits []command.Line, name string) (*scene.Scene, error) {
	if err := st.save(edits, normal(name)); err != nil {
		return nil, err
	}
	return st.base, st.shelf.flush()
}

func (st *Store) save(edits []command.Line, name string) error {
	s := st.shelf
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.file == nil {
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
		err = s.put(st.name, saved)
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
func (st *Store) saveAs(name string, saved entry, old version, now *scene.Scene) error {
	s := st.shelf
	if err := CheckName(name); err != nil {
		return fmt.Errorf("a scene is saved on the server, not in a file, and %w", err)
	}
	if slices.Contains(s.names(), name) {
		return fmt.Errorf("there is already a scene named %q; choose another name", name)
	}
	before := s.contents
	rest, _ := old.draft.Merge(scene.Diff(now, st.base).Lines())
	err := s.put(st.name, entry{old.Origin, old.Saved, Texts(scene.Diff(old.saved, rest))})
	if err == nil {
		err = s.put(name, saved)
	}
	if err != nil {
		s.contents = before
		return err
	}
	st.name = name
	return nil
}
