// Package taperecord writes what a person does as a tape that replays to the same poses.
//
// Everything since the scene was opened is kept, so a recording can start at any moment: what came
// before goes in under Hide.
package taperecord

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"camtui/cmd/camtui/internal/files"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/internal/userfile"
	"camtui/keymap"
	"camtui/keymap/tape"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/session"
	"camtui/model/sim"
)

// longestPause is the most of a pause between two inputs that a recording keeps.
const longestPause = 3 * time.Second

var errFull = errors.New("too much has happened since the scene was opened to fit in a tape; open it again to record")

// Recorder watches one model.
type Recorder struct {
	m       *model.Model
	session *session.Session
	script  *transcript // nil once it is full

	// The scene as the session began, and its file if it has one.
	start       *scene.Scene
	label, path string

	file      *os.File     // nil unless it is recording
	from, to  int          // in the script: where the shown part starts, and how much is in the file
	saved     *scene.Scene // when the file's Set Scene was last found to be right
	named     string       // by that Set Scene
	lastInput time.Time

	written []string
	lost    error
}

// Attach starts to watch a model that has not run yet, and gives it its record key.
func Attach(m *model.Model) *Recorder {
	r := &Recorder{m: m}
	r.follow()
	m.Recorder = r
	m.OnInput = func(in model.Input) { r.observe(func(t *transcript) { r.pause(); t.input(in) }) }
	m.OnCommand = func(line command.Line) { r.observe(func(t *transcript) { t.command(line) }) }
	m.Clock.OnTick(func() { r.observe((*transcript).tick) })
	return r
}

// follow starts afresh with the model's session.
func (r *Recorder) follow() {
	kept := r.m.Document.Store()
	r.session, r.script, r.start, r.label, r.path = r.m.Session(), newTranscript(r.m), r.m.Document.Saved(), kept.Label(), ""
	if files, is := kept.(*scenestore.Files); is {
		r.path = files.Path()
	}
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
	if err := r.write(); err != nil {
		r.interrupt(err, err.Error())
	}
	if r.script.full() {
		r.interrupt(nil, "the tape is full")
		r.script = nil
	}
}

// pause keeps the time for which a person looked at a paused screen.
func (r *Recorder) pause() {
	if r.file != nil && r.m.Clock.Paused && !r.m.Covered() {
		r.script.pass(min(longestPause, time.Since(r.lastInput)).Round(10 * time.Millisecond))
	}
	r.lastInput = time.Now()
}

func (r *Recorder) interrupt(cause error, why string) {
	if r.file != nil {
		name := r.file.Name()
		r.lost = cmp.Or(r.lost, cause, r.stop())
		r.m.Say("the recording in %s ends here: %s", name, why)
	}
}

// Start records to a file that must not exist yet.
func (r *Recorder) Start(path string) error {
	if r.script == nil {
		return errFull
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w; choose another name", files.OutputError(path, err))
	} else if err != nil {
		return files.OutputError(path, err)
	}
	r.script.catchUp()
	r.script.flush()
	r.file, r.from, r.saved, r.named, r.lastInput = file, r.script.text.Len(), nil, "", time.Now()
	if err := r.write(); err != nil {
		r.Abandon()
		return err
	}
	return nil
}

// Abandon removes a recording that has only just started.
func (r *Recorder) Abandon() {
	if r.file != nil {
		r.file.Close()
		os.Remove(r.file.Name())
		r.file = nil
	}
}

// write brings the file up to date, so that a kill loses only the last line.
func (r *Recorder) write() error {
	if r.file == nil {
		return nil
	}
	if saved := r.m.Document.Saved(); saved != r.saved && r.m.Session() == r.session {
		r.saved = saved
		if err := r.writeStart(); err != nil {
			return err
		}
	}
	var err error
	if text := r.script.text.Bytes(); r.to < len(text) {
		_, err = r.file.Write(text[r.to:])
		r.to = len(text)
	}
	return files.OutputError(r.file.Name(), err)
}

// writeStart begins the file again, if it must name another scene than it does.
func (r *Recorder) writeStart() error {
	name, err := r.sceneName()
	if err != nil || name == r.named {
		return err
	}
	var head bytes.Buffer
	w := tape.NewWriter(&head)
	w.Line("# Recorded with camtui. Watch it with camtui play, or test with camtui run.")
	w.Line("Set Scene %s", tape.Quote(name))
	if hz := r.m.Clock.Hz; hz != sim.DefaultHz {
		w.Line("Set Hz %d", hz)
	}
	w.Line("Set TypingSpeed 0\n")
	if r.from > 0 {
		w.Line("# What led up to the recording.\nHide\n%sShow\n", r.script.text.Bytes()[:r.from])
	}
	r.named, r.to = name, r.from
	if _, err = r.file.Seek(0, 0); err == nil {
		_, err = r.file.Write(head.Bytes())
	}
	return files.OutputError(r.file.Name(), cmp.Or(err, r.file.Truncate(int64(head.Len()))))
}

// sceneName returns how the tape finds the scene that the session began with. Once a save or an
// editor has retuned that file, the tape gets a copy of its own with the first values.
func (r *Recorder) sceneName() (string, error) {
	if r.path == "" {
		return r.label, nil
	}
	if r.named != "" && slices.Contains(r.written, filepath.Clean(userfile.Beside(r.file.Name(), r.named))) {
		return r.named, nil
	}
	files, err := scenestore.Open(r.path, scenestore.Options{})
	if err != nil {
		return "", err
	}
	now, err := files.Load()
	if err != nil {
		return "", err
	}
	if back := scene.Diff(now, r.start); len(back) > 0 {
		stem := strings.TrimSuffix(r.file.Name(), filepath.Ext(r.file.Name()))
		if _, err := files.Save(back.Lines(), freeName(stem+"-scene", ".toml")); err != nil {
			return "", err
		}
		r.written = append(r.written, filepath.Clean(files.Path()))
	}
	return relative(files.Path(), filepath.Dir(r.file.Name()))
}

func relative(path, folder string) (string, error) {
	path, noPath := filepath.Abs(path)
	folder, noFolder := filepath.Abs(folder)
	if err := cmp.Or(noPath, noFolder); err != nil {
		return "", err
	}
	if near, err := filepath.Rel(folder, path); err == nil {
		path = near
	}
	return filepath.ToSlash(path), nil
}

func freeName(stem, extension string) string {
	name := stem + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

func (r *Recorder) stop() error {
	r.script.flush()
	name := r.file.Name()
	err := cmp.Or(r.write(), files.OutputError(name, cmp.Or(r.file.Sync(), r.file.Close())))
	r.file = nil
	if err == nil {
		r.written = append(r.written, name)
	}
	return err
}

// Recording reports whether a tape is being written.
func (r *Recorder) Recording() bool { return r.file != nil }

// Toggle starts or stops a recording.
func (r *Recorder) Toggle() (notice string, _ error) {
	if r.file != nil {
		name := r.file.Name()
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
