package move

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/curve"
	"camtui/world"
	"camtui/world/nav"
)

// This file finds the jumps and landings in a recorded path.

// isAloft judges from the level and the path whether an entity that has just stepped is in the air.
func (r Recorded) isAloft(e, before *Entity, tick *Tick) bool {
	const (
		touching, hovering = 1, 15 // cm: engines keep a body a little above the floor
		resting, leaving   = 5, 50 // cm/s, up or down
		leaping            = 2 * leaving
	)
	rising := e.Velocity[2]
	rests := math.Abs(rising) < resting
	if rests && (!before.Airborne || r.keepsHeight(e.Position[2], tick.Time+tick.Dt)) {
		return false
	}
	shape := &e.footing.shape
	gap := gapUnder(shape, e.Position)
	if gap <= touching || gap > shape.Step {
		return gap > touching
	}
	parting := (gap - gapUnder(shape, before.Position)) / tick.Dt
	if !before.Airborne {
		return rising > leaping && parting > leaving
	}
	// Where rows come faster than the game's physics, a body seems to pause on its way up.
	pauses := rests && e.footing.rising == 0
	return gap > hovering || math.Abs(parting) > leaving || pauses
}

// keepsHeight reports whether the path has stayed at a height for longer than the top of a jump
// lasts. The entity then stands on something, if only on a platform that the level lacks.
func (r Recorded) keepsHeight(z, time float64) bool {
	const seconds, play = 0.1, 0.5
	earlier := r[max(0, curve.Reached(&r, time-seconds)-2)] // two rows may lie evenly about the top
	return math.Abs(earlier.Feet[2]-z) < play
}

// gapUnder returns how far a body is above whatever any part of it could stand on.
func gapUnder(shape *nav.Shape, feet mgl64.Vec3) float64 {
	var p world.Probe
	shape.Feel(&p, nav.StanceAt(feet), feet[0], feet[1])
	return feet[2] - shape.Rest(&p, feet[2])
}

// fallAfter returns the upward speed with which a fall to a sample would land before the next. The
// curve cannot tell, because it eases into the ground.
func (r Recorded) fallAfter(i int, gravity float64) float64 {
	const window = 0.1 // seconds, which even out rows that repeat a step of the game's physics
	if r.velocityTo(i)[2] >= 0 {
		return 0
	}
	first := i - 1
	for first > 0 && r[i].Time-r[first].Time < window-curve.Moment && !r.Jumps(first) {
		first--
	}
	seconds := r[i].Time - r[first].Time
	mean := (r[i].Feet[2] - r[first].Feet[2]) / seconds
	// The mean is the speed in the middle of the window, and the landing is half a row after its end.
	return mean - gravity*min(window, (seconds+r[i].Time-r[i-1].Time)/2)
}
