package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// polar is an arm from a pivot to a camera.
type polar struct {
	yaw       float64 // of a camera that faces the pivot
	elevation float64 // above the pivot, in degrees
	length    float64
}

func polarOf(arm mgl64.Vec3) polar {
	level := math.Sqrt(arm[0]*arm[0] + arm[1]*arm[1])
	return polar{
		yaw:       yawOf(arm.Mul(-1)),
		elevation: math.Atan2(arm[2], level) * camera.Radian,
		length:    arm.Len(),
	}
}

// direction is the unit vector from the pivot to the camera.
func (p polar) direction() mgl64.Vec3 {
	return camera.Rotation{Yaw: p.yaw, Pitch: -p.elevation}.Forward().Mul(-1)
}

func (p polar) vector() mgl64.Vec3 { return p.direction().Mul(p.length) }

// turned returns the arm after its camera's look has turned.
func (p polar) turned(turn camera.Rotation) polar {
	return polar{p.yaw + turn.Yaw, p.elevation - turn.Pitch, p.length}
}

// pitchAt is the pitch at which a camera with some yaw has the pivot half-way up its picture.
func (p polar) pitchAt(yaw float64) float64 {
	sin, cos := math.Sincos(p.elevation / camera.Radian)
	return -math.Atan2(sin, cos*math.Cos((p.yaw-yaw)/camera.Radian)) * camera.Radian
}

// asideAt is the degrees by which the pivot is then right of the middle. A pivot behind the camera
// counts as straight beside it.
func (p polar) asideAt(yaw float64) float64 {
	bearing := between(camera.Wrap(p.yaw-yaw), -90, 90)
	return asin(math.Cos(p.elevation/camera.Radian)*math.Sin(bearing/camera.Radian)) * camera.Radian
}

// yawFor is the yaw at which the pivot is some degrees right of the middle.
func (p polar) yawFor(aside float64) float64 {
	return p.yaw - asin(math.Sin(aside/camera.Radian)/math.Cos(p.elevation/camera.Radian))*camera.Radian
}
