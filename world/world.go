// Package world holds the ground, walls, boxes and meshes of a level, and casts rays and spheres
// through them.
//
// Units are centimetres, degrees and seconds. X is east, Y north and Z up; yaw 0 faces north and
// 90 east. A [Level] never changes and is safe for concurrent use.
package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Limits on a level.
const (
	// MaxCoordinate is how far from the origin anything may be along an axis: 1,000 km.
	MaxCoordinate = 1e8
	// MinCell is the side of the smallest terrain cell.
	MinCell = 1.0
)

// HeightUnit is the step in height of a text map: that of the digit 1 and of the letter a.
const HeightUnit = 25

// touch is the gap below which two things count as touching.
const touch = 1e-6

// Surface says what a piece of the level is made of.
type Surface uint8

// The kinds of surface.
const (
	Ground Surface = iota // open terrain, or the endless plain around it
	Wall                  // a wall of the map, high or low
	Water                 // water on the map
	Block                 // a box
	Mesh                  // a triangle
	Void                  // nothing, in a level with no plain
)

func (s Surface) String() string {
	return [...]string{"ground", "wall", "water", "block", "mesh", "void"}[s]
}

// Box is an axis-aligned box.
type Box struct{ Min, Max mgl64.Vec3 }

// Contains reports whether p is in the box or on its surface.
func (b Box) Contains(p mgl64.Vec3) bool {
	return p[0] >= b.Min[0] && p[0] <= b.Max[0] &&
		p[1] >= b.Min[1] && p[1] <= b.Max[1] &&
		p[2] >= b.Min[2] && p[2] <= b.Max[2]
}

// Triangle is three corners, anticlockwise when seen from outside.
type Triangle [3]mgl64.Vec3

// Hit is where a ray meets the level.
type Hit struct {
	Distance float64
	Normal   mgl64.Vec3 // of unit length, facing the ray
	Surface  Surface
}

// InRange reports whether every coordinate of p is a number within MaxCoordinate of the origin.
func InRange(p mgl64.Vec3) bool {
	return math.Abs(p[0]) <= MaxCoordinate && math.Abs(p[1]) <= MaxCoordinate && math.Abs(p[2]) <= MaxCoordinate
}
