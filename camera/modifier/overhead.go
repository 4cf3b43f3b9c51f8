package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/xyz"
)

// overheadTurn turns a camera round at a steady rate when what it faces passes above or below it,
// where the bearing flips at once.
type overheadTurn struct {
	faced   camera.Rotation
	lagging bool // that is not yet where it wants to
}

// limit holds back the turn toward something in a direction, and reports whether it did.
func (o *overheadTurn) limit(s *camera.State, direction xyz.Vec, settled bool, dt float64) bool {
	const turnSpeed = 270
	turn := s.Rotation.Sub(o.faced)
	turn.Roll = 0
	flips := math.Abs(turn.Yaw) > turnSpeed*dt+1e-9 && math.Abs(direction.Z) > direction.Level()
	stillTurning := o.lagging && turn.Len() > turnSpeed*dt+1e-9
	o.lagging = !settled && (flips || stillTurning)
	if o.lagging {
		s.Rotation = s.Rotation.Sub(turn.Scale(1 - turnSpeed*dt/turn.Len()))
	}
	o.faced = s.Rotation
	return o.lagging
}

// face turns the camera toward a point.
func (o *overheadTurn) face(s *camera.State, point mgl64.Vec3, settled bool, dt float64) {
	face(s, point)
	s.FollowsLook = false
	if o.limit(s, xyz.Of(&point).Sub(xyz.Of(&s.Location)), settled, dt) {
		turnToKeep(s, point, false)
		o.faced = s.Rotation
	}
}
