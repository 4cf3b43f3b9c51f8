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

// Jumps finds a change that stands out from those before and after it, as the start of a fast move
// does not. Were a curve drawn through it, a pop in a slow recording would pass for a move.
func (c *cameras) Jumps(i int) bool {
	if (*c)[i].Cut {
		return true
	}
	const leastMove, leastAngle = 20, 5
	const longestGap = 0.25 // seconds; across more, a move cannot be told from a jump
	seconds := c.Time(i) - c.Time(i-1)
	if seconds > longestGap {
		return false
	}
	before := c.ratesTo(i - 1)
	now := c.ratesTo(i)
	after := c.ratesTo(i + 1)
	for part, least := range [3]float64{leastMove, leastAngle, leastAngle} {
		if standsOut(before[part], now[part], after[part], least/seconds, seconds) {
			return true
		}
	}
	return false
}

// standsOut reports whether a rate that lasts some seconds is a spike of at least some height.
func standsOut(before, now, after mgl64.Vec3, least, seconds float64) bool {
	const slowFrame = 1.0 / 25
	rise, fall := now.Sub(before), now.Sub(after)
	if rise.Dot(fall) <= 0 {
		return false
	}
	low, high := min(rise.Len(), fall.Len()), max(rise.Len(), fall.Len())
	// Between rows that are far apart, the middle of a quick blend is a small spike too.
	isBlend := seconds > slowFrame && now.Len() < 3*max(before.Len(), after.Len())
	return low >= least && low > 0.4*high && !isBlend
}

// ratesTo returns how fast the camera moved, turned and zoomed on its way to a sample.
func (c *cameras) ratesTo(i int) (rates [3]mgl64.Vec3) {
	if i < 1 || i >= len(*c) || (*c)[i].Cut {
		return rates
	}
	from, to := &(*c)[i-1], &(*c)[i]
	turn := to.Rotation.Sub(from.Rotation)
	rates = [3]mgl64.Vec3{to.Location.Sub(from.Location), {turn.Yaw, turn.Pitch, turn.Roll}, {to.FOV - from.FOV}}
	for part := range rates {
		rates[part] = rates[part].Mul(1 / (to.time - from.time))
	}
	return rates
}

// CameraJumped reports whether the game's camera changed at once between two times.
func (r *Recording) CameraJumped(since, time float64) bool {
	for i := curve.Reached(&r.camera, time) - 1; i > 0 && r.camera[i].time > since+curve.Moment; i-- {
		if r.camera.Jumps(i) {
			return true
		}
	}
	return false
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
