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

// walledOff reports whether something at the height of the head bars the way between two floors.
// Most tries end at a wall, which one ray finds much sooner than a walk or a jump does.
func (a *Agent) walledOff(from, to mgl64.Vec3) bool {
	across := to.Sub(from).Vec2().Vec3(0)
	distance := across.Len()
	if distance <= Touch {
		return false
	}
	head := from.Vec2().Vec3(max(from[2], to[2]) + 0.95*a.Height)
	return a.Level.Blocked(head, across.Mul(1/distance), distance)
}

// jumpsTo reports whether a jump that heads straight for a point lands on its floor. It follows
// the arc, and holds back wherever something is in the way, as a body that slides up a ledge does.
func (a *Agent) jumpsTo(from Stance, to mgl64.Vec3) bool { return a.jumpsAfter(from, to, 0) }

// jumpsAfter is jumpsTo for a jump that goes straight up by lift first.
func (a *Agent) jumpsAfter(from Stance, to mgl64.Vec3, lift float64) bool {
	const mostSteps = 200
	if Apart(from.Feet, to) >= a.jumpReach(to[2]-from.Feet[2]) {
		return false
	}
	dt := min(a.stride()/max(a.Speed, 1), 0.05)
	here, rising := from, a.JumpSpeed
	p := world.Probe{LookUp: a.JumpSpeed*dt + a.Step}
	for range mostSteps {
		feet := here.Feet
		share := min(1, a.Speed*dt/max(Apart(feet, to), Touch))
		if rising > 0 && feet[2] < from.Feet[2]+lift {
			share = 0
		}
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

// link is a way to a spot that is not a neighbour.
type link struct {
	to  int32
	way passage
}

// linksFrom lists the drops and jumps from a spot, in the directions that cannot be walked.
func (g *graph) linksFrom(from int32) []link {
	links, known := g.links[from]
	if known {
		return links
	}
	for k := range directions {
		if _, way := g.neighbour(from, k); way > brushes {
			links = g.linksToward(links, g.spots[from], k)
		}
	}
	g.links[from] = links
	return links
}

// linksToward appends the nearest drop and the nearest jump in direction k.
func (g *graph) linksToward(links []link, from spot, k int) []link {
	di, dj := direction(k)
	tries := 2 // if the nearest floors cannot be jumped to, those behind them seldom can
	dropped := false
	reach := max(g.jumpReach(-deepestJump), 2*g.spacing+g.Radius)
	for n := int32(1); float64(n)*g.spacing <= reach && tries > 0; n++ {
		column := g.column(from.i+n*di, from.j+n*dj)
		for to := column.end - 1; to >= column.first; to-- {
			feet := g.spots[to].Feet
			rise := feet[2] - from.Feet[2]
			inReach := Apart(from.Feet, feet) < g.jumpReach(rise)
			mayDrop := rise < 0 && !dropped
			if !inReach && !mayDrop || g.walledOff(from.Feet, feet) {
				continue
			}
			switch way := g.walkOnto(from.Stance, feet, true); {
			case way == drops && !dropped:
				links, dropped = append(links, link{to, drops}), true
			case way != blocked || !inReach:
			case g.jumpsTo(from.Stance, feet):
				return append(links, link{to, jumps})
			case rise > -g.Step: // the foot of this ledge must not hide what lies across the gap
				tries--
			}
		}
	}
	return links
}
