package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/scene"
	"camtui/world"
	"camtui/world/move"
)

// firmLanding is the downward speed that makes an impulse of strength 1.
const firmLanding = 490

// move steps every entity, and reports whether the player is being walked.
func (r *Runtime) move(in *Input) (moving bool) {
	s := r.Scene
	if in.Velocity != (mgl64.Vec2{}) {
		r.Patrolling, r.Errand = false, nil
	}
	time := r.Time()
	if in.Recorded.Recording != nil {
		time = in.Recorded.From
	}
	for i := range r.Actors {
		actor, entity := &r.Actors[i], &s.Entities[i]
		if actor.Gone {
			continue
		}
		tick := move.Tick{Level: s.Level, Body: &entity.Body, Gravity: s.Gravity, Time: time, Dt: r.seconds(in)}
		mover := in.Recorded.moverOf(entity)
		if i == 0 {
			moving = r.movePlayer(mover, tick, in.Velocity)
		} else {
			mover.Step(&actor.Entity, tick, move.Intent{Route: entity.Route, Loop: true})
		}
	}
	return moving
}

// movePlayer follows the errand, or else the route, or else the keys.
func (r *Runtime) movePlayer(mover move.Mover, tick move.Tick, steered mgl64.Vec2) (moving bool) {
	intent := move.Intent{Velocity: steered, Route: r.Errand, Jump: r.jumping, EndJump: r.jumpEnds, Crouch: r.Crouching}
	if r.Errand == nil && r.Patrolling {
		intent.Route, intent.Loop = r.Scene.Entities[0].Route, true
	}
	r.jumping, r.jumpEnds = false, false
	outcome := mover.Step(&r.Player().Entity, tick, intent)
	if outcome.Arrived {
		r.Errand = nil
	}
	return outcome.Steered
}

// observe tells the cameras what the world has done.
func (r *Runtime) observe() {
	for i := range r.Actors {
		actor, body := &r.Actors[i], &r.Scene.Entities[i].Body
		actor.Teleported = actor.Teleports != actor.Target.Teleports
		actor.Target = camera.Target{
			Root: actor.Root(body), Eye: actor.Eye(body), Velocity: actor.Velocity,
			Yaw: actor.Yaw, Pitch: actor.Pitch, Roll: actor.Roll,
			Height: body.Height * actor.HeightFactor, Radius: body.Radius, Airborne: actor.Airborne, Teleports: actor.Teleports,
		}
		if actor.Impact > 0 {
			r.jolt(actor.Position, actor.Impact/firmLanding)
		}
	}
	player := r.Player()
	if now := (stance{r.Crouching, player.Airborne}); now != r.stance {
		for v := range r.viewers {
			if now.crouched != r.stance.crouched {
				v.SetState(camera.CrouchState, now.crouched)
			}
			if now.airborne != r.stance.airborne {
				v.SetState(camera.AirborneState, now.airborne)
			}
		}
		r.stance = now
	}
	for i := range r.Inside {
		volume := &r.Scene.Volumes[i]
		lingers := r.Inside[i] && !player.Teleported && player.lingersAt(&volume.Box)
		inside := lingers || player.standsIn(&volume.Box)
		inside = inside && !player.Gone && !r.Vanished(volume.Name)
		if inside != r.Inside[i] {
			r.Inside[i] = inside
			r.cross(volume, inside)
		}
	}
}

// standsIn reports whether a box holds any of the body between the ankles and the root.
func (a *Actor) standsIn(box *world.Box) bool { return a.standsNear(box, 0, box.Max[2]) }

// lingersAt reports whether a body that was in a box has not yet clearly left it. So neither a step
// to and fro at its edge, nor a jump out of its top, changes the shot.
func (a *Actor) lingersAt(box *world.Box) bool {
	const margin = 50
	if a.Airborne {
		return a.standsNear(box, margin, math.Inf(1))
	}
	return a.standsNear(box, margin, box.Max[2])
}

// standsNear is standsIn for a box with another top, and a margin at its sides and under it.
func (a *Actor) standsNear(box *world.Box, margin, top float64) bool {
	const ankle = 1 // so that standing on a box's lid is outside it
	root := &a.Target.Root
	for axis := range 2 {
		if root[axis] < box.Min[axis]-margin || root[axis] > box.Max[axis]+margin {
			return false
		}
	}
	ankles, bottom := a.Position[2]+ankle, box.Min[2]-margin
	return ankles <= top && (root[2] >= bottom || ankles >= bottom)
}

func (r *Runtime) jolt(at mgl64.Vec3, strength float64) {
	for v := range r.viewers {
		v.Jolt(camera.Impulse{At: at, Strength: strength})
	}
}

// cross makes or drops a volume's claim. A viewer whose tuning lacks the rig goes without.
func (r *Runtime) cross(volume *scene.Volume, entering bool) {
	for v := range r.viewers {
		switch {
		case entering && volume.Preset != "":
			_ = v.ClaimPreset(volume.Name, volume.Preset, volume.Priority)
		case entering:
			_ = v.Claim(volume.Name, volume.Rig, volume.Priority, camera.Timing{})
		case volume.Preset != "":
			v.ReleasePreset(volume.Name)
		default:
			_ = v.Release(volume.Name, camera.Timing{})
		}
	}
}
