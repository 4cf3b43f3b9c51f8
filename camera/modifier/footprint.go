package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// footprint is the part of the world that a picture shows, where its subject is: on the level for a
// camera that looks down, and square to the view for one that looks ahead.
type footprint struct {
	corners [4]mgl64.Vec3 // from the camera
	normal  mgl64.Vec3
}

func footprintOf(s *camera.State, optics *camera.Optics, subject mgl64.Vec3) footprint {
	const (
		ahead, down = -15, -30 // the pitches between which the one gives way to the other
		furthest    = 4        // times the subject's depth: a picture may reach the horizon
	)
	basis := s.Rotation.Basis()
	to := subject.Sub(s.Location)
	depth := max(to.Dot(basis.Forward), optics.Near)
	levelness := smoothShare(s.Rotation.Pitch, ahead, down)
	p := footprint{normal: unit(lerp(basis.Forward, mgl64.Vec3{0, 0, -1}, levelness))}
	cornerAt := func(right, up, depth float64) mgl64.Vec3 {
		half := optics.BlendedWidthAt(depth) / 2
		return basis.ToWorld(mgl64.Vec3{right * half, depth, up * half / optics.Aspect})
	}
	for i, side := range [4][2]float64{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}} {
		near, square := cornerAt(side[0], side[1], 0), cornerAt(side[0], side[1], depth)
		ray := square.Sub(near)
		reach := (to[2] - near[2]) / min(ray[2], -1e-9)
		if optics.Projection == camera.Perspective {
			reach = between(reach, 0, furthest)
		}
		p.corners[i] = lerp(square, near.Add(ray.Mul(reach)), levelness)
	}
	return p
}

// span returns how far the footprint reaches from the camera in a direction, each way.
func (p *footprint) span(direction mgl64.Vec3) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, corner := range p.corners {
		low = min(low, corner.Dot(direction))
		high = max(high, corner.Dot(direction))
	}
	return low, high
}

// freedom is 1 for an axis along which the picture pans, and 0 for the one that it looks along.
func (p *footprint) freedom(axis int) float64 {
	return smoothShare(math.Abs(p.normal[axis]), 0.95, 0.8)
}

// onMap returns the rectangle round the footprint, seen from above: its middle, from the camera, and
// half of each side.
func (p *footprint) onMap(yaw float64) (middle, across, ahead mgl64.Vec2) {
	sin, cos := math.Sincos(yaw / camera.Radian)
	right, forward := mgl64.Vec2{cos, -sin}, mgl64.Vec2{sin, cos}
	leftmost, rightmost := p.span(right.Vec3(0))
	nearest, furthest := p.span(forward.Vec3(0))
	middle = right.Mul((leftmost + rightmost) / 2).Add(forward.Mul((nearest + furthest) / 2))
	return middle, right.Mul((rightmost - leftmost) / 2), forward.Mul((furthest - nearest) / 2)
}
