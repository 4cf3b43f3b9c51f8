package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

const noTarget = "no target"

// trackTarget follows a target, but never glides to a new one through a wall if the camera collides.
func trackTarget(t *camera.Tracker, f *camera.Frame, name string, collides bool) (target *camera.Target, jumped bool) {
	if collides {
		return t.TrackInOpen(f, name)
	}
	return t.Track(f, name)
}

// optionalTarget is a target that may come and go, as an enemy does.
type optionalTarget struct {
	name      string // "" while it is away
	teleports int
}

// find returns the target, or nil while it is away. A lock that was let go counts as away, except
// for a rig that is being blended out. changed reports that it came, went or is another entity.
func (m *optionalTarget) find(f *camera.Frame, name string) (target *camera.Target, changed, teleported bool) {
	var now optionalTarget
	released := name == camera.Locked && f.Unlocked
	blendingOut := !f.Leads && f.Blend.Active
	wasThere := m.name != ""
	if !released || blendingOut && wasThere {
		name = f.Resolve(name)
		target = f.Present(name)
		if target != nil {
			now = optionalTarget{name, target.Teleports}
		}
	}
	changed = now.name != m.name
	teleported = !changed && now.teleports != m.teleports
	*m = now
	return target, changed, teleported
}

// bodyPoint is the point between a target's root and eyes that is nearest to a height over the root.
func bodyPoint(target *camera.Target, height float64) mgl64.Vec3 {
	root := &target.Root
	return mgl64.Vec3{root[0], root[1], max(root[2], min(target.Eye[2], root[2]+height))}
}

// framedPoint is the part of a target that earlier modifiers have made the shot about.
func framedPoint(s *camera.State, target *camera.Target) mgl64.Vec3 {
	if !s.HasTarget {
		return target.Root
	}
	return bodyPoint(target, s.Target[2]-target.Root[2])
}

// subjectOf returns the point that the shot is about.
func subjectOf(s *camera.State, f *camera.Frame) mgl64.Vec3 {
	if s.HasTarget {
		return s.Target
	}
	if player := f.World.Target(camera.Player); player != nil {
		return player.Root
	}
	return s.Location
}

// fromAxis is the way to a point from the nearest point on the axis of a body, taken as a capsule.
func fromAxis(body *camera.Target, point mgl64.Vec3) mgl64.Vec3 {
	half := max(0, body.Height/2-body.Radius)
	offset := point.Sub(body.Root)
	offset[2] -= between(offset[2], -half, half)
	return offset
}

// gapTo is the distance from a body's surface to a point.
func gapTo(body *camera.Target, point mgl64.Vec3) float64 {
	return fromAxis(body, point).Len() - body.Radius
}
