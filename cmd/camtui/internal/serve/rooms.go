package serve

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"

	"camtui/cmd/camtui/internal/serve/shelf"
	"camtui/model"
)

// rooms are the shared tables. One is open while someone is in it, and is kept on the disk once an
// authorized key has been.
type rooms struct {
	vault *shelf.Vault
	hz    int

	mu   sync.Mutex
	open map[string]*room
}

type room struct {
	*table
	name  string
	shelf *shelf.Shelf
	users int
}

// scene names the room's scene, which a save can rename.
func (r *room) scene() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.workspace.Store().Label()
}

// enter returns a room, which the caller must exit. scene matters only to one that is not open.
func (rs *rooms) enter(name, scene string, authorized bool) (*room, error) {
	name = strings.ToLower(name)
	if err := shelf.CheckName(name); err != nil {
		return nil, err
	}
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r := rs.open[name]
	if r == nil {
		var err error
		if r, err = rs.start(name, scene, authorized); err != nil {
			return nil, err
		}
	} else if scene != "" && !strings.EqualFold(scene, r.scene()) {
		return nil, fmt.Errorf("the room %q is on the scene %q; leave the scene out to join it", name, r.scene())
	}
	if authorized && !r.shelf.Kept() {
		if err := rs.vault.Adopt(r.shelf, name); err != nil {
			return nil, err
		}
	}
	rs.open[name] = r
	r.users++
	return r, nil
}

func (rs *rooms) start(name, scene string, authorized bool) (_ *room, err error) {
	r := &room{name: name}
	if r.shelf, err = rs.shelfOf(name, authorized); err != nil {
		return nil, err
	}
	r.table, err = newTable(r.shelf, cmp.Or(scene, r.shelf.Last()), model.Options{Hz: rs.hz, Shared: true})
	if err != nil {
		_ = r.shelf.Close() // nothing has changed
		return nil, err
	}
	return r, nil
}

// shelfOf returns the shelf of a room that nobody is in.
func (rs *rooms) shelfOf(name string, authorized bool) (*shelf.Shelf, error) {
	switch {
	case authorized:
		return rs.vault.Open(name)
	case rs.vault.Holds(name):
		return nil, fmt.Errorf("the room %q is kept for its members; guests can join while one of them is in it", name)
	}
	return shelf.New(rs.vault.Gallery), nil
}

// exit closes the room if that leaves it empty.
func (rs *rooms) exit(r *room) error {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r.users--; r.users > 0 {
		return nil
	}
	delete(rs.open, r.name)
	return r.shelf.Close()
}

func (rs *rooms) forget(name string) error {
	return rs.lend(name, true, func(s *shelf.Shelf, _ string) error {
		if rs.open[strings.ToLower(name)] != nil {
			return errors.New("someone is in that room; it can be forgotten once it is empty")
		}
		s.Clear()
		return nil
	})
}

// lend gives a short use of a room's shelf and the name of its scene, whether or not anyone is in it.
func (rs *rooms) lend(name string, authorized bool, use func(s *shelf.Shelf, scene string) error) error {
	name = strings.ToLower(name)
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r := rs.open[name]; r != nil {
		return use(r.shelf, r.scene())
	}
	if !rs.vault.Holds(name) {
		return fmt.Errorf("no room named %q is open or has edits", name)
	}
	s, err := rs.shelfOf(name, authorized)
	if err != nil {
		return err
	}
	return cmp.Or(use(s, s.Last()), s.Close())
}
