// Package trace writes CSV and JSON Lines: every field of every tick of a run, or a recorded take.
package trace

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
	"camtui/model/take"
	"camtui/world/move"
)

// Stdout is the name that stands for CSV on standard output.
const Stdout = "-"

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (take.Format, error) {
	if path == Stdout {
		return take.CSV, nil
	}
	format := take.Format(strings.ToLower(filepath.Ext(path)))
	if format != take.CSV && format != take.JSONL {
		return "", fmt.Errorf("cannot trace to %q: the name must end in .csv or .jsonl, or be - for standard output", path)
	}
	return format, nil
}

// Writer writes a row for each tick: its fields, and then what else makes the trace a take.
type Writer struct {
	table
	layout layout

	// The tick that is being written.
	sample           *sim.Sample
	row              take.Row
	samples          []*move.Sample // those of row's entities that are in the scene
	looping, rewound bool

	lastTick int // outside a loop
}

// New returns a writer. Its columns are those of the entities and states on the first tick.
func New(format take.Format, w io.Writer) *Writer {
	return &Writer{table: newTable(format, w), lastTick: -1}
}

// Row writes the tick on show.
func (t *Writer) Row(m *model.Model) error {
	r := m.Session().Now()
	if t.cells == nil {
		t.begin(t.columns(r))
	}
	t.sample = m.Member.Sample()
	t.looping = m.Session().Looping() != nil
	t.rewound = !t.looping && r.Tick <= t.lastTick
	if !t.looping {
		t.lastTick = r.Tick
	}
	t.describeEntities(r)
	t.describeSignals(r)
	return t.writeRow()
}

func (t *Writer) columns(r *sim.Runtime) (columns []column) {
	t.layout = layout{states: r.Scene.Camera.StateNames(), look: true, lookHeld: true, touched: true, commands: true}
	everything := move.Recordings{Facing: true, HeightFactor: true, Impact: true, Velocity: true, Airborne: true}
	for _, name := range r.Scene.EntityNames() {
		if name != "camera" { // those columns are taken
			t.layout.entities = append(t.layout.entities, entityLayout{name, everything})
		}
	}
	t.row.Entities = make([]take.Entity, len(t.layout.entities))
	t.samples = make([]*move.Sample, len(t.layout.entities))

	isField := map[string]bool{}
	for _, field := range sim.Fields(r.Scene.EntityNames()...) {
		columns = append(columns, t.columnOf(field))
		isField[field.Name] = true
	}
	more := slices.DeleteFunc(t.layout.columns(&t.row, t.samples), func(c column) bool { return isField[c.name] })
	hz := float64(r.Hz)
	return slices.Concat(columns, more, []column{
		{name: "camera.cut", flag: func() bool { return t.row.Camera.Cut }},
		{name: take.HzColumn, number: func() float64 { return hz }},
		{name: take.LoopingColumn, flag: func() bool { return t.looping }},
		{name: take.RewoundColumn, flag: func() bool { return t.rewound }},
	})
}

func (t *Writer) columnOf(field sim.Field) column {
	switch {
	case field.Flag != nil:
		return column{name: field.Name, flag: func() bool { return field.Flag(t.sample) }}
	case field.Word != nil:
		return column{name: field.Name, word: func() string { return field.Word(t.sample) }}
	}
	return column{name: field.Name, number: func() float64 { return field.Number(t.sample) }}
}

func (t *Writer) describeEntities(r *sim.Runtime) {
	for i, entity := range t.layout.entities {
		index := i
		if i >= len(r.Actors) || r.Scene.Entities[i].Name != entity.name {
			index = r.Scene.EntityIndex(entity.name)
		}
		t.samples[i] = nil
		if index < 0 {
			continue
		}
		actor, sample := &r.Actors[index], &t.row.Entities[i].Sample
		*sample = move.Sample{
			Yaw: actor.Yaw, Pitch: actor.Pitch, Roll: actor.Roll, HeightFactor: actor.HeightFactor,
			Impact: actor.Impact, Airborne: actor.Airborne, Velocity: actor.Velocity, Teleport: actor.Teleported, Has: entity.has,
		}
		sample.Has.Velocity = sample.Teleport
		t.samples[i] = sample
	}
}

func (t *Writer) describeSignals(r *sim.Runtime) {
	row, last := &t.row, &r.Last
	row.Look, row.HasLook = r.Steering, true
	row.Signals = take.Signals{States: row.States[:0], LockOn: r.Viewer.LockedOn(), LookHeld: r.Viewer.HoldsLook, Touched: last.Touched}
	for _, state := range t.layout.states {
		if r.Viewer.InState(state) {
			row.States = append(row.States, state)
		}
	}
	for _, event := range last.Events {
		hasColumn := event.Name == "state" || event.Name == "lock-on"
		if sim.Replayable(event) && !hasColumn {
			row.Commands = append(row.Commands, event)
		}
	}
	edited := last.Before != r.Scene
	if edited {
		row.Edits = last.Before.Stepwise(scene.Diff(last.Before, r.Scene).Lines())
	}
	looked := slices.ContainsFunc(last.Events, func(event command.Line) bool { return event.Name == sim.LookCommand })
	row.Camera.Cut = r.Viewer.Cut() || edited || looked
}
