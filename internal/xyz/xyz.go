// Package xyz is arithmetic for the functions that run on every cast, tick or pixel.
//
// The compiler keeps mgl64's vectors in memory, because they are arrays, and the processor waits
// each time that a new one is copied. A struct of three numbers stays in registers.
package xyz

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Vec is an [mgl64.Vec3] in scalars.
type Vec struct{ X, Y, Z float64 }

// Of reads a vector where it lies.
func Of(v *mgl64.Vec3) Vec { return Vec{v[0], v[1], v[2]} }

// Store writes the vector in place.
func (a Vec) Store(into *mgl64.Vec3) { into[0], into[1], into[2] = a.X, a.Y, a.Z }

// Vec3 returns the vector as an array.
func (a Vec) Vec3() mgl64.Vec3 { return mgl64.Vec3{a.X, a.Y, a.Z} }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Mul returns a times a number.
func (a Vec) Mul(k float64) Vec { return Vec{a.X * k, a.Y * k, a.Z * k} }

// Times returns a times b, axis by axis.
func (a Vec) Times(b Vec) Vec { return Vec{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }

// Plus returns a + k*b.
func (a Vec) Plus(k float64, b Vec) Vec { return Vec{a.X + k*b.X, a.Y + k*b.Y, a.Z + k*b.Z} }

// Cross returns the cross product.
func (a Vec) Cross(b Vec) Vec {
	return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Dot returns the dot product.
func (a Vec) Dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Len returns the length.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Unit returns the direction.
func (a Vec) Unit() Vec { return a.Mul(1 / a.Len()) }

// Level returns the length as seen from above.
func (a Vec) Level() float64 { return math.Sqrt(a.X*a.X + a.Y*a.Y) }

// Apart returns the distance between two points as seen from above.
func (a Vec) Apart(b Vec) float64 { return a.Sub(b).Level() }
