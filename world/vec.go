package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
)

// vec is what geometry is worked out in. Only the package's API has mgl64's slower vectors.
type vec = xyz.Vec

func unpack(v mgl64.Vec3) vec { return vec{X: v[0], Y: v[1], Z: v[2]} }

// lowCorner and highCorner are the corners of the box round two points.
func lowCorner(a, b vec) vec {
	return vec{X: lesser(a.X, b.X), Y: lesser(a.Y, b.Y), Z: lesser(a.Z, b.Z)}
}

func highCorner(a, b vec) vec {
	return vec{X: greater(a.X, b.X), Y: greater(a.Y, b.Y), Z: greater(a.Z, b.Z)}
}

// intoRange is the nearest point that is InRange.
func intoRange(a vec) vec {
	const most = MaxCoordinate
	return vec{X: clamp(a.X, -most, most), Y: clamp(a.Y, -most, most), Z: clamp(a.Z, -most, most)}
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
	edge := b.Sub(a)
	return a.Plus(clamp(p.Sub(a).Dot(edge)/edge.Dot(edge), 0, 1), edge)
}
