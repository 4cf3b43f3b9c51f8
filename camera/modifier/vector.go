package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/xyz"
)

func lerp(from, to mgl64.Vec3, share float64) mgl64.Vec3 { return partWay(&from, &to, share).Vec3() }

func partWay(from, to *mgl64.Vec3, share float64) xyz.Vec {
	return xyz.Of(from).Mul(1 - share).Add(xyz.Of(to).Mul(share))
}

// unit returns a vector's direction, or zero if it has none.
func unit(v mgl64.Vec3) mgl64.Vec3 {
	if length := v.Len(); length > 1e-9 {
		return v.Mul(1 / length)
	}
	return mgl64.Vec3{}
}

// shortened returns a vector cut down to some length.
func shortened(v mgl64.Vec3, longest float64) mgl64.Vec3 {
	if length := v.Len(); length > longest {
		return v.Mul(longest / length)
	}
	return v
}

func axisOf(axis int) (direction mgl64.Vec3) {
	direction[axis] = 1
	return direction
}

func cross(a, b mgl64.Vec2) float64 { return a[0]*b[1] - a[1]*b[0] }

// yawOf returns the yaw of a camera that faces along a vector.
func yawOf(v mgl64.Vec3) float64 { return math.Atan2(v[0], v[1]) * camera.Radian }
