package nav

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// A tour makes up to tourStops stops within the nearest tourSpots places.
const (
	tourStops = 8
	tourSpots = 4000
)

// Tour is a route round the open ground near a point, to be walked in a loop. It ends at that
// point, and each leg is a clear straight line or a jump. It is empty if there is nowhere to go.
func (a *Agent) Tour(from mgl64.Vec3) (route []Place) {
	route = a.platformTour(from)
	if len(route) > 0 {
		return route
	}
	a.withGraph(func(g *graph) {
		most := int(tourSpots * max(1, 50/g.spacing+0.5))
		stops := spreadOut(from, g.openGround(g.explore(from, extent(g.Level, surroundings, from), most, brushes)))
		if len(stops) == 0 {
			return
		}
		at := from
		for _, stop := range append(stops, from) {
			// A ledge may be a way with no return, so it is the last resort.
			leg := g.findPath(g.Settle(at), g.placeOf(stop), brushes, g.effort)
			if !leg.Arrives {
				leg = g.findPath(g.Settle(at), g.placeOf(stop), drops, g.effort)
			}
			for _, corner := range leg.Corners {
				at = corner.At
				route = append(route, g.placeOf(at))
			}
		}
	})
	return slices.Compact(route)
}

// platformTour jumps from a floor that is too small to walk about on to others, and back.
func (a *Agent) platformTour(from mgl64.Vec3) (route []Place) {
	const smallFloor = 40e4 // cm²
	if !a.Level.HasMesh() {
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
