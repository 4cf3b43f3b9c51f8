package sim

import (
	"slices"

	"camtui/camera"
	"camtui/model/command"
)

// Breaks follows a run for the ticks on which the camera was asked to jump.
type Breaks struct {
	setup     *camera.Setup
	teleports int
}

// WatchBreaks starts to follow a runtime from where it is.
func WatchBreaks(r *Runtime) Breaks {
	b := Breaks{setup: r.Viewer.Setup()}
	for i := range r.Actors {
		b.teleports += r.Actors[i].Teleports
	}
	return b
}

// After is called after every tick, with its input. It reports whether the tick had a cut, a
// teleport, a look command or an edit.
func (b *Breaks) After(r *Runtime, in *Input) bool {
	before := *b
	*b = WatchBreaks(r)
	looks := slices.ContainsFunc(in.Events, func(event command.Line) bool { return event.Name == LookCommand })
	return r.Viewer.Cut() || *b != before || looks
}
