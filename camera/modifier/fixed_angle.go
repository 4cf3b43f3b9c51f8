package modifier

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// FixedAngle follows a target from a constant direction, as isometric and top-down games do.
type FixedAngle struct {
	Target         string
	Distance       float64
	RotationOffset camera.Rotation
	PositionOffset mgl64.Vec3
	Damping        Damping
	Collision      Collision
}

// NewFixedAngle returns a camera that looks down on the player at 45 degrees.
func NewFixedAngle() *FixedAngle {
	return &FixedAngle{Target: camera.Player, Distance: 1200, RotationOffset: camera.Rotation{Pitch: -45}, Collision: defaultCollision()}
}

// Describe implements [camera.Describer].
func (a *FixedAngle) Describe() camera.Description {
	return camera.Description{
		Kind: "fixed_angle", Help: "Follows a target from a constant direction: isometric, top-down, side-on",
		Sets: camera.LocationChannel | camera.RotationChannel,
		Params: slices.Concat([]param.Param{
			param.Number("distance", &a.Distance, param.Length(3000).By(25), "How far back the camera sits").AsMain(),
			a.RotationOffset.Param("rotation_offset", "The direction of view").AsMain(),
		}, a.Damping.params(), a.Collision.params(), []param.Param{
			param.Shift("position_offset", &a.PositionOffset, "Moves the camera along its own axes"),
			param.Entity("target", &a.Target, "What to follow"),
		}),
	}
}

// Apply implements [camera.Modifier].
func (a *FixedAngle) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[arm](f)
	target := m.track(f, a.Target, 0, &a.Collision)
	if target == nil {
		return
	}
	s.Rotation = a.RotationOffset.Add(camera.Rotation{})
	m.yaw.set(s.Rotation.Yaw)
	m.pitch.set(s.Rotation.Pitch)
	root := target.Root
	unlimited := math.Inf(1)
	x, y, z := m.follower.follow(root[0], root[1], root[2], &a.Damping, &m.yaw, unlimited, unlimited, f.DT)
	m.placeBehind(s, x, y, z, a.Distance)
	s.Shift(a.PositionOffset)
	s.FollowsLook = false
	m.limitLag(s, target, 0)
	m.finish(&a.Collision, s, f, target, &boom{pivot: root, heading: &m.yaw})
}
