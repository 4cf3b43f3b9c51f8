package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// clearance answers where a sphere fits and how it can get there, by sweeps alone.
type clearance struct {
	geometry camera.Geometry
	radius   float64
}

func (c clearance) open(from, to mgl64.Vec3) bool { return c.geometry.Sweep(from, to, c.radius) >= 1 }

// contact reports whether the sphere touches anything at a place, and which way leads out; none does
// when it is buried.
func (c clearance) contact(at mgl64.Vec3) (out mgl64.Vec3, touches bool) {
	const nudge = 0.01
	for axis := range at {
		for _, sign := range [2]float64{-1, 1} {
			to := at
			to[axis] += sign * nudge
			if !c.open(at, to) {
				out[axis], touches = out[axis]-sign, true
			}
		}
	}
	return unit(out), touches
}

// free returns the place itself if the sphere fits there, else one close by.
func (c clearance) free(at mgl64.Vec3) (mgl64.Vec3, bool) {
	const tries = 48
	for range tries {
		out, touches := c.contact(at)
		if !touches {
			return at, true
		}
		if out == (mgl64.Vec3{}) {
			break
		}
		at = at.Add(out.Mul(c.radius / 16))
	}
	return at, false
}

// normal points away from what the sphere is about to touch. The nearer a surface is along an axis,
// the more it faces that way.
func (c clearance) normal(at mgl64.Vec3) (out mgl64.Vec3) {
	const reach, touching = 4, 1e-6
	for axis := range at {
		for _, sign := range [2]float64{-1, 1} {
			to := at
			to[axis] += sign * reach
			if share := c.geometry.Sweep(at, to, c.radius); share < 1 {
				out[axis] -= sign / max(share, touching)
			}
		}
	}
	return unit(out)
}

// slide returns where a move ends that glances off what is in its way.
func (c clearance) slide(from, move mgl64.Vec3) mgl64.Vec3 {
	const glances, negligible = 3, 0.01
	left := move
	for glance := 0; ; glance++ {
		to := from.Add(left)
		from = reached(c.geometry, from, to, c.radius)
		left = to.Sub(from)
		if glance == glances || left.Len() < negligible {
			return from
		}
		// Standing off a little lets the next surface of a corner be detected past this one.
		out := c.normal(from)
		from = reached(c.geometry, from, from.Add(out.Mul(3*skin)), c.radius)
		left = left.Sub(out.Mul(min(0, left.Dot(out))))
		if left.Dot(move) <= 0 {
			return from
		}
	}
}

// reached returns how far a sphere gets on its way between two points.
func reached(geometry camera.Geometry, from, to mgl64.Vec3, radius float64) mgl64.Vec3 {
	share := geometry.Sweep(from, to, radius)
	if share >= 1 {
		return to
	}
	way := to.Sub(from)
	return from.Add(shortened(way, max(0, share*way.Len()-skin)))
}
