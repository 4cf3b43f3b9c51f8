package measure

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// CrowdingGap is how near to a body the camera crowds it, in centimetres.
const CrowdingGap = 30

// Sight is how a camera sees a body, which is tried at the eyes, at the root and half-way between.
type Sight struct {
	Visible   bool // one of the points is in frame, with a clear line of sight
	Offscreen bool // none is in frame
	Hidden    bool // geometry hides all three
}

// See tries a body's three points.
func See(pose *camera.State, body *camera.Target, geometry camera.Geometry) Sight {
	sight := Sight{Offscreen: true, Hidden: true}
	chest := body.Root.Add(body.Eye).Mul(0.5)
	for _, point := range [...]mgl64.Vec3{chest, body.Eye, body.Root} {
		inFrame := pose.InFrame(point)
		if !inFrame && !sight.Hidden {
			continue // a ray could change nothing
		}
		hidden := pose.Hidden(point, geometry)
		if inFrame && !hidden {
			return Sight{Visible: true}
		}
		sight.Offscreen = sight.Offscreen && !inFrame
		sight.Hidden = sight.Hidden && hidden
	}
	return sight
}

// Crowds reports whether a camera is within [CrowdingGap] of a body, taken as an upright capsule.
func Crowds(pose *camera.State, body *camera.Target) bool {
	halfAxis := max(0, body.Height/2-body.Radius)
	offset := pose.Location.Sub(body.Root)
	offset[2] -= mgl64.Clamp(offset[2], -halfAxis, halfAxis)
	return offset.Len() < body.Radius+CrowdingGap
}

// Level is the geometry that a camera is measured against.
type Level interface {
	camera.Geometry
	// Inside reports whether a sphere overlaps anything solid.
	Inside(centre mgl64.Vec3, radius float64) bool
}

// InGeometry reports whether geometry holds the camera, or cuts the pyramid from it to its near plane.
func InGeometry(pose *camera.State, level Level) bool {
	if !level.Inside(pose.Location, pose.NearRadius()) {
		return false
	}
	if level.Inside(pose.Location, 0) {
		return true
	}
	var right, up float64
	if pose.Projection == camera.Perspective {
		right = pose.WidthAt(pose.Near) / 2
		up = right / pose.Aspect
	}
	basis := pose.Rotation.Basis()
	points := [5]mgl64.Vec3{pose.Location}
	for i, corner := range [4][2]float64{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}} {
		points[i+1] = pose.Location.Add(basis.ToWorld(mgl64.Vec3{corner[0] * right, pose.Near, corner[1] * up}))
	}
	for i, from := range points {
		for _, to := range points[i+1:] {
			if from != to && level.Sweep(from, to, 0) < 1 {
				return true
			}
		}
	}
	return false
}
