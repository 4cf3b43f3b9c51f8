package scene

import "github.com/go-gl/mathgl/mgl64"

// encloser is a modifier whose starting values depend on where the scene takes place.
type encloser interface{ Enclose(low, high mgl64.Vec3) }

// playground is the box round the level. With no map to fence the player in, it also reaches some
// way past the player's start and route.
func (s *Scene) playground() (low, high mgl64.Vec3) {
	const margin = 1000
	player := &s.Entities[0]
	low, high = player.At, player.At
	include := func(point mgl64.Vec3, reach float64) {
		for axis, by := range [...]float64{reach, reach, 0} {
			low[axis], high[axis] = min(low[axis], point[axis]-by), max(high[axis], point[axis]+by)
		}
	}
	if bounds, found := s.Level.Bounds(); found {
		include(bounds.Min, 0)
		include(bounds.Max, 0)
	}
	if !s.Level.HasMap() {
		include(player.At, margin)
		for _, point := range player.Route {
			include(point.Vec3(player.At[2]), margin)
		}
	}
	return low, high
}
