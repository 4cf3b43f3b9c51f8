package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/xyz"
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
		actor.updateTarget(body)
		if actor.Impact > 0 {
			r.jolt(actor.Position, actor.Impact/firmLanding)
		}
	}
	if now := (stance{r.Crouching, r.Player().Airborne}); now != r.stance {
		r.changeStance(now)
	}
	r.crossVolumes()
}

func (a *Actor) updateTarget(body *move.Body) {
	target := &a.Target
	a.Above(body.Height / 2).Store(&target.Root)
	a.Above(body.EyeLevel()).Store(&target.Eye)
	xyz.Of(&a.Velocity).Store(&target.Velocity)
	target.Yaw = a.Yaw
	target.Pitch, target.Roll = a.Pitch, a.Roll
	target.Height = body.Height * a.HeightFactor
	target.Radius = body.Radius
	target.Airborne = a.Airborne
	target.Teleports = a.Teleports
}

func (r *Runtime) changeStance(now stance) {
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

func (r *Runtime) jolt(at mgl64.Vec3, strength float64) {
	for v := range r.viewers {
		v.Jolt(camera.Impulse{At: at, Strength: strength})
	}
}
