package camera

import "github.com/go-gl/mathgl/mgl64"

// mix takes the target mode back toward the source, so that alpha of the target is left.
func (c *BlendConfig) mix(target, source *Mode, turn Rotation, alpha float64) {
	from, to := &source.State, &target.State
	rotation := from.Rotation.Add(turn.Scale(alpha))
	distance := lerp(source.TargetDistance, target.TargetDistance, alpha)
	switch {
	case !c.Location:
	case c.Path == OrbitPath:
		to.Location = lerpVec(source.focus(), target.focus(), alpha).Sub(rotation.Forward().Mul(distance))
	default:
		to.Location = lerpVec(from.Location, to.Location, alpha)
	}
	if c.Rotation {
		to.Rotation = rotation
	}
	if from.HasTarget && to.HasTarget {
		to.Target = lerpVec(from.Target, to.Target, alpha)
	}
	if c.FOV {
		to.Optics = mixOptics(&from.Optics, &to.Optics, alpha)
	}
	to.FollowsLook = to.FollowsLook || from.FollowsLook
	to.Shake.Offset = lerpVec(from.Shake.Offset, to.Shake.Offset, alpha)
	to.Shake.Rotation = from.Shake.Rotation.Scale(1 - alpha).Add(to.Shake.Rotation.Scale(alpha))
	target.TargetDistance = distance
}

// focus is the point at the target distance.
func (m *Mode) focus() mgl64.Vec3 {
	return m.State.Location.Add(m.State.Rotation.Forward().Mul(m.TargetDistance))
}

func mixOptics(from, to *Optics, alpha float64) Optics {
	mixed := Optics{
		Projection: to.Projection,
		FOV:        lerp(from.FOV, to.FOV, alpha),
		OrthoWidth: lerp(from.OrthoWidth, to.OrthoWidth, alpha),
		Aspect:     lerp(from.Aspect, to.Aspect, alpha),
		Near:       lerp(from.Near, to.Near, alpha),
		Far:        lerp(from.Far, to.Far, alpha),
	}
	if alpha < 0.5 {
		mixed.Projection = from.Projection
	}
	if fromShare, toShare := from.orthographicShare(), to.orthographicShare(); fromShare != toShare {
		mixed.Flatness = lerp(fromShare, toShare, alpha)
	}
	return mixed
}

// carry returns s changed by as much as base has changed since it was then. It keeps the pose at
// which a blend was interrupted moving with a live rig.
func (s State) carry(then, base *State) State {
	s.Location = s.Location.Add(base.Location.Sub(then.Location))
	s.Rotation = s.Rotation.Add(base.Rotation.Sub(then.Rotation))
	s.FOV = ClampFOV(s.FOV + base.FOV - then.FOV)
	s.Target = s.Target.Add(base.Target.Sub(then.Target))
	s.Shake.Offset = s.Shake.Offset.Add(base.Shake.Offset.Sub(then.Shake.Offset))
	s.Shake.Rotation = s.Shake.Rotation.Add(base.Shake.Rotation.Sub(then.Shake.Rotation))
	return s
}
