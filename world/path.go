package world

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// detour is how much further it is worth walking to avoid such going.
func (way going) detour() float64 { return [...]float64{brushes: 100, drops: 1000}[way] }

type trip struct{ from, to vec }

// trail is the corners of a way after its start. It is shared, and never changed.
type trail struct {
	corners []vec
	arrives bool
	lost    bool // no spot of the lattice can be reached from the start
}

func onMap(points []vec) []mgl64.Vec2 {
	flat := make([]mgl64.Vec2, len(points))
	for k, p := range points {
		flat[k] = mgl64.Vec2{p.x, p.y}
	}
	return flat
}

// trail finds a way from a point to a place on the map: just the place, if the straight line is
// clear. If there is no way, it ends at the nearest place that can be reached. It may go down a
// ledge, but never needs a jump or a crouch.
func (l *Level) trail(from vec, to mgl64.Vec2, body *Body) (t trail) {
	if !InRange(from.pack()) || !InRange(to.Vec3(0)) {
		return trail{corners: []vec{from}}
	}
	l.navigate(body, func(g *graph) { t = g.trail(from, vec{to[0], to[1], 0}) })
	return t
}

func (g *graph) trail(from, to vec) trail {
	t, known := g.trails[trip{from, to}]
	if !known {
		if len(g.trails) >= maxTrails {
			clear(g.trails)
		}
		t = g.findTrail(g.settle(from), to, drops)
		g.trails[trip{from, to}] = t
	}
	return t
}

// findTrail takes no way that is worse than worst.
func (g *graph) findTrail(from stance, to vec, worst going) trail {
	if end, way := g.walk(from, to, false); way <= worst {
		return trail{corners: []vec{end.feet}, arrives: true}
	}
	start := g.join(from)
	if start == nowhere {
		return trail{corners: []vec{from.feet}, lost: true}
	}
	last, arrives := g.search(start, to, worst)
	var way []stance
	if arrives {
		end, _ := g.walk(g.spots[last].stance, to, false)
		way = append(way, end)
	}
	for n := last; n != nowhere; n = g.spots[n].parent {
		way = append(way, g.spots[n].stance)
	}
	way = append(way, from)
	slices.Reverse(way)
	return trail{corners: g.pull(way), arrives: arrives}
}

// search is A*. It gives the spot from which a straight walk reaches the goal, or else the nearest
// to the goal; parents lead back from there.
func (g *graph) search(start int32, goal vec, worst going) (last int32, arrives bool) {
	area := g.area(2*g.radius+4*g.spacing, g.spots[start].feet, goal)
	closest, best := g.closestApproach(goal), math.Inf(1)
	g.visit++
	var open frontier
	reach := func(n, parent int32, cost float64) {
		s := &g.spots[n]
		if s.seen != g.visit || cost < s.cost && !s.closed {
			s.seen, s.closed, s.parent, s.cost = g.visit, false, parent, cost
			open.push(lead{cost + latticeDistance(s.feet, goal), n})
		}
	}
	reach(start, nowhere, 0)
	for left := g.effort; len(open) > 0 && left > 0; {
		n := open.pop()
		if g.spots[n].closed {
			continue
		}
		g.spots[n].closed, left = true, left-1
		here, cost := g.spots[n].stance, g.spots[n].cost
		distance := here.feet.apart(goal)
		if distance < 1.5*g.spacing {
			if _, way := g.walk(here, goal, false); way <= worst {
				return n, true
			}
		}
		if distance < best {
			last, best = n, distance
		}
		if distance <= closest {
			break
		}
		for k := range 8 {
			next, way := g.neighbour(n, k)
			if way > worst || !area.covers(g.spots[next].feet.x, g.spots[next].feet.y) {
				continue
			}
			reach(next, n, cost+here.feet.apart(g.spots[next].feet)+way.detour())
		}
	}
	return last, false
}

// latticeDistance is the length of the shortest way in eight directions. The slight excess breaks
// ties towards the goal.
func latticeDistance(a, b vec) float64 {
	dx, dy := math.Abs(a.x-b.x), math.Abs(a.y-b.y)
	return 1.001 * (greater(dx, dy) + (math.Sqrt2-1)*lesser(dx, dy))
}

// closestApproach is, for a goal where nobody can stand, the distance to the nearest spot. A search
// can stop there instead of trying the whole level. For any other goal it is negative.
func (g *graph) closestApproach(goal vec) float64 {
	const rings = 24
	if len(g.floors(nil, goal.x, goal.y, touch)) > 0 {
		return -1
	}
	i, j := g.locate(goal)
	closest := math.Inf(1)
	for ring := range rings {
		if float64(ring-2)*g.spacing > closest {
			return closest
		}
		for di, dj := range square(ring) {
			column := g.column(i+int32(di), j+int32(dj))
			for _, s := range g.spots[column.first:column.end] {
				closest = lesser(closest, s.feet.apart(goal))
			}
		}
	}
	return -1
}

// pull straightens a way like a string, and gives the corners that remain after its start.
func (g *graph) pull(way []stance) (corners []vec) {
	for from := 0; from < len(way)-1; {
		sees := func(to int) bool {
			return to < len(way) && g.walkOnto(way[from], way[to].feet, false) == smooth
		}
		// Doubling and then halving the leap keeps a long straight from costing its length squared.
		to, leap := from+1, 1
		for ; sees(to + leap); leap *= 2 {
			to += leap
		}
		for leap /= 2; leap > 0; leap /= 2 {
			if sees(to + leap) {
				to += leap
			}
		}
		corners, from = append(corners, way[to].feet), to
	}
	return corners
}

// lead is a spot to try, with the least that a way through it can cost.
type lead struct {
	estimate float64
	spot     int32
}

// frontier is a binary heap of leads. container/heap would allocate for each one.
type frontier []lead

func (f *frontier) push(l lead) {
	heap := append(*f, l)
	k := len(heap) - 1
	for ; k > 0 && heap[(k-1)/2].estimate > l.estimate; k = (k - 1) / 2 {
		heap[k] = heap[(k-1)/2]
	}
	heap[k], *f = l, heap
}

func (f *frontier) pop() int32 {
	heap, n := *f, len(*f)-1
	first, last, k := heap[0], heap[n], 0
	for child := 1; child < n; k, child = child, 2*child+1 {
		if heap[child+1].estimate < heap[child].estimate {
			child++
		}
		if heap[child].estimate >= last.estimate {
			break
		}
		heap[k] = heap[child]
	}
	heap[k], *f = last, heap[:n]
	return first.spot
}
