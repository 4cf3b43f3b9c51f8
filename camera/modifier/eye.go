package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/xyz"
)

// Eye looks out from a target's eyes, or from some way behind them.
type Eye struct {
	Target      string
	Offset      float64
	OffsetSpeed float64
	Collision   bool
}

// NewEye returns a first-person view from the player.
func NewEye() *Eye { return &Eye{Target: camera.Player, OffsetSpeed: 400, Collision: true} }

// Describe implements [camera.Describer].
func (e *Eye) Describe() camera.Description {
	return camera.Description{
		Kind: "eye", Help: "Looks out from the target's eyes, or from some way behind them",
		Sets: camera.LocationChannel | camera.RotationChannel,
		Params: []param.Param{
			param.Number("offset", &e.Offset, param.Length(600), "0 is first person; more steps back along the view"),
			param.Number("offset_speed", &e.OffsetSpeed, param.Speed(1200), "How fast the camera moves to a new offset; 0 is at once"),
			param.Flag("collision", &e.Collision, "Stop the offset at walls and the ground"),
			param.Entity("target", &e.Target, "Whose eyes"),
		},
	}
}

type eyeMemory struct {
	tracker camera.Tracker
	offset  float64
	stairs  stairs
	leg     leg
	pullIn  pullIn
}

// Apply implements [camera.Modifier].
func (e *Eye) Apply(s *camera.State, f *camera.Frame) {
	m, fresh := camera.Recall[eyeMemory](f)
	if reach := e.OffsetSpeed * f.DT; fresh || e.OffsetSpeed == 0 {
		m.offset = e.Offset
	} else {
		m.offset = between(e.Offset, m.offset-reach, m.offset+reach)
	}
	target, jumped := trackTarget(&m.tracker, f, e.Target, e.Collision)
	if target == nil {
		f.Note(noTarget)
		return
	}
	if jumped {
		m.leg, m.pullIn = leg{}, pullIn{}
	}
	s.Rotation = camera.Rotation{Yaw: f.Look.Yaw, Pitch: f.Look.Pitch}
	s.FollowsLook = true
	eye := target.Eye
	if step := m.stairs.offset(target, jumped, f.DT); step != 0 {
		eye = reached(f.World, eye, eye.Add(mgl64.Vec3{0, 0, step}), s.NearRadius())
	}
	wanted := eye.Sub(s.Rotation.Forward().Mul(m.offset))
	s.Location = wanted
	collision := defaultCollision()
	room := clearance{f.World, max(collision.Radius, s.NearRadius())}
	if e.Collision && m.offset > 0 {
		s.Location = m.leg.travel(&collision, f, xyz.Of(&eye), xyz.Of(&wanted), room.radius).Vec3()
	}
	s.Target, s.HasTarget = eye, true
	s.Pushback = s.Location.Sub(wanted)
	m.pullIn.alongWall(room, s, f.DT)
	if f.Report != nil {
		f.Report.Took = s.Pushback.Len()
	}
}
