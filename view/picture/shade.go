package picture

import (
	"math"

	"camtui/internal/xyz"
	"camtui/view/picture/raster"
	"camtui/world"
)

// shade is what a pixel of the viewfinder shows: a material, plus one of its tones. A cell has room
// for two shades, and keeps its least and its greatest, so those that matter most come last.
type shade = raster.Tag

// tones is the most shades that a material has.
const tones = 8

// The tones of a level's materials, by distance. Every other tile adds oddTile.
const (
	nearTone     shade = 0
	farTone      shade = 2
	furthestTone shade = 4
	edgeTone     shade = 6
	oddTile      shade = 1
)

// The materials of a level. They are lit so that faces which meet at a corner differ.
const (
	skyShade shade = iota * tones
	waterShade
	floorShade
	shadedSlopeShade
	slopeShade
	litSlopeShade
	wallTopShade
	roughShade // of details too fine for the picture
	ceilingShade
	eastWallShade // or west
	northEastWallShade
	northWestWallShade
	northWallShade
	shadowShade
	clippedShade // where the near plane is inside a solid
)

// The bodies, far enough from the level's shades that neither is taken for the other.
const (
	otherShade shade = 232 + iota*tones
	lockedShade
	playerShade
)

// The tones of a body.
const (
	legTone shade = iota
	backTone
	sideTone
	frontTone
	hairTone
	faceTone
)

func isBody(s shade) bool { return s >= otherShade }

func isLevel(s shade) bool { return s >= waterShade && s < shadowShade }

// isTiled reports whether a shade is of a material that takes tiles.
func isTiled(s shade) bool { return isLevel(s) && s%tones != edgeTone }

func isGround(s shade) bool { return s >= floorShade && s < wallTopShade }

func materialOf(s shade) shade { return s &^ (tones - 1) }

// lit is the material of a surface that faces some way.
func lit(surface world.Surface, normal xyz.Vec) shade {
	const (
		steep   = 0.6  // the most that a wall's normal points up or down
		level   = 0.99 // the least that a floor's points up
		squared = 2.4  // the ratio of a normal's parts past which a wall runs along an axis
	)
	east, north := math.Abs(normal.X), math.Abs(normal.Y)
	switch {
	case normal.Z > steep && surface == world.Water:
		return waterShade
	case normal.Z > steep && surface == world.Wall:
		return wallTopShade
	case normal.Z > level:
		return floorShade
	case normal.Z > steep: // the light is in the south-west
		return shadedSlopeShade + tones*shade(clamp(floor(1.5-3*normal.X-2*normal.Y), 0, 2))
	case normal.Z < -steep:
		return ceilingShade
	case east > squared*north:
		return eastWallShade
	case north > squared*east:
		return northWallShade
	case normal.X*normal.Y > 0:
		return northEastWallShade
	}
	return northWestWallShade
}
