package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// whiskerNotch is the degrees between the angles that whiskers try.
const whiskerNotch = 7.5

// whiskers feels for a clear line of sight along an arm, as it is now and as it will soon be.
type whiskers struct {
	geometry   camera.Geometry
	pivot, arm mgl64.Vec3
	way        mgl64.Vec3 // that the pivot will go
	turn       float64    // the degrees that the arm will turn meanwhile
	margin     float64
}

func (w *whiskers) swung(degrees float64) mgl64.Vec3 {
	sin, cos := math.Sincos(degrees / camera.Radian)
	return mgl64.Vec3{w.arm[0]*cos + w.arm[1]*sin, w.arm[1]*cos - w.arm[0]*sin, w.arm[2]}
}

// room returns the share of the arm that is free at an angle now, and the least that it will be.
// The whiskers along the way are close together, or a pole could slip between them.
func (w *whiskers) room(degrees float64) (now, least float64) {
	const most = 5
	now = w.geometry.Sweep(w.pivot, w.pivot.Add(w.swung(degrees)), w.margin)
	least = now
	travel := w.way.Len() + w.arm.Len()*math.Abs(w.turn)/camera.Radian
	steps := min(most, math.Ceil(travel/max(2*w.margin, 1)))
	for step := 1.0; step <= steps; step++ {
		from := w.pivot.Add(w.way.Mul(step / steps))
		least = min(least, w.geometry.Sweep(from, from.Add(w.swung(degrees+w.turn*step/steps)), w.margin))
	}
	return now, least
}

// choose returns the angle to swing to, and the share of the arm that stays free there: back toward
// 0 while that is clear, else the nearest clear angle that the arm can reach without crossing anything.
func (w *whiskers) choose(current, furthest float64) (best, most float64) {
	here, most := w.room(current)
	if most >= 1 {
		if back := current - between(current, -whiskerNotch, whiskerNotch); back != current {
			if _, least := w.room(back); least >= 1 {
				return back, 1
			}
		}
		return current, 1
	}
	const clearlyMore = 0.15
	best, open := current, [2]bool{true, true}
	inward := -math.Copysign(whiskerNotch, current)
	for notches := 1.0; open[0] || open[1]; notches++ {
		for side, degrees := range [2]float64{current + notches*inward, current - notches*inward} {
			if open[side] = open[side] && math.Abs(degrees) <= furthest; !open[side] {
				continue
			}
			now, least := w.room(degrees)
			switch {
			case now < here-clearlyMore:
				open[side] = false
			case least >= 1:
				return degrees, 1
			case least > most+clearlyMore:
				best, most = degrees, least
			}
		}
	}
	return best, most
}
