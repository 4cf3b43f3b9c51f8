package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Eye looks out from a target's eyes, or from some way behind them.
type Eye struct {
	Target      string
	Offset      float64
	OffsetSpeed float64
}

// NewEye returns a first-person view from the player.
func NewEye() *Eye { return &Eye{Target: camera.Player, OffsetSpeed: 400} }

// Describe implements [camera.Describer].
func (e *Eye) Describe() camera.Description {
	return camera.Description{
		Kind: "eye", Help: "Looks out from the target's eyes, or from some way behind them",
		Sets: camera.LocationChannel | camera.RotationChannel,
		Params: []param.Param{
			param.Number("offset", &e.Offset, param.Length(600), "0 is first person; more steps back along the view"),
			param.Number("offset_speed", &e.OffsetSpeed, param.Speed(1200), "How fast the camera moves to a new offset; 0 is at once"),
			param.Entity("target", &e.Target, "Whose eyes"),
		},
	}
}

type eyeMemory struct {
	tracker camera.Tracker
	offset  float64
}

// Apply implements [camera.Modifier].
func (e *Eye) Apply(s *camera.State, f *camera.Frame) {
	m, fresh := camera.Recall[eyeMemory](f)
	if reach := e.OffsetSpeed * f.DT; fresh || e.OffsetSpeed == 0 {
		m.offset = e.Offset
	} else {
		m.offset = max(m.offset-reach, min(m.offset+reach, e.Offset))
	}
	target, _ := m.tracker.Track(f, e.Target)
	if target == nil {
		f.Note(noTarget)
		return
	}
	s.Rotation = camera.Rotation{Yaw: f.Look.Yaw, Pitch: f.Look.Pitch}
	s.Location = target.Eye.Sub(s.Rotation.Forward().Mul(m.offset))
	s.Target = target.Eye
	s.HasTarget = true
	s.Pushback = mgl64.Vec3{}
}
