package world

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// surroundings is how far round the boxes and triangles of a level with no map it is explored.
	surroundings = 500
	// elbowRoom is the distance from walls at which ground counts as open.
	elbowRoom = 200
	// A tour makes up to tourStops stops within the nearest tourSpots places.
	tourStops = 8
	tourSpots = 4000
)

// Spawn is where a character starts if the scene does not say: at 0,0 in a level of nothing but
// boxes, else on open ground near the middle of the largest region that can be walked.
func (l *Level) Spawn(body *Body) (at mgl64.Vec3) {
	if l.terrain == nil && len(l.facets) == 0 {
		at, _ = l.Stand(0, 0, body)
		return at
	}
	l.navigate(body, func(g *graph) {
		area := g.area(0)
		middle := area.lo.add(area.hi).scale(0.5)
		middle.z, _ = l.land(middle.x, middle.y)
		at = middle.pack()
		nearest := math.Inf(1)
		for _, p := range g.openGround(g.largestRegion(middle)) {
			if distance := p.apart(middle); distance < nearest {
				at, nearest = p.pack(), distance
			}
		}
	})
	return at
}

// largestRegion floods from the middle outwards. A region too large to measure wins at once.
func (g *graph) largestRegion(middle vec) (largest []int32) {
	inner, outer := g.area(0), g.area(surroundings)
	rings := int(greater(inner.hi.x-middle.x, inner.hi.y-middle.y)/g.spacing) + 2
	// Where a spot costs a look at boxes or triangles, or the lattice is vast, seeds are thinned out.
	stride, most := 1+rings/1100, g.effort
	if len(g.level.index.nodes) > 0 || g.level.terrain.corners != nil {
		stride, most = 1+rings/64, g.effort/5
	}
	i, j := g.locate(middle)
	g.visit++
	best, visited := 0.0, 0
	for ring := 0; ring*stride <= rings && visited < 3*most; ring++ {
		for di, dj := range square(ring) {
			// Only the lowest floor seeds a region, so that a roof does not win over the rooms under it.
			column := g.column(i+int32(di*stride), j+int32(dj*stride))
			if column.first == column.end || g.spots[column.first].seen == g.visit {
				continue
			}
			region := g.flood(column.first, outer, most, brushes)
			if len(region) >= most {
				return region
			}
			visited += len(region)
			if size := g.weigh(region, inner); size > best {
				largest, best = region, size
			}
		}
	}
	return largest
}

// weigh is the size of a region, in which the plain outside the level counts for little.
func (g *graph) weigh(region []int32, level block) (size float64) {
	for _, n := range region {
		if feet := g.spots[n].feet; level.covers(feet.x, feet.y) {
			size++
		} else {
			size += 0.05
		}
	}
	return size
}

// openGround peels a region from its walls and ledges inwards, up to elbowRoom or until little
// would be left, and gives the places that remain.
func (g *graph) openGround(region []int32) []vec {
	least := len(region) / 8
	for range int(elbowRoom / g.spacing) {
		g.visit++
		for _, n := range region {
			g.spots[n].seen = g.visit
		}
		inner := slices.DeleteFunc(slices.Clone(region), func(n int32) bool {
			for k := range 4 {
				if next, way := g.neighbour(n, k); way != smooth || g.spots[next].seen != g.visit {
					return true
				}
			}
			return false
		})
		if len(inner) <= least {
			break
		}
		region = inner
	}
	places := make([]vec, len(region))
	for k, n := range region {
		places[k] = g.spots[n].feet
	}
	return places
}

// explore floods from a point within an area.
func (g *graph) explore(from vec, area block, most int, worst going) []int32 {
	start := g.join(g.settle(from))
	if start == nowhere {
		return nil
	}
	g.visit++
	return g.flood(start, area, most, worst)
}

// Tour is a route round the open ground near a point, to be walked in a loop. It ends at that
// point, and each leg is a clear straight line. It is empty if there is nowhere to go.
func (l *Level) Tour(from mgl64.Vec3, body *Body) (route []mgl64.Vec2) {
	l.navigate(body, func(g *graph) {
		at := unpack(from)
		most := int(tourSpots * greater(1, 50/g.spacing+0.5))
		stops := spreadOut(at, g.openGround(g.explore(at, g.area(surroundings, at), most, brushes)))
		if len(stops) == 0 {
			return
		}
		for _, stop := range append(stops, at) {
			// A ledge may be a way with no return, so it is the last resort.
			leg := g.findTrail(g.settle(at), stop, brushes)
			if !leg.arrives {
				leg = g.findTrail(g.settle(at), stop, drops)
			}
			route, at = append(route, onMap(leg.corners)...), leg.corners[len(leg.corners)-1]
		}
	})
	return slices.Compact(route)
}

// spreadOut picks places far from start and from each other, in order round their middle.
func spreadOut(start vec, places []vec) (stops []vec) {
	gaps := slices.Repeat([]float64{math.Inf(1)}, len(places))
	for last := start; len(stops) < tourStops && len(places) > 0; {
		farthest := 0
		for k, p := range places {
			if gaps[k] = lesser(gaps[k], p.apart(last)); gaps[k] > gaps[farthest] {
				farthest = k
			}
		}
		if gaps[farthest] < 2*elbowRoom && len(stops) > 0 || gaps[farthest] == 0 {
			break
		}
		last = places[farthest]
		stops = append(stops, last)
	}
	middle := start
	for k, p := range stops {
		middle = middle.plus(1/float64(k+2), p.sub(middle))
	}
	bearing := func(p vec) float64 { return math.Atan2(p.x-middle.x, p.y-middle.y) }
	turn := func(p vec) float64 { return math.Mod(bearing(p)-bearing(start)+2*math.Pi, 2*math.Pi) }
	slices.SortStableFunc(stops, func(a, b vec) int { return cmp.Compare(turn(a), turn(b)) })
	return stops
}

// Reachable lists places about a metre apart that cover what can be walked to from a point, nearest
// first. With no map, that is the ground round the boxes and triangles. On a vast level it stops
// after maxSpots places of the lattice.
func (l *Level) Reachable(from mgl64.Vec3, body *Body) (places []mgl64.Vec3) {
	l.navigate(body, func(g *graph) {
		type patch struct{ i, j, floor int }
		covered := map[patch]bool{}
		size := g.spacing * math.Round(100/g.spacing)
		at := unpack(from)
		for _, n := range g.explore(at, g.area(surroundings, at), maxSpots, drops) {
			s := &g.spots[n]
			floor := n - g.column(s.i, s.j).first
			key := patch{int(math.Floor(s.feet.x / size)), int(math.Floor(s.feet.y / size)), int(floor)}
			if !covered[key] {
				covered[key] = true
				places = append(places, s.feet.pack())
			}
		}
	})
	return places
}
