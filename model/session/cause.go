package session

import (
	"slices"

	"camtui/camera"
	"camtui/internal/wording"
	"camtui/model/scene"
	"camtui/model/sim"
)

// ShotCause says in plain words why a viewer's rig has the shot.
func ShotCause(s *scene.Scene, viewer *sim.Viewer) string {
	source := viewer.Shot().Source
	if source == camera.ClearShotSource {
		return viewer.Reason()
	}
	ladder, rungs := viewer.RigLadder()
	return cause(s, viewer, source) + tie(ladder, rungs)
}

// PresetCause says in plain words why a viewer's preset is in force.
func PresetCause(s *scene.Scene, viewer *sim.Viewer) string {
	ladder, rungs := viewer.PresetLadder()
	if len(ladder.Claims()) == 0 {
		return "nobody asks for another"
	}
	return cause(s, viewer, ladder.Holder()) + tie(ladder, rungs)
}

func cause(s *scene.Scene, viewer *sim.Viewer, source string) string {
	switch source {
	case camera.ViewSource:
		return "it is the chosen view"
	case camera.DeviceSource:
		return "the " + viewer.Device() + " is in use"
	case camera.IdleSource:
		return "no input for " + wording.Number(viewer.Preset().IdleAfter) + " s"
	case camera.LockOnSource:
		return "locked on to " + viewer.LockedOn()
	case camera.ManualSource:
		return "it was asked for by hand"
	case HoldSource:
		return "it is held for editing"
	}
	switch {
	case viewer.InState(source):
		return "the " + source + " state is on"
	case slices.ContainsFunc(s.Volumes, func(v scene.Volume) bool { return v.Name == source }):
		return "the player is in " + source
	}
	return source + " asked for it"
}

// tie says how a tie for the top was settled, which the ladder's order cannot show.
func tie(ladder *camera.Ladder, rungs *camera.Priorities) string {
	winner, _ := ladder.Find(ladder.Holder())
	for _, claim := range ladder.Claims() {
		if claim.Source != winner.Source && claim.Priority.Under(rungs) == winner.Priority.Under(rungs) {
			return "; it " + ladder.Reason(rungs)
		}
	}
	return ""
}
