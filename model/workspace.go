package model

import (
	"camtui/model/session"
	"camtui/model/take"
)

// Workspace is what everyone in one simulation shares. It is not safe for concurrent use.
type Workspace struct {
	Session  *session.Session
	Clock    *Clock
	Document *Document
	Bounds   Bounds

	options Options
}

// Options are the fixed settings of a workspace.
type Options struct {
	Hz           int
	HistoryBytes int  // 0 is the default
	Shared       bool // a room: its scene cannot be swapped for another
	Fleeting     bool // nothing outlasts the visit: its host prints the edits at the end
	// Take, if set, drives the world of the first scene.
	Take *take.Recording
}

// NewWorkspace loads a store's scene and starts it.
func NewWorkspace(store Store, options Options) (*Workspace, error) {
	w := &Workspace{Clock: &Clock{Hz: options.Hz}, Document: &Document{}, options: options}
	w.Clock.OnTick(func() { w.Session.Skim(w.Clock.unseen) })
	return w, w.open(store)
}

// open starts on another scene. The clock runs on.
func (w *Workspace) open(store Store) error {
	loaded, err := store.Load()
	if err != nil {
		return err
	}
	w.Session = session.New(loaded, w.options.Take, w.options.Hz, w.options.HistoryBytes)
	w.options.Take = nil
	*w.Document = Document{session: w.Session, clock: w.Clock, store: store, saved: loaded}
	return nil
}

// Shared reports whether the workspace is a room.
func (w *Workspace) Shared() bool { return w.options.Shared }
