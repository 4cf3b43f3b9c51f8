// Package taperecord writes what a person does as a tape that replays to the same poses.
//
// Everything since the scene was opened is kept, so a recording can start at any moment: what came
// before goes in under Hide.
package taperecord

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"camtui/keymap"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/session"
)

// longestPause is the most of a pause between two inputs that a recording keeps.
const longestPause = 3 * time.Second

var errFull = errors.New("too much has happened since the scene was opened to fit in a tape; open it again to record")

// Recorder watches one model.
type Recorder struct {
	m       *model.Model
	session *session.Session
	script  *transcript // nil once it is full

	tape      *tapeFile // nil unless it is recording
	lastInput time.Time

	written []string
	lost    error
}

// Attach starts to watch a model that has not run yet, and gives it its record key.
func Attach(m *model.Model) *Recorder {
	r := &Recorder{m: m}
	r.follow()
	m.Recorder = r
	m.OnInput = func(stroke keymap.Stroke) {
		r.observe(func(t *transcript) {
			r.pause()
			t.input(stroke)
		})
	}
	m.OnCommand = func(line command.Line) { r.observe(func(t *transcript) { t.command(line) }) }
	m.Clock.OnTick(func() { r.observe((*transcript).tick) })
	return r
}

// follow starts afresh with the model's session.
func (r *Recorder) follow() {
	r.session = r.m.Session()
	r.script = newTranscript(r.m)
}

func (r *Recorder) observe(note func(*transcript)) {
	if r.m.Session() != r.session {
		r.interrupt(nil, "a tape has one scene")
		r.follow()
	}
	if r.script == nil {
		return
	}
	note(r.script)
	if r.tape != nil {
		if err := r.tape.update(); err != nil {
			r.interrupt(err, err.Error())
		}
	}
	if r.script.full() {
		r.interrupt(nil, "the tape is full")
		r.script = nil
	}
}

// pause keeps the time for which a person looked at a paused screen.
func (r *Recorder) pause() {
	if r.tape != nil && r.m.Clock.Paused && !r.m.Covered() {
		r.script.pass(min(longestPause, time.Since(r.lastInput)).Round(10 * time.Millisecond))
	}
	r.lastInput = time.Now()
}

func (r *Recorder) interrupt(cause error, why string) {
	if r.tape != nil {
		name := r.tape.file.Name()
		r.lost = cmp.Or(r.lost, cause, r.stop())
		r.m.Say("the recording in %s ends here: %s", name, why)
	}
}

// Start records to a file that must not exist yet.
func (r *Recorder) Start(path string) (err error) {
	if r.script == nil {
		return errFull
	}
	r.script.catchUp()
	r.script.flush()
	r.lastInput = time.Now()
	r.tape, err = createTape(path, r.script)
	return err
}

// Abandon removes a recording that has only just started.
func (r *Recorder) Abandon() {
	if r.tape != nil {
		r.tape.remove()
		r.tape = nil
	}
}

func (r *Recorder) stop() error {
	done := r.tape
	r.tape = nil
	if err := done.close(); err != nil {
		return err
	}
	r.written = append(r.written, done.scenes.written...)
	r.written = append(r.written, done.file.Name())
	return nil
}

// Recording reports whether a tape is being written.
func (r *Recorder) Recording() bool { return r.tape != nil }

// Toggle starts or stops a recording.
func (r *Recorder) Toggle() (notice string, _ error) {
	if r.tape != nil {
		name := r.tape.file.Name()
		return fmt.Sprintf("wrote %[1]s; watch it with: camtui play %[1]s", name), r.stop()
	}
	name := freeName("recording", ".tape")
	return fmt.Sprintf("recording to %s; %s stops", name, r.m.Keymap.Label(keymap.Record)), r.Start(name)
}

// Close ends any recording, and returns all the files that were written.
func (r *Recorder) Close() ([]string, error) {
	r.interrupt(nil, "camtui has ended")
	return r.written, r.lost
}
