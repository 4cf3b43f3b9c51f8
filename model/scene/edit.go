package scene

import (
	"errors"
	"fmt"
	"strings"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/internal/engine"
	"camtui/internal/wording"
	"camtui/model/command"
)

type edit = func(*draft, command.Line) error

func edits() []command.Def[edit] {
	return []command.Def[edit]{
		command.Define("set PATH VALUE [PATH=VALUE...]", "Change values together: RIG.NAME.KEY, RIG.blend.KEY, RIG.KEY, blend.KEY or ENTITY.KEY", (*draft).set),
		command.Define("add RIG.NAME KIND [POSITION] [KEY=VALUE...]", "Add a modifier, by default after the last", (*draft).add),
		command.Define("cancel RIG.NAME", "Take a modifier out of its stack", (*draft).cancel),
		command.Define("move RIG.NAME POSITION", "Give a modifier another position; on a tie it runs last", (*draft).move),
		command.Define("bypass RIG.NAME on|off", "Skip a modifier but keep its values", (*draft).bypass),
		command.Define("copy-rig RIG NEW", "Copy a rig under a new name", (*draft).copyRig),
		command.Define("add-rig NEW [PLACE]", "Add a rig with only a lens, by default last in the list", (*draft).addRig),
		command.Define("move-rig RIG PLACE", "Move a rig in the list; with no preset, that is the order of the views", (*draft).moveRig),
		command.Define("remove-rig RIG", "Remove a rig that no preset, volume or blend pair names", (*draft).removeRig),
	}
}

// Commands declares the commands that [Scene.Edit] takes.
func Commands() []command.Spec { return command.Specs(edits()) }

// Edit returns the scene after some commands. If any fails, none has happened.
func (s *Scene) Edit(lines ...command.Line) (*Scene, error) {
	d, err := s.unchecked(lines...)
	if err == nil {
		err = d.validate()
	}
	if err != nil {
		return nil, err
	}
	return d.Scene, nil
}

// unchecked carries out commands, and leaves the values unchecked against each other.
func (s *Scene) unchecked(lines ...command.Line) (*draft, error) {
	d, table := s.draft(), edits()
	for _, line := range lines {
		run, err := command.Lookup(table, line)
		if err == nil {
			err = run(d, line)
		}
		if err != nil {
			return nil, err
		}
	}
	return d, nil
}

func (d *draft) set(line command.Line) error {
	if err := d.setPath(line.Args[0], line.Args[1]); err != nil {
		return err
	}
	for _, setting := range line.Args[2:] {
		path, text, found := strings.Cut(setting, "=")
		if !found {
			return fmt.Errorf("%s is not PATH=VALUE; usage: set PATH VALUE [PATH=VALUE...]", wording.Quote(setting))
		}
		if err := d.setPath(path, text); err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) setPath(path, text string) error {
	p, err := d.param(path)
	if err != nil {
		return err
	}
	return d.assign(p, text)
}

func (d *draft) assign(p param.Param, text string) error {
	if err := p.Set(text); err != nil {
		return err
	}
	return d.CheckTargets(p)
}

func (d *draft) add(line command.Line) error {
	rig, name, err := d.ownSlot(line.Args[0])
	if err != nil {
		return err
	}
	if err := CheckName(name, BlendName, camera.LensName); err != nil {
		return err
	}
	if _, taken := rig.Stack.Find(name); taken {
		return fmt.Errorf("%s already has a modifier named %q", rig.Name, name)
	}
	if len(rig.Stack.Entries()) >= MaxModifiers {
		return fmt.Errorf("a rig holds at most %d modifiers", MaxModifiers)
	}
	added, err := modifier.New(line.Args[1])
	if err != nil {
		return err
	}
	if _, isLens := added.(*camera.Lens); isLens {
		return errors.New("a rig has one lens, and it is always first; change it with set")
	}
	if region, ok := added.(encloser); ok && len(line.Args) == 2 { // a longer line, as in a diff, builds on the plain defaults
		region.Enclose(d.playground())
	}
	position, settings := rig.Stack.End(), line.Args[2:]
	if len(settings) > 0 && !strings.Contains(settings[0], "=") {
		position, err = camera.ParsePosition(settings[0])
		if err != nil {
			return err
		}
		settings = settings[1:]
	}
	if err := d.configure(added, settings); err != nil {
		return err
	}
	rig.Stack.AddNamed(name, position, added)
	return nil
}

func (d *draft) configure(m camera.Describer, settings []string) error {
	params := m.Describe().Accepted()
	for _, setting := range settings {
		key, text, found := strings.Cut(setting, "=")
		if !found {
			return fmt.Errorf("%s is not KEY=VALUE", wording.Quote(setting))
		}
		p, err := engine.FindParam(params, key)
		if err == nil {
			err = d.assign(p, text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ownAdded is ownEntry for any modifier but the lens.
func (d *draft) ownAdded(path string) (*camera.Rig, camera.ID, error) {
	rig, entry, err := d.ownEntry(path)
	if err == nil && entry.Position.IsFirst() {
		err = errors.New("the lens is the camera's type: it stays, and always runs first")
	}
	return rig, entry.ID, err
}

func (d *draft) cancel(line command.Line) error {
	rig, id, err := d.ownAdded(line.Args[0])
	if err == nil {
		rig.Stack.Cancel(id)
	}
	return err
}

func (d *draft) move(line command.Line) error {
	rig, id, err := d.ownAdded(line.Args[0])
	if err != nil {
		return err
	}
	position, err := camera.ParsePosition(line.Args[1])
	rig.Stack.Move(id, position)
	return err
}

func (d *draft) bypass(line command.Line) error {
	rig, id, err := d.ownAdded(line.Args[0])
	if err != nil {
		return err
	}
	on, err := wording.ParseFlag(line.Args[1])
	rig.Stack.Bypass(id, on)
	return err
}
