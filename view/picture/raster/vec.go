package raster

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Vec is a vector that the compiler keeps in registers, for the work done on every pixel.
type Vec struct{ X, Y, Z float64 }

// ToVec converts from mathgl's vector.
func ToVec(v mgl64.Vec3) Vec { return Vec{v[0], v[1], v[2]} }

// Vec3 converts to mathgl's vector.
func (a Vec) Vec3() mgl64.Vec3 { return mgl64.Vec3{a.X, a.Y, a.Z} }

// Plus is a + k*b.
func (a Vec) Plus(k float64, b Vec) Vec { return Vec{a.X + k*b.X, a.Y + k*b.Y, a.Z + k*b.Z} }

// Minus is a - b.
func (a Vec) Minus(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Scale is k*a.
func (a Vec) Scale(k float64) Vec { return Vec{k * a.X, k * a.Y, k * a.Z} }

// Dot is the dot product.
func (a Vec) Dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross is the cross product.
func (a Vec) Cross(b Vec) Vec {
	return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// reach is the most that a.Dot gives for a point of a box round zero, of some half size.
func (a Vec) reach(half Vec) float64 {
	return math.Abs(a.X)*half.X + math.Abs(a.Y)*half.Y + math.Abs(a.Z)*half.Z
}
