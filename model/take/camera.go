package take

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/curve"
)

// Camera is the game's own camera at one time.
type Camera struct {
	Location    mgl64.Vec3
	Rotation    camera.Rotation
	HasRotation bool
	// FOV is 0 if it was not recorded. It goes from left to right, unless Vertical.
	FOV      float64
	Vertical bool
	Cut      bool   // it was asked to jump here
	Rig      string // the game's name for the shot, or ""
}

type cameraSample struct {
	time float64
	Camera
}

type cameras []cameraSample

func (c *cameras) Len() int           { return len(*c) }
func (c *cameras) Time(i int) float64 { return (*c)[i].time }

// Jumps finds a change that stands out from those before and after it. Were a curve drawn through
// it, a pop in a slow recording would pass for a move.
func (c *cameras) Jumps(i int) bool {
	const standsOut, leastMove, leastTurn = 3, 20, 5
	move, turn := c.ratesTo(i)
	moveBefore, turnBefore := c.ratesTo(i - 1)
	moveAfter, turnAfter := c.ratesTo(i + 1)
	seconds := c.Time(i) - c.Time(i-1)
	leaps := (move-standsOut*max(moveBefore, moveAfter))*seconds > leastMove
	snaps := (turn-standsOut*max(turnBefore, turnAfter))*seconds > leastTurn
	return (*c)[i].Cut || leaps || snaps
}

// ratesTo returns how fast the camera moved and turned on its way to a sample.
func (c *cameras) ratesTo(i int) (move, turn float64) {
	if i < 1 || i >= len(*c) {
		return 0, 0
	}
	from, to := &(*c)[i-1], &(*c)[i]
	seconds := to.time - from.time
	return to.Location.Sub(from.Location).Len() / seconds, to.Rotation.Sub(from.Rotation).Len() / seconds
}

// HasCamera reports whether the game's own camera was recorded.
func (r *Recording) HasCamera() bool { return r != nil && len(r.camera) > 0 }

// Camera returns the game's camera at a time, in a recording that has one. Its Cut is true if there
// has been one since an earlier time.
func (r *Recording) Camera(since, time float64) Camera {
	samples := r.camera
	place := curve.Find(&r.camera, time)
	c, next := samples[place.From].Camera, &samples[place.To]
	c.Location = place.Point(func(i int) *mgl64.Vec3 { return &samples[i].Location })
	if c.HasRotation && next.HasRotation {
		c.Rotation = camera.Rotation{}.Add(camera.Rotation{
			Yaw:   place.Degrees(func(i int) float64 { return samples[i].Rotation.Yaw }),
			Pitch: place.Degrees(func(i int) float64 { return samples[i].Rotation.Pitch }),
			Roll:  place.Degrees(func(i int) float64 { return samples[i].Rotation.Roll }),
		})
	}
	if c.FOV > 0 && next.FOV > 0 {
		c.FOV = place.Number(func(i int) float64 { return samples[i].FOV })
	}
	c.Cut = false
	for i := place.From; i > 0 && samples[i].time > since+curve.Moment; i-- {
		c.Cut = c.Cut || samples[i].Cut
	}
	return c
}

// Pose returns the camera as a pose about a target. It takes the optics that were not recorded from
// a lens, and with no rotation of its own it faces the target.
func (c *Camera) Pose(lens camera.Optics, target mgl64.Vec3) camera.State {
	pose := camera.State{Location: c.Location, Rotation: c.Rotation, Optics: lens, Target: target, HasTarget: true}
	if !c.HasRotation {
		pose.Rotation = facing(target.Sub(c.Location))
	}
	switch {
	case c.FOV > 0 && c.Vertical:
		pose.SetVerticalFOV(c.FOV)
	case c.FOV > 0:
		pose.FOV = c.FOV
	}
	return pose
}

// facing returns the upright rotation that looks along a direction.
func facing(to mgl64.Vec3) camera.Rotation {
	return camera.Rotation{
		Yaw:   math.Atan2(to[0], to[1]) * camera.Radian,
		Pitch: math.Atan2(to[2], math.Hypot(to[0], to[1])) * camera.Radian,
	}
}
