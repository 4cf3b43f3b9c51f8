package sim

import (
	"math"

	"camtui/camera"
	"camtui/model/scene"
	"camtui/world"
)

// crossVolumes acts on each volume that the player has entered or left.
func (r *Runtime) crossVolumes() {
	player := r.Player()
	for i := range r.Inside {
		volume := &r.Scene.Volumes[i]
		lingers := r.Inside[i] && !player.Teleported && player.lingersAt(&volume.Box)
		inside := lingers || player.standsIn(&volume.Box)
		inside = inside && !player.Gone && !r.Vanished(volume.Name)
		if inside != r.Inside[i] {
			r.Inside[i] = inside
			r.cross(volume, inside)
		}
	}
}

// standsIn reports whether a box holds any of the body between the ankles and the root.
func (a *Actor) standsIn(box *world.Box) bool { return a.standsNear(box, 0, box.Max[2]) }

// lingersAt reports whether a body that was in a box has not yet clearly left it. So neither a step
// to and fro at its edge, nor a jump out of its top, changes the shot.
func (a *Actor) lingersAt(box *world.Box) bool {
	const margin = 50
	if a.Airborne {
		return a.standsNear(box, margin, math.Inf(1))
	}
	return a.standsNear(box, margin, box.Max[2])
}

// standsNear is standsIn for a box with another top, and a margin at its sides and under it.
func (a *Actor) standsNear(box *world.Box, margin, top float64) bool {
	const ankle = 1 // so that standing on a box's lid is outside it
	root := &a.Target.Root
	for axis := range 2 {
		if root[axis] < box.Min[axis]-margin || root[axis] > box.Max[axis]+margin {
			return false
		}
	}
	ankles, bottom := a.Position[2]+ankle, box.Min[2]-margin
	return ankles <= top && (root[2] >= bottom || ankles >= bottom)
}

// cross makes or drops a volume's claim. A viewer whose tuning lacks the rig goes without.
func (r *Runtime) cross(volume *scene.Volume, entering bool) {
	for v := range r.viewers {
		switch {
		case entering && volume.Preset != "":
			_ = v.ClaimPreset(volume.Name, volume.Preset, volume.Priority)
		case entering:
			_ = v.Claim(volume.Name, volume.Rig, volume.Priority, camera.Timing{})
		case volume.Preset != "":
			v.ReleasePreset(volume.Name)
		default:
			_ = v.Release(volume.Name, camera.Timing{})
		}
	}
}
