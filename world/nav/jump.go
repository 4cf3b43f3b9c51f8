package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// deepestJump is how far below its start a jump over a gap is planned to land.
const deepestJump = 600

// apex is how high a jump lifts the feet.
func (a *Agent) apex() float64 {
	if !(a.Gravity > 0) {
		return 0
	}
	return a.JumpSpeed * a.JumpSpeed / (2 * a.Gravity)
}

// jumpReach is how far a jump carries the agent to a floor that is higher by rise. It is 0 if the
// floor is too high or too deep.
func (a *Agent) jumpReach(rise float64) float64 {
	const longest = 1500 // bounds the search round a ledge
	// A body in the air steps up as one on the ground does.
	fall := a.apex() + a.Step - rise
	if a.apex() == 0 || fall < 0 || rise < -deepestJump {
		return 0
	}
	seconds := a.JumpSpeed/a.Gravity + math.Sqrt(2*fall/a.Gravity)
	return min(a.Speed*seconds+2*a.Radius, longest)
}

// jumpsTo reports whether a jump that heads straight for a point lands on its floor. It follows
// the arc, and holds back wherever something is in the way, as a body that slides up a ledge does.
func (a *Agent) jumpsTo(from Stance, to mgl64.Vec3) bool {
	const mostSteps = 200
	if Apart(from.Feet, to) >= a.jumpReach(to[2]-from.Feet[2]) {
		return false
	}
	dt := min(a.stride()/max(a.Speed, 1), 0.05)
	here, rising := from, a.JumpSpeed
	var p world.Probe
	for range mostSteps {
		feet := here.Feet
		share := min(1, a.Speed*dt/max(Apart(feet, to), Touch))
		next := feet.Add(to.Sub(feet).Mul(share))
		a.Feel(&p, here, next[0], next[1])
		if p.Buried || p.Depth > Touch || !a.climbs(&p, feet[2]) {
			a.Feel(&p, here, feet[0], feet[1])
		}
		z := feet[2] + rising*dt - a.Gravity*dt*dt/2
		rising -= a.Gravity * dt
		if highest := p.Ceiling - a.Height; z > highest {
			z, rising = highest, min(rising, 0)
		}
		floor := a.Rest(&p, feet[2])
		here = stanceOf(&p, max(z, floor))
		if rising <= 0 && z <= floor {
			return a.walkOnto(here, to, true) <= brushes
		}
		if rising <= 0 && z < to[2]-a.Step {
			return false
		}
	}
	return false
}

// jumpsFrom lists the spots that a jump reaches from one at a ledge, or at the foot of one: the
// nearest in each direction that cannot be walked.
func (g *graph) jumpsFrom(from int32) []int32 {
	landings, known := g.landings[from]
	if known {
		return landings
	}
	for k := range directions {
		if _, way := g.neighbour(from, k); way <= brushes {
			continue
		}
		if landing := g.landing(g.spots[from], k); landing != nowhere {
			landings = append(landings, landing)
		}
	}
	g.landings[from] = landings
	return landings
}

func (g *graph) landing(from spot, k int) int32 {
	di, dj := direction(k)
	for n := int32(1); float64(n)*g.spacing <= g.jumpReach(-deepestJump); n++ {
		column := g.column(from.i+n*di, from.j+n*dj)
		for to := column.end - 1; to >= column.first; to-- {
			feet := g.spots[to].Feet
			// A floor far below is for a drop, which must not hide what lies across the gap.
			if g.jumpsTo(from.Stance, feet) && g.walkOnto(from.Stance, feet, true) == blocked {
				return to
			}
		}
	}
	return nowhere
}
