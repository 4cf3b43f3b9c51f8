package camera

import "camtui/internal/xyz"

// mix takes the target mode back toward the source, so that alpha of the target is left.
func (c *BlendConfig) mix(target, source *Mode, turn Rotation, alpha float64) {
	from, to := &source.State, &target.State
	rotation := from.Rotation.Add(turn.Scale(alpha))
	distance := lerp(source.TargetDistance, target.TargetDistance, alpha)
	switch {
	case !c.Location:
	case c.Path == OrbitPath:
		focus := source.focus()
		focus = focus.Add(target.focus().Sub(focus).Mul(alpha))
		focus.Sub(rotation.forward().Mul(distance)).Store(&to.Location)
	default:
		lerpVec(&from.Location, &to.Location, alpha).Store(&to.Location)
	}
	if c.Rotation {
		to.Rotation = rotation
	}
	if from.HasTarget && to.HasTarget {
		lerpVec(&from.Target, &to.Target, alpha).Store(&to.Target)
	}
	if c.FOV {
		to.Optics = mixOptics(&from.Optics, &to.Optics, alpha)
	}
	to.FollowsLook = to.FollowsLook || from.FollowsLook
	lerpVec(&from.Shake.Offset, &to.Shake.Offset, alpha).Store(&to.Shake.Offset)
	to.Shake.Rotation = from.Shake.Rotation.Scale(1 - alpha).Add(to.Shake.Rotation.Scale(alpha))
	target.TargetDistance = distance
}

// focus is the point at the target distance.
func (m *Mode) focus() xyz.Vec {
	return xyz.Of(&m.State.Location).Add(m.State.Rotation.forward().Mul(m.TargetDistance))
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
