package check

import (
	"maps"
	"slices"

	"camtui/camera"
	"camtui/model/command"
	"camtui/model/scene"
)

// roamSource is the source of a roam's own claims.
const roamSource = "roam"

// cue is a situation that a roam puts the camera in.
type cue struct {
	on, off []command.Line
	locks   bool    // it locks on to whoever is nearest
	rests   float64 // seconds for which nothing is touched
}

// cuesOf lists the situations that a preset has a rig for. The first is plain play.
func cuesOf(s *scene.Scene, p *camera.Preset) []cue {
	const longestIdle = 120
	line := func(name string, args ...string) []command.Line { return []command.Line{command.New(name, args...)} }
	cues := []cue{{}}
	for _, view := range p.Views[min(1, len(p.Views)):] {
		cues = append(cues, cue{on: line("view", view), off: line("view", p.Views[0])})
	}
	for _, state := range s.Camera.StateNames() {
		switch rig, _ := p.ForState(state); {
		case state == camera.CrouchState:
			cues = append(cues, cue{on: line("crouch", "on"), off: line("crouch", "off")})
		case state == camera.AirborneState:
			cues = append(cues, cue{on: line("jump")})
		case rig != "":
			cues = append(cues, cue{on: line("state", state, "on"), off: line("state", state, "off")})
		}
	}
	for _, device := range slices.Sorted(maps.Keys(p.Devices)) {
		used := cue{on: line("device", device), off: line("device", camera.Keyboard)}
		if len(p.Views) > 0 { // a device's rig is below the view
			used.on, used.off = append(used.on, command.New("release", camera.ViewSource)), append(used.off, command.New("view", p.Views[0]))
		}
		if p.Devices[device] != "" {
			cues = append(cues, used)
		}
	}
	if len(s.Entities) > 1 {
		cues = append(cues, cue{locks: true, off: line("lock-on", "off")})
	}
	if p.Idle != "" && p.IdleAfter <= longestIdle {
		cues = append(cues, cue{rests: p.IdleAfter + 4})
	}
	return cues
}
