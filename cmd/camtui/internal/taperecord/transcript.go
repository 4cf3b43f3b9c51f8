package taperecord

import (
	"bytes"
	"slices"
	"time"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/internal/wording"
	"camtui/keymap"
	"camtui/keymap/tape"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/session"
)

// mostLevelBytes bounds the memory for the versions of a level that a replay would need.
const mostLevelBytes = 1 << 30

// transcript is the lines of a tape that bring a scene from its start to where a model is now.
//
// A key whose meaning depends on the simulation alone is written as that key. One that depends on
// the cursor, a prompt, a dialog or a file is written as the commands that it ran.
type transcript struct {
	m       *model.Model
	session *session.Session
	text    bytes.Buffer
	w       *tape.Writer
	keys    *keymap.Keymap

	builtIn    string // the scene's name, if it has no file
	start      sceneVersion
	reloads    []sceneVersion // where the file changed in ways that no command can
	levelBytes int            // that those keep in memory

	byKey    bool         // the commands that are running are those of a key that is written
	tuning   *scene.Scene // as the lines so far leave it
	pinned   *scene.Scene // likewise
	diverged bool         // an edit came from a file, so a replay has another A, and other steps to undo
	selected string

	ticks  int // not written yet
	slowed int
	owed   time.Duration // what the Sleeps so far leave over in a replay, as the clock counts it
	slept  time.Duration // the last of them
	length time.Duration
}

func newTranscript(m *model.Model) *transcript {
	t := &transcript{m: m, session: m.Session(), keys: keymap.Default(), tuning: m.Document.Saved(), slowed: m.Clock.Slowed}
	t.w = tape.NewWriter(&t.text)
	t.start = sceneVersion{files: t.snapshot(), tuning: t.tuning}
	if store, isOnDisk := m.Document.Store().(*scenestore.Files); !isOnDisk || store.Path() == "" {
		t.builtIn = m.Document.Store().Label()
	}
	// These outlast a change of scene.
	for _, kept := range []struct {
		differs bool
		line    command.Line
	}{
		{m.Clock.Paused, command.New("pause")},
		{m.Clock.Slowed != 0, command.New("speed", m.Clock.Speed())},
		{m.Screen.Picture != model.MapPanel, command.New("show", string(m.Screen.Picture))},
		{m.Screen.Pane != model.NoPanel, command.New("show", string(m.Screen.Pane))},
		{m.Screen.Filled != model.NoPanel, command.New("fill", string(m.Screen.Filled))},
		{m.Screen.Zoom != 0, command.New("zoom", wording.Number(m.Screen.Zoom))},
	} {
		if kept.differs {
			t.do(kept.line)
		}
	}
	return t
}

func writtenAsKey(action keymap.Action) bool {
	return slices.Contains([]keymap.Action{
		keymap.WalkNorth, keymap.WalkWest, keymap.WalkSouth, keymap.WalkEast,
		keymap.LatchNorth, keymap.LatchWest, keymap.LatchSouth, keymap.LatchEast,
		keymap.LookUp, keymap.LookLeft, keymap.LookDown, keymap.LookRight,
		keymap.Jump, keymap.Crouch, keymap.Patrol, keymap.Relative,
		keymap.Aim, keymap.NextView, keymap.LockOn, keymap.Ragdoll, keymap.Cinematic, keymap.Device,
		keymap.LockLeft, keymap.LockRight, keymap.Shoulder,
		keymap.Pause, keymap.StepBack, keymap.Step, keymap.Rewind, keymap.Forward, keymap.Slow,
		keymap.Mark, keymap.Loop, keymap.Pin, keymap.Unpin,
		keymap.Picture, keymap.Pane, keymap.Fill, keymap.ZoomIn, keymap.ZoomOut, keymap.Back,
	}, action)
}

// input comes before what it does.
func (t *transcript) input(stroke keymap.Stroke) {
	t.catchUp()
	releases := stroke.Phase == keymap.Release // also comes in the middle of a command that opens something
	actsAsKey := !t.m.Covered() && writtenAsKey(t.keys.Action(stroke.Key))
	written := releases || actsAsKey
	if !releases {
		t.byKey = written
	}
	if written {
		t.sleep()
		t.w.Stroke(stroke)
	}
}

// command comes after what it did.
func (t *transcript) command(line command.Line) {
	t.sleep()
	if t.slowed != t.m.Clock.Slowed {
		t.slowed, t.owed = t.m.Clock.Slowed, 0
	}
	switch line.Name {
	case "save", "reload", "open", "quit", "help", "drive", "waiting":
		return
	case "reset", "hold": // each has run a plainer command
		return
	case "undo", "redo", "swap":
		if t.diverged {
			return
		}
	case "check", "tune", "mend": // play went on meanwhile, until an await
		if value := t.m.Outline().Selected(); value != nil && line.Name == "tune" { // it may name no value itself
			t.selected = value.Path
			t.do(command.New("select", value.Path))
		}
		if t.m.Jobs.Busy() {
			line = command.New("background", slices.Concat([]string{line.Name}, line.Args)...)
		}
	case "nudge":
		if value := t.m.Outline().Selected(); value != nil && value.Path == line.Args[0] && value.Path != t.selected {
			t.selected = value.Path
			t.do(command.New("select", value.Path))
		}
	}
	t.pinned = t.session.Comparison.Pinned()
	if !t.byKey {
		t.do(line)
		t.tuning = t.session.Scene()
	}
}

// tick comes after the tick. One that runs while paused is the work of a step, which is written.
func (t *transcript) tick() {
	if t.m.Clock.Paused {
		t.length += time.Second / time.Duration(t.m.Clock.Hz)
		return
	}
	t.catchUp()
	t.ticks++
}

// catchUp writes the changes that no written command made, such as those of a reload.
func (t *transcript) catchUp() {
	if pinned := t.session.Comparison.Pinned(); pinned != t.pinned {
		t.pinned = pinned
		t.diverged = true
	}
	now := t.session.Scene()
	switch {
	case now == t.tuning:
		return
	case t.tuning.SameButForTuning(now):
		for _, line := range t.tuning.Stepwise(scene.Diff(t.tuning, now).Lines()) {
			t.diverged = true
			t.do(line)
		}
	default:
		t.diverged = true
		t.reload(now)
	}
	t.tuning = now
}

// reload marks the place for a ReloadScene, whose file is named once there is a tape to keep it beside.
func (t *transcript) reload(now *scene.Scene) {
	t.sleep()
	t.w.Line("# The scene's file changed here.")
	version := sceneVersion{files: t.snapshot(), tuning: now, at: t.text.Len()}
	last := t.start
	if n := len(t.reloads); n > 0 {
		last = t.reloads[n-1]
	}
	if version.files.Level.Equal(last.files.Level) {
		version.files.Level = last.files.Level
	} else {
		t.levelBytes += version.files.Level.Bytes() + now.Level.Bytes()
	}
	// The scene as it was read has a level of its own, which need not stay in memory.
	version.files.Scene = version.files.Scene.Succeeding(now)
	t.reloads = append(t.reloads, version)
}

func (t *transcript) snapshot() scenestore.Snapshot {
	if store, isOnDisk := t.m.Document.Store().(*scenestore.Files); isOnDisk {
		return store.Snapshot()
	}
	return scenestore.Snapshot{}
}

func (t *transcript) do(line command.Line) {
	t.sleep()
	t.w.Text("Do", line.String())
}

// sleep writes the ticks that have run as a time in which a replay runs exactly as many. Of such
// times it prefers the last one again, or else a round one.
func (t *transcript) sleep() {
	if t.ticks == 0 {
		return
	}
	hz, tick := time.Duration(t.m.Clock.Hz), time.Second<<t.slowed
	least := time.Duration(t.ticks)*tick - t.owed
	fits := func(d time.Duration) bool { return d*hz >= least && d*hz < least+tick }
	for _, unit := range []time.Duration{100 * time.Millisecond, 10 * time.Millisecond, time.Millisecond} {
		if !fits(t.slept) && (unit == time.Millisecond || least > hz*time.Second/4) {
			t.slept = (least + unit*hz - 1) / (unit * hz) * unit
		}
	}
	t.owed, t.ticks = t.slept*hz-least, 0
	t.pass(t.slept)
}

func (t *transcript) pass(d time.Duration) {
	t.length += d
	t.w.Sleep(d)
}

// flush brings the text up to date.
func (t *transcript) flush() {
	t.sleep()
	t.w.Flush()
}

// full reports whether the tape is about to go past the language's limits.
func (t *transcript) full() bool {
	unwritten := time.Duration(t.ticks) * (time.Second << t.slowed / time.Duration(t.m.Clock.Hz))
	tooManyKeys := t.text.Len() > tape.MaxKeys // a key takes at least a byte
	tooLong := t.length+unwritten > tape.MaxLength-time.Hour
	tooManyScenes := len(t.reloads) >= tape.MaxReloads || t.levelBytes > mostLevelBytes
	return tooManyKeys || tooLong || tooManyScenes
}
