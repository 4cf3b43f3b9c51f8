package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// keepPlayerInPicture pans a camera that was moved from a given place, as far as it takes to show a player
// who is in the room. A picture that is tilted or turned cannot reach a room's corners without crossing its edges.
func (c *Confine) keepPlayerInPicture(s *camera.State, f *camera.Frame, picture *footprint, given mgl64.Vec3) {
	const (
		fade  = 400  // how far outside the room, or from the shot's subject, a player ceases to count
		slack = 0.01 // so that a point on the room's edge is inside a picture that ends there
	)
	player := f.World.Target(camera.Player)
	if player == nil {
		return
	}
	outward := unit(given.Sub(s.Location))
	side, outside := c.sideInside(player, outward)
	weight := smoothShare(outside, fade, 0) * smoothShare(subjectOf(s, f).Sub(player.Root).Len(), 2*fade, fade)
	pan := picture.panToShow(s.Rotation, new(f.Shown(s)), side.Sub(outward.Mul(slack)).Sub(s.Location))
	s.Location = s.Location.Add(pan.Mul(weight))
}

// panToShow returns the move along the footprint that brings a point, given from the camera, just into the picture.
func (p *footprint) panToShow(rotation camera.Rotation, optics *camera.Optics, point mgl64.Vec3) mgl64.Vec3 {
	const leastGain = 0.05 // an edge that is nearer than this to the horizon cannot be brought to a point
	basis := rotation.Basis()
	ahead := unit(basis.Right.Cross(p.normal))
	to, along := basis.ToLocal(point), basis.ToLocal(ahead)
	halfAtLens := optics.BlendedWidthAt(0) / 2
	spread := optics.BlendedWidthAt(1)/2 - halfAtLens

	var forward float64
	halfHeight := (halfAtLens + spread*to[1]) / optics.Aspect
	for _, edge := range [2]float64{-1, 1} {
		if gain := along[2] - edge*along[1]*spread/optics.Aspect; gain > leastGain {
			forward += edge * max(0, edge*to[2]-halfHeight) / gain
		}
	}
	to = to.Sub(along.Mul(forward))
	halfWidth := halfAtLens + spread*max(0, to[1])
	return ahead.Mul(forward).Add(basis.Right.Mul(to[0] - between(to[0], -halfWidth, halfWidth)))
}

// sideInside returns the point to show for a body's outward side, and how far outside the room the
// body is. In a polygon it stays on the body, since the nearest point leaps across a notch.
func (c *Confine) sideInside(body *camera.Target, outward mgl64.Vec3) (side mgl64.Vec3, outside float64) {
	root, side := body.Root, body.Root.Add(outward.Mul(body.Radius))
	if c.hasPolygon() {
		over, _, toEdge := outline(c.Polygon).nearest(root.Vec2())
		outside = over.Sub(root.Vec2()).Len()
		return root.Add(outward.Mul(min(body.Radius, toEdge-outside))), outside
	}
	if c.roomCount() == 0 { // rooms grow to hold the body
		b := boxOf(c.Min, c.Max)
		root, side = b.nearest(root), b.nearest(side)
	}
	return side, root.Sub(body.Root).Len()
}

func (b box) nearest(point mgl64.Vec3) mgl64.Vec3 {
	for axis := range point {
		point[axis] = between(point[axis], b.low[axis], b.high[axis])
	}
	return point
}
