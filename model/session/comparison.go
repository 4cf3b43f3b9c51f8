package session

import (
	"slices"

	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// Tuning is a scene, and the edits that make it from the one that is saved.
type Tuning struct {
	Scene   *scene.Scene
	Edits   []command.Line
	Waiting []command.Line // more of its edits, which do not fit the saved scene as it is now
}

// Comparison is A and B. B is the session's live tuning. A is pinned, and its camera runs beside B's.
// With none pinned, a game's recorded camera is A.
type Comparison struct {
	session *Session
	a       Tuning
	swapped bool

	origin   *scene.Scene // as it was pinned
	unedited *scene.Scene // the same tuning since, as A or as B, for as long as nobody edits it

	viewer *sim.Viewer // A's camera
	recent *Track

	// The differences, and the tunings that they were last worked out for.
	differences scene.Changes
	of          [2]*scene.Scene
}

// A returns the pinned tuning, whose scene is nil if there is none.
func (c *Comparison) A() Tuning { return c.a }

// Pinned returns A's scene, or nil.
func (c *Comparison) Pinned() *scene.Scene { return c.a.Scene }

// Origin returns the scene that was pinned. It tells one comparison from the next, whatever is swapped.
func (c *Comparison) Origin() *scene.Scene { return c.origin }

// Swapped reports whether A and B have changed places since A was pinned.
func (c *Comparison) Swapped() bool { return c.swapped }

// Pin keeps a scene as A, with the edits that it has. nil ends the comparison.
func (c *Comparison) Pin(a *scene.Scene, edits ...command.Line) {
	c.swapped = false
	c.origin, c.unedited = a, a
	c.use(Tuning{Scene: a, Edits: edits})
}

// Restore makes A from an earlier run's edits.
func (c *Comparison) Restore(saved *scene.Scene, edits []command.Line) {
	c.swapped = false
	c.use(tuningOf(saved, edits))
	c.origin, c.unedited = c.a.Scene, nil
}

func tuningOf(saved *scene.Scene, edits []command.Line) Tuning {
	merged, failed := saved.Merge(edits)
	return Tuning{Scene: merged, Edits: scene.Diff(saved, merged).Lines(), Waiting: failed}
}

func (c *Comparison) use(a Tuning) {
	c.a = a
	c.restart(c.session.Now())
	c.session.redraw()
}

// Swap pins the live tuning, and returns the one that was pinned for the caller to make live.
func (c *Comparison) Swap(live Tuning) Tuning {
	next := c.a
	// Made as edits to the live scene, it keeps the level, and any rig that the file has come to need.
	next.Scene, _ = live.Scene.Merge(scene.Diff(live.Scene, c.a.Scene).Lines())
	if c.unedited == c.a.Scene {
		c.unedited = next.Scene
	}
	c.swapped = !c.swapped
	c.use(live)
	return next
}

// OnlyInA returns the edits that would be lost with A. One that nobody has edited since it was
// pinned has none: B grew out of it.
func (c *Comparison) OnlyInA(live Tuning) []command.Line {
	if c.a.Scene == c.unedited {
		return nil
	}
	unsaved := command.Without(slices.Concat(c.a.Waiting, c.a.Edits), slices.Concat(live.Waiting, live.Edits))
	// Edits that were made since the pin and saved would go with B's next save.
	sincePin := scene.Diff(c.origin, c.a.Scene).Lines()
	notInB := command.Among(scene.Diff(live.Scene, c.a.Scene).Lines(), sincePin)
	return slices.Concat(command.Without(notInB, unsaved), unsaved)
}

// Rebase follows a change to the saved scene. A stays as it was pinned, so that an edit to the file
// can be compared too, unless some of its edits start or cease to fit.
func (c *Comparison) Rebase(saved *scene.Scene) {
	if c.a.Scene == nil {
		return
	}
	rebased := tuningOf(saved, slices.Concat(c.a.Waiting, c.a.Edits))
	if slices.EqualFunc(rebased.Waiting, c.a.Waiting, command.Line.Equal) {
		c.a.Edits = rebased.Edits
		return
	}
	if c.unedited == c.a.Scene {
		c.unedited = rebased.Scene
	}
	c.use(rebased)
}

// Saved follows a save of B over another scene. What A shared with that scene is now A's alone,
// unless A is only that scene as it was pinned.
func (c *Comparison) Saved(before, now *scene.Scene) {
	isOldFile := c.a.Scene == c.unedited && len(c.a.Edits) == 0
	if c.a.Scene != nil && !isOldFile {
		a, _ := before.Merge(c.a.Edits)
		c.a.Edits = scene.Diff(now, a).Lines()
	}
}

// Discard drops some of A's waiting edits.
func (c *Comparison) Discard(edits []command.Line) { c.a.Waiting = command.Without(c.a.Waiting, edits) }

// Differences lists the values that differ between A and B.
func (c *Comparison) Differences() scene.Changes {
	if c.a.Scene == nil {
		return nil
	}
	if pair := [2]*scene.Scene{c.a.Scene, c.session.tuning}; pair != c.of {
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
	if c.a.Scene != nil {
		c.viewer = r.AddTuned(c.a.Scene.Camera)
	}
}

func (c *Comparison) record(r *sim.Runtime) {
	c.recent.recordA(r, c.viewer)
}

// AgainstGame reports whether A is the game's recorded camera.
func (c *Comparison) AgainstGame() bool { return c.a.Scene == nil && c.session.Now().HasGameCamera() }
