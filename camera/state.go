package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
)

// CastReach bounds the ray cast that closes a stack, in centimetres.
const CastReach = 10_000

// State is what flows through a stack, and what a renderer consumes. It is a render pose only:
// nothing here moves an entity.
type State struct {
	Location mgl64.Vec3
	Rotation Rotation
	Optics

	// Target is the point that the shot is about, if HasTarget. Modifiers that follow or frame
	// something set it.
	Target    mgl64.Vec3
	HasTarget bool

	// Enemy is a second point that the shot keeps in frame, if HasEnemy.
	Enemy    mgl64.Vec3
	HasEnemy bool

	// FollowsLook says that the rotation turns as the viewer steers. Later modifiers pass such a turn
	// on undamped.
	FollowsLook bool

	// Pushback is how far collision moved the camera from where its boom wanted it.
	Pushback mgl64.Vec3

	// Shake is added after everything else, so no modifier reacts to it.
	Shake Shake
}

// Shake is a render-only displacement.
type Shake struct {
	Offset   mgl64.Vec3 // right, forward, up
	Rotation Rotation
}

func (s *Shake) isNone() bool { return xyz.Of(&s.Offset) == xyz.Vec{} && s.Rotation == Rotation{} }

// ApplyShake folds the shake into the pose.
func (s *State) ApplyShake() {
	if s.Shake.isNone() {
		return
	}
	s.Shift(s.Shake.Offset)
	s.Rotation = s.Rotation.Add(s.Shake.Rotation)
	s.Shake = Shake{}
}

// ApplyShakeWithin is [State.ApplyShake] that stops short of pushing the near plane into geometry.
func (s *State) ApplyShakeWithin(geometry Geometry) {
	if s.Shake.isNone() {
		return
	}
	if offset := s.Shake.Offset; offset != (mgl64.Vec3{}) {
		basis := s.Rotation.Basis()
		share := geometry.Sweep(s.Location, s.Location.Add(basis.ToWorld(offset)), s.NearRadius())
		s.Shake.Offset = offset.Mul(share)
	}
	s.ApplyShake()
}

// Shift moves the camera along its own right, forward and up.
func (s *State) Shift(offset mgl64.Vec3) {
	if offset != (mgl64.Vec3{}) {
		basis := s.Rotation.Basis()
		s.Location = s.Location.Add(basis.ToWorld(offset))
	}
}

// TargetDistance is the ray cast that closes a stack: the distance to the geometry straight ahead
// or, if there is none within [CastReach], to the target.
func (s *State) TargetDistance(geometry Geometry) float64 {
	if distance := s.castAhead(geometry); distance <= CastReach {
		return distance
	}
	return s.distanceToTarget()
}

// castAhead returns infinity on a miss.
func (s *State) castAhead(geometry Geometry) float64 {
	if distance, hit := geometry.Ray(s.Location, s.Rotation.Forward(), CastReach); hit {
		return distance
	}
	return math.Inf(1)
}

// Boom is the distance from the camera to the point that the shot is about.
func (s *State) Boom() float64 { return xyz.Of(&s.Target).Sub(xyz.Of(&s.Location)).Len() }

func (s *State) distanceToTarget() float64 {
	if !s.HasTarget {
		return 0
	}
	return s.Boom()
}

// Project returns where a point falls on screen, 0 to 1 from the left and from the bottom, and its
// depth along the view. A point behind a perspective camera falls far off screen, on its own side.
func (s *State) Project(point mgl64.Vec3) (screen mgl64.Vec2, depth float64) {
	right, forward, up := s.Rotation.axes()
	to := xyz.Of(&point).Sub(xyz.Of(&s.Location))
	depth = to.Dot(forward)
	width := s.BlendedWidthAt(max(depth, 1e-3))
	screen[0] = 0.5 + to.Dot(right)/width
	screen[1] = 0.5 + to.Dot(up)*s.Aspect/width
	return screen, depth
}

// InFrame reports whether a point is on screen, between the near and far planes.
func (s *State) InFrame(point mgl64.Vec3) bool {
	screen, depth := s.Project(point)
	withinDepth := depth >= s.Near && depth <= s.Far
	return withinDepth && math.Abs(screen[0]-0.5) <= 0.5 && math.Abs(screen[1]-0.5) <= 0.5
}

// Hidden reports whether geometry stands between the camera and a point.
func (s *State) Hidden(point mgl64.Vec3, geometry Geometry) bool {
	from := s.Location
	if s.orthographicShare() > 0 { // lines of sight start from all over the lens
		forward := s.Rotation.Forward()
		depth := point.Sub(from).Dot(forward)
		abreast := point.Sub(forward.Mul(depth))
		from = lerpVec(&from, &abreast, s.BlendedWidthAt(0)/s.BlendedWidthAt(max(depth, 0))).Vec3()
	}
	line := point.Sub(from)
	length := line.Len()
	if length == 0 {
		return false
	}
	direction := line.Mul(1 / length)
	if quick, offered := geometry.(Occluder); offered {
		return quick.Blocked(from, direction, length)
	}
	_, hit := geometry.Ray(from, direction, length)
	return hit
}

// Sees reports whether a point is in frame and not hidden.
func (s *State) Sees(point mgl64.Vec3, geometry Geometry) bool {
	return s.InFrame(point) && !s.Hidden(point, geometry)
}

// Valid reports whether every number is finite and the lens can form a picture.
func (s *State) Valid() bool {
	sum := s.Location[0] + s.Location[1] + s.Location[2] + s.Rotation.Yaw + s.Rotation.Pitch + s.Rotation.Roll +
		s.OrthoWidth + s.Aspect + s.Near
	if math.IsNaN(sum) || math.IsInf(sum, 0) {
		return false
	}
	hasAngle := s.FOV > 0 && s.FOV < 180
	hasWidth := s.Projection == Perspective || s.OrthoWidth > 0
	return hasAngle && hasWidth && s.Aspect > 0
}
