// Package world holds the ground, walls, boxes and meshes of a level, casts rays and spheres
// through them, and moves characters over them.
//
// Units are centimetres, degrees and seconds. X is east, Y north and Z up; yaw 0 faces north and
// 90 east. A [Level] never changes and is safe for concurrent use. An [Entity], a [Walker] and a
// [Queue] are plain values: assigning one takes a checkpoint.
package world

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Limits on what the readers accept.
const (
	// MaxMapCells is the most cells, width times height, in a text map.
	MaxMapCells = 2049 * 2049
	// MaxPixels is the most pixels in a height image.
	MaxPixels = 2049 * 2049
	// MaxTriangles is the most triangles in an OBJ file, once its faces are split.
	MaxTriangles = 1_000_000
	// MaxVertices is the most vertices in an OBJ file.
	MaxVertices = 3 * MaxTriangles
	// MaxFaceCorners is the most corners of one OBJ face.
	MaxFaceCorners = 1024
	// MaxCoordinate is how far from the origin anything may be along an axis: 1,000 km.
	MaxCoordinate = 1e8
	// MinCell is the side of the smallest terrain cell.
	MinCell = 1.0
)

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
)

func (s Surface) String() string {
	return [...]string{"ground", "wall", "water", "block", "mesh"}[s]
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

// LineError is a fault in the text given to a reader. Line and Column count from 1.
type LineError struct {
	Line, Column int
	Cause        string
}

func (e LineError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

func errorAt(line, column int, format string, args ...any) error {
	return &LineError{line, column, fmt.Sprintf(format, args...)}
}

// InRange reports whether every coordinate of p is a number within MaxCoordinate of the origin.
func InRange(p mgl64.Vec3) bool {
	return math.Abs(p[0]) <= MaxCoordinate && math.Abs(p[1]) <= MaxCoordinate && math.Abs(p[2]) <= MaxCoordinate
}

// checkLength refuses a setting that is not a number from least to MaxCoordinate.
func checkLength(name string, value, least float64) error {
	if value >= least && value <= MaxCoordinate {
		return nil
	}
	return fmt.Errorf("%s is %v; it must be from %v to %.0f cm", name, value, least, MaxCoordinate)
}
