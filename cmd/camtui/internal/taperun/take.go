package taperun

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"slices"

	"camtui/internal/userfile"
	"camtui/internal/wording"
	"camtui/keymap/tape"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
	"camtui/model/take"
)

// ReadTake reads a file of recorded play.
func ReadTake(path string, axes take.Axes) (*take.File, error) {
	if _, isTake := take.FormatOf(path); !isTake {
		return nil, fmt.Errorf("%s: a take's name ends in .csv or .jsonl", wording.Printable(path))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, userfile.Named(path, err)
	}
	defer file.Close()
	return take.Read(path, file, axes)
}

// Load is [Load] for a tape or a take. The take, or the one that the tape sets, goes in the options.
func (o *Options) Load(name string) (*tape.Tape, error) {
	if _, isTake := take.FormatOf(name); !isTake {
		t, err := Load(name)
		if err == nil && t.Take.Path != "" {
			err = o.loadTakeOf(t)
		}
		return t, err
	}
	file, err := ReadTake(name, o.Axes)
	if err != nil {
		return nil, err
	}
	o.Take = file
	return tapeOf(file, cmp.Or(o.Hz, file.Hz, sim.DefaultHz))
}

// loadTakeOf reads the take that a tape sets.
func (o *Options) loadTakeOf(t *tape.Tape) (err error) {
	if o.Axes == take.Camtui && t.Axes.Path != "" {
		o.Axes, err = take.ParseAxes(t.Axes.Path)
		if err != nil {
			return problem(t.Axes.Pos, err)
		}
	}
	o.Take, err = ReadTake(userfile.Beside(t.Take.File, t.Take.Path), o.Axes)
	if err != nil {
		return problem(t.Take.Pos, err)
	}
	t.Files = append(t.Files, o.Take.Name)
	t.Hz = cmp.Or(t.Hz, o.Take.Hz)
	return nil
}

// tapeOf returns a tape that lasts as long as a take, and makes the edits that a trace has recorded.
func tapeOf(file *take.File, hz int) (*tape.Tape, error) {
	t := &tape.Tape{Name: file.Name, Files: []string{file.Name}, Hz: hz}
	at, now := userfile.Pos{File: file.Name, Line: 1}, 0
	runTo := func(tick int) {
		if tick > now {
			t.Steps = append(t.Steps, tape.Step{Pos: at, Op: tape.Ticks(tick - now)})
			now = tick
		}
	}
	last := file.Ticks(hz)
	for _, change := range file.Changes() {
		for _, edit := range change.Edits {
			const rounding = 1e-3 // of a tick
			runTo(min(last, int(math.Ceil(change.Time*float64(hz)-rounding))-1))
			at.Line = change.Line
			if !slices.ContainsFunc(scene.Commands(), func(s command.Spec) bool { return s.Name == edit.Name }) {
				return nil, at.Problem(fmt.Sprintf("%s holds %s, which is no edit to a tuning", take.EditsColumn, wording.Quote(edit.Name)))
			}
			t.Steps = append(t.Steps, tape.Step{Pos: at, Op: tape.Do(edit.String())})
		}
	}
	if last == 0 {
		return nil, at.Problem(fmt.Sprintf("the take lasts %.3g s, which is less than one tick", file.Seconds()))
	}
	runTo(last)
	return t, nil
}

// Notices returns what there is to say of the run so far.
func (p *Player) Notices() []userfile.Problem { return p.result.Notices }
