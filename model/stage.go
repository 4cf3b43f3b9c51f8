package model

import (
	"errors"
	"time"

	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// Stage is what everyone in one simulation shares: the session, its clock, and where its scene is
// kept. It is not safe for concurrent use.
type Stage struct {
	Session *sim.Session
	Paused  bool
	Slowed  int // how many times the speed is halved
	// Ticks counts every tick that has run. Unlike the session's, it never goes back.
	Ticks int
	// OnTick, if set, is called after every tick.
	OnTick func()
	// Fault is why the file cannot be read, while the last good scene runs on; or why edits
	// cannot be journalled.
	Fault  error
	Bounds Bounds

	store    Store
	saved    *scene.Scene
	unsaved  scene.Changes
	differ   scene.Differ
	editedAt int  // in Ticks
	swapped  bool // the tuning that was pinned is the live one, and the user's latest is pinned
	// glanced is the tuning that the last swap brought in. While it is live, nothing has been edited since.
	glanced *scene.Scene
	offered bool // the journal holds an earlier run's edits, which nobody has taken or discarded
	options StageOptions
	owed    time.Duration // time not yet run, multiplied by the tick rate so that it stays exact
}

// StageOptions are the fixed settings of a stage.
type StageOptions struct {
	Hz           int
	HistoryBytes int  // 0 is the default
	Shared       bool // a room: its scene cannot be swapped for another
	Fleeting     bool // nothing outlasts the visit: its host prints the edits at the end
}

// NewStage loads a store's scene and starts it.
func NewStage(store Store, options StageOptions) (*Stage, error) {
	s := &Stage{options: options}
	return s, s.open(store)
}

func (s *Stage) open(store Store) error {
	loaded, err := store.Load()
	if err != nil {
		return err
	}
	s.Session = sim.NewSession(loaded, s.options.Hz, s.options.HistoryBytes)
	s.store, s.saved, s.unsaved, s.offered, s.swapped, s.Fault = store, loaded, nil, false, false, nil
	return nil
}

// Store returns where the scene is kept.
func (s *Stage) Store() Store { return s.store }

// Hz returns the tick rate.
func (s *Stage) Hz() int { return s.options.Hz }

// Shared reports whether the stage is a room.
func (s *Stage) Shared() bool { return s.options.Shared }

// Unsaved returns how the tuning differs from what is kept.
func (s *Stage) Unsaved() scene.Changes { return s.unsaved }

// Saved returns the scene as it is kept.
func (s *Stage) Saved() *scene.Scene { return s.saved }

// Advance runs the ticks that fit in some time, and keeps the remainder for the next call.
func (s *Stage) Advance(elapsed time.Duration) {
	if s.Paused {
		return
	}
	tick := time.Second << s.Slowed
	for s.owed += elapsed * time.Duration(s.options.Hz); s.owed >= tick; s.owed -= tick {
		s.Tick()
	}
}

// Tick runs one tick, even while paused.
func (s *Stage) Tick() {
	s.Session.Tick()
	s.Ticks++
	if s.OnTick != nil {
		s.OnTick()
	}
}

// journalError is a failure to record unsaved edits.
type journalError struct{ error }

func (e journalError) Error() string {
	return "unsaved edits would not survive a crash: " + e.error.Error()
}

// use changes the tuning, and journals how it now differs from what is kept.
func (s *Stage) use(next *scene.Scene) {
	s.Session.Use(next)
	s.unsaved, s.editedAt = s.differ.Diff(s.saved, next), s.Ticks
	s.journal()
}

// Swapped reports whether A and B have changed places since A was pinned.
func (s *Stage) Swapped() bool { return s.swapped }

// workIsPinned reports whether A has been swapped in for a look, so that the user's work is not on show.
func (s *Stage) workIsPinned() bool {
	return s.swapped && (len(s.unsaved) == 0 || s.Session.Scene() == s.glanced)
}

// AtStake returns the edits of the tuning that the user worked on last, which is the one journalled.
func (s *Stage) AtStake() scene.Changes {
	if s.workIsPinned() {
		if pinned := scene.Diff(s.saved, s.Session.Pinned()); len(pinned) > 0 {
			return pinned
		}
	}
	return s.unsaved
}

// Aside returns, while A and B are swapped, the edits of the tuning that is not at stake.
func (s *Stage) Aside() scene.Changes {
	if !s.swapped {
		return nil
	}
	pinned := scene.Diff(s.saved, s.Session.Pinned())
	if s.workIsPinned() && len(pinned) > 0 {
		return s.unsaved
	}
	return pinned
}

func (s *Stage) journal() {
	edits := s.AtStake()
	if s.offered && len(edits) == 0 {
		return
	}
	if err := s.store.Journal(edits.Lines()); err != nil {
		s.Fault = journalError{err}
	} else if errors.As(s.Fault, new(journalError)) {
		s.Fault = nil
	}
}

// reload reads the scene again and makes the unsaved edits on top of it. It returns those that
// no longer apply.
func (s *Stage) reload() (failed []command.Line, err error) {
	loaded, err := s.store.Load()
	if s.Fault = err; err != nil {
		return nil, err
	}
	merged, failed := loaded.Merge(s.unsaved.Lines())
	s.saved = loaded
	s.use(merged.Succeeding(s.Session.Scene()))
	return failed, nil
}

func (s *Stage) save(name string) error {
	kept, err := s.store.Save(s.unsaved.Lines(), name)
	if err != nil {
		return err
	}
	if live := *s.Session.Scene(); live.Name != kept.Name { // a copy goes by its own name
		live.Name = kept.Name
		s.Session.Use(&live)
	}
	s.saved, s.unsaved, s.swapped, s.Fault = s.Session.Scene(), nil, false, nil
	s.journal()
	return nil
}
