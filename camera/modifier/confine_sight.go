package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// keepPlayerInPicture takes back as much of the move from a given place as would lose a player who is
// in the room. A picture that is tilted or turned cannot reach a room's corners without crossing its edges.
func (c *Confine) keepPlayerInPicture(s *camera.State, f *camera.Frame, given mgl64.Vec3) {
	const (
		fade     = 400 // how far outside the room a player ceases to count
		halvings = 20
		slack    = 0.01 // so that a point on the room's edge is inside a picture that ends there
	)
	player := f.World.Target(camera.Player)
	if player == nil {
		return
	}
	kept := s.Location
	outward := unit(given.Sub(kept))
	inside, side, outside := c.partInside(player, outward)
	side = side.Sub(outward.Mul(slack))
	weight := smoothShare(outside, fade, 0)
	weight *= smoothShare(subjectOf(s, f).Sub(player.Root).Len(), 2*fade, fade) // the shot may be about another
	framing := given.Add(inside.Sub(player.Root))

	view := *s
	view.Optics = f.Shown(s)
	showsAt := func(share float64) bool {
		view.Location = lerp(kept, framing, share)
		return view.InFrame(side)
	}
	if weight == 0 || showsAt(0) {
		return
	}
	low, high := 0.0, 1.0
	for range halvings {
		if middle := (low + high) / 2; showsAt(middle) {
			high = middle
		} else {
			low = middle
		}
	}
	s.Location = lerp(kept, framing, high*weight)
}

// partInside returns the points to show for a body's root and its outward side, and how far outside
// the room it is. In a polygon they stay on the body, since the nearest point leaps across a notch.
func (c *Confine) partInside(body *camera.Target, outward mgl64.Vec3) (root, side mgl64.Vec3, outside float64) {
	root, side = body.Root, body.Root.Add(outward.Mul(body.Radius))
	if c.hasPolygon() {
		over, _, toEdge := outline(c.Polygon).nearest(root.Vec2())
		outside = over.Sub(root.Vec2()).Len()
		return root, root.Add(outward.Mul(min(body.Radius, toEdge-outside))), outside
	}
	if c.roomCount() == 0 { // rooms grow to hold the body
		b := boxOf(c.Min, c.Max)
		root, side = b.nearest(root), b.nearest(side)
	}
	return root, side, root.Sub(body.Root).Len()
}

func (b box) nearest(point mgl64.Vec3) mgl64.Vec3 {
	for axis := range point {
		point[axis] = between(point[axis], b.low[axis], b.high[axis])
	}
	return point
}
