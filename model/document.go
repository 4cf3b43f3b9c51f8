package model

import (
	"errors"
	"fmt"
	"slices"

	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/session"
)

// MaxAside is how many edits can be set aside before some must be applied or discarded.
const MaxAside = 10_000

// Document is a scene as it is saved, and the [Work] on it. Every change of tuning comes through
// here and is journalled. An edit leaves only by being saved, or by what a user asks for.
type Document struct {
	// Fault is why the file cannot be read, while the last good scene runs on; or why edits
	// cannot be journalled.
	Fault error

	session *session.Session
	clock   *Clock
	store   Store
	saved   *scene.Scene

	unsaved  scene.Changes
	differ   scene.Differ
	editedAt int // by the clock

	waiting []command.Line
	aside   []command.Line
	offered Work // an earlier run's, which nobody has restored or discarded yet
}

// Store returns where the scene is kept.
func (d *Document) Store() Store { return d.store }

// Saved returns the scene as it is kept.
func (d *Document) Saved() *scene.Scene { return d.saved }

// Unsaved returns how the live tuning differs from what is kept.
func (d *Document) Unsaved() scene.Changes { return d.unsaved }

// Work returns every edit that is not saved.
func (d *Document) Work() Work {
	a := d.session.Comparison.A()
	return Work{
		Live:      d.unsaved.Lines(),
		Waiting:   d.waiting,
		Comparing: a.Scene != nil,
		Pinned:    slices.Concat(a.Waiting, a.Edits),
		Aside:     d.aside,
	}
}

// Journalled returns the work as it would come back after a kill. If a swap has left no edits on
// show, it is swapped back, so that the user comes back to their work.
func (d *Document) Journalled() Work {
	work := d.Work()
	if d.session.Comparison.Swapped() && len(work.Live)+len(work.Waiting) == 0 {
		a := d.session.Comparison.A()
		work.Live, work.Waiting = a.Edits, a.Waiting
		work.Pinned = nil
	}
	return work
}

// journalError is a failure to record unsaved edits.
type journalError struct{ error }

func (e journalError) Error() string {
	return "unsaved edits would not survive a crash: " + e.error.Error()
}

func (d *Document) journal() {
	if !d.offered.Empty() {
		if d.Work().Empty() {
			return // the journal holds the offer
		}
		d.setAside(d.offered.All())
		d.offered = Work{}
	}
	if err := d.store.Journal(d.Journalled()); err != nil {
		d.Fault = journalError{err}
	} else if errors.As(d.Fault, new(journalError)) {
		d.Fault = nil
	}
}

// use changes the live tuning.
func (d *Document) use(next *scene.Scene) {
	d.session.Use(next)
	d.unsaved = d.differ.Diff(d.saved, next)
	d.editedAt = d.clock.Ticks
	d.journal()
}

// Replace goes on with another version of the scene, as a recording does where the file changed.
func (d *Document) Replace(next *scene.Scene) { d.use(next.Succeeding(d.session.Scene())) }

func (d *Document) live() session.Tuning {
	return session.Tuning{Scene: d.session.Scene(), Edits: d.unsaved.Lines(), Waiting: d.waiting}
}

func (d *Document) setAside(edits []command.Line) {
	d.aside = slices.Concat(command.Without(d.aside, edits), edits)
}

// pin keeps the live tuning as A, or with false ends the comparison. It returns the edits that only
// the old A had, which are set aside.
func (d *Document) pin(keep bool) (displaced []command.Line, _ error) {
	live := d.live()
	displaced = d.session.Comparison.OnlyInA(live)
	if len(displaced) > 0 && len(d.aside) >= MaxAside {
		return nil, fmt.Errorf("%d edits are set aside already; apply or discard them with :waiting", len(d.aside))
	}
	d.setAside(displaced)
	if keep {
		d.session.Comparison.Pin(live.Scene, live.Edits...)
	} else {
		d.session.Comparison.Pin(nil)
	}
	d.journal()
	return displaced, nil
}

// swap exchanges A and B.
func (d *Document) swap() {
	next := d.session.Comparison.Swap(d.live())
	d.waiting = next.Waiting
	d.use(next.Scene)
}

// rebase takes another version of the saved scene, and makes the unsaved edits on top of it.
func (d *Document) rebase(loaded *scene.Scene) {
	merged, failed := loaded.Merge(slices.Concat(d.waiting, d.unsaved.Lines()))
	d.saved, d.waiting = loaded, failed
	d.session.Comparison.Rebase(loaded)
	d.use(merged.Succeeding(d.session.Scene()))
}

func (d *Document) reload() error {
	loaded, err := d.store.Load()
	d.Fault = err
	if err == nil {
		d.rebase(loaded)
	}
	return err
}

// save keeps the live tuning. The other edits stay in the journal.
func (d *Document) save(name string) error {
	kept, err := d.store.Save(d.unsaved.Lines(), name)
	if err != nil {
		return err
	}
	if live := *d.session.Scene(); live.Name != kept.Name { // a copy goes by its own name
		live.Name = kept.Name
		d.session.Use(&live)
	}
	d.session.Comparison.Saved(d.saved, d.session.Scene())
	d.saved = d.session.Scene()
	d.unsaved, d.Fault = nil, nil
	d.journal()
	return nil
}

// restore takes back an earlier run's work, and returns the tuning that is to be live.
func (d *Document) restore(work Work) *scene.Scene {
	d.offered = Work{}
	d.aside = command.Without(d.aside, work.All())
	d.setAside(work.Aside)
	if work.Comparing {
		d.setAside(d.session.Comparison.OnlyInA(d.live()))
		d.session.Comparison.Restore(d.saved, work.Pinned)
	}
	next, failed := d.session.Scene().Merge(slices.Concat(work.Waiting, work.Live))
	d.waiting = slices.Concat(d.waiting, failed)
	return next
}

// discard drops all the work.
func (d *Document) discard() {
	d.waiting, d.aside = nil, nil
	d.session.Comparison.Pin(nil)
	d.use(d.saved.Succeeding(d.session.Scene()))
}
