package session

import (
	"camtui/model/scene"
	"camtui/model/sim"
)

// Comparison is A and B. B is the session's live tuning. A is pinned, and its camera runs beside B's.
type Comparison struct {
	session *Session
	pinned  *scene.Scene
	swapped bool

	viewer *sim.Viewer // A's camera
	recent *Track

	// The differences, and the tunings that they were last worked out for.
	differences scene.Changes
	of          [2]*scene.Scene
}

// Pinned returns tuning A, or nil.
func (c *Comparison) Pinned() *scene.Scene { return c.pinned }

// Swapped reports whether A and B have changed places since A was pinned.
func (c *Comparison) Swapped() bool { return c.swapped }

// Pin keeps a tuning as A. nil ends the comparison.
func (c *Comparison) Pin(a *scene.Scene) {
	c.swapped = false
	c.Revise(a)
}

// Revise puts another tuning in A's place, as when the scene's file has changed under both.
func (c *Comparison) Revise(a *scene.Scene) {
	c.pinned = a
	c.restart(c.session.Now())
	c.session.redraw()
}

// Swap pins the live tuning, which the caller is about to replace with what was pinned.
func (c *Comparison) Swap() {
	c.swapped = !c.swapped
	c.Revise(c.session.tuning)
}

// Differences lists the values that differ between A and B.
func (c *Comparison) Differences() scene.Changes {
	if c.pinned == nil {
		return nil
	}
	if pair := [2]*scene.Scene{c.pinned, c.session.tuning}; pair != c.of {
		c.of = pair
		c.differences = scene.Diff(pair[0], pair[1])
	}
	return c.differences
}

// restart starts A's camera on a runtime, from the driver's camera as it is.
func (c *Comparison) restart(r *sim.Runtime) {
	c.recent.clear()
	r.RemoveViewer(c.viewer)
	c.viewer = nil
	if c.pinned != nil {
		c.viewer = r.AddTuned(c.pinned.Camera)
	}
}

func (c *Comparison) record(r *sim.Runtime) {
	if c.viewer != nil {
		c.recent.record(r, c.viewer)
	}
}
