package nav

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// Path is a way from one place towards another. It is shared, and never changed.
type Path struct {
	Corners []Corner // after the start
	Arrives bool     // if not, it ends at the nearest place that can be reached
	Lost    bool     // no spot of the lattice can be reached from the start

	doubtful bool // a rehearsal of it got stuck
}

// Corner is the end of a straight leg.
type Corner struct {
	At   mgl64.Vec3
	Jump bool    // the leg starts with a jump
	Lift float64 // how far that goes straight up before it moves across
}

type trip struct {
	from mgl64.Vec3
	to   Place
}

// detour is how much further it is worth walking to avoid such a passage.
func (way passage) detour() float64 { return [...]float64{brushes: 100, drops: 1000, jumps: 300}[way] }

// Path finds a way from a point to a place: just the place, if the straight line is clear. It may
// go down a ledge, and never needs a crouch. It jumps only to reach the floor that a height names,
// unless the agent is side-on.
func (a *Agent) Path(from mgl64.Vec3, to Place) (path Path) {
	if !world.InRange(from) || !world.InRange(to.Vec3(0)) {
		return Path{Corners: []Corner{{At: from}}}
	}
	if a.SideOn {
		return a.plane(from, to.X()).path(from, to)
	}
	a.withGraph(func(g *graph) {
		var known bool
		path, known = g.paths[trip{from, to}]
		if known {
			return
		}
		if len(g.paths) >= maxPaths {
			clear(g.paths)
		}
		path = g.bestPath(g.Settle(from), to)
		g.paths[trip{from, to}] = path
	})
	return path
}

// bestPath asks the survey before it searches for a floor, because a search that is bound to fail
// would try the whole level.
func (g *graph) bestPath(from Stance, to Place) Path {
	const nearbyEffort, hopelessEffort = 15_000, 1000
	if to.HasZ {
		to.Z = g.floorUnder(to)
		to.HasZ = to.Z > world.Abyss
	}
	if !to.HasZ {
		return g.findPath(from, to, drops, g.effort)
	}
	if end, direct := g.goesStraight(from, to, smooth); direct {
		return Path{Corners: []Corner{{At: end.Feet}}, Arrives: true}
	}
	switch g.survey().between(from.Feet, to.Vec3(to.Z)) {
	case blocked:
		return g.findPath(from, to, drops, hopelessEffort)
	case jumps:
		return g.findPath(from, to, jumps, nearbyEffort)
	}
	// The survey and the lattice can disagree about a ledge, which must not cost a search of miles of ground.
	spots := Apart(from.Feet, to.Vec3(0)) / g.spacing
	path := g.findPath(from, to, drops, int(min(nearbyEffort+spots*spots, float64(g.effort))))
	if !path.Arrives || path.doubtful {
		if withJumps := g.findPath(from, to, jumps, nearbyEffort); withJumps.Arrives && !withJumps.doubtful {
			return withJumps
		}
	}
	return path
}

// reaches walks straight to a goal, whose height is that of its floor.
func (g *graph) reaches(from Stance, goal Place, worst passage) (Stance, bool) {
	// A goal that was rounded to the centimetre may touch a wall, and the last steps may brush that.
	mayBrush := goal.HasZ && Apart(from.Feet, goal.Vec3(0)) < 1.5*g.spacing
	end, way := g.walk(from, goal.Vec3(0), mayBrush)
	return end, way <= worst && (!goal.HasZ || g.sameFloor(end.Feet[2], goal.Z))
}

// gap is the distance from a point to a goal. Height counts only between floors.
func (g *graph) gap(from mgl64.Vec3, goal Place) float64 {
	distance := Apart(from, goal.Vec3(0))
	if goal.HasZ {
		distance += 2 * max(0, math.Abs(from[2]-goal.Z)-g.Step)
	}
	return distance
}

// findPath takes no way that is worse than worst, and looks at no more spots than effort. Where a
// rehearsal of the way gets stuck, it searches again without that step.
func (g *graph) findPath(from Stance, to Place, worst passage, effort int) Path {
	const mostSearches = 16
	if end, direct := g.goesStraight(from, to, worst); direct {
		return Path{Corners: []Corner{{At: end.Feet}}, Arrives: true}
	}
	defer clear(g.barred)
	first, arrives := g.findWay(from, to, worst, effort)
	if first == nil {
		return Path{Corners: []Corner{{At: from.Feet}}, Lost: true}
	}
	for way, searches := first, 1; way != nil && searches < mostSearches; searches++ {
		corners, stuck := g.straighten(way, true)
		if stuck == 0 {
			return Path{Corners: corners, Arrives: arrives}
		}
		g.barred[step{way[stuck-1].spot, way[stuck].spot}] = true
		var stillArrives bool
		way, stillArrives = g.findWay(from, to, worst, effort)
		if stillArrives != arrives {
			break
		}
	}
	corners, _ := g.straighten(first, false)
	return Path{Corners: corners, Arrives: arrives, doubtful: true}
}

// goesStraight is reaches, borne out by a rehearsal.
func (g *graph) goesStraight(from Stance, goal Place, worst passage) (Stance, bool) {
	end, direct := g.reaches(from, goal, worst)
	if direct {
		_, direct = g.rehearse(from, end.Feet)
	}
	return end, direct
}

// findWay lists the stances from a start towards a place. It is nil if the start joins no spot.
func (g *graph) findWay(from Stance, to Place, worst passage, effort int) (way []waypoint, arrives bool) {
	start := g.join(from)
	if start == nowhere {
		return nil, false
	}
	last, arrives := g.search(start, to, worst, effort)
	if arrives {
		end, _ := g.reaches(g.spots[last].Stance, to, worst)
		way = append(way, waypoint{Stance: end, spot: nowhere})
	}
	for n := last; n != nowhere; n = g.spots[n].parent {
		way = append(way, waypoint{g.spots[n].Stance, n, g.spots[n].jumped})
	}
	way = append(way, waypoint{Stance: from, spot: nowhere})
	slices.Reverse(way)
	return way, arrives
}

// search is A*. It gives the spot from which a straight walk reaches the goal, or else the nearest
// to the goal; parents lead back from there.
func (g *graph) search(start int32, goal Place, worst passage, effort int) (last int32, arrives bool) {
	point := goal.Vec3(0)
	area := extent(g.Level, 2*g.Radius+4*g.spacing, g.spots[start].Feet, point)
	closest, best := g.closestApproach(goal), math.Inf(1)
	g.visit++
	var open frontier
	reach := func(n, parent int32, cost float64, way passage) {
		s := &g.spots[n]
		if s.seen == g.visit && (s.closed || cost >= s.cost) {
			return
		}
		s.seen, s.closed = g.visit, false
		s.parent, s.cost = parent, cost
		s.jumped = way == jumps
		open.push(candidate{cost + latticeDistance(s.Feet, point), n})
	}
	extend := func(from, to int32, way passage) {
		if way <= worst && covers(area, g.spots[to].Feet) && !g.barred[step{from, to}] {
			here := &g.spots[from]
			reach(to, from, here.cost+Apart(here.Feet, g.spots[to].Feet)+way.detour(), way)
		}
	}
	reach(start, nowhere, 0, smooth)
	for left := effort; len(open) > 0 && left > 0; {
		n := open.pop()
		if g.spots[n].closed {
			continue
		}
		g.spots[n].closed = true
		left--
		here := g.spots[n].Stance
		if Apart(here.Feet, point) < 1.5*g.spacing && !g.barred[step{n, nowhere}] {
			if _, there := g.reaches(here, goal, worst); there {
				return n, true
			}
		}
		distance := g.gap(here.Feet, goal)
		if distance < best {
			last, best = n, distance
		}
		if distance <= closest {
			break
		}
		for k := range directions {
			if g.mayShorten(n, k, worst) {
				next, way := g.neighbour(n, k)
				extend(n, next, way)
			}
		}
		if worst >= jumps {
			for _, l := range g.linksFrom(n) {
				extend(n, l.to, l.way)
			}
		}
	}
	return last, false
}

// mayShorten reports whether a step in direction k could give the running search a shorter way to
// some spot. Most cannot, and trying a step for the first time is most of a search's work.
func (g *graph) mayShorten(from int32, k int, worst passage) bool {
	if g.spots[from].known&(1<<k) != 0 {
		return true
	}
	di, dj := direction(k)
	column := g.column(g.spots[from].i+di, g.spots[from].j+dj)
	here := &g.spots[from]
	steepest := world.MaxSlope + g.Step/g.Radius // of any stair
	for n := column.first; n < column.end; n++ {
		there := &g.spots[n]
		distance, rise := Apart(here.Feet, there.Feet), there.Feet[2]-here.Feet[2]
		mayDrop := rise < 0 && worst >= drops
		inReach := mayDrop || math.Abs(rise) <= steepest*distance+2*g.Step
		settled := there.seen == g.visit && (there.closed || there.cost <= here.cost+distance)
		if inReach && !settled {
			return true
		}
	}
	return false
}

// latticeDistance is the length of the shortest way in eight directions. The slight excess breaks
// ties towards the goal.
func latticeDistance(a, b mgl64.Vec3) float64 {
	dx, dy := math.Abs(a[0]-b[0]), math.Abs(a[1]-b[1])
	return 1.001 * (max(dx, dy) + (math.Sqrt2-1)*min(dx, dy))
}

// closestApproach is, for a goal where nobody can stand, the distance to the nearest spot. A search
// can stop there instead of trying the whole level. For any other goal it is negative.
func (g *graph) closestApproach(goal Place) float64 {
	const rings = 24
	for _, stance := range g.floors(nil, goal.X(), goal.Y(), Touch) {
		if !goal.HasZ || g.sameFloor(stance.Feet[2], goal.Z) {
			return -1
		}
	}
	i, j := g.locate(goal.Vec3(0))
	closest := math.Inf(1)
	for ring := range rings {
		if float64(ring-2)*g.spacing > closest {
			return closest
		}
		for di, dj := range rim(ring) {
			column := g.column(i+int32(di), j+int32(dj))
			for _, s := range g.spots[column.first:column.end] {
				closest = min(closest, g.gap(s.Feet, goal))
			}
		}
	}
	return -1
}
