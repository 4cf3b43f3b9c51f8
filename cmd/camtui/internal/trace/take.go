package trace

import (
	"io"
	"math"
	"slices"

	"camtui/model/take"
	"camtui/world/move"
)

// WriteTake writes a recording as a take in camtui's axes, with the columns that it has values for.
func WriteTake(format take.Format, w io.Writer, recording *take.Recording) error {
	l := layoutOf(recording)
	var row take.Row
	samples := make([]*move.Sample, len(l.entities))
	t := newTable(format, w)
	t.begin(l.columns(&row, samples))
	for next := range recording.All() {
		row = *next
		present := row.Entities // in the layout's order
		for i, entity := range l.entities {
			samples[i] = nil
			if len(present) > 0 && present[0].Name == entity.name {
				samples[i], present = &present[0].Sample, present[1:]
			}
		}
		if err := t.writeRow(); err != nil {
			return err
		}
	}
	return t.Flush()
}

// layout says which of a take's columns a file has.
type layout struct {
	entities []entityLayout
	states   []string

	look, lookHeld, camera, touched, commands bool
}

type entityLayout struct {
	name string
	has  move.Recordings
}

func layoutOf(recording *take.Recording) layout {
	l := layout{camera: recording.HasCamera()}
	_, l.look = recording.Look(0)
	for _, name := range recording.Names() {
		path := recording.Path(name)
		if len(path) == 0 {
			continue
		}
		var has move.Recordings
		for _, sample := range path {
			has.Facing = has.Facing || sample.Has.Facing
			has.HeightFactor = has.HeightFactor || sample.Has.HeightFactor
			has.Impact = has.Impact || sample.Has.Impact
			has.Velocity = has.Velocity || sample.Has.Velocity
			has.Airborne = has.Airborne || sample.Has.Airborne
		}
		l.entities = append(l.entities, entityLayout{name, has})
	}
	for _, change := range recording.Changes() {
		l.lookHeld = l.lookHeld || change.LookHeld
		l.touched = l.touched || change.HasTouched
		l.commands = l.commands || len(change.Commands)+len(change.Edits) > 0
		for _, state := range change.States {
			if !slices.Contains(l.states, state) {
				l.states = append(l.states, state)
			}
		}
	}
	return l
}

// columns reads a row, and for each entity its sample there or nil.
func (l *layout) columns(row *take.Row, samples []*move.Sample) []column {
	columns := []column{{name: "t", number: func() float64 { return row.T }}}
	for i, entity := range l.entities {
		columns = append(columns, entity.columns(&samples[i])...)
	}
	if l.look {
		columns = append(columns, optional("look.yaw", &row.Look[0], &row.HasLook), optional("look.pitch", &row.Look[1], &row.HasLook))
	}
	if l.lookHeld {
		columns = append(columns, column{name: take.LookHeldColumn, flag: func() bool { return row.LookHeld }})
	}
	for _, state := range l.states {
		columns = append(columns, column{name: "state." + state, flag: func() bool { return slices.Contains(row.States, state) }})
	}
	columns = append(columns, column{name: "lock_on", word: func() string { return row.LockOn }})
	if l.camera {
		columns = append(columns, cameraColumns(row)...)
	}
	if l.touched {
		columns = append(columns, column{name: take.TouchedColumn, flag: func() bool { return row.Touched }})
	}
	if l.commands {
		columns = append(columns,
			column{name: take.CommandsColumn, word: func() string { return take.JoinCommands(row.Commands) }},
			column{name: take.EditsColumn, word: func() string { return take.JoinCommands(row.Edits) }})
	}
	return columns
}

func orEmpty(value float64, given bool) float64 {
	if !given {
		return math.NaN()
	}
	return value
}

func optional(name string, value *float64, given *bool) column {
	return column{name: name, number: func() float64 { return orEmpty(*value, *given) }}
}

func (e entityLayout) columns(sample **move.Sample) (columns []column) {
	number := func(wanted bool, key string, read func(*move.Sample) float64) {
		if wanted {
			columns = append(columns, column{name: e.name + "." + key, number: func() float64 {
				if *sample == nil {
					return math.NaN()
				}
				return read(*sample)
			}})
		}
	}
	flag := func(wanted bool, key string, read func(*move.Sample) bool) {
		if wanted {
			columns = append(columns, column{name: e.name + "." + key, flag: func() bool { return *sample != nil && read(*sample) }})
		}
	}
	for axis, key := range []string{"x", "y", "z"} {
		number(true, key, func(s *move.Sample) float64 { return s.Feet[axis] })
	}
	number(e.has.Facing, "yaw", func(s *move.Sample) float64 { return orEmpty(s.Yaw, s.Has.Facing) })
	number(e.has.Facing, "pitch", func(s *move.Sample) float64 { return orEmpty(s.Pitch, s.Has.Facing) })
	number(e.has.Facing, "roll", func(s *move.Sample) float64 { return orEmpty(s.Roll, s.Has.Facing) })
	number(e.has.HeightFactor, "height_factor", func(s *move.Sample) float64 { return orEmpty(s.HeightFactor, s.Has.HeightFactor) })
	flag(e.has.Airborne, "airborne", func(s *move.Sample) bool { return s.Airborne })
	number(e.has.Impact, "impact", func(s *move.Sample) float64 { return s.Impact })
	flag(true, "teleport", func(s *move.Sample) bool { return s.Teleport })
	for axis, key := range []string{"vx", "vy", "vz"} {
		number(e.has.Velocity, key, func(s *move.Sample) float64 { return orEmpty(s.Velocity[axis], s.Has.Velocity) })
	}
	return columns
}

func cameraColumns(row *take.Row) []column {
	c := &row.Camera
	fov := func(name string, vertical bool) column {
		return column{name: name, number: func() float64 { return orEmpty(c.FOV, c.FOV > 0 && c.Vertical == vertical) }}
	}
	return []column{
		optional("camera.x", &c.Location[0], &row.HasCamera),
		optional("camera.y", &c.Location[1], &row.HasCamera),
		optional("camera.z", &c.Location[2], &row.HasCamera),
		optional("camera.yaw", &c.Rotation.Yaw, &c.HasRotation),
		optional("camera.pitch", &c.Rotation.Pitch, &c.HasRotation),
		optional("camera.roll", &c.Rotation.Roll, &c.HasRotation),
		fov("camera.fov", false),
		fov("camera.vertical_fov", true),
		{name: "camera.cut", flag: func() bool { return c.Cut }},
		{name: "shot.rig", word: func() string { return c.Rig }},
	}
}
