package nav

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// startRegion is the region that most looks like the heart of the level, or nowhere.
func (s *survey) startRegion() int32 {
	best, bestScore := int32(nowhere), 0.0
	for k := range s.regions {
		r := &s.regions[k]
		// Size counts, and so do walls: a wide, bare field is less of a level than a house on it.
		score := math.Sqrt(r.area-0.95*r.plain) + r.walls/4
		if r.kind != Playable {
			score /= 1000
		}
		// Of two storeys that are much alike, the lower is the way in.
		margin := 1.0
		if best != nowhere && r.lowest > s.regions[best].lowest {
			margin = 1.1
		}
		if score > margin*bestScore {
			best, bestScore = int32(k), score
		}
	}
	for k := range s.regions {
		if best != nowhere && s.regions[best].onlySurrounds(&s.regions[k]) {
			return int32(k)
		}
	}
	return best
}

// onlySurrounds reports whether a region is just the ground outside the walls of another: an arena, or
// a shut house.
func (r *region) onlySurrounds(inner *region) bool {
	const smallestArena = 100e4 // cm²
	isField := r.outdoors() && r.walls > 0 && r.ledges > r.walls
	isArena := inner.kind == Playable && inner.area >= smallestArena && inner.walls > 2*inner.ledges
	// Under a roof and on the same ground, it may be the inside of a block that has no bottom.
	isBuilt := inner.outdoors() || inner.lowest > r.highest
	return isField && isArena && isBuilt && inner.walls > 0.7*r.walls
}

// isSureStart reports whether an outline can be trusted to start in a region: it is playable and
// large, and nearly all of it was looked at closely. Narrow passages break up in an outline, or vanish.
func (s *survey) isSureStart(k int32) bool {
	const largeFloor = 400e4 // cm²
	if k == nowhere || s.regions[k].kind != Playable || s.regions[k].area < largeFloor {
		return false
	}
	var unsure, inCells float64 // cm²
	for n := range s.patches {
		p := &s.patches[n]
		switch q := &s.nodes[p.square]; {
		case p.region != k || q.even:
		case q.side > 1:
			unsure += s.side(p) * s.side(p)
		default:
			inCells += s.side(p) * s.side(p)
		}
	}
	// Where a floor with no walls had to be cut into cells, the walls are under it.
	r := &s.regions[k]
	mayBeRoof := r.walls == 0 && inCells > r.area/2
	return unsure < r.area/20 && !mayBeRoof
}

// heart is the middle of a region. On wide ground with nothing near its middle, it is the wall,
// ceiling or hill that is nearest to the middle of all such.
func (s *survey) heart(region int32) mgl64.Vec3 {
	const wideGround, near = 1e8, 1500 // cm², cm
	r := &s.regions[region]
	if r.area < wideGround {
		return r.middle
	}
	var features []mgl64.Vec3
	var sum mgl64.Vec3
	for n := range s.patches {
		p := &s.patches[n]
		if q := &s.nodes[p.square]; p.region == region && (p.byWall || p.covered || q.even && !q.level) {
			features = append(features, p.Feet)
			sum = sum.Add(p.Feet)
		}
	}
	if len(features) == 0 || slices.ContainsFunc(features, func(p mgl64.Vec3) bool { return Apart(p, r.middle) < near }) {
		return r.middle
	}
	mean := sum.Mul(1 / float64(len(features)))
	return slices.MinFunc(features, func(a, b mgl64.Vec3) int { return cmp.Compare(Apart(a, mean), Apart(b, mean)) })
}

// nearestOpen is the place of a region that is nearest to a point, and away from its edges if it is wide.
func (s *survey) nearestOpen(region int32, to mgl64.Vec3) (at mgl64.Vec3) {
	nearest := math.Inf(1)
	for n := range s.patches {
		p := &s.patches[n]
		if distance := p.Feet.Sub(to).Len(); p.region == region && distance < nearest && !s.atEdge(p) {
			at, nearest = p.Feet, distance
		}
	}
	return at
}

// lowestStorey is the lowest floor of a region under a place on it, if stairs have joined one to it.
func (s *survey) lowestStorey(region int32, at mgl64.Vec3) (mgl64.Vec3, bool) {
	q := s.leafAt(int32(math.Floor(at[0]/s.spacing)), int32(math.Floor(at[1]/s.spacing)))
	if q == nil {
		return at, false
	}
	for _, p := range s.patches[q.patches.first:q.patches.end] {
		if p.region == region && p.Feet[2] < at[2]-s.Height && !s.atEdge(&p) {
			return p.Feet, true
		}
	}
	return at, false
}

// meshStart is on open ground near the middle of the start region.
func (a *Agent) meshStart() (at mgl64.Vec3, found bool) {
	s := a.quickSurvey()
	k := s.startRegion()
	if s.skimmed && !s.isSureStart(k) {
		s = a.survey()
		k = s.startRegion()
	}
	if k == nowhere {
		return at, false
	}
	middle := s.heart(k)
	at = s.nearestOpen(k, middle)
	if lower, found := s.lowestStorey(k, at); found {
		at, middle[2] = lower, lower[2]
	}
	a.withGraph(func(g *graph) {
		const nearbySpots = 400
		nearest := math.Inf(1)
		for _, p := range g.openGround(g.explore(at, s.area, nearbySpots, brushes)) {
			if distance := p.Sub(middle).Len(); distance < nearest {
				at, nearest = p, distance
			}
		}
	})
	return at, true
}

// HasAnyFloor reports whether the agent can stand anywhere.
func (a *Agent) HasAnyFloor() bool { return len(a.survey().regions) > 0 }

// HasFloors reports whether a level with no plain has floors of its own. It has none if it is only
// things that were made to stand on the ground at height 0, with bare tops too high to jump on.
func (a *Agent) HasFloors() bool { return a.quickSurvey().hasFloors() || a.survey().hasFloors() }

func (s *survey) hasFloors() bool {
	onGround := math.Abs(s.Level.Lowest()) <= s.Step
	for _, r := range s.regions {
		isBareTop := r.walls == 0 && r.covered == 0 && r.lowest > s.apex()+s.Step
		if r.kind != Narrow && (!onGround || !isBareTop) {
			return true
		}
	}
	return false
}

// HasFloorAt reports whether a place means a floor of the level's own, in a level with no plain.
// The roof over a place with no height does not count.
func (a *Agent) HasFloorAt(place Place) bool {
	if place.HasZ {
		return a.floorUnder(place) > world.Abyss
	}
	feet, fits := a.Stand(place)
	if !fits {
		return false
	}
	s := a.survey()
	k := s.regionOf(feet)
	if k == nowhere {
		return true
	}
	r := &s.regions[k]
	return r.kind != Roof && r.kind != Back || k == s.startRegion()
}
