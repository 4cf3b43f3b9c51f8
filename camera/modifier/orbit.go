package modifier

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Orbit is a third-person camera on a boom that the viewer swings round a target.
type Orbit struct {
	Target                          string
	Distance, Height                float64
	BoomOffset                      mgl64.Vec3
	BoomMaxForward, BoomMaxBackward float64
	Damping                         Damping
	Collision                       Collision
	PositionOffset                  mgl64.Vec3
	RotationOffset                  camera.Rotation
	BasePitch, MinPitch, MaxPitch   float64
	MinYaw, MaxYaw                  param.Maybe
	Recentre                        bool
	RecentreWait, RecentreDamping   float64
}

// NewOrbit returns an undamped orbit round the player, with collision.
func NewOrbit() *Orbit {
	return &Orbit{
		Target: camera.Player, Distance: 180, Height: 40, BoomMaxForward: 1, BoomMaxBackward: 1,
		Collision: defaultCollision(), MinPitch: -89, MaxPitch: 89, RecentreWait: 1, RecentreDamping: 2,
	}
}

// Describe implements [camera.Describer].
func (o *Orbit) Describe() camera.Description {
	return camera.Description{
		Kind: "orbit", Help: "A third-person boom that the look keys swing round a target",
		Sets: camera.LocationChannel | camera.RotationChannel,
		Params: slices.Concat([]param.Param{
			param.Number("distance", &o.Distance, param.Length(1000), "Length of the boom, before lag stretches it or a wall shortens it").AsMain(),
			param.Number("height", &o.Height, param.Offset(), "Height of the pivot above the target's root").AsMain(),
		}, o.Damping.params(), []param.Param{
			param.Number("base_pitch", &o.BasePitch, param.Pitch(), "Pitch of the boom when the look is level"),
			param.Number("min_pitch", &o.MinPitch, param.Pitch(), "How far down the camera may look"),
			param.Number("max_pitch", &o.MaxPitch, param.Pitch(), "How far up the camera may look"),
			param.OptionalNumber("min_yaw", &o.MinYaw, param.Angle(), "How far left the camera may look, as a yaw in the world"),
			param.OptionalNumber("max_yaw", &o.MaxYaw, param.Angle(), "How far right; the range runs clockwise from min_yaw, so 150 to -150 faces south"),
			param.Flag("recentre", &o.Recentre, "Swing back behind the target when nobody steers"),
			param.Number("recentre_wait", &o.RecentreWait, param.Time(5), "Wait after the last steering"),
			param.Number("recentre_damping", &o.RecentreDamping, param.Damping(), "Time to swing back"),
			param.Shift("boom_offset", &o.BoomOffset, "Moves the boom, and turns with it"),
			param.Number("boom_max_forward", &o.BoomMaxForward, param.Factor(1), "How far damping may extend the boom, as a share of distance"),
			param.Number("boom_max_backward", &o.BoomMaxBackward, param.Factor(1), "How far damping may retract the boom, as a share of distance"),
		}, o.Collision.params(), []param.Param{
			param.Shift("position_offset", &o.PositionOffset, "Moves the camera at the end of the boom"),
			o.RotationOffset.Param("rotation_offset", "Turns the camera at the end of the boom"),
			param.Entity("target", &o.Target, "What to orbit"),
		}),
	}
}

// Validate checks the pitch limits against each other.
func (o *Orbit) Validate() error {
	if o.MinPitch > o.MaxPitch {
		return errors.New("min_pitch must not be above max_pitch")
	}
	return nil
}

type orbitMemory struct {
	arm
	recentring recentring
}

// Apply implements [camera.Modifier].
func (o *Orbit) Apply(s *camera.State, f *camera.Frame) {
	m, fresh := camera.Recall[orbitMemory](f)
	target := m.track(f, o.Target, o.Height, &o.Collision)
	if target == nil {
		return
	}
	if fresh {
		m.recentring.yaw = target.Yaw
	}
	if o.Recentre && f.Leads {
		o.recentre(&m.recentring, f, target)
	}
	m.recentring.yaw = target.Yaw
	yaw := f.Look.Yaw
	if o.MinYaw.IsSet || o.MaxYaw.IsSet {
		yaw = o.limitYaw(f)
	}
	s.Rotation = camera.Rotation{Yaw: camera.Wrap(yaw), Pitch: o.limitPitch(f)}
	s.FollowsLook = true
	m.yaw.set(s.Rotation.Yaw)
	m.pitch.set(s.Rotation.Pitch)

	b := boom{pivot: mgl64.Vec3{target.Root[0], target.Root[1], target.Root[2] + o.Height}, heading: &m.yaw}
	x, y, z := m.follower.follow(b.pivot[0], b.pivot[1], b.pivot[2], &o.Damping, &m.yaw,
		o.BoomMaxForward*o.Distance, o.BoomMaxBackward*o.Distance, f.DT)
	s.Location = m.back(x, y, z, o.Distance)
	if o.BoomOffset != (mgl64.Vec3{}) {
		basis := s.Rotation.Basis()
		b.shoulder = basis.ToWorld(o.BoomOffset)
		s.Location = s.Location.Add(b.shoulder)
	}
	if o.PositionOffset != (mgl64.Vec3{}) {
		s.Shift(o.PositionOffset)
	}
	if o.RotationOffset != (camera.Rotation{}) {
		s.Rotation = s.Rotation.Add(o.RotationOffset)
	}
	m.limitLag(s, target, o.Height)
	m.finish(&o.Collision, s, f, target, &b)
}
