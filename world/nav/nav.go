// Package nav works out where a character can stand in a level, which floors belong together, and
// the way from one place to another.
//
// A [Shape] tests single steps. A lattice of the places where it fits grows wherever a path is
// searched for, and is kept with the level. So is a survey of all the floors, which
// chooses a start and gives [Floors]. A side-on agent has the platforms of its plane instead of both.
package nav

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// Touch is the gap below which two things count as touching.
const Touch = 1e-6

// Agent is a character as navigation sees it.
type Agent struct {
	Shape
	Speed, JumpSpeed, Gravity float64
}

// Place is a point of the map. With a height, it means the floor at or below that; without one,
// any floor will do.
type Place struct {
	mgl64.Vec2
	Z    float64
	HasZ bool
}

// At is a place on any floor.
func At(x, y float64) Place { return Place{Vec2: mgl64.Vec2{x, y}} }

// On is a place on the floor at or below a point.
func On(p mgl64.Vec3) Place { return Place{p.Vec2(), p.Z(), true} }

// Apart is the distance between two points seen from above.
func Apart(a, b mgl64.Vec3) float64 {
	dx, dy := a[0]-b[0], a[1]-b[1]
	return math.Sqrt(dx*dx + dy*dy)
}

// covers reports whether a box is over or under a point.
func covers(box world.Box, p mgl64.Vec3) bool {
	return box.Contains(mgl64.Vec3{p[0], p[1], box.Min[2]})
}

// rim lists the cells on the edge of the square that reaches ring cells from 0,0.
func rim(ring int) iter.Seq2[int, int] {
	return func(yield func(di, dj int) bool) {
		if ring == 0 {
			yield(0, 0)
		}
		for k := -ring; k < ring; k++ {
			if !yield(k, -ring) || !yield(ring, k) || !yield(-k, ring) || !yield(-ring, -k) {
				return
			}
		}
	}
}
