package model

import (
	"errors"

	"camtui/camera"
	"camtui/internal/wording"
	"camtui/keymap"
)

const on, off = "on", "off"

// actions says what each action does. Most are a command.
func (m *Model) actions() map[keymap.Action]func() error {
	do := func(text string) func() error { return func() error { return m.Do(text) } }
	by := func(f func(int) error, n int) func() error { return func() error { return f(n) } }
	latch := func(walk keymap.Action) func() error { return func() error { return m.steering.latch(walk) } }
	state := func(name string) func() error { return func() error { return m.claims.toggleState(name) } }
	return map[keymap.Action]func() error{
		keymap.LatchNorth: latch(keymap.WalkNorth),
		keymap.LatchWest:  latch(keymap.WalkWest),
		keymap.LatchSouth: latch(keymap.WalkSouth),
		keymap.LatchEast:  latch(keymap.WalkEast),
		keymap.Jump:       do("jump"),
		keymap.Crouch:     func() error { return m.run("crouch", onOff(!m.Session().Next().Crouching)) },
		keymap.Patrol:     func() error { return m.run("patrol", onOff(!m.Session().Next().Patrolling)) },
		keymap.Relative:   m.steering.toggleRelative,

		keymap.Aim:       state(camera.AimState),
		keymap.Ragdoll:   state(camera.RagdollState),
		keymap.Cinematic: state(camera.CinematicState),
		keymap.NextView:  m.claims.nextView,
		keymap.LockOn:    m.claims.toggleLock,
		keymap.LockLeft:  func() error { return m.claims.lockToward(camera.Left) },
		keymap.LockRight: func() error { return m.claims.lockToward(camera.Right) },
		keymap.Shoulder:  m.claims.swapShoulder,
		keymap.Device:    m.claims.nextDevice,
		keymap.Manual:    m.claims.claimManually,
		keymap.Hold:      m.claims.toggleHold,

		keymap.Up:          by(m.inspector.moveCursor, -1),
		keymap.Down:        by(m.inspector.moveCursor, 1),
		keymap.SectionUp:   by(m.inspector.moveSection, -1),
		keymap.SectionDown: by(m.inspector.moveSection, 1),
		keymap.Less:        by(m.inspector.nudgeSelected, -1),
		keymap.More:        by(m.inspector.nudgeSelected, 1),
		keymap.MuchLess:    by(m.inspector.nudgeSelected, -10),
		keymap.MuchMore:    by(m.inspector.nudgeSelected, 10),
		keymap.Enter:       m.inspector.enterSelected,
		keymap.Revert:      func() error { return m.inspector.resetSelected("file") },
		keymap.Reset:       func() error { return m.inspector.resetSelected("default") },
		keymap.Undo:        do("undo"),
		keymap.Redo:        do("redo"),
		keymap.Save:        func() error { return m.submit("save", nil) },

		keymap.Add:         m.inspector.pickModifier,
		keymap.Cancel:      m.inspector.cancelSelected,
		keymap.Bypass:      m.inspector.bypassSelected,
		keymap.MoveEarlier: by(m.inspector.moveSelected, -1),
		keymap.MoveLater:   by(m.inspector.moveSelected, 1),
		keymap.NextRig:     by(m.inspector.cycleRig, 1),
		keymap.PreviousRig: by(m.inspector.cycleRig, -1),
		keymap.CopyRig:     m.inspector.promptCopy,

		keymap.Check:          m.Checks.toggle,
		keymap.Tune:           m.Checks.tuneSelected,
		keymap.Mend:           do("mend"),
		keymap.PreviousMoment: by(m.Checks.step, -1),
		keymap.NextMoment:     by(m.Checks.step, 1),

		keymap.Pause:    m.timeline.togglePause,
		keymap.StepBack: do("step -1"),
		keymap.Step:     do("step 1"),
		keymap.Rewind:   do("rewind 1"),
		keymap.Forward:  func() error { return m.run("seek", wording.Number(m.Session().Now().Time()+1)) },
		keymap.Slow:     func() error { return m.run("speed", after(speeds(), m.Clock.Speed(), 1)) },
		keymap.Mark:     do("mark"),
		keymap.Loop:     m.timeline.toggleLoop,
		keymap.Pin:      do("pin"),
		keymap.Swap:     do("swap"),
		keymap.Unpin:    do("pin off"),

		keymap.Picture: func() error { return m.run("show", string(after(Pictures(), m.Screen.Picture, 1))) },
		keymap.Pane:    m.nextPane,
		keymap.Fill:    m.Screen.nextFill,
		keymap.ZoomIn:  func() error { return m.Do(m.ZoomCommand(true)) },
		keymap.ZoomOut: func() error { return m.Do(m.ZoomCommand(false)) },
		keymap.Legend:  m.toggleLegend,
		keymap.Details: func() error { return m.run("details", onOff(!m.Screen.Details)) },
		keymap.Back:    m.back,
		keymap.Scenes:  m.files.pick,
		keymap.Record:  m.toggleRecording,
		keymap.Drive:   do("drive"),
		keymap.Command: m.openCommandLine,
		keymap.Help:    do("help"),
		keymap.Quit:    do("quit"),
	}
}

func (m *Model) openCommandLine() error {
	m.openPrompt("")
	return nil
}

func onOff(isOn bool) string {
	if isOn {
		return on
	}
	return off
}

// paneAfter is the next pane that has something to show, or after the last the claims.
func (m *Model) paneAfter() Panel {
	pane := after(append(Panes(), NoPanel), m.Screen.Pane, 1)
	if pane == CheckPanel && !m.Checks.Used() {
		pane = after(Panes(), pane, 1)
	}
	if pane == ComparePanel && !m.Comparing() {
		pane = after(Panes(), pane, 1)
	}
	if pane == NoPanel {
		return ClaimsPanel
	}
	return pane
}

func (m *Model) nextPane() error { return m.run("show", string(m.paneAfter())) }

// BackFollowsShot reports whether the back key has nothing to close, and so goes to the shot's rig.
func (m *Model) BackFollowsShot() bool {
	return m.Screen.Filled == NoPanel && m.timeline.marked == noMark && m.Screen.Pane == NoPanel
}

// back undoes one step of looking closer.
func (m *Model) back() error {
	switch {
	case m.Jobs.Busy():
		return m.run("stop")
	case m.Checks.insideTake():
		m.Session().LoopTake(m.Checks.Verdict.trial.take)
	case m.Screen.Filled != NoPanel:
		m.Screen.Filled = NoPanel
	case m.timeline.marked != noMark:
		m.timeline.marked = noMark
	case m.Screen.Pane != NoPanel:
		m.Screen.Pane = NoPanel
	default:
		m.inspector.follow(m.claims.comingShot())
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
