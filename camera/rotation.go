package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera/param"
	"camtui/internal/xyz"
)

// Radian is the degrees in one radian.
const Radian = 180 / math.Pi

// Rotation is an orientation in degrees, applied as yaw, then pitch, then roll.
type Rotation struct{ Yaw, Pitch, Roll float64 }

// Wrap brings an angle into (-180, 180].
func Wrap(degrees float64) float64 { return xyz.Wrap(degrees) }

// Add turns each angle by the other rotation's.
func (r Rotation) Add(other Rotation) Rotation {
	return Rotation{Wrap(r.Yaw + other.Yaw), Wrap(r.Pitch + other.Pitch), Wrap(r.Roll + other.Roll)}
}

// Sub returns the shortest turn on each axis from other to r.
func (r Rotation) Sub(other Rotation) Rotation {
	return Rotation{Wrap(r.Yaw - other.Yaw), Wrap(r.Pitch - other.Pitch), Wrap(r.Roll - other.Roll)}
}

// Scale multiplies each angle.
func (r Rotation) Scale(factor float64) Rotation {
	return Rotation{r.Yaw * factor, r.Pitch * factor, r.Roll * factor}
}

// Len returns the size of a turn: its three angles, taken as a vector.
func (r Rotation) Len() float64 { return math.Sqrt(r.Yaw*r.Yaw + r.Pitch*r.Pitch + r.Roll*r.Roll) }

// Forward returns the direction of view.
func (r Rotation) Forward() mgl64.Vec3 { return r.forward().Vec3() }

func (r Rotation) forward() xyz.Vec {
	_, forward, _ := r.axes()
	return forward
}

// Basis returns the camera's axes in the world.
func (r Rotation) Basis() Basis {
	right, forward, up := r.axes()
	return Basis{right.Vec3(), forward.Vec3(), up.Vec3()}
}

func (r Rotation) axes() (right, forward, up xyz.Vec) {
	sinYaw, cosYaw := xyz.SinCos(r.Yaw)
	sinPitch, cosPitch := xyz.SinCos(r.Pitch)
	right = xyz.Vec{X: cosYaw, Y: -sinYaw}
	forward = xyz.Vec{X: sinYaw * cosPitch, Y: cosYaw * cosPitch, Z: sinPitch}
	up = xyz.Vec{X: -sinYaw * sinPitch, Y: -cosYaw * sinPitch, Z: cosPitch}
	if r.Roll != 0 {
		sin, cos := xyz.SinCos(r.Roll)
		right, up = right.Mul(cos).Sub(up.Mul(sin)), right.Mul(sin).Add(up.Mul(cos))
	}
	return right, forward, up
}

// Param declares the rotation as a parameter.
func (r *Rotation) Param(key, help string) param.Param {
	return param.Vector(key, []string{"yaw", "pitch", "roll"}, []*float64{&r.Yaw, &r.Pitch, &r.Roll}, param.Angle(), help)
}

// Basis is the three unit axes of a camera.
type Basis struct{ Right, Forward, Up mgl64.Vec3 }

// ToWorld turns a right, forward, up offset into a world one.
func (b *Basis) ToWorld(v mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{
		b.Right[0]*v[0] + b.Forward[0]*v[1] + b.Up[0]*v[2],
		b.Right[1]*v[0] + b.Forward[1]*v[1] + b.Up[1]*v[2],
		b.Right[2]*v[0] + b.Forward[2]*v[1] + b.Up[2]*v[2],
	}
}

// ToLocal turns a world offset into a right, forward, up one.
func (b *Basis) ToLocal(v mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{v.Dot(b.Right), v.Dot(b.Forward), v.Dot(b.Up)}
}
