package nav

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// A tour makes up to tourStops stops within the nearest tourSpots places. In a mesh each place costs
// far more to try.
const (
	tourStops     = 8
	tourSpots     = 4000
	meshTourSpots = 3000
)

// Tour is a route round the open ground near a point, to be walked in a loop. It ends at that
// point, and each leg is a clear straight line or a jump. It is empty if there is nowhere to go.
func (a *Agent) Tour(from mgl64.Vec3) (route []Place) {
	route = a.platformTour(from)
	if len(route) > 0 {
		return route
	}
	a.withGraph(func(g *graph) {
		region := g.tourRegion(from)
		stops := spreadOut(from, g.openGround(region))
		if len(stops) == 0 {
			return
		}
		corners, found := g.retraceTour(from, region, stops)
		if !found {
			corners = g.searchTour(from, stops)
		}
		for _, corner := range corners {
			route = append(route, g.placeOf(corner.At))
		}
	})
	return slices.Compact(route)
}

// tourRegion floods the ground for a tour.
func (g *graph) tourRegion(from mgl64.Vec3) []int32 {
	area := extent(g.Level, surroundings, from)
	if !g.Level.HasMesh() {
		return g.explore(from, area, int(tourSpots*max(1, 50/g.spacing+0.5)), brushes)
	}
	g.spots = slices.Grow(g.spots, 2*meshTourSpots)
	// A way that brushes past things cannot be straightened, so it is taken only for want of room.
	region := g.explore(from, area, meshTourSpots, smooth)
	if len(region) < meshTourSpots/2 {
		return g.explore(from, area, meshTourSpots, brushes)
	}
	return region
}

// searchTour takes the shortest way to each stop in turn, and back.
func (g *graph) searchTour(from mgl64.Vec3, stops []mgl64.Vec3) (corners []Corner) {
	at := from
	for _, stop := range append(stops, from) {
		// A ledge may be a way with no return, so it is the last resort.
		leg := g.findPath(g.Settle(at), g.placeOf(stop), brushes, g.effort)
		if !leg.Arrives {
			leg = g.findPath(g.Settle(at), g.placeOf(stop), drops, g.effort)
		}
		for _, corner := range leg.Corners {
			at = corner.At
			corners = append(corners, corner)
		}
	}
	return corners
}

// retraceTour spares a mesh the searches. It goes by the ways that have just flooded a region, and
// fails if one of them cannot be walked back.
func (g *graph) retraceTour(from mgl64.Vec3, region []int32, stops []mgl64.Vec3) (corners []Corner, found bool) {
	if !g.Level.HasMesh() {
		return nil, false
	}
	home := waypoint{Stance: g.Settle(from)}
	at, way := region[0], []waypoint{home}
	for _, stop := range append(stops, g.spots[region[0]].Feet) {
		next := region[slices.IndexFunc(region, func(n int32) bool { return g.spots[n].Feet == stop })]
		way, found = g.retrace(way, at, next)
		if !found {
			return nil, false
		}
		if next == region[0] {
			way = append(way, home)
		}
		legs, _ := g.straighten(way, false)
		corners = append(corners, legs...)
		at, way = next, way[:0]
	}
	return corners, true
}

// retrace appends the way between two spots of a flood: back to where their ways parted, and out again.
func (g *graph) retrace(way []waypoint, from, to int32) (_ []waypoint, found bool) {
	var out []int32
	for n := to; n != nowhere; n = g.spots[n].parent {
		out = append(out, n)
	}
	for !slices.Contains(out, from) {
		here := g.spots[from]
		back, passage := g.enter(here.Stance, g.spots[here.parent].i, g.spots[here.parent].j)
		if back != here.parent || passage > brushes {
			return nil, false
		}
		way = append(way, waypoint{Stance: here.Stance})
		from = back
	}
	for _, n := range slices.Backward(out[:slices.Index(out, from)+1]) {
		way = append(way, waypoint{Stance: g.spots[n].Stance})
	}
	return way, true
}

// platformTour jumps from a floor that is too small to walk about on to others, and back.
func (a *Agent) platformTour(from mgl64.Vec3) (route []Place) {
	const smallFloor = 40e4 // cm²
	if !a.Level.HasMesh() {
		return nil
	}
	quick := a.quickSurvey(from)
	if k := quick.regionOf(from); k != nowhere && quick.regions[k].area > smallFloor {
		return nil
	}
	s := a.survey(from)
	home := s.regionOf(from)
	if home == nowhere || s.regions[home].area > smallFloor {
		return nil
	}
	var platforms []mgl64.Vec3
	reached := a.floorsFrom(from, anyRegion).chosen
	for k, at := range s.middles() {
		if reached[k] && int32(k) != home && s.regions[k].kind != Narrow {
			platforms = append(platforms, at)
		}
	}
	at := from
	follow := func(leg Path) {
		for _, corner := range leg.Corners {
			at = corner.At
			route = append(route, On(at))
		}
	}
	for _, stop := range spreadOut(from, platforms) {
		if leg := a.Path(at, On(stop)); leg.Arrives && a.Path(stop, On(from)).Arrives {
			follow(leg)
		}
	}
	if len(route) > 0 {
		follow(a.Path(at, On(from)))
	}
	return slices.Compact(route)
}

// placeOf gives a point a height only in a mesh, where floors often lie over one another.
func (g *graph) placeOf(p mgl64.Vec3) Place {
	if g.Level.HasMesh() {
		return On(p)
	}
	return At(p[0], p[1])
}

// spreadOut picks places far from start and from each other, in order round their middle.
func spreadOut(start mgl64.Vec3, places []mgl64.Vec3) (stops []mgl64.Vec3) {
	gaps := slices.Repeat([]float64{math.Inf(1)}, len(places))
	for last := start; len(stops) < tourStops && len(places) > 0; {
		farthest := 0
		for k, p := range places {
			gaps[k] = min(gaps[k], Apart(p, last))
			if gaps[k] > gaps[farthest] {
				farthest = k
			}
		}
		crowded := gaps[farthest] < 2*elbowRoom && len(stops) > 0
		if crowded || gaps[farthest] == 0 {
			break
		}
		last = places[farthest]
		stops = append(stops, last)
	}
	middle := start
	for k, p := range stops {
		middle = middle.Add(p.Sub(middle).Mul(1 / float64(k+2)))
	}
	bearing := func(p mgl64.Vec3) float64 { return math.Atan2(p[0]-middle[0], p[1]-middle[1]) }
	turn := func(p mgl64.Vec3) float64 { return math.Mod(bearing(p)-bearing(start)+2*math.Pi, 2*math.Pi) }
	slices.SortStableFunc(stops, func(a, b mgl64.Vec3) int { return cmp.Compare(turn(a), turn(b)) })
	return stops
}
