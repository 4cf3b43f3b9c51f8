package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// mirrored returns an offset as it is over the shoulder in use.
func mirrored(offset mgl64.Vec3, f *camera.Frame) mgl64.Vec3 {
	offset[0] *= f.Shoulder()
	return offset
}

// mirroredTurn is [mirrored] for a rotation.
func mirroredTurn(turn camera.Rotation, f *camera.Frame) camera.Rotation {
	turn.Yaw = camera.Wrap(turn.Yaw) * f.Shoulder()
	turn.Roll = camera.Wrap(turn.Roll) * f.Shoulder()
	return turn
}
