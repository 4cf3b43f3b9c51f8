package model

import (
	"errors"

	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/session"
)

// Workspace is what everyone in one simulation shares: the session, its clock, and where its scene is
// kept. It is not safe for concurrent use.
type Workspace struct {
	Session  *session.Session
	Clock    *Clock
	Document *Document
	// Fault is why the file cannot be read, while the last good scene runs on; or why edits
	// cannot be journalled.
	Fault  error
	Bounds Bounds

	store    Store
	saved    *scene.Scene
	unsaved  scene.Changes
	differ   scene.Differ
	editedAt int // in Ticks
	// glanced is the tuning that the last swap brought in. While it is live, nothing has been edited since.
	glanced *scene.Scene
	offered bool // the journal holds an earlier run's edits, which nobody has taken or discarded
	options Options
}

// Document is the scene as it is kept, and the edits that are not kept yet.
type Document = Workspace

// Options are the fixed settings of a workspace.
type Options struct {
	Hz           int
	HistoryBytes int  // 0 is the default
	Shared       bool // a room: its scene cannot be swapped for another
	Fleeting     bool // nothing outlasts the visit: its host prints the edits at the end
}

// NewStage loads a store's scene and starts it.
func NewWorkspace(store Store, options Options) (*Workspace, error) {
	s := &Workspace{options: options, Clock: &Clock{Hz: options.Hz}}
	s.Document = s
	s.Clock.OnTick(func() { s.Session.Tick() })
	return s, s.open(store)
}

func (s *Workspace) open(store Store) error {
	loaded, err := store.Load()
	if err != nil {
		return err
	}
	s.Session = session.New(loaded, s.options.Hz, s.options.HistoryBytes)
	s.store, s.saved, s.unsaved, s.offered, s.Fault = store, loaded, nil, false, nil
	return nil
}

// Store returns where the scene is kept.
func (s *Workspace) Store() Store { return s.store }

// Shared reports whether the workspace is a room.
func (s *Workspace) Shared() bool { return s.options.Shared }

// Unsaved returns how the tuning differs from what is kept.
func (s *Workspace) Unsaved() scene.Changes { return s.unsaved }

// Saved returns the scene as it is kept.
func (s *Workspace) Saved() *scene.Scene { return s.saved }

// journalError is a failure to record unsaved edits.
type journalError struct{ error }

func (e journalError) Error() string {
	return "unsaved edits would not survive a crash: " + e.error.Error()
}

// use changes the tuning, and journals how it now differs from what is kept.
func (s *Workspace) use(next *scene.Scene) {
	s.Session.Use(next)
	s.unsaved, s.editedAt = s.differ.Diff(s.saved, next), s.Clock.Ticks
	s.journal()
}

// workIsPinned reports whether A has been swapped in for a look, so that the user's work is not on show.
func (s *Workspace) workIsPinned() bool {
	return s.Session.Comparison.Swapped() && (len(s.unsaved) == 0 || s.Session.Scene() == s.glanced)
}

// AtStake returns the edits of the tuning that the user worked on last, which is the one journalled.
func (s *Workspace) AtStake() scene.Changes {
	if s.workIsPinned() {
		if pinned := scene.Diff(s.saved, s.Session.Comparison.Pinned()); len(pinned) > 0 {
			return pinned
		}
	}
	return s.unsaved
}

// Aside returns, while A and B are swapped, the edits of the tuning that is not at stake.
func (s *Workspace) Aside() scene.Changes {
	if !s.Session.Comparison.Swapped() {
		return nil
	}
	pinned := scene.Diff(s.saved, s.Session.Comparison.Pinned())
	if s.workIsPinned() && len(pinned) > 0 {
		return s.unsaved
	}
	return pinned
}

func (s *Workspace) journal() {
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
func (s *Workspace) reload() (failed []command.Line, err error) {
	loaded, err := s.store.Load()
	if s.Fault = err; err != nil {
		return nil, err
	}
	merged, failed := loaded.Merge(s.unsaved.Lines())
	s.saved = loaded
	s.use(merged.Succeeding(s.Session.Scene()))
	return failed, nil
}

func (s *Workspace) save(name string) error {
	kept, err := s.store.Save(s.unsaved.Lines(), name)
	if err != nil {
		return err
	}
	if live := *s.Session.Scene(); live.Name != kept.Name { // a copy goes by its own name
		live.Name = kept.Name
		s.Session.Use(&live)
	}
	s.saved, s.unsaved, s.Fault = s.Session.Scene(), nil, nil
	s.Session.Comparison.Pin(s.Session.Comparison.Pinned())
	s.journal()
	return nil
}
