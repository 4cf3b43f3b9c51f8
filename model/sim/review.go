package sim

import (
	"fmt"
	"slices"

	"camtui/internal/userfile"
	"camtui/internal/wording"
	"camtui/model/scene"
	"camtui/model/take"
)

// Review lists what a user should know before a take is played in a scene: what was left out of the
// file, what the scene has no use for, and a path that is off its floors.
func Review(file *take.File, s *scene.Scene, hz int) []userfile.Problem {
	notices := slices.Clone(file.Notices)
	said := map[string]bool{}
	say := func(line int, format string, args ...any) {
		message := fmt.Sprintf(format, args...)
		if !said[message] && len(notices) < userfile.MaxProblems {
			said[message] = true
			notices = append(notices, userfile.At(file.Name, line, message))
		}
	}
	top := file.Changes()[0].Line
	if misfit := file.CheckFloors(s.Level, s.Entities[0].Body.Height); misfit != "" {
		say(top, "%s", misfit)
	}
	const manyRows = 100
	if file.Rows() > manyRows && file.Seconds() > float64(file.Rows()) {
		say(top, "the rows are %.3g s apart; t is in seconds, not in frames or milliseconds", file.Seconds()/float64(file.Rows()-1))
	}

	entities, states := s.EntityNames(), s.Camera.StateNames()
	for _, name := range file.Names() {
		if s.EntityIndex(spelled(name, entities)) < 0 {
			say(top, "passed over: the path of %s; to see it, add an [[entity]] of that name to the scene", wording.Quote(name))
		}
	}
	edited := false // from there on, the scene may have other rigs
	for _, change := range file.Changes() {
		for _, state := range change.States {
			if !slices.Contains(states, spelled(state, states)) {
				say(change.Line, "passed over: %v", wording.Unknown("state", state, states))
			}
		}
		if change.LockOn != "" && s.EntityIndex(spelled(change.LockOn, entities)) < 1 {
			say(change.Line, "passed over: lock_on names %s; add an [[entity]] of that name to the scene", wording.Quote(change.LockOn))
		}
		edited = edited || len(change.Edits) > 0
		for _, line := range change.Commands {
			if !Replayable(line) {
				say(change.Line, "passed over: a take cannot hold the command %s", wording.Quote(line.Name))
			} else if !edited && !said[line.String()] {
				said[line.String()] = true
				if err := NewRuntime(s, hz).Apply(line); err != nil {
					say(change.Line, "passed over: %v: %v", line, err)
				}
			}
		}
	}
	return notices
}
