package take

import (
	"iter"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/command"
	"camtui/world/move"
)

// Row is the game at one time, in camtui's axes.
type Row struct {
	T    float64 // on the game's clock
	Line int     // in its file, for messages

	Entities []Entity // the player is first
	Look     mgl64.Vec2
	HasLook  bool
	Camera   Camera
	// HasCamera says that the game's own camera was recorded.
	HasCamera bool
	Signals
}

// Entity is a character in a row. Its sample's time is the row's.
type Entity struct {
	Name string
	move.Sample
}

// Signals is the part of a row that does not change smoothly. Its lists are never changed.
type Signals struct {
	States []string // those that are on
	LockOn string
	// LookHeld says that the player walks by the look, so no rig may turn that.
	LookHeld bool

	// Touched says that someone used the controls, if HasTouched.
	Touched, HasTouched bool
	// Commands and Edits were given since the row before: as on the : line, to the camera and to its tuning.
	Commands, Edits []command.Line
}

// All yields the rows, with t counted from the first. Each is valid until the next.
func (r *Recording) All() iter.Seq[*Row] {
	return func(yield func(*Row) bool) {
		rest := *r.Snapshot()
		var row Row
		for _, sample := range r.Player() {
			row = Row{T: sample.Time, Entities: row.Entities[:0], Signals: row.Signals}
			row.Commands, row.Edits = nil, nil
			rest.shift(&row)
			if !yield(&row) {
				return
			}
		}
	}
}

// shift moves whatever is at a row's time from the start of the recording into the row.
func (r *Recording) shift(row *Row) {
	for i, path := range r.paths {
		if len(path) > 0 && path[0].Time == row.T {
			row.Entities = append(row.Entities, Entity{r.names[i], path[0]})
			r.paths[i] = path[1:]
		}
	}
	if len(r.look) > 0 && r.look[0].time == row.T {
		row.Look, row.HasLook = r.look[0].angles, true
		r.look = r.look[1:]
	}
	if len(r.camera) > 0 && r.camera[0].time == row.T {
		row.Camera, row.HasCamera = r.camera[0].Camera, true
		r.camera = r.camera[1:]
	}
	if len(r.changes) > 0 && r.changes[0].Time == row.T {
		row.Signals = r.changes[0].Signals
		r.changes = r.changes[1:]
	}
}
