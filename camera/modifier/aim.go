package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// aimAt returns the rotation that puts a point at a place on screen, turning only the axes that are
// allowed. It keeps the last yaw straight above or below the point, and the whole rotation on it.
func aimAt(s *camera.State, point mgl64.Vec3, screen mgl64.Vec2, canYaw, canPitch bool) camera.Rotation {
	const tiny = 1e-6
	rotation := s.Rotation
	to := point.Sub(s.Location)
	distance := to.Len()
	level := math.Hypot(to[0], to[1])
	if distance < tiny {
		return rotation
	}
	right, forward, up := sightLine(s, screen, distance)
	bearing := math.Atan2(to[0], to[1])
	canYaw = canYaw && level > tiny
	switch {
	case canYaw && canPitch:
		pitch := asin(to[2]/distance/math.Hypot(forward, up)) - math.Atan2(up, forward)
		pitch = between(pitch, -math.Pi/2, math.Pi/2)
		sin, cos := math.Sincos(pitch)
		rotation.Pitch = pitch * camera.Radian
		rotation.Yaw = camera.Wrap((bearing - math.Atan2(right, forward*cos-up*sin)) * camera.Radian)
	case canYaw:
		sin, cos := math.Sincos(rotation.Pitch / camera.Radian)
		slope := right / forward
		aside := math.Atan(slope*cos) + asin(slope*to[2]*sin/(level*math.Hypot(1, slope*cos)))
		if s.Projection == camera.Orthographic {
			aside = asin(right * distance / level)
		}
		rotation.Yaw = camera.Wrap((bearing - aside) * camera.Radian)
	case canPitch:
		ahead := level * math.Cos(bearing-rotation.Yaw/camera.Radian)
		above := math.Atan2(up, forward)
		if s.Projection == camera.Orthographic {
			above = asin(up * distance / max(tiny, math.Hypot(ahead, to[2])))
		}
		rotation.Pitch = between((math.Atan2(to[2], ahead)-above)*camera.Radian, -90, 90)
	}
	return rotation
}

// leastTurn returns the rotation that brings a point into a zone. An axis along which it need not
// move is left alone, if the other can do the job.
func leastTurn(s *camera.State, point mgl64.Vec3, zone camera.Zone, canYaw, canPitch bool) camera.Rotation {
	const onEdge = 1e-9
	from, depth := s.Project(point)
	if depth <= 0 { // behind the camera, its place on screen says only which way round is shorter
		side := clampToZone(mgl64.Vec2{math.Copysign(1, from[0]-0.5), 0.5}, zone)
		return aimAt(s, point, side, canYaw, canPitch)
	}
	to := clampToZone(from, zone)
	sideways := math.Abs(from[0]-to[0]) > onEdge
	upright := math.Abs(from[1]-to[1]) > onEdge
	if !sideways && !upright {
		return s.Rotation
	}
	rolled := s.Rotation.Roll != 0
	rotation := aimAt(s, point, to, canYaw && (sideways || rolled), canPitch && (upright || rolled))
	if upright && math.Abs(rotation.Pitch) >= 90 { // it has passed above or below
		rotation.Yaw = aimAt(s, point, to, canYaw, canPitch).Yaw
	}
	return rotation
}

// sightLine returns the unit direction to a place on screen, in the camera's axes without its roll.
func sightLine(s *camera.State, screen mgl64.Vec2, distance float64) (right, forward, up float64) {
	width := s.WidthAt(distance) / distance
	right = (screen[0] - 0.5) * width
	forward = 1
	up = (screen[1] - 0.5) * width / s.Aspect
	if s.Projection == camera.Orthographic {
		forward = math.Sqrt(max(1e-6, 1-right*right-up*up))
	}
	if s.Rotation.Roll != 0 {
		sin, cos := math.Sincos(s.Rotation.Roll / camera.Radian)
		right, up = right*cos+up*sin, up*cos-right*sin
	}
	length := math.Sqrt(right*right + forward*forward + up*up)
	return right / length, forward / length, up / length
}

// face turns the camera straight at a point.
func face(s *camera.State, point mgl64.Vec3) {
	s.Rotation = aimAt(s, point, mgl64.Vec2{0.5, 0.5}, true, true)
}
