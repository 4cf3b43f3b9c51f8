package take

import (
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/wording"
)

// Axes is an engine's unit and its directions. The zero value is camtui's own. In each, a thing
// with no rotation faces north, as the engine's cameras do.
type Axes uint8

// The axes that differ. glTF and three.js share Godot's.
const (
	Camtui Axes = iota
	Godot
	Unity
	Unreal
)

// AxesNames lists what [ParseAxes] takes.
func AxesNames() []string { return []string{"camtui", "godot", "unity", "unreal", "gltf", "three"} }

// ParseAxes reads an engine's name, in any letter case.
func ParseAxes(name string) (Axes, error) {
	switch strings.ToLower(name) {
	case "camtui":
		return Camtui, nil
	case "godot", "gltf", "three":
		return Godot, nil
	case "unity":
		return Unity, nil
	case "unreal":
		return Unreal, nil
	}
	return Camtui, wording.Unknown("axes", name, AxesNames())
}

func (a Axes) String() string { return AxesNames()[a] }

// ToWorld turns an engine's point into camtui's: centimetres east, north and up.
func (a Axes) ToWorld(p mgl64.Vec3) mgl64.Vec3 {
	switch a {
	case Godot:
		return mgl64.Vec3{p[0], -p[2], p[1]}.Mul(100)
	case Unity:
		return mgl64.Vec3{p[0], p[2], p[1]}.Mul(100)
	case Unreal:
		return mgl64.Vec3{p[1], p[0], p[2]}
	}
	return p
}

// FromWorld is the reverse of [Axes.ToWorld].
func (a Axes) FromWorld(p mgl64.Vec3) mgl64.Vec3 {
	switch a {
	case Godot:
		return mgl64.Vec3{p[0] / 100, p[2] / 100, -p[1] / 100}
	case Unity:
		return mgl64.Vec3{p[0] / 100, p[2] / 100, p[1] / 100}
	case Unreal:
		return mgl64.Vec3{p[1], p[0], p[2]}
	}
	return p
}

// Rotation turns an engine's unit quaternion into camtui's angles.
func (a Axes) Rotation(q mgl64.Quat) camera.Rotation {
	right := a.ToWorld(q.Rotate(a.FromWorld(mgl64.Vec3{1, 0, 0})))
	forward := a.ToWorld(q.Rotate(a.FromWorld(mgl64.Vec3{0, 1, 0})))
	rotation := facing(forward)
	const vertical = 1e-5 // a file's rounding decides the heading of so steep a view
	if math.Hypot(forward[0], forward[1]) < vertical {
		rotation.Yaw = math.Atan2(-right[1], right[0]) * camera.Radian
		return rotation
	}
	rotation.Roll = math.Atan2(-right[2], right.Cross(forward)[2]) * camera.Radian
	return rotation
}

// Quaternion is the reverse of [Axes.Rotation].
func (a Axes) Quaternion(rotation camera.Rotation) mgl64.Quat {
	basis := rotation.Basis()
	turned := func(axis mgl64.Vec3) mgl64.Vec3 { return a.FromWorld(basis.ToWorld(a.ToWorld(axis))) }
	matrix := mgl64.Mat3FromCols(turned(mgl64.Vec3{1, 0, 0}), turned(mgl64.Vec3{0, 1, 0}), turned(mgl64.Vec3{0, 0, 1}))
	return mgl64.Mat4ToQuat(matrix.Mat4())
}
