package sim

import (
	"slices"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/take"
	"camtui/world/move"
)

// Stretch is the part of a recording that one step plays. Its zero value is live play.
type Stretch struct {
	Recording     *take.Recording
	From, Seconds float64
}

func (s Stretch) end() float64 { return s.From + s.Seconds }

// TickOf returns the stretch of a recording that leads from a tick to the next.
func TickOf(recording *take.Recording, tick, hz int) Stretch {
	return Stretch{recording, float64(tick) / float64(hz), 1 / float64(hz)}
}

// Input returns what plays the stretch in a scene. The step that takes it is as long as the stretch,
// whatever the tick rate.
func (s Stretch) Input(in *scene.Scene) Input {
	input := Input{Scene: in, Recorded: s, Look: s.Recording.Steering(s.From, s.end())}
	before, changes := s.Recording.Between(s.From, s.end())
	for i := range changes {
		input.Events = appendEvents(input.Events, in, &before, &changes[i].Signals)
		before = changes[i].Signals
	}
	return input
}

// Replayable reports whether a take may hold a command. Whatever moves a character is in its path.
func Replayable(line command.Line) bool {
	if MovesWorld(line) {
		return line.Name == "impulse" || line.Name == "remove"
	}
	return slices.ContainsFunc(Commands(), func(s command.Spec) bool { return s.Name == line.Name })
}

// appendEvents adds the events that lead from one row's signals to the next's.
func appendEvents(events []command.Line, s *scene.Scene, before, now *take.Signals) []command.Line {
	for _, line := range now.Commands {
		if Replayable(line) {
			events = append(events, line)
		}
	}
	for _, name := range slices.Concat(before.States, now.States) {
		on := slices.Contains(now.States, name)
		if on == slices.Contains(before.States, name) {
			continue
		}
		state := spelled(name, s.Camera.StateNames())
		events = append(events, command.New("state", state, strconv.FormatBool(on)))
		if state == camera.CrouchState {
			events = append(events, command.New("crouch", strconv.FormatBool(on)))
		}
	}
	if now.LockOn != before.LockOn {
		enemy := spelled(now.LockOn, s.EntityNames())
		if s.EntityIndex(enemy) < 1 {
			enemy = "off"
		}
		events = append(events, command.New(LockOnCommand, enemy))
	}
	return events
}

// spelled returns a take's name as a scene spells it, if it has it in any letter case.
func spelled(name string, known []string) string {
	i := slices.IndexFunc(known, func(other string) bool { return strings.EqualFold(name, other) })
	if i < 0 || slices.Contains(known, name) {
		return name
	}
	return known[i]
}

// start puts everyone, the look and the signals where a recording's first row has them.
func (r *Runtime) start(recording *take.Recording) {
	r.Patrolling = false
	r.Last.Input = Stretch{recording, -1, 1}.Input(r.Scene)
	r.opening = recording
	for i := range r.Actors {
		if path := recording.Path(r.Scene.Entities[i].Name); path.Begun(0) {
			path.Start(&r.Actors[i].Entity)
		}
	}
	if look, recorded := recording.Look(0); recorded {
		r.Steering = look
	}
	r.Viewer.SetLook(r.Steering[0], camera.Wrap(r.Steering[1]))
	r.Viewer.HoldsLook = recording.SignalsAt(0).LookHeld
	for _, event := range r.Last.Events {
		_ = r.Apply(event) // see [Review]
	}
}

// moverOf returns how an entity moves during a stretch: along its path, once that has begun. Until
// then it does as in the scene, since a running game has not yet told of it.
func (s Stretch) moverOf(entity *scene.Entity) move.Mover {
	if s.Recording != nil {
		if path := s.Recording.Path(entity.Name); path.Begun(s.end()) {
			return path
		}
	}
	return entity.Body.Mover
}

// signals returns those in force at the end of a stretch. Live play has none.
func (s Stretch) signals() take.Signals {
	if s.Recording == nil {
		return take.Signals{}
	}
	return s.Recording.SignalsAt(s.end())
}
