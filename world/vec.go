package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// vec is a vector that the compiler keeps in registers, which it cannot do with mgl64's arrays.
type vec struct{ x, y, z float64 }

func unpack(v mgl64.Vec3) vec  { return vec{v[0], v[1], v[2]} }
func (a vec) pack() mgl64.Vec3 { return mgl64.Vec3{a.x, a.y, a.z} }

func (a vec) add(b vec) vec       { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) sub(b vec) vec       { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) scale(k float64) vec { return vec{a.x * k, a.y * k, a.z * k} }
func (a vec) times(b vec) vec     { return vec{a.x * b.x, a.y * b.y, a.z * b.z} }
func (a vec) dot(b vec) float64   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) length() float64     { return math.Sqrt(a.dot(a)) }
func (a vec) unit() vec           { return a.scale(1 / a.length()) }
func (a vec) flat() vec           { return vec{a.x, a.y, 0} }

func (a vec) cross(b vec) vec {
	return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}

// plus is a + k*b.
func (a vec) plus(k float64, b vec) vec { return vec{a.x + k*b.x, a.y + k*b.y, a.z + k*b.z} }

// apart is the distance between two points seen from above.
func (a vec) apart(b vec) float64 {
	dx, dy := a.x-b.x, a.y-b.y
	return math.Sqrt(dx*dx + dy*dy)
}

func (a vec) lowest(b vec) vec  { return vec{lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z)} }
func (a vec) highest(b vec) vec { return vec{greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z)} }

// inRange is the nearest point that is InRange.
func (a vec) inRange() vec {
	const most = MaxCoordinate
	return vec{clamp(a.x, -most, most), clamp(a.y, -most, most), clamp(a.z, -most, most)}
}

// lesser and greater are min and max without the built-ins' costly care for NaN and -0.
func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

// clamp gives lo for NaN.
func clamp(v, lo, hi float64) float64 { return lesser(greater(v, lo), hi) }

// inverse is 1/v, kept finite so that multiplying it by zero is safe.
func inverse(v float64) float64 {
	if math.Abs(v) < 1e-30 {
		return 1e30
	}
	return 1 / v
}

// nearestOnSegment is the point between a and b that is closest to p.
func nearestOnSegment(a, b, p vec) vec {
	edge := b.sub(a)
	return a.plus(clamp(p.sub(a).dot(edge)/edge.dot(edge), 0, 1), edge)
}
