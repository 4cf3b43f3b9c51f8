package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// Bearings is what steering by the camera needs to know of a viewer.
type Bearings struct {
	camera.Heading
	ToEnemy mgl64.Vec2 // from the player to whoever is locked on to or faced; zero with no enemy
	Contact float64    // the distance at which their bodies touch
}

// Bearings returns a viewer's bearings after the last tick.
func (r *Runtime) Bearings(v *Viewer) Bearings {
	b := Bearings{Heading: v.Heading()}
	player, pose := &r.Player().Target, v.Pose()
	if pose.HasEnemy { // a rig may face an enemy of its own, with no lock
		b.ToEnemy = pose.Enemy.Sub(player.Root).Vec2()
		b.Contact = 2 * player.Radius
	}
	if enemy := r.Target(v.LockedOn()); enemy != nil {
		b.ToEnemy = enemy.Root.Sub(player.Root).Vec2()
		b.Contact = enemy.Radius + player.Radius
	}
	return b
}

// steering turns walk keys into a direction in the world, by the camera. A key takes the camera's
// yaw when it goes down, and from then on only the viewer's own turns. So nothing that the camera
// does in answer to the walk, such as a cut, a pan or recentring, can feed back into it.
type steering struct {
	sign, yaw [2]float64 // of each axis's key; a sign of 0 is no key
	steered   float64    // [camera.Heading.Steered] on the last tick
}

// velocity takes speeds to the right and forward, and returns them as east and north. A key
// that is awaited may still be down, although it gives no speed.
func (s *steering) velocity(keys mgl64.Vec2, awaited [2]bool, b Bearings, dt float64) mgl64.Vec2 {
	for axis, speed := range keys {
		sign := math.Copysign(1, speed)
		if speed == 0 {
			sign = 0
		}
		s.yaw[axis] += b.Steered - s.steered
		if speed == 0 && awaited[axis] {
			continue
		}
		if sign != s.sign[axis] {
			s.sign[axis], s.yaw[axis] = sign, b.Yaw
		}
	}
	s.steered = b.Steered
	if keys == (mgl64.Vec2{}) {
		return keys
	}
	if b.ToEnemy.Len() > 1 {
		return s.circle(keys, b, dt)
	}
	aside := toward(s.yaw[0], keys[0])
	velocity := mgl64.Vec2{aside[1], -aside[0]}.Add(toward(s.yaw[1], keys[1]))
	if speed := velocity.Len(); speed > keys.Len() { // two keys may have come to mean the same way
		return velocity.Mul(keys.Len() / speed)
	}
	return velocity
}

// circle walks round the enemy, and toward it until the bodies touch.
func (s *steering) circle(keys mgl64.Vec2, b Bearings, dt float64) mgl64.Vec2 {
	before := b.ToEnemy.Len()
	after := max(min(before, b.Contact), before-keys[1]*dt)
	bearing := math.Atan2(b.ToEnemy[0], b.ToEnemy[1]) * camera.Radian
	swept := keys[0] * dt / ((before + after) / 2) * camera.Radian
	if after == before && swept == 0 {
		return mgl64.Vec2{}
	}
	bearing -= swept
	s.yaw = [2]float64{bearing, bearing} // for a key that is still down when the lock ends
	return b.ToEnemy.Sub(toward(bearing, after)).Mul(1 / dt)
}

// toward returns a vector of some length along a yaw.
func toward(yaw, length float64) mgl64.Vec2 {
	sin, cos := math.Sincos(yaw / camera.Radian)
	return mgl64.Vec2{sin * length, cos * length}
}
