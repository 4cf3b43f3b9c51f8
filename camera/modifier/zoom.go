package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// zoom changes the field of view. It draws the near plane in as it widens, so that the plane stays
// within the sphere that collision has already cleared.
func zoom(s *camera.State, fov float64) {
	cleared := s.NearRadius()
	s.FOV = camera.ClampFOV(fov)
	s.Near *= min(1, cleared/s.NearRadius())
}

// fovFor returns the field of view that spans some width at some depth.
func fovFor(width, depth float64) float64 { return 2 * camera.Radian * math.Atan2(width/2, depth) }

// zoomKeeping is [zoom] that stops short of cropping a point that was in the picture.
func zoomKeeping(s *camera.State, fov float64, point mgl64.Vec3) {
	if fov < s.FOV {
		basis := s.Rotation.Basis()
		local := basis.ToLocal(point.Sub(s.Location))
		needed := fovFor(widthToShow(local, s.Aspect), local[1])
		// The further out of the picture it was, the less it counts, so that leaving is no jolt.
		beyondEdge := needed - s.FOV*(2-frameLimit)
		fov = max(fov, min(needed, s.FOV-2*beyondEdge, s.FOV))
	}
	zoom(s, fov)
}

// widthToShow is the width of picture that has a point, in the camera's axes, at [frameLimit].
func widthToShow(local mgl64.Vec3, aspect float64) float64 {
	return 2 * max(math.Abs(local[0]), math.Abs(local[2])*aspect) / frameLimit
}

// zoomMemory is the running state of a zoom that depends on a target.
type zoomMemory struct {
	tracker camera.Tracker
	degrees camera.Smoothed
}
