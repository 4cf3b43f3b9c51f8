package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera/param"
	"camtui/internal/wording"
	"camtui/model/command"
	"camtui/world"
	"camtui/world/nav"
)

// MaxImpulse is the strongest jolt that a command can give.
const MaxImpulse = 100

// worldEvents change what happens, so a take that is looping cannot have them.
func worldEvents() []command.Def[func(*Runtime, command.Line) error] {
	return []command.Def[func(*Runtime, command.Line) error]{
		command.Define("teleport ENTITY X,Y[,Z]", "Put a character somewhere else", (*Runtime).teleport),
		command.Define("remove ENTITY|VOLUME", "Take a character or a volume out of the world; its claims go with it", (*Runtime).remove),
		command.Define("walk-to X,Y[,Z]", "Send the player somewhere, round whatever is in the way", (*Runtime).walkTo),
		command.Define("patrol on|off", "Hand the player to its route, or take it back", (*Runtime).patrol),
		command.Define("jump [off]", "Jump; off cuts a side-on jump short, as letting go of the key does", (*Runtime).jump),
		command.Define("crouch on|off", "Crouch or stand", (*Runtime).crouch),
		command.Define("impulse [STRENGTH] [X,Y]", "Jolt the world, by default at the player; 1 is a firm landing", (*Runtime).impulse),
	}
}

// Commands declares the commands that a tick takes as events.
func Commands() []command.Spec {
	return slices.Concat(command.Specs(cameraEvents()), command.Specs(worldEvents()))
}

// MovesWorld reports whether a command is an event that changes the world, not just the camera.
func MovesWorld(line command.Line) bool {
	return slices.ContainsFunc(command.Specs(worldEvents()), func(s command.Spec) bool { return s.Name == line.Name })
}

// Apply carries out an event. After an error nothing has changed.
func (r *Runtime) Apply(line command.Line) error {
	if MovesWorld(line) {
		run, err := command.Lookup(worldEvents(), line)
		if err != nil {
			return err
		}
		return run(r, line)
	}
	run, err := command.Lookup(cameraEvents(), line)
	if err != nil {
		return err
	}
	for _, v := range r.others {
		if !v.guest || line.Name != LookCommand {
			_ = run(r, v.Director, line) // the driver's viewer speaks for all
		}
	}
	return run(r, r.Viewer.Director, line)
}

// present returns the index of an entity that has not been removed.
func (r *Runtime) present(name string) (int, error) {
	i := r.Scene.EntityIndex(name)
	switch {
	case i < 0:
		return 0, wording.Unknown("entity", name, r.Scene.EntityNames())
	case r.Actors[i].Gone:
		return 0, fmt.Errorf("%q has been removed", name)
	}
	return i, nil
}

func anywhere() param.Range {
	return param.Range{Unit: param.Centimetres, Min: -world.MaxCoordinate, Max: world.MaxCoordinate}
}

// parsePlace reads X,Y or X,Y,Z.
func parsePlace(text string) (nav.Place, error) {
	if strings.Count(text, ",") < 2 {
		point, err := parsePoint(text)
		return nav.Place{Vec2: point}, err
	}
	xyz, err := anywhere().ParseGroup(text, []string{"x", "y", "z"})
	if err != nil {
		return nav.Place{}, err
	}
	return nav.On(mgl64.Vec3(xyz)), nil
}

func parsePoint(text string) (mgl64.Vec2, error) {
	xy, err := anywhere().ParseGroup(text, []string{"x", "y"})
	if err != nil {
		return mgl64.Vec2{}, err
	}
	return mgl64.Vec2(xy), nil
}

func (r *Runtime) teleport(line command.Line) error {
	i, err := r.present(line.Args[0])
	if err != nil {
		return err
	}
	place, err := parsePlace(line.Args[1])
	if err != nil {
		return err
	}
	actor, entity := &r.Actors[i], &r.Scene.Entities[i]
	feet, fits := entity.Body.Stand(r.Scene.Level, place)
	if !fits {
		return fmt.Errorf("%q cannot stand at %s: that is in a wall, in water, off the map or over nothing", entity.Name, line.Args[1])
	}
	actor.Teleport(feet)
	actor.Rejoin(entity.Route)
	if i == 0 {
		r.Errand = nil
	}
	return nil
}

func (r *Runtime) remove(line command.Line) error {
	name := line.Args[0]
	if known := slices.Concat(r.Scene.EntityNames(), r.Scene.VolumeNames()); !slices.Contains(known, name) {
		return wording.Unknown("entity or volume", name, known)
	}
	if r.Vanished(name) {
		return fmt.Errorf("%q has been removed already", name)
	}
	r.removed = slices.Concat(r.removed, []string{name})
	if i := r.Scene.EntityIndex(name); i >= 0 {
		actor := &r.Actors[i]
		actor.Gone = true
		actor.Velocity, actor.Impact = mgl64.Vec3{}, 0
	}
	return nil
}

func (r *Runtime) walkTo(line command.Line) error {
	place, err := parsePlace(line.Args[0])
	if err == nil {
		r.Patrolling, r.Errand = false, []nav.Place{place}
		r.Player().StartRoute()
	}
	return err
}

func (r *Runtime) patrol(line command.Line) error {
	on, err := wording.ParseFlag(line.Args[0])
	route := r.Scene.Entities[0].Route
	switch {
	case err != nil:
		return err
	case on && len(route) == 0:
		return errors.New("the player has no route; give it one in the scene file")
	case on && !r.Patrolling:
		r.Player().Rejoin(route)
	}
	r.Patrolling, r.Errand = on, nil
	return nil
}

func (r *Runtime) jump(line command.Line) error {
	on, err := wording.ParseFlag(cmp.Or(line.Arg(0), "on"))
	if err == nil {
		r.jumping = r.jumping || on
		r.jumpEnds = !on
	}
	return err
}

// Jumps reports whether the player is on its way up, or will be on the next tick.
func (r *Runtime) Jumps() bool { return r.jumping || r.Player().Airborne && r.Player().Velocity[2] > 0 }

func (r *Runtime) crouch(line command.Line) error {
	on, err := wording.ParseFlag(line.Args[0])
	if err == nil {
		r.Crouching = on
	}
	return err
}

func (r *Runtime) impulse(line command.Line) (err error) {
	strength, at := 1.0, r.Player().Position
	if text := line.Arg(0); text != "" {
		strength, err = (param.Range{Max: MaxImpulse}).Parse(text)
		if err != nil {
			return err
		}
	}
	if text := line.Arg(1); text != "" {
		place, err := parsePoint(text)
		if err != nil {
			return err
		}
		at = place.Vec3(at[2])
	}
	r.jolt(at, strength)
	return nil
}
