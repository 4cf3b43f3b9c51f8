package nav

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

const (
	// surroundings is how far round the boxes and triangles of a level with no map it is explored.
	surroundings = 500
	// elbowRoom is the distance from walls at which ground counts as open.
	elbowRoom = 200
)

// Spawn is where a character starts if the scene does not say: at 0,0 among boxes on the plain,
// and else on open ground near the middle of a map's largest region, or of a mesh's main floor.
func (a *Agent) Spawn() (at mgl64.Vec3) {
	l := a.Level
	if l.HasMesh() || !l.HasPlain() {
		if start, found := a.meshStart(); found {
			return start
		}
	}
	if !l.HasMap() {
		at, _ = a.Stand(At(0, 0))
		return at
	}
	a.withGraph(func(g *graph) {
		area := extent(l, 0)
		middle := area.Min.Add(area.Max).Mul(0.5)
		middle[2], _ = l.Land(middle[0], middle[1])
		at = middle
		nearest := math.Inf(1)
		for _, p := range g.openGround(g.largestRegion(middle)) {
			if distance := Apart(p, middle); distance < nearest {
				at, nearest = p, distance
			}
		}
	})
	return at
}

// largestRegion floods a map from the middle outwards. A region too large to measure wins at once.
func (g *graph) largestRegion(middle mgl64.Vec3) (largest []int32) {
	area := extent(g.Level, 0)
	rings := int(max(area.Max[0]-middle[0], area.Max[1]-middle[1])/g.spacing) + 2
	// Where a spot costs a look at boxes or slopes, or the lattice is vast, seeds are thinned out.
	stride, most := 1+rings/1100, g.effort
	if !terrainOnly(g.Level) || g.Level.HasSlopes() {
		stride, most = 1+rings/64, g.effort/5
	}
	i, j := g.locate(middle)
	g.visit++
	visited := 0
	for ring := 0; ring*stride <= rings && visited < 3*most; ring++ {
		for di, dj := range rim(ring) {
			// Only the lowest floor seeds a region, so that a roof does not win over the rooms under it.
			column := g.column(i+int32(di*stride), j+int32(dj*stride))
			if column.first == column.end || g.spots[column.first].seen == g.visit {
				continue
			}
			region := g.flood(column.first, area, most, brushes)
			if len(region) >= most {
				return region
			}
			visited += len(region)
			if len(region) > len(largest) {
				largest = region
			}
		}
	}
	return largest
}

// openGround peels a region from its walls and ledges inwards, up to elbowRoom or until little
// would be left, and gives the places that remain.
func (g *graph) openGround(region []int32) []mgl64.Vec3 {
	least := len(region) / 8
	for range int(elbowRoom / g.spacing) {
		g.visit++
		for _, n := range region {
			g.spots[n].seen = g.visit
		}
		inner := slices.DeleteFunc(slices.Clone(region), g.atEdge)
		if len(inner) <= least {
			break
		}
		region = inner
	}
	places := make([]mgl64.Vec3, len(region))
	for k, n := range region {
		places[k] = g.spots[n].Feet
	}
	return places
}

// atEdge reports whether a spot lacks a neighbour among those that the running search has seen.
func (g *graph) atEdge(n int32) bool {
	for k := range axisDirections {
		if g.seenBeside(n, k) {
			continue
		}
		if next, way := g.neighbour(n, k); way != smooth || g.spots[next].seen != g.visit {
			return true
		}
	}
	return false
}

// explore floods from a point within an area.
func (g *graph) explore(from mgl64.Vec3, area world.Box, most int, worst passage) []int32 {
	start := g.join(g.Settle(from))
	if start == nowhere {
		return nil
	}
	g.visit++
	return g.flood(start, area, most, worst)
}
