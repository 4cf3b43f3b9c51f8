package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

func (c *Confine) overPolygon(m *confineMemory, corners outline, given mgl64.Vec2, settled bool, dt float64) mgl64.Vec2 {
	if settled {
		m.given, m.left = given, camera.Lag{}
		m.goal, _, _ = corners.nearest(given)
	}
	c.glide(m, corners, given, dt, maxHalvings)
	kept := m.at(corners, m.goal)
	if beyond := given.Sub(m.goal).Len(); beyond < c.Softness {
		fade := 1 - beyond/c.Softness
		kept = kept.Add(corners.cushion(kept, c.Softness).Mul(fade * fade))
	}
	kept, _, _ = corners.nearest(kept)
	return kept
}

// at returns where the glide has got to, on its way to a goal.
func (m *confineMemory) at(corners outline, goal mgl64.Vec2) mgl64.Vec2 {
	if m.left.Gap <= 0 {
		return goal
	}
	at, _ := corners.backFrom(goal, m.path, m.left.Gap)
	return at
}

// glide follows the nearest point in the polygon. When that leaps across a notch, the camera goes round.
func (c *Confine) glide(m *confineMemory, corners outline, given mgl64.Vec2, dt float64, halvings int) {
	const (
		usualWay = 400 // a longer one takes more time, not more speed
		creep    = 30  // how far the polygon may move in a step, with the picture's size, and make no leap
	)
	goal := corners.nearestFrom(m.goal, given)
	before, _, _ := corners.nearest(m.given)
	if before.Sub(m.goal).Len() > creep {
		before = m.goal
	}
	if goal.Sub(before).Len() > 1.5*given.Sub(m.given).Len()+1e-6 {
		if halvings > 0 && given != m.given {
			c.glide(m, corners, m.given.Add(given).Mul(0.5), dt/2, halvings-1)
			c.glide(m, corners, given, dt/2, halvings-1)
			return
		}
		var length float64
		m.path, length = corners.pathAlong(m.at(corners, before), goal)
		m.left = camera.Lag{Gap: length}
		m.seconds = c.Easing.Seconds * max(1, length/usualWay)
	}
	m.given, m.goal = given, goal
	m.left = m.damper.Step(m.left, 0, c.Easing.Curve, m.seconds, dt)
}
