package check

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/scene"
	"camtui/world"
	"camtui/world/nav"
)

const (
	// tileSide is the side of the square that one take walks, in centimetres.
	tileSide = 800
	metre    = 100
	// SquareMetre is that area in square centimetres.
	SquareMetre = metre * metre
)

// ground is the floors that a roam is to walk.
type ground struct {
	nav.Floors
	start mgl64.Vec3
}

func newGround(s *scene.Scene) *ground {
	player := &s.Entities[0]
	agent := player.Body.Agent(s.Level, s.Gravity)
	if player.Placed {
		return &ground{agent.Reachable(player.At), player.At}
	}
	return &ground{agent.Playable(player.At), player.At}
}

// square is one of a grid over the map.
type square struct{ x, y int }

func squareOf(p mgl64.Vec3, side float64) square {
	return square{int(math.Floor(p[0] / side)), int(math.Floor(p[1] / side))}
}

func (c square) box(side float64) world.Box {
	corner := mgl64.Vec3{float64(c.x) * side, float64(c.y) * side}
	return world.Box{Min: corner, Max: corner.Add(mgl64.Vec3{side, side})}
}

// tile is one floor of a square of tileSide.
type tile struct {
	square
	nav.Layer
}

// tiles lists the tiles that overlap a box seen from above, near ones after one another, and says
// which of them have walls or a ceiling. Of ground too vast to list, it gives a sample.
func (g *ground) tiles(over world.Box, random *rand.Rand) (tiles []tile, built map[tile]bool) {
	const mostListed = 1 << 16
	size := over.Max.Sub(over.Min)
	share := mostListed * tileSide * tileSide / min(g.Area(), size[0]*size[1])
	built = map[tile]bool{}
	for piece := range g.Pieces(over) {
		first, last := squaresOf(piece.Square, over)
		columns, rows := last.x-first.x+1, last.y-first.y+1
		count := columns * rows
		sampled := share < 1 && (count > 1 || !piece.Built)
		if sampled {
			side := piece.Square.Max[0] - piece.Square.Min[0]
			count = int(share*min(float64(count), side*side/(tileSide*tileSide)) + random.Float64())
		}
		for n := range count {
			if sampled {
				n = random.IntN(columns * rows)
			}
			t := tile{square{first.x + n%columns, first.y + n/columns}, piece.Layer}
			wasBuilt, listed := built[t]
			if !listed {
				tiles = append(tiles, t)
			}
			built[t] = wasBuilt || piece.Built
		}
	}
	return tiles, built
}

// squaresOf gives the south-west and north-east tiles of what two boxes share.
func squaresOf(a, b world.Box) (first, last square) {
	low := mgl64.Vec3{max(a.Min[0], b.Min[0]), max(a.Min[1], b.Min[1])}
	high := mgl64.Vec3{min(a.Max[0], b.Max[0]), min(a.Max[1], b.Max[1])}
	first, last = squareOf(low, tileSide), squareOf(high.Sub(mgl64.Vec3{0.01, 0.01}), tileSide)
	return first, square{max(first.x, last.x), max(first.y, last.y)}
}

// place is a square metre of one floor.
type place struct {
	id placeID
	nav.Spot
}

type placeID struct {
	square
	floor int // among those in the square
}

func (g *ground) placesIn(c square) (places []place) {
	for floor, spot := range g.Spots(c.box(metre)) {
		places = append(places, place{placeID{c, floor}, spot})
	}
	return places
}

// places lists those of a tile that pass a test, if there is one.
func (g *ground) places(t tile, keep func(feet mgl64.Vec3) bool) (places []place) {
	const across = tileSide / metre
	for n := range across * across {
		places = append(places, g.placesIn(square{t.x*across + n%across, t.y*across + n/across})...)
	}
	return slices.DeleteFunc(places, func(p place) bool { return p.Layer != t.Layer || keep != nil && !keep(p.Feet) })
}

// isBare reports whether a tile lies on flat ground, with nothing round or over it for a camera to meet.
func (g *ground) isBare(t tile, level *world.Level) bool {
	const rays, reach, knee = 32, 3 * tileSide, 30
	places := g.places(t, nil)
	if len(places) == 0 {
		return false
	}
	feet := places[len(places)/2].Feet
	from, up := feet.Add(mgl64.Vec3{0, 0, knee}), mgl64.Vec3{0, 0, 1}
	for i := range rays {
		way := heading(float64(i) * 360 / rays)
		under := from.Add(way.Mul(reach * float64(1+i%4) / 4))
		isFlat := math.Abs(level.Ground(under)-feet[2]) < knee
		if !isFlat || level.Blocked(from, way, reach) || level.Blocked(under, up, reach) {
			return false
		}
	}
	return true
}

// coverage is what one take has passed.
type coverage struct {
	ground *ground
	known  map[square][]place
	passed map[placeID]float64 // their areas
}

func newCoverage(g *ground) *coverage {
	return &coverage{g, map[square][]place{}, map[placeID]float64{}}
}

func (c *coverage) placesIn(at square) []place {
	places, known := c.known[at]
	if !known {
		places = c.ground.placesIn(at)
		c.known[at] = places
	}
	return places
}

// pass marks the places in the square metre of some feet and in those round it, on the same floor.
func (c *coverage) pass(feet mgl64.Vec3) {
	const floorGap = 150
	at := squareOf(feet, metre)
	for n := range 9 {
		for _, p := range c.placesIn(square{at.x + n%3 - 1, at.y + n/3 - 1}) {
			if math.Abs(p.Feet[2]-feet[2]) < floorGap {
				c.passed[p.id] = p.Area
			}
		}
	}
}

func (c *coverage) hasPassed(p place) bool { return c.passed[p.id] > 0 }

// unionArea is the area of the places that are in any of some sets.
func unionArea(sets []map[placeID]float64) float64 {
	counted := map[placeID]bool{}
	total := int64(0) // whole numbers add up alike in any order
	for _, set := range sets {
		for id, area := range set {
			if !counted[id] {
				counted[id] = true
				total += int64(math.Round(area))
			}
		}
	}
	return float64(total)
}
