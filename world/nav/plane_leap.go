package nav

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// leap is a jump or a drop from one platform to another.
type leap struct {
	from    mgl64.Vec3
	landing Corner
	to      int
}

// leaps is those from one platform. They are found when first asked for.
type leaps struct {
	once sync.Once
	all  []leap
}

func (p *plane) leapsFrom(k int) []leap {
	l := &p.leaps[k]
	l.once.Do(func() {
		from := &p.platforms[k]
		l.all = p.drop(l.all, k, from.spots[0], -1)
		l.all = p.drop(l.all, k, from.spots[len(from.spots)-1], 1)
		reach := p.jumpReach(-deepestJump)
		for to := range p.platforms {
			other := &p.platforms[to]
			if to == k || other.west() > from.east()+reach || other.east() < from.west()-reach {
				continue
			}
			l.all = p.jump(l.all, from, to, -1)
			l.all = p.jump(l.all, from, to, 1)
		}
	})
	return l.all
}

// drop appends the walk off one end of a platform, if that leads down to another. side is -1 for west.
func (p *plane) drop(all []leap, k int, end Stance, side float64) []leap {
	past := end.Feet.Add(mgl64.Vec3{side * (p.spacing + p.Radius + 1)})
	landed, way := p.walk(end, past, true)
	if way != drops {
		return all
	}
	to := p.platformAt(On(landed.Feet))
	if to == k || p.gap(to, On(landed.Feet)) > p.Radius {
		return all
	}
	return append(all, leap{end.Feet, Corner{At: landed.Feet}, to})
}

// jump appends the shortest jump onto one end of a platform from beyond that end, if there is one.
func (p *plane) jump(all []leap, from *platform, to int, side float64) []leap {
	onto := &p.platforms[to]
	edge := onto.nearest(side * world.MaxCoordinate).Feet[0]
	landing := onto.nearest(edge - side*p.spacing).Feet
	last := math.NaN()
	for away := p.Radius + p.spacing; away < p.jumpReach(-deepestJump); away += p.spacing {
		takeOff := from.nearest(edge + side*away)
		x := takeOff.Feet[0]
		if x == last || (x-edge)*side < p.Radius {
			continue
		}
		last = x
		// Under a platform, or a wall that hangs down, the body must rise before it moves across.
		for _, lift := range [2]float64{0, landing[2] - takeOff.Feet[2] - p.Step/2} {
			corner := Corner{At: landing, Jump: true, Lift: lift}
			if lift >= 0 && p.surelyJumps(takeOff, corner) {
				return append(all, leap{takeOff.Feet, corner, to})
			}
		}
	}
	return all
}

// surelyJumps also tries a slightly weaker jump, so that it works at any tick rate.
func (a *Agent) surelyJumps(from Stance, to Corner) bool {
	weaker := *a
	weaker.Speed *= 0.95
	weaker.JumpSpeed *= 0.99
	return weaker.jumpsAfter(from, to.At, to.Lift) && a.jumpsAfter(from, to.At, to.Lift)
}

// path is [Agent.Path] in the plane. It is Dijkstra's search, over the leaps.
func (p *plane) path(from mgl64.Vec3, to Place) Path {
	to.Vec2[1] = p.y
	if to.HasZ {
		to.Z = p.floorUnder(to)
		to.HasZ = to.Z > world.Abyss
	}
	start := p.platformUnder(from)
	if start == nowhere {
		return Path{Corners: []Corner{{At: from}}, Lost: true}
	}
	type arrival struct {
		leap
		parent int32
		cost   float64
	}
	arrivals := []arrival{{landing: Corner{At: from}, to: start, parent: nowhere}}
	open := frontier{{}}
	closed := map[mgl64.Vec3]bool{}
	best, nearest := int32(0), math.Inf(1)
	for len(open) > 0 && nearest > 0 {
		n := open.pop()
		here := arrivals[n]
		if closed[here.landing.At] {
			continue
		}
		closed[here.landing.At] = true
		if distance := p.gap(here.to, to); distance < nearest {
			best, nearest = n, distance
		}
		for _, next := range p.leapsFrom(here.to) {
			way := Apart(here.landing.At, next.from) + Apart(next.from, next.landing.At)
			cost := here.cost + way + brushes.detour()
			open.push(candidate{cost, int32(len(arrivals))})
			arrivals = append(arrivals, arrival{next, n, cost})
		}
	}
	end := p.platforms[arrivals[best].to].nearest(to.X())
	if exact, way := p.walk(end, to.Vec3(0), true); nearest == 0 && way <= brushes {
		end = exact
	}
	corners := []Corner{{At: end.Feet}}
	for n := best; n != 0; n = arrivals[n].parent {
		corners = append([]Corner{{At: arrivals[n].from}, arrivals[n].landing}, corners...)
	}
	return Path{Corners: corners, Arrives: nearest == 0}
}
