package camera

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// sightPoints is where a body is tried: its root, its eyes and the point between them.
func sightPoints(body *Target) [3]mgl64.Vec3 {
	eye := cmp.Or(body.Eye, body.Root) // a game need not give everyone eyes
	return [...]mgl64.Vec3{body.Root, eye, lerpVec(&body.Root, &eye, 0.5).Vec3()}
}

// framesBody reports whether some of a body is in frame.
func (s *State) framesBody(body *Target) bool {
	points := sightPoints(body)
	return slices.ContainsFunc(points[:], s.InFrame)
}

// seesBody reports whether some of a body is in frame and not hidden.
func (s *State) seesBody(body *Target, geometry Geometry) bool {
	points := sightPoints(body)
	return slices.ContainsFunc(points[:], func(point mgl64.Vec3) bool { return s.Sees(point, geometry) })
}

// hidesBody reports whether geometry hides all of a body.
func (s *State) hidesBody(body *Target, geometry Geometry) bool {
	points := sightPoints(body)
	return !slices.ContainsFunc(points[:], func(point mgl64.Vec3) bool { return !s.Hidden(point, geometry) })
}
