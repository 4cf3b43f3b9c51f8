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

type handler = func(*Model, command.Line) error

// benchCommands are those that are neither an edit to the scene nor an event in the simulation.
func benchCommands() []command.Def[handler] {
	return []command.Def[handler]{
		command.Define("nudge PATH NOTCHES", "Retune a value by some notches, as the arrows do", (*Model).nudge),
		command.Define("reset PATH [file|default]", "Put a value back to the file's, or to its default", (*Model).reset),
		command.Define("undo", "Take back your last edit", func(m *Model, _ command.Line) error { return m.undo.back(m) }),
		command.Define("redo", "Make it again", func(m *Model, _ command.Line) error { return m.undo.forth(m) }),
		command.Define("save [FILE]", "Write the edits to the scene's file, or to a new one", (*Model).save),
		command.Define("reload", "Read the scene's file again, keeping unsaved edits", func(m *Model, _ command.Line) error { return m.reload() }),
		command.Define("open SCENE", "Switch to a built-in scene or a file", (*Model).open),

		command.Define("pause", "Stop time", driving(func(m *Model, _ command.Line) error { m.Clock.Paused = true; return nil })),
		command.Define("resume", "Let time run", driving(func(m *Model, _ command.Line) error { m.Clock.Paused = false; return nil })),
		command.Define("step [TICKS]", "Pause, and go some ticks on, or back if negative", driving((*Model).step)),
		command.Define("rewind SECONDS", "Go back; time then replays what was done, until you do something else", driving((*Model).rewind)),
		command.Define("seek TIME", "Go to a time on the timeline", driving((*Model).seek)),
		command.Define("speed SPEED", "Slow motion: 1, 1/2, 1/4, 1/8 or 1/16", driving((*Model).speed)),
		command.Define("mark", "Mark the start of a take; again, mark its end and loop it", driving((*Model).mark)),
		command.Define("loop [SECONDS|again|off] [UNTIL]", "Loop the last seconds (10), the last take again, or from one time until another", driving((*Model).loop)),
		command.Define("pin [off]", "Keep the current tuning as A, to compare with B as you go on", driving((*Model).pin)),
		command.Define("swap", "Exchange A and B", driving((*Model).swap)),

		command.Define("edit STACK", "Show a rig, the final stack, or the scene's settings in the stack panel", (*Model).editStack),
		command.Define("select PATH", "Put the cursor on a modifier or a value", (*Model).selectPath),
		command.Define("hold RIG|off", "Keep the shot on a rig, above every rung", (*Model).hold),
		command.Define("show PANEL", "Bring a panel into view", (*Model).show),
		command.Define("fill PANEL|off", "Fill the window with a panel", (*Model).fill),
		command.Define("plot [FIELD...]", "Choose what is plotted; with no field, the usual", (*Model).plot),
		command.Define("zoom CENTIMETRES", "Set the width of one column of the map", (*Model).zoom),
		command.Define("drive", "In a room, take over the character and the clock", (*Model).drive),
		command.Define("help", "Show the keys and commands", func(m *Model, _ command.Line) error { m.uncover(); m.Help = &Help{}; return nil }),
		command.Define("quit", "Leave; asks first if there are unsaved edits", (*Model).quit),
	}
}

// commands is every command, with what carries it out.
func commands() []command.Def[handler] {
	var all []command.Def[handler]
	for _, spec := range scene.Commands() {
		all = append(all, command.Def[handler]{Spec: spec, Run: (*Model).edit})
	}
	for _, spec := range sim.Commands() {
		all = append(all, command.Def[handler]{Spec: spec, Run: (*Model).event})
	}
	return slices.Concat(all, benchCommands())
}

// Commands declares every command.
func Commands() []command.Spec { return command.Specs(commands()) }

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
	run, err := command.Lookup(commands(), line)
	if err == nil {
		err = run(m, line)
	}
	if err == nil && m.OnCommand != nil {
		m.OnCommand(line)
	}
	return err
}

func (m *Model) event(line command.Line) error {
	if sim.MovesWorld(line) {
		if err := m.mayDrive(); err != nil {
			return err
		}
	}
	looping := m.Session().Looping() != nil
	if err := m.Member.Do(line); err != nil {
		return err
	}
	if m.Member.Drives() || line.Name != "look" {
		m.tellCost(looping)
	}
	if line.Name == "patrol" || line.Name == "walk-to" { // a key that is still down would take over again
		m.latched = false
		m.Member.Controls.Walk.Stop()
	}
	if m.Workspace.Shared() && !sim.MovesWorld(line) && line.Name != "look" {
		m.Session().Note(m.Member.Name, line.String(), false)
	}
	return nil
}

// driving keeps a command for the driver.
func driving(run handler) handler {
	return func(m *Model, line command.Line) error {
		if err := m.mayDrive(); err != nil {
			return err
		}
		return run(m, line)
	}
}

func (m *Model) mayDrive() error {
	if m.Member.Drives() {
		return nil
	}
	return fmt.Errorf("%w: %s drives; %s takes the controls", session.ErrNotDriver, m.Session().Members.Driver().Name, m.Keymap.Label(keymap.Drive))
}

func (m *Model) drive(command.Line) error {
	if !m.Member.Drives() {
		m.latched = false
		m.Member.Drive()
		m.Session().Note(m.Member.Name, "takes the controls", false)
	}
	m.Say("you are driving")
	return nil
}
