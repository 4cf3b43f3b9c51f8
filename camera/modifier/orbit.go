package modifier

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/xyz"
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
	ByPitch                         []float64 // rows of a pitch and the distance, height and FOV to add there, end to end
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
			param.List("by_pitch", &o.ByPitch, []string{"pitch", "distance", "height", "fov"}, byPitchRange(), "What is added to distance, height and FOV at each pitch of the boom, and evenly in between"),
			param.Flag("recentre", &o.Recentre, "Swing back behind the target when nobody steers"),
			param.Number("recentre_wait", &o.RecentreWait, param.Time(5), "Wait after the last steering"),
			param.Number("recentre_damping", &o.RecentreDamping, param.Damping(), "Time to swing back, which always eases in"),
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

// Validate checks the pitch limits against each other, and the order of ByPitch.
func (o *Orbit) Validate() error {
	if o.MinPitch > o.MaxPitch {
		return errors.New("min_pitch must not be above max_pitch")
	}
	return o.validateByPitch()
}

type orbitMemory struct {
	arm
	recentring recentring
	strayed    float64 // the look from the middle of the yaw limits, while it is outside them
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
		yaw = o.limitYaw(m, f)
	}
	s.Rotation = camera.Rotation{Yaw: camera.Wrap(yaw), Pitch: o.limitPitch(f)}
	s.FollowsLook = true
	m.yaw.set(s.Rotation.Yaw)
	m.pitch.set(s.Rotation.Pitch)

	var extra pitchExtra
	if len(o.ByPitch) >= pitchRow {
		extra = o.extraAt(s.Rotation.Pitch)
		s.FOV = camera.ClampFOV(s.FOV + extra.fov)
	}
	distance, height := o.Distance+extra.distance, o.Height+extra.height
	if distance < 0 {
		distance = 0
	}

	// The extra height comes of the viewer's own turn, so it is added after damping.
	root := &target.Root
	x, y, z := m.follower.follow(root[0], root[1], root[2]+o.Height, &o.Damping, &m.yaw,
		o.BoomMaxForward*distance, o.BoomMaxBackward*distance, f.DT)
	m.placeBehind(s, x, y, z+extra.height, distance)
	b := boom{heading: &m.yaw, swaps: true}
	xyz.Of(root).Add(xyz.Vec{Z: height}).Store(&b.pivot)
	if o.BoomOffset != (mgl64.Vec3{}) {
		basis := s.Rotation.Basis()
		b.shoulder = basis.ToWorld(mirrored(o.BoomOffset, f))
		s.Location = s.Location.Add(b.shoulder)
	}
	if o.PositionOffset != (mgl64.Vec3{}) {
		s.Shift(mirrored(o.PositionOffset, f))
	}
	if o.RotationOffset != (camera.Rotation{}) {
		s.Rotation = s.Rotation.Add(mirroredTurn(o.RotationOffset, f))
	}
	m.limitLag(s, target, height)
	m.finish(&o.Collision, s, f, target, &b)
}
