package scenestore

import (
	"errors"
	"fmt"
	"slices"

	"camtui/internal/wording"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
)

// Served is the store of one scene in a collection, for one workspace. Several can hold the same
// scene: each journals only what it has changed, so none undoes the work of another.
type Served struct {
	collection *Collection
	name       string

	read  []string       // the saved edits, when they were last read
	base  *scene.Scene   // what they gave
	unfit []command.Line // those of them that did not fit

	// The workspace's live tuning and the rest of its work, when it last journalled.
	known     *scene.Scene
	knownWork model.Work
}

var (
	_ model.Catalog   = (*Served)(nil)
	_ model.EditStore = (*Served)(nil)
)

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
func (s *Served) Open(name string) (model.Store, error) { return s.collection.Open(name) }

// Scenes lists what Open can open.
func (s *Served) Scenes() []string {
	s.collection.mu.Lock()
	defer s.collection.mu.Unlock()
	return s.collection.names()
}

// Label returns the scene's name.
func (s *Served) Label() string { return wording.Printable(s.name) }

// Load returns the scene as it is saved.
func (s *Served) Load() (*scene.Scene, error) {
	s.collection.mu.Lock()
	defer s.collection.mu.Unlock()
	v, err := s.collection.read(s.name)
	if err != nil {
		return nil, err
	}
	s.read, s.base = v.entry.Saved, v.saved
	s.unfit = v.unfit
	if s.known == nil {
		s.known = v.saved
	}
	return v.saved, nil
}

// Unfit returns the saved edits that do not fit the scene as it is served now.
func (s *Served) Unfit() []command.Line { return s.unfit }

// Discard forgets some of those.
func (s *Served) Discard(edits []command.Line) error {
	c := s.collection
	c.mu.Lock()
	defer c.mu.Unlock()
	without := func(texts []string) []string { return command.Texts(command.Without(parseLines(texts), edits)) }
	e, found := c.contents.Scenes[s.name]
	if found {
		e.Saved = without(e.Saved)
		if err := c.put(s.name, e); err != nil {
			return err
		}
	}
	s.read = without(s.read)
	s.unfit = command.Without(s.unfit, edits)
	return nil
}

// Recover returns the unsaved work.
func (s *Served) Recover() model.Work {
	s.collection.mu.Lock()
	defer s.collection.mu.Unlock()
	v, err := s.collection.read(s.name)
	if err != nil {
		return model.Work{}
	}
	v.work.Live = scene.Diff(s.base, v.draft).Lines()
	s.known, s.knownWork = v.draft, v.work
	return v.work
}

// Journal records unsaved work. It does not wait for the disk, so it tells of the last write.
func (s *Served) Journal(work model.Work) error {
	c := s.collection
	c.mu.Lock()
	defer c.mu.Unlock()
	v, now, err := s.catchUp(work.Live)
	if err != nil {
		return err
	}
	v.work = mergeWork(v.work, s.knownWork, work)
	if e := v.toEntry(); !e.equal(v.entry) {
		if err := c.put(s.name, e); err != nil {
			return err
		}
	}
	s.known, s.knownWork = now, work
	return c.fault()
}

// catchUp returns the workspace's live tuning, and the collection's version with that tuning's
// latest edits in its draft.
func (s *Served) catchUp(edits []command.Line) (v version, now *scene.Scene, err error) {
	now, err = s.base.Edit(edits...)
	if err != nil {
		return v, nil, err
	}
	v, err = s.collection.read(s.name)
	if err != nil {
		return v, nil, err
	}
	if len(scene.Diff(s.known, v.draft)) == 0 {
		v.draft = now
		return v, now, nil
	}
	var failed []command.Line // because of what another workspace has done
	v.draft, failed = v.draft.Merge(scene.Diff(s.known, now).Lines())
	failed = command.Among(failed, edits)
	v.work.Aside = slices.Concat(command.Without(v.work.Aside, failed), failed)
	return v, now, nil
}

// mergeWork gives what is stored the changes that one workspace has made to its work, apart from the
// live tuning. There is room for one A, so another workspace's is set aside.
func mergeWork(stored, was, now model.Work) model.Work {
	merge := func(stored, was, now []command.Line) []command.Line {
		if sameLines(stored, was) {
			return now
		}
		gone, added := command.Without(was, now), command.Without(now, was)
		return slices.Concat(command.Without(stored, slices.Concat(gone, added)), added)
	}
	stored.Waiting = merge(stored.Waiting, was.Waiting, now.Waiting)
	stored.Aside = merge(stored.Aside, was.Aside, now.Aside)
	if was.Comparing != now.Comparing || !sameLines(was.Pinned, now.Pinned) {
		others := command.Without(stored.Pinned, slices.Concat(was.Pinned, now.Pinned, stored.Aside))
		stored.Aside = slices.Concat(stored.Aside, others)
		stored.Comparing, stored.Pinned = now.Comparing, now.Pinned
	}
	stored.Comparing = stored.Comparing || now.Comparing // it is not written while there are no edits
	return stored
}

func sameLines(a, b []command.Line) bool { return slices.EqualFunc(a, b, command.Line.Equal) }

// Save keeps the edits in the collection, and returns once they are on the disk.
func (s *Served) Save(edits []command.Line, name string) (*scene.Scene, error) {
	if err := s.save(edits, normal(name)); err != nil {
		return nil, err
	}
	return s.base, s.collection.flush()
}

func (s *Served) save(edits []command.Line, name string) error {
	c := s.collection
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.file == nil {
		return errors.New("this server keeps nothing for guests; your edits are printed when you leave")
	}
	v, now, err := s.catchUp(edits)
	if err != nil {
		return err
	}
	unfit := scene.NotSuperseded(s.unfit, edits)
	saved := command.Texts(slices.Concat(unfit, scene.Diff(v.origin.Scene, now).Lines()))
	switch {
	case name != "" && name != s.name:
		err = s.saveAs(name, saved, v, now)
	case slices.Equal(v.entry.Saved, s.read):
		v.entry.Saved, v.saved = saved, now
		err = c.put(s.name, v.toEntry())
	default:
		err = model.ErrChanged
	}
	if err != nil {
		return err
	}
	s.read, s.unfit = saved, unfit
	s.base = v.entry.named(now, s.name)
	s.known = s.base
	return nil
}

// saveAs moves the workspace's unsaved work to a new scene.
func (s *Served) saveAs(name string, saved []string, old version, now *scene.Scene) error {
	c := s.collection
	if err := CheckName(name); err != nil {
		return fmt.Errorf("a scene is saved on the server, not in a file, and %w", err)
	}
	if slices.Contains(c.names(), name) {
		return fmt.Errorf("there is already a scene named %q; choose another name", name)
	}
	moved := version{entry: entry{Origin: old.entry.Origin, Saved: saved}, saved: now, draft: now, work: s.knownWork}
	old.draft, _ = old.draft.Merge(scene.Diff(now, s.base).Lines())
	old.work = mergeWork(old.work, s.knownWork, model.Work{})

	before := c.contents
	err := c.put(s.name, old.toEntry())
	if err == nil {
		err = c.put(name, moved.toEntry())
	}
	if err != nil {
		c.contents = before
		return err
	}
	s.name = name
	return nil
}
