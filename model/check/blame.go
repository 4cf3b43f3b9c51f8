package check

import (
	"fmt"
	"slices"

	"camtui/camera"
)

// fault tells whether the states of some cameras, at one stage of their stacks, have some fault.
type fault func([]*camera.State) bool

// blame names what gives a pose some fault. The cameras are one camera at several times or rates.
// It goes back from the final stack through the blend to the rigs, and stops at the stage that
// brings the fault in.
func blame(cameras []*camera.Director, channel camera.Channels, has fault) string {
	last := cameras[len(cameras)-1]
	for _, name := range append([]string{camera.FinalName}, shownRigs(last)...) {
		rig := last.Setup().Final
		if name != camera.FinalName {
			rig = last.Setup().Rig(name)
		}
		if culprit := blameStack(cameras, rig, channel, has); culprit != "" {
			return name + "." + culprit
		}
	}
	for _, d := range slices.Backward(cameras) {
		if shot := last.Shot(); d.Shot().Name != shot.Name && !last.Blend().Active {
			return "claim " + shot.Source
		}
		if blend := d.Blend(); blend.Active {
			return fmt.Sprintf("blend from %s to %s", blend.From, blend.To)
		}
	}
	if last.Shot().Name == "" {
		return "no claim"
	}
	return "shake" // the only thing that comes after the final stack
}

// blameStack returns the modifier that brings a fault into a stack which ends with it, or "".
func blameStack(cameras []*camera.Director, rig *camera.Rig, channel camera.Channels, has fault) string {
	if rig == nil {
		return ""
	}
	for _, entry := range slices.Backward(rig.Stack.Entries()) {
		var before, after []*camera.State
		for _, d := range cameras {
			effects := d.Effects(rig.Name)
			if i := slices.IndexFunc(effects, func(e camera.Effect) bool { return e.ID == entry.ID }); i >= 0 {
				before, after = append(before, &effects[i].Before), append(after, &effects[i].After)
			}
		}
		switch {
		case len(after) < len(cameras): // bypassed, or asleep
		case !has(after):
			return ""
		case camera.Describe(entry.Modifier).Sets&channel != 0 || !has(before):
			return entry.Name
		}
	}
	return ""
}
