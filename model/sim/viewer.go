package sim

import (
	"slices"

	"camtui/camera"
	"camtui/model/command"
)

// Viewer is one camera on a runtime.
type Viewer struct {
	*camera.Director
	tuning *camera.Setup // if set, it stands in for the scene's
	guest  bool          // it has a look of its own
}

// Fork adds a viewer that goes on from where the driver's is.
func (r *Runtime) Fork() *Viewer {
	fork := &Viewer{Director: r.Viewer.Clone(), tuning: r.Viewer.tuning}
	r.others = append(r.others, fork)
	return fork
}

// AddGuest adds a viewer that shares the driver's claims, and is steered by whoever added it.
func (r *Runtime) AddGuest() *Viewer {
	guest := r.Fork()
	guest.guest = true
	guest.Explain = true
	return guest
}

// AddTuned adds a viewer that goes on from where the driver's is, under another tuning.
func (r *Runtime) AddTuned(tuning *camera.Setup) *Viewer {
	tuned := r.Fork()
	tuned.Explain = false
	r.retune(tuned, tuning)
	return tuned
}

// RemoveViewer stops a viewer that was added, if it is on this runtime.
func (r *Runtime) RemoveViewer(v *Viewer) {
	r.others = slices.DeleteFunc(r.others, func(other *Viewer) bool { return other == v })
}

// RemoveViewers leaves only the driver's.
func (r *Runtime) RemoveViewers() { r.others = nil }

// ApplyTo carries out a camera event for one viewer alone.
func (r *Runtime) ApplyTo(v *Viewer, event command.Line) error {
	run, err := command.Lookup(cameraEvents(), event)
	if err != nil {
		return err
	}
	return run(r, v.Director, event)
}

func (r *Runtime) viewers(yield func(*Viewer) bool) {
	if !yield(&r.Viewer) {
		return
	}
	for _, v := range r.others {
		if !yield(v) {
			return
		}
	}
}

// retune puts a viewer under a tuning of its own. At the start of a scene, it starts over with it.
func (r *Runtime) retune(v *Viewer, tuning *camera.Setup) {
	if r.Tick == 0 {
		restarted := *r.Scene
		restarted.Camera = tuning
		v.Director = StartRuntime(&restarted, r.Hz, r.opening).Viewer.Director
		v.Explain = false
	}
	v.tuning = tuning
	v.Use(tuning)
}
