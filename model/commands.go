package model

import (
	"fmt"
	"slices"

	"camtui/keymap"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/session"
	"camtui/model/sim"
)

type handler = func(command.Line) error

// ownCommands are those that are neither an edit to the scene nor an event in the simulation.
func (m *Model) ownCommands() []command.Def[handler] {
	return []command.Def[handler]{
		command.Define("nudge PATH NOTCHES", "Retune a value by some notches, as the arrows do", m.editor.nudge),
		command.Define("reset PATH [file|default]", "Put a value back to the file's, or to its default", m.editor.reset),
		command.Define("undo", "Take back your last edit", m.editor.undo),
		command.Define("redo", "Make it again", m.editor.redo),
		command.Define("save [FILE]", "Write the edits to the scene's file, or to a new one", m.files.save),
		command.Define("reload", "Read the scene's file again, keeping unsaved edits", func(command.Line) error { return m.reloader.reload() }),
		command.Define("waiting [apply|discard] [NUMBER...]", "List the edits that are kept but not in use; or apply or discard them", m.waiting.command),
		command.Define("open SCENE", "Switch to a built-in scene or a file", m.files.open),

		command.Define("pause", "Stop time", m.driving(m.timeline.pause)),
		command.Define("resume", "Let time run", m.driving(m.timeline.resume)),
		command.Define("step [TICKS]", "Pause, and go some ticks on, or back if negative", m.driving(m.timeline.step)),
		command.Define("rewind SECONDS", "Go back; time then replays what was done, until you do something else", m.driving(m.timeline.rewind)),
		command.Define("seek TIME", "Go to a time on the timeline", m.driving(m.timeline.seek)),
		command.Define("speed SPEED", "Slow motion: 1, 1/2, 1/4, 1/8 or 1/16", m.driving(m.timeline.speed)),
		command.Define("mark", "Mark the start of a take; again, mark its end and loop it", m.driving(m.timeline.mark)),
		command.Define("loop [SECONDS|again|off] [UNTIL]", "Loop the last seconds (10), the last take again, or from one time until another", m.driving(m.timeline.loop)),
		command.Define("pin [off]", "Keep the current tuning as A, to compare with B as you go on", m.driving(m.editor.pin)),
		command.Define("swap", "Exchange A and B", m.driving(m.editor.swap)),

		command.Define("check [roam|again] [OPTION...]", "Find where the camera fails, on the take that loops or all over the level", m.Checks.check),
		command.Define("moment NUMBER", "Loop one of the check's worst moments", m.driving(m.Checks.moment)),
		command.Define("mend", "Take the check's next step", m.Checks.mend),
		command.Define("tune [PATH|roam] [PATH|OPTION...]", "Search values, as PATH or PATH=LOW..HIGH, for a B that meets the limits", m.Checks.tune),
		command.Define("stop", "Cancel a check or a search", m.Jobs.stop),
		command.Define("background COMMAND [WORD...]", "In a tape, play on while check, tune or mend runs", m.Jobs.background),
		command.Define("await", "In a tape, let what runs in the background take effect here", m.Jobs.await),

		command.Define("edit STACK", "Show a rig, the final stack, or the scene's settings in the stack panel", m.inspector.editStack),
		command.Define("select PATH", "Put the cursor on a modifier or a value", m.inspector.selectPath),
		command.Define("more on|off", "Show all the values of the open modifier, or only its main ones", m.inspector.more),
		command.Define("hold RIG|off", "Keep the shot on a rig, above every rung", m.claims.hold),
		command.Define("show PANEL", "Bring a panel into view", m.Screen.show),
		command.Define("fill PANEL|off", "Fill the window with a panel", m.Screen.fill),
		command.Define("plot [FIELD...]", "Choose what is plotted; with no field, the usual", func(line command.Line) error {
			return m.Screen.plot(line, m.Session().Scene().EntityNames())
		}),
		command.Define("zoom CENTIMETRES", "Set the width of one column of the map", m.Screen.zoom),
		command.Define("details on|off", "Show routes, paths, roofs and every volume on the map", m.Screen.details),
		command.Define("drive", "In a room, take over the character and the clock", m.drive),
		command.Define("help", "Show the keys and commands", m.showHelp),
		command.Define("quit", "Leave; asks first if there are unsaved edits", m.files.quit),
	}
}

// commands is every command, with what carries it out.
func (m *Model) commands() []command.Def[handler] {
	var all []command.Def[handler]
	for _, spec := range scene.Commands() {
		all = append(all, command.Def[handler]{Spec: spec, Run: m.editor.edit})
	}
	for _, spec := range sim.Commands() {
		all = append(all, command.Def[handler]{Spec: spec, Run: m.event})
	}
	return slices.Concat(all, m.ownCommands())
}

// Commands declares every command.
func Commands() []command.Spec { return command.Specs(new(Model).commands()) }

// Do carries out a command. A bad one changes nothing.
func (m *Model) Do(text string) error {
	line, err := command.Parse(text)
	if err != nil {
		return err
	}
	return m.run(line.Name, line.Args...)
}

func (m *Model) run(name string, args ...string) error {
	line := command.New(name, args...)
	run, err := command.Lookup(m.commandTable, line)
	if err == nil {
		err = run(line)
	}
	if err == nil && m.OnCommand != nil {
		m.OnCommand(line)
	}
	return err
}

func (m *Model) event(line command.Line) error {
	line, err := m.claims.named(line)
	if err != nil {
		return err
	}
	if sim.MovesWorld(line) {
		if err := m.mayDrive(); err != nil {
			return err
		}
	}
	looping := m.Session().Looping() != nil
	if err := m.queue(line); err != nil {
		return err
	}
	if m.Member.Drives() || line.Name != sim.LookCommand {
		m.timeline.tellCost(looping)
	}
	if line.Name == "patrol" || line.Name == "walk-to" { // a key that is still down would take over again
		m.steering.latched = false
		m.Member.Controls.Walk.Stop()
	}
	if m.Workspace.Shared() && !sim.MovesWorld(line) && line.Name != sim.LookCommand {
		m.note(line.String())
	}
	return nil
}

// queue gives the session an event. A typed claim takes the stack panel along to the new shot,
// unless the person is at work on another rig.
func (m *Model) queue(line command.Line) error {
	if m.Tuning() || sim.MovesWorld(line) || line.Name == sim.LookCommand {
		return m.Member.Do(line)
	}
	return m.claims.followingShot(func() error { return m.Member.Do(line) })
}

// driving keeps a command for the driver.
func (m *Model) driving(run handler) handler {
	return func(line command.Line) error {
		if err := m.mayDrive(); err != nil {
			return err
		}
		return run(line)
	}
}

func (m *Model) mayDrive() error {
	if m.Member.Drives() {
		return nil
	}
	return fmt.Errorf("%w: %s drives; %s takes the controls", session.ErrNotDriver, m.Session().Members.Driver().Name, m.Keymap.Label(keymap.Drive))
}

func (m *Model) showHelp(command.Line) error {
	m.uncover()
	m.Help = &Help{}
	return nil
}

func (m *Model) drive(command.Line) error {
	if !m.Member.Drives() {
		m.steering.latched = false
		m.Member.Drive()
		m.note("takes the controls")
	}
	m.Say("you are driving")
	return nil
}
