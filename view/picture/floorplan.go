package picture

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// patch is what a cell of the map shows of the level.
type patch uint8

// The patches. Those from thinWall on stand in the way.
const (
	noFloor patch = iota
	farBelow
	below
	ownFloor // on a mesh, about level with the player
	above
	farAbove
	lowestGround  // on terrain, where heights count from here
	highestGround = lowestGround + 4
)

const (
	water = highestGround + 1 + iota
	thinWall
	lowWall
	boxSide
	highWall
	patchCount
)

func (p patch) isOpen() bool { return p < thinWall }

// storey is the heights between which the map cuts through the level.
type storey struct {
	feet, head float64
	rising     bool // where no triangle is under the head, the lowest one over it is shown
}

// storeyGrain rounds the player's height, so that the map is not redrawn all the way up a slope.
const storeyGrain = 50

func storeyOf(s *Subject) storey {
	if s.isSideOn() {
		return storey{}
	}
	level, player := s.level(), s.Runtime.Player()
	feet, _ := s.stance()
	feet = storeyGrain * math.Round(feet/storeyGrain)
	// The plain is a floor under everything, so only the open sky tells a hillside from a roof.
	roofOverPlain := level.Plain() != world.Abyss && level.Blocked(player.Target.Root, mgl64.Vec3{0, 0, 1}, world.MaxCoordinate)
	return storey{feet, feet + s.Runtime.Scene.Entities[0].Body.Height, level.HasMesh() && !roofOverPlain}
}

// floorPlanKey is all that a floor plan depends on.
type floorPlanKey struct {
	level *world.Level
	page
	storey
}

// floorPlan is the level on a page of the map. It changes only when the page turns or the player climbs.
type floorPlan struct {
	floorPlanKey
	patches []patch
	roofed  []bool // by a box

	bounds        world.Box
	base, perStep float64 // turn a height into a patch of ground
}

// survey fills in the plan: the floor, then what stands on that.
func (f *floorPlan) survey(key floorPlanKey) {
	const leastStep = 2 * world.HeightUnit
	f.floorPlanKey = key
	f.patches = slices.Grow(f.patches[:0], f.w*f.h)[:f.w*f.h]
	f.roofed = slices.Grow(f.roofed[:0], f.w*f.h)[:f.w*f.h]
	clear(f.roofed)
	if f.sideOn {
		f.surveyPlane()
		return
	}
	f.bounds, _ = f.level.Bounds()
	f.base = min(f.bounds.Min[2], 0)
	f.perStep = 1 / max(leastStep, (f.level.HighestGround()-f.base)/float64(highestGround-lowestGround))
	for y := range f.h {
		for x := range f.w {
			*f.at(x, y) = f.floorAt(f.east(x), f.north(y))
		}
	}
	if f.depth > f.level.Cell() {
		f.thinWalls()
	}
	f.meshWalls()
	f.boxes()
}

func (f *floorPlan) at(x, y int) *patch { return &f.patches[y*f.w+x] }

func (f *floorPlan) floorAt(east, north float64) patch {
	if f.level.OffMap(east, north) {
		return noFloor
	}
	z, surface := f.level.Floor(east, north, f.head, f.rising)
	switch {
	case surface == world.Void:
		return noFloor
	case surface == world.Water:
		return water
	case surface != world.Wall:
		return f.groundAt(z)
	case f.level.IsLowWall(east, north):
		return lowWall
	}
	return highWall
}

// groundAt is the patch for a height. A mesh may have floors over floors, so there it counts from the player's.
func (f *floorPlan) groundAt(z float64) patch {
	const (
		flat  = 5
		level = 60
		drop  = 300
	)
	if !f.level.HasMesh() || f.level.HasMap() {
		steps := math.Ceil((z - f.base - flat) * f.perStep)
		return lowestGround + patch(clamp(floor(steps), 0, int(highestGround-lowestGround)))
	}
	switch rise := z - f.feet; {
	case rise < -drop:
		return farBelow
	case rise < -level:
		return below
	case rise <= level:
		return ownFloor
	case z < f.head:
		return above
	}
	return farAbove
}
