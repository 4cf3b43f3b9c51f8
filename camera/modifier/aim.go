package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/xyz"
)

// aimAt returns the rotation that puts a point at a place on screen, turning only the axes that are
// allowed. It keeps the last yaw straight above or below the point, and the whole rotation on it.
func aimAt(s *camera.State, point mgl64.Vec3, screen mgl64.Vec2, canYaw, canPitch bool) camera.Rotation {
	const tiny = 1e-6
	rotation := s.Rotation
	to := xyz.Of(&point).Sub(xyz.Of(&s.Location))
	distance, level := to.Len(), to.Level()
	if distance < tiny {
		return rotation
	}
	right, forward, up := sightLine(s, screen, distance)
	canYaw = canYaw && level > tiny
	switch {
	case canYaw && canPitch:
		pitch := asin(to.Z/distance/math.Sqrt(forward*forward+up*up)) - math.Atan2(up, forward)
		pitch = between(pitch, -math.Pi/2, math.Pi/2)
		sin, cos := math.Sincos(pitch)
		rotation.Pitch = pitch * camera.Radian
		rotation.Yaw = yawSeeing(to, right, forward*cos-up*sin)
	case canYaw:
		sin, cos := xyz.SinCos(rotation.Pitch)
		slope := right / forward
		// The point is to the right of the heading by two angles, given by a tangent and by a sine.
		tangent := slope * cos
		sine := slope * to.Z * sin / (level * math.Sqrt(1+tangent*tangent))
		if s.Projection == camera.Orthographic {
			tangent, sine = 0, right*distance/level
		}
		sine = between(sine, -1, 1)
		cosine := math.Sqrt(1 - sine*sine)
		rotation.Yaw = yawSeeing(to, sine+tangent*cosine, cosine-tangent*sine)
	case canPitch:
		sin, cos := xyz.SinCos(rotation.Yaw)
		ahead := to.X*sin + to.Y*cos
		above := math.Atan2(up, forward)
		if s.Projection == camera.Orthographic {
			above = asin(up * distance / max(tiny, math.Hypot(ahead, to.Z)))
		}
		rotation.Pitch = between((math.Atan2(to.Z, ahead)-above)*camera.Radian, -90, 90)
	}
	return rotation
}

// yawSeeing returns the yaw of a camera that has a point in some direction: so far right for so far ahead.
func yawSeeing(to xyz.Vec, right, ahead float64) float64 {
	return camera.Wrap(math.Atan2(to.X*ahead-to.Y*right, to.Y*ahead+to.X*right) * camera.Radian)
}

// leastTurn returns the rotation that brings a point into a zone. An axis along which it need not
// move is left alone, if the other can do the job.
func leastTurn(s *camera.State, point mgl64.Vec3, zone camera.Zone, canYaw, canPitch bool) camera.Rotation {
	return leastTurnFrom(s, &point, spotOf(s, point), &zone, canYaw, canPitch)
}

// leastTurnFrom is [leastTurn] for a point that has been projected.
func leastTurnFrom(s *camera.State, point *mgl64.Vec3, from spot, zone *camera.Zone, canYaw, canPitch bool) camera.Rotation {
	const onEdge = 1e-9
	if from.depth <= 0 { // behind the camera, its place on screen says only which way round is shorter
		side := clampToZone(mgl64.Vec2{math.Copysign(1, from.x-0.5), 0.5}, *zone)
		return aimAt(s, *point, side, canYaw, canPitch)
	}
	sideways := from.x < zone.Left-onEdge || from.x > 1-zone.Right+onEdge
	upright := from.y < zone.Bottom-onEdge || from.y > 1-zone.Top+onEdge
	if !sideways && !upright {
		return s.Rotation
	}
	to := clampToZone(mgl64.Vec2{from.x, from.y}, *zone)
	rolled := s.Rotation.Roll != 0
	rotation := aimAt(s, *point, to, canYaw && (sideways || rolled), canPitch && (upright || rolled))
	if upright && math.Abs(rotation.Pitch) >= 90 { // it has passed above or below
		rotation.Yaw = aimAt(s, *point, to, canYaw, canPitch).Yaw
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
	perLength := 1 / math.Sqrt(right*right+forward*forward+up*up)
	return right * perLength, forward * perLength, up * perLength
}

// face turns the camera straight at a point.
func face(s *camera.State, point mgl64.Vec3) {
	s.Rotation = aimAt(s, point, mgl64.Vec2{0.5, 0.5}, true, true)
}
