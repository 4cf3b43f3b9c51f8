package measure

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// Sample is what a [Meter] is told of one tick. It keeps none of the pointers.
type Sample struct {
	Tick  int
	Level Level
	Pose  *camera.State

	Rig       string // that holds the shot; it may be ""
	Cinematic bool
	// FirstPerson says that the shot is not meant to show the player.
	FirstPerson bool

	Feet    mgl64.Vec3       // the player's
	Player  *camera.Target   // nil once it is removed
	Enemies []*camera.Target // the other targets of a lock-on or group shot

	// Steered is how far the viewer asked the camera to turn on this tick.
	Steered camera.Rotation
	// Break says that the camera was asked to jump here: by a cut, a teleport or an edit.
	Break bool
	// Smooth says that the camera is known to have got here by moving, however fast.
	Smooth bool
}
