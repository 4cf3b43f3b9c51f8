package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Offset moves the camera along its own axes, then turns it.
type Offset struct {
	PositionOffset mgl64.Vec3
	RotationOffset camera.Rotation
}

// NewOffset returns an offset that changes nothing.
func NewOffset() *Offset { return &Offset{} }

// Describe implements [camera.Describer].
func (o *Offset) Describe() camera.Description {
	return camera.Description{
		Kind: "offset", Help: "Moves the camera along its own axes, then turns it",
		Params: []param.Param{
			param.Shift("position_offset", &o.PositionOffset, "Moves the camera along its own axes"),
			o.RotationOffset.Param("rotation_offset", "Turns the camera"),
		},
	}
}

// Apply implements [camera.Modifier].
func (o *Offset) Apply(s *camera.State, f *camera.Frame) {
	shift, turn := o.PositionOffset, o.RotationOffset
	if behindPlayer := s.FollowsLook || s.HasEnemy; behindPlayer {
		shift, turn = mirrored(shift, f), mirroredTurn(turn, f)
	}
	s.Shift(shift)
	s.Rotation = s.Rotation.Add(turn)
}
