package model

import (
	"errors"
	"fmt"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/keymap"
	"camtui/model/command"
	"camtui/model/session"
	"camtui/model/sim"
)

const on, off = "on", "off"

// actions says what each action does. Most are a command.
func actions() map[keymap.Action]func(*Model) error {
	do := func(text string) func(*Model) error { return func(m *Model) error { return m.Do(text) } }
	with := func(f func(*Model, int) error, n int) func(*Model) error {
		return func(m *Model) error { return f(m, n) }
	}
	latch := func(walk keymap.Action) func(*Model) error { return func(m *Model) error { return m.latch(walk) } }
	state := func(name string) func(*Model) error { return func(m *Model) error { return m.toggleState(name) } }
	return map[keymap.Action]func(*Model) error{
		keymap.LatchNorth: latch(keymap.WalkNorth),
		keymap.LatchWest:  latch(keymap.WalkWest),
		keymap.LatchSouth: latch(keymap.WalkSouth),
		keymap.LatchEast:  latch(keymap.WalkEast),
		keymap.Jump:       do("jump"),
		keymap.Crouch:     func(m *Model) error { return m.run("crouch", onOff(!m.Session().Next().Crouching)) },
		keymap.Patrol:     func(m *Model) error { return m.run("patrol", onOff(!m.Session().Next().Patrolling)) },
		keymap.Relative:   (*Model).toggleSteering,

		keymap.Aim:       state(camera.AimState),
		keymap.Ragdoll:   state(camera.RagdollState),
		keymap.Cinematic: state(camera.CinematicState),
		keymap.NextView:  (*Model).nextView,
		keymap.LockOn:    (*Model).toggleLock,
		keymap.Device:    (*Model).nextDevice,
		keymap.Manual:    (*Model).claimManually,
		keymap.Hold:      (*Model).toggleHold,

		keymap.Up:          with((*Model).moveCursor, -1),
		keymap.Down:        with((*Model).moveCursor, 1),
		keymap.SectionUp:   with((*Model).moveSection, -1),
		keymap.SectionDown: with((*Model).moveSection, 1),
		keymap.Less:        with((*Model).nudgeSelected, -1),
		keymap.More:        with((*Model).nudgeSelected, 1),
		keymap.MuchLess:    with((*Model).nudgeSelected, -10),
		keymap.MuchMore:    with((*Model).nudgeSelected, 10),
		keymap.Enter:       (*Model).enterSelected,
		keymap.Revert:      func(m *Model) error { return m.resetSelected("file") },
		keymap.Reset:       func(m *Model) error { return m.resetSelected("default") },
		keymap.Undo:        do("undo"),
		keymap.Redo:        do("redo"),
		keymap.Save:        func(m *Model) error { return m.submit("save", nil) },

		keymap.Add:         (*Model).pickModifier,
		keymap.Cancel:      (*Model).cancelSelected,
		keymap.Bypass:      (*Model).bypassSelected,
		keymap.MoveEarlier: with((*Model).moveSelected, -1),
		keymap.MoveLater:   with((*Model).moveSelected, 1),
		keymap.NextRig:     with((*Model).cycleRig, 1),
		keymap.PreviousRig: with((*Model).cycleRig, -1),
		keymap.CopyRig:     (*Model).promptCopy,

		keymap.Pause:    (*Model).togglePause,
		keymap.StepBack: do("step -1"),
		keymap.Step:     do("step 1"),
		keymap.Rewind:   do("rewind 1"),
		keymap.Forward:  func(m *Model) error { return m.run("seek", param.Format(m.Session().Now().Time()+1)) },
		keymap.Slow:     func(m *Model) error { return m.run("speed", after(speeds(), speeds()[m.Clock.Slowed], 1)) },
		keymap.Mark:     do("mark"),
		keymap.Loop:     (*Model).toggleLoop,
		keymap.Pin:      do("pin"),
		keymap.Swap:     do("swap"),
		keymap.Unpin:    do("pin off"),

		keymap.Picture: func(m *Model) error { return m.run("show", string(after(Pictures(), m.Screen.Picture, 1))) },
		keymap.Pane:    (*Model).nextPane,
		keymap.Fill:    (*Model).nextFill,
		keymap.ZoomIn:  func(m *Model) error { return m.Do(m.ZoomCommand(true)) },
		keymap.ZoomOut: func(m *Model) error { return m.Do(m.ZoomCommand(false)) },
		keymap.Back:    (*Model).back,
		keymap.Scenes:  (*Model).pickScene,
		keymap.Record:  (*Model).toggleRecording,
		keymap.Drive:   do("drive"),
		keymap.Command: func(m *Model) error { m.openPrompt(""); return nil },
		keymap.Help:    do("help"),
		keymap.Quit:    do("quit"),
	}
}

func onOff(isOn bool) string {
	if isOn {
		return on
	}
	return off
}

// claim runs a command that changes the shot, and lets the stack panel follow it there.
func (m *Model) claim(name string, args ...string) error {
	err := m.run(name, args...)
	if err == nil && m.Holding() == "" {
		m.outline.rig = ""
	}
	return err
}

func (m *Model) toggleState(state string) error {
	viewer := m.Session().Next().Viewer
	turnsOn := !viewer.InState(state)
	if rig, _ := viewer.Preset().ForState(state); rig == "" && turnsOn {
		m.Say("%s is on, but the preset %q has no rig for it", state, viewer.Preset().Name)
	}
	return m.claim("state", state, onOff(turnsOn))
}

func (m *Model) nextView() error {
	view := m.Session().Next().Viewer.NextView()
	if view == "" {
		return errors.New("this preset has no views")
	}
	m.Say("view: %s", view)
	return m.claim("view", view)
}

func (m *Model) toggleLock() error {
	viewer := m.Session().Next().Viewer
	if viewer.LockedOn() != "" {
		return m.claim("lock-on", off)
	}
	name, found := m.Member.LockCandidate()
	if !found {
		return fmt.Errorf("nobody within %v cm to lock on to", viewer.Preset().LockRange)
	}
	m.Say("locked on to %s", name)
	return m.claim("lock-on", name)
}

func (m *Model) nextDevice() error {
	device := after(sim.Devices(m.Session().Scene().Camera), m.Session().Next().Viewer.Device(), 1)
	m.Say("input device: %s. Its rung is below the view, so it wins only after :release view", device)
	return m.claim("device", device)
}

func (m *Model) claimManually() error {
	m.Say("manual is the lowest rung: it wins only once every other claim is released")
	return m.run("blend-to", m.Outline().Rig)
}

// Holding returns the rig on which the shot is held for editing, or "".
func (m *Model) Holding() string {
	ladder, _ := m.Session().Next().Viewer.RigLadder()
	hold, _ := ladder.Find(session.HoldSource)
	return hold.Name
}

func (m *Model) toggleHold() error {
	if m.Holding() != "" {
		return m.run("hold", off)
	}
	return m.run("hold", m.Outline().Rig)
}

func (m *Model) hold(line command.Line) error {
	if line.Args[0] == off {
		return m.run("release", session.HoldSource)
	}
	_, rungs := m.Session().Next().Viewer.RigLadder()
	aboveAll := min(max(1000, rungs[camera.Cinematic]+1), camera.PriorityRange().Max)
	err := m.run("claim", session.HoldSource, line.Args[0], param.Format(aboveAll))
	if err == nil {
		m.outline.rig = line.Args[0]
	}
	return err
}

func (m *Model) toggleSteering() error {
	controls := &m.Member.Controls
	if controls.Relative = !controls.Relative; controls.Relative {
		m.Say("the walk keys now steer relative to the camera")
	} else {
		m.Say("the walk keys now steer by the compass")
	}
	return nil
}

func (m *Model) nextPane() error {
	pane := after(append(Panes(), NoPanel), m.Screen.Pane, 1)
	if pane == ComparePanel && !m.Comparing() {
		pane = after(Panes(), pane, 1)
	}
	if pane != NoPanel {
		return m.run("show", string(pane))
	}
	return m.run("show", string(ClaimsPanel))
}

func (m *Model) nextFill() error {
	if m.Screen.Filled == NoPanel {
		m.Screen.Filled = m.Screen.Picture
	} else {
		m.Screen.Filled = after(append(Panels(), NoPanel), m.Screen.Filled, 1)
	}
	return nil
}

// back undoes one step of looking closer.
func (m *Model) back() error {
	switch {
	case m.Screen.Filled != NoPanel:
		m.Screen.Filled = NoPanel
	case m.marked != noMark:
		m.marked = noMark
	case m.Screen.Pane != NoPanel:
		m.Screen.Pane = NoPanel
	default:
		m.outline.rig = ""
	}
	return nil
}

func (m *Model) toggleRecording() error {
	if m.Recorder == nil {
		return errors.New("tapes can be recorded only in a local simulator")
	}
	notice, err := m.Recorder.Toggle()
	m.Say("%s", notice)
	return err
}
