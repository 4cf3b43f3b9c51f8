package check

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/world/nav"
)

// walk heads for the next stop. In a corner, it first stays a while and turns its back to the walls.
func (w *wanderer) walk() {
	if len(w.stops) == 0 && w.cornered {
		w.stops, w.cornered = nil, false
		w.turn(0, camera.Wrap(w.outward-w.looked[0]))
		w.walkAt = min(w.lookAt, w.after(1.5))
		return
	}
	if len(w.stops) == 0 {
		w.chooseStops()
	}
	const detour = 3 // a way may be so many times the straight line, and some seconds more
	spare := 1.0
	if traits := w.body.Traits(); traits.Steers || traits.SideOn { // to turn round, or to climb
		spare = 4
	}
	stop := w.stops[0]
	w.stops = w.stops[1:]
	w.do("walk-to", placeText(stop))
	straight := stop.Sub(w.Player().Position).Len() / max(1, w.body.Speed[1])
	w.walkAt = w.after(min(longestTake, spare+detour*straight))
}

// chooseStops picks a place that has not been passed, and with it any corner or pillar that is near.
func (w *wanderer) chooseStops() {
	places := w.unpassed()
	if len(places) == 0 {
		places = w.places
	}
	goal := places[w.random.IntN(len(places))]
	traits := w.body.Traits()
	switch free := w.plan.cue == anyCue; {
	case free && traits.Steers && w.random.IntN(2) == 0: // a run that is long enough to reach full speed
		goal = w.placeBeyond(goal, 4*w.body.TurnRadius+tileSide*w.random.Float64())
	case free && traits.SideOn && w.random.IntN(3) == 0:
		goal = w.placeBeyond(goal, tileSide*w.random.Float64())
	case free && w.random.IntN(5) == 0:
		goal = w.placeBeyond(goal, tileSide/2)
	}
	feet := goal.Feet
	w.stops = []mgl64.Vec3{feet}
	if traits.Steers || traits.SideOn { // neither can walk into a corner or round a pillar
		return
	}
	toWalls := w.towardsWalls(feet)
	if toWalls.Len() < 0.1 || w.random.IntN(2) == 0 {
		return
	}
	toWalls = toWalls.Normalize()
	if ring := w.ringRound(feet.Add(toWalls.Mul(100))); ring != nil {
		w.stops = ring
		return
	}
	for step := 100.0; step > 0; step -= 20 {
		if corner, fits := w.standNear(feet.Add(toWalls.Mul(step))); fits && w.inSight(feet, corner) {
			w.stops[0] = corner
			break
		}
	}
	w.cornered, w.outward = true, math.Atan2(-toWalls[0], -toWalls[1])*camera.Radian
}

// placeBeyond is a place of the same region some way off, where a door may be, if there is one.
func (w *wanderer) placeBeyond(from place, distance float64) place {
	way := heading(360 * w.random.Float64())
	if w.body.Traits().SideOn {
		way = mgl64.Vec3{math.Copysign(1, way[0])}
	}
	beyond := from.Feet.Add(way.Mul(distance))
	nearest, rise := from, math.Inf(1)
	for _, p := range w.coverage.placesIn(squareOf(beyond, metre)) {
		if apart := math.Abs(p.Feet[2] - from.Feet[2]); p.Region == from.Region && apart < rise {
			nearest, rise = p, apart
		}
	}
	return nearest
}

func heading(yaw float64) mgl64.Vec3 { return camera.Rotation{Yaw: yaw}.Forward() }

func (w *wanderer) rootAt(feet mgl64.Vec3) mgl64.Vec3 {
	return feet.Add(mgl64.Vec3{0, 0, w.body.Height / 2})
}

// inSight reports whether nothing lies between the roots of two bodies.
func (w *wanderer) inSight(a, b mgl64.Vec3) bool { return w.Sweep(w.rootAt(a), w.rootAt(b), 1) >= 1 }

// standNear finds room on about the same floor as a point.
func (w *wanderer) standNear(p mgl64.Vec3) (mgl64.Vec3, bool) {
	feet, fits := w.body.Stand(w.Scene.Level, nav.On(w.rootAt(p)))
	return feet, fits && math.Abs(feet[2]-p[2]) < w.body.Height/2
}

// towardsWalls sums the directions in which a wall is near.
func (w *wanderer) towardsWalls(feet mgl64.Vec3) (sum mgl64.Vec3) {
	const rays, reach = 16, 150
	for i := range rays {
		direction := heading(float64(i) * 360 / rays)
		if w.Scene.Level.Blocked(w.rootAt(feet), direction, reach) {
			sum = sum.Add(direction)
		}
	}
	return sum
}

// ringRound returns a walk round a point, or nil if it cannot be circled as a pillar can.
func (w *wanderer) ringRound(centre mgl64.Vec3) (ring []mgl64.Vec3) {
	const corners, radius = 5, 170
	start := 360 * w.random.Float64()
	turn := float64(2*w.random.IntN(2)-1) * 360 / corners
	for i := range corners + 1 {
		feet, fits := w.standNear(centre.Add(heading(start + float64(i)*turn).Mul(radius)))
		if !fits || i > 0 && !w.inSight(ring[i-1], feet) {
			return nil
		}
		ring = append(ring, feet)
	}
	return ring
}
