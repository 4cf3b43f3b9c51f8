package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
	"camtui/world"
)

const (
	// StepHeight is the highest step; for a short body it is a third of its height.
	StepHeight = 45.0
	// MinRadius keeps the number of probes in a walk bounded.
	MinRadius = 2.0
	// shallow is the share of its radius by which a body can overlap a thin wall after a short move,
	// and be sure of not having crossed it.
	shallow = 0.6
)

// Stance is where a body's feet are, and the highest thing that any part of it stands on. The feet
// follow the ground under its middle, so on a slope or a stair the support is above them.
type Stance struct {
	Feet    mgl64.Vec3
	Support float64
}

// StanceAt is the stance of feet that nothing higher supports.
func StanceAt(feet mgl64.Vec3) Stance { return Stance{feet, feet[2]} }

// Shape is an upright cylinder of one size in one level.
type Shape struct {
	Level                *world.Level
	Radius, Height, Step float64
	SideOn               bool // it keeps to its own y
}

// NewShape is the shape of a body that is crouched to a share of its height.
func NewShape(level *world.Level, radius, height, share float64) Shape {
	shape := Shape{Level: level}
	shape.Radius, shape.Height, shape.Step = size(radius, height, share)
	return shape
}

// HasSize reports whether [NewShape] would give the shape's size.
func (s *Shape) HasSize(radius, height, share float64) bool {
	radius, height, step := size(radius, height, share)
	return s.Radius == radius && s.Height == height && s.Step == step
}

func size(radius, standing, share float64) (_, height, step float64) {
	standing = max(standing, 1)
	return max(radius, MinRadius), standing * share, min(StepHeight, standing/3)
}

// Feel fills p with what surrounds a body at x, y that is at the height of a stance.
func (s *Shape) Feel(p *world.Probe, at Stance, x, y float64) {
	z := at.Feet[2]
	rise := s.Step + mgl64.Clamp(at.Support-z, 0, s.Radius*world.MaxSlope)
	p.X, p.Y = x, y
	p.Radius = s.Radius
	p.Knee = z + min(rise, 0.9*s.Height) + Touch
	p.Head = z + s.Height - Touch
	p.LookUp = max(p.LookUp, rise+1) // a step up needs headroom too
	p.Feel(s.Level)
}

// Rest is the height at which feet that are now at z come to rest: on the ground under the middle,
// unless that is a drop and the rim of the body still hangs on the ledge.
func (s *Shape) Rest(p *world.Probe, z float64) float64 {
	if ledge := min(p.Support, z); ledge-p.Ground > s.Step+Touch {
		return ledge
	}
	return p.Ground
}

// Settle is the stance of a body that is let go at a point.
func (s *Shape) Settle(at mgl64.Vec3) Stance {
	var p world.Probe
	s.Feel(&p, StanceAt(at), at[0], at[1])
	return stanceOf(&p, s.Rest(&p, at[2]))
}

func stanceOf(p *world.Probe, z float64) Stance { return Stance{mgl64.Vec3{p.X, p.Y, z}, p.Support} }

// climbs reports whether a body with its feet at z may go where p is: no more than a step up a slope
// that is too steep, and not up into the ceiling.
func (s *Shape) climbs(p *world.Probe, z float64) bool {
	if p.Ground <= z+Touch {
		return true
	}
	hasHeadroom := p.Ground+s.Height <= p.Ceiling+2*Touch
	return hasHeadroom && p.Ground <= p.Support+s.Step
}

// clear fills p with the nearest place to x, y at which nothing is in the way, if pushing finds one.
// It gives up on an overlap of more than a share of the radius.
func (s *Shape) clear(p *world.Probe, at Stance, x, y, share float64) bool {
	const pushes = 6
	start := xyz.Vec{X: x, Y: y}
	for range pushes {
		s.Feel(p, at, x, y)
		if p.Buried || p.Depth > share*s.Radius {
			return false
		}
		if p.Depth <= Touch {
			// A corner pushes twice. Any further, and the pushes may have led through something.
			pushed, most := xyz.Vec{X: x, Y: y}.Sub(start), math.Sqrt2*share*s.Radius
			return pushed.Dot(pushed) <= most*most
		}
		if !s.SideOn {
			x, y = x+p.Depth*p.Out[0], y+p.Depth*p.Out[1]
			continue
		}
		const leastSlant = 0.05 // a wall that runs along the plane cannot be left by moving along it
		if math.Abs(p.Out[0]) < leastSlant {
			return false
		}
		x += p.Depth / p.Out[0]
	}
	return false
}

// Slide fills p with where a short, level move ends. It fails if there is no room even to stay.
func (s *Shape) Slide(p *world.Probe, from *Stance, east, north float64) bool {
	feet := xyz.Of(&from.Feet)
	reaches := func(x, y float64) bool { return s.clear(p, *from, x, y, shallow) && s.climbs(p, feet.Z) }
	// What cannot push back, such as the side of a bridge, mostly runs along an axis.
	if reaches(feet.X+east, feet.Y+north) || reaches(feet.X+east, feet.Y) || reaches(feet.X, feet.Y+north) {
		return true
	}
	return s.clear(p, *from, feet.X, feet.Y, 1) && !s.InShell(mgl64.Vec3{p.X, p.Y, feet.Z})
}

// InShell reports whether the middle of the body is inside a watertight mesh.
func (s *Shape) InShell(feet mgl64.Vec3) bool {
	return s.Level.InShell(mgl64.Vec3{feet[0], feet[1], feet[2] + s.Height/2})
}

// passage is how well a straight way goes, from best to worst.
type passage uint8

const (
	smooth  passage = iota
	brushes         // it slides past something
	drops           // it goes over a ledge
	jumps
	blocked
)

// stride is the longest move that cannot carry a body through anything.
func (s *Shape) stride() float64 { return shallow * min(s.Radius, s.Step) }

// walk follows the straight line to a point of the map.
func (s *Shape) walk(from Stance, to mgl64.Vec3, mayBrush bool) (Stance, passage) {
	const graze = 0.01
	here, result := from, smooth
	back := from.Feet.Sub(to)
	stride := s.stride()
	samples := math.Ceil(Apart(from.Feet, to) / stride)
	var p world.Probe
	for left := samples - 1; left >= 0; left-- {
		at := to.Add(back.Mul(left / samples))
		s.Feel(&p, here, at[0], at[1])
		// Only a way that may brush is let hang over nothing, as it does between two planks.
		if p.Depth > graze || p.Ground == world.Abyss {
			if !mayBrush || !s.clear(&p, here, at[0], at[1], shallow) {
				return here, blocked
			}
			// A leap between two samples means that they were pushed to either side of a narrow gap.
			if Apart(here.Feet, mgl64.Vec3{p.X, p.Y}) > 1.4*stride {
				return here, blocked
			}
			result = max(result, brushes)
		}
		z := s.Rest(&p, here.Feet[2])
		if p.Buried || z == world.Abyss || !s.climbs(&p, here.Feet[2]) {
			return here, blocked
		}
		if z < here.Feet[2]-s.Step-Touch {
			result = drops
		}
		here = stanceOf(&p, z)
	}
	return here, result
}

// overlap reports whether two bodies stand so close, and so level, that no wall fits between them.
func (s *Shape) overlap(a, b mgl64.Vec3) bool {
	return Apart(a, b) <= 1.45*s.Radius && math.Abs(a[2]-b[2]) <= s.Step/2
}

// isShortStep is a cheap test for most steps between two places where the body fits. One probe
// half-way finds the posts of a fence, which both ends may miss.
func (s *Shape) isShortStep(from Stance, to mgl64.Vec3) bool {
	if !s.overlap(from.Feet, to) {
		return false
	}
	var p world.Probe
	s.Feel(&p, from, (from.Feet[0]+to[0])/2, (from.Feet[1]+to[1])/2)
	return !p.Buried && p.Depth <= Touch && math.Abs(p.Ground-to[2]) <= s.Step/2
}

// walkOnto is walk for a goal on a given floor.
func (s *Shape) walkOnto(from Stance, to mgl64.Vec3, mayBrush bool) passage {
	end, result := s.walk(from, to, mayBrush)
	if !s.sameFloor(end.Feet[2], to[2]) {
		return blocked
	}
	return result
}

func (s *Shape) sameFloor(a, b float64) bool { return math.Abs(a-b) < s.Step }

// Walks reports whether the straight line to a point of the map can be walked.
func (s *Shape) Walks(from Stance, to mgl64.Vec3) bool {
	_, way := s.walk(from, to, false)
	return way != blocked
}
