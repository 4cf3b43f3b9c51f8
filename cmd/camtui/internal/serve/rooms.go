package serve

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/model"
)

// rooms are the shared workspaces. One is open while someone is in it, and is kept on the disk once an
// authorized key has been.
type rooms struct {
	folder *scenestore.Folder
	hz     int

	mu   sync.Mutex
	open map[string]*room
}

type room struct {
	*lockedWorkspace
	name       string
	collection *scenestore.Collection
	users      int
}

// scene names the room's scene, which a save can rename.
func (r *room) scene() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.workspace.Document.Store().Label()
}

// enter returns a room, which the caller must exit. scene matters only to one that is not open.
func (rs *rooms) enter(name, scene string, authorized bool) (*room, error) {
	name = strings.ToLower(name)
	if err := scenestore.CheckName(name); err != nil {
		return nil, err
	}
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r := rs.open[name]
	if r == nil {
		var err error
		r, err = rs.start(name, scene, authorized)
		if err != nil {
			return nil, err
		}
	} else if scene != "" && !strings.EqualFold(scene, r.scene()) {
		return nil, fmt.Errorf("the room %q is on the scene %q; leave the scene out to join it", name, r.scene())
	}
	if authorized && !r.collection.Kept() {
		if err := rs.folder.Adopt(r.collection, name); err != nil {
			return nil, err
		}
	}
	rs.open[name] = r
	r.users++
	return r, nil
}

func (rs *rooms) start(name, scene string, authorized bool) (_ *room, err error) {
	r := &room{name: name}
	r.collection, err = rs.collectionOf(name, authorized)
	if err != nil {
		return nil, err
	}
	r.lockedWorkspace, err = newLockedWorkspace(r.collection, cmp.Or(scene, r.collection.Last()), model.Options{Hz: rs.hz, Shared: true})
	if err != nil {
		_ = r.collection.Close() // nothing has changed
		return nil, err
	}
	return r, nil
}

// collectionOf returns the collection of a room that nobody is in.
func (rs *rooms) collectionOf(name string, authorized bool) (*scenestore.Collection, error) {
	switch {
	case authorized:
		return rs.folder.Open(name)
	case rs.folder.Holds(name):
		return nil, fmt.Errorf("the room %q is kept for its members; guests can join while one of them is in it", name)
	}
	return scenestore.NewCollection(rs.folder.Gallery), nil
}

// exit closes the room if that leaves it empty.
func (rs *rooms) exit(r *room) error {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r.users--
	if r.users > 0 {
		return nil
	}
	delete(rs.open, r.name)
	return r.collection.Close()
}

func (rs *rooms) forget(name string) error {
	return rs.lend(name, true, func(s *scenestore.Collection, _ string) error {
		if rs.open[strings.ToLower(name)] != nil {
			return errors.New("someone is in that room; it can be forgotten once it is empty")
		}
		s.Clear()
		return nil
	})
}

// lend gives a short use of a room's collection and the name of its scene, whether or not anyone is in it.
func (rs *rooms) lend(name string, authorized bool, use func(s *scenestore.Collection, scene string) error) error {
	name = strings.ToLower(name)
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r := rs.open[name]; r != nil {
		return use(r.collection, r.scene())
	}
	if !rs.folder.Holds(name) {
		return fmt.Errorf("no room named %q is open or has edits", name)
	}
	s, err := rs.collectionOf(name, authorized)
	if err != nil {
		return err
	}
	return cmp.Or(use(s, s.Last()), s.Close())
}
