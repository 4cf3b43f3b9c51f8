package sim

import (
	"unsafe"

	"github.com/go-gl/mathgl/mgl64"
)

// paths is where everyone goes in a take. That is the same under any tuning.
type paths struct {
	first    int // the tick that the first step leads from
	entities int
	steps    []pathStep // for each tick, one for each entity
	moving   []bool     // for each tick, whether the player is being walked
}

// pathStep is all of an entity that a camera can tell.
type pathStep struct {
	position, velocity   mgl64.Vec3
	yaw, pitch, roll     float64
	heightFactor, impact float64
	airborne             bool
	teleports            int32
}

// PathBytes returns the memory that [Take.WithPaths] needs.
func (t *Take) PathBytes() int {
	return len(t.inputs) * len(t.start.Actors) * int(unsafe.Sizeof(pathStep{}))
}

// WithPaths returns the same take with everyone's path worked out, so that playing it many times
// costs only the camera. Its runtimes cannot go on past its end.
func (t *Take) WithPaths() *Take {
	r := t.Prepare(nil)
	known := &paths{first: r.Tick, entities: len(r.Actors), steps: make([]pathStep, 0, len(t.inputs)*len(r.Actors))}
	for i := range t.inputs {
		in := &t.inputs[i]
		if in.Scene != t.start.Scene { // the entities may be others from here
			return t
		}
		known.moving = append(known.moving, r.Move(in))
		for j := range r.Actors {
			a := &r.Actors[j]
			known.steps = append(known.steps, pathStep{
				a.Position, a.Velocity, a.Yaw, a.Pitch, a.Roll, a.HeightFactor, a.Impact, a.Airborne, int32(a.Teleports),
			})
		}
	}
	quick := *t
	quick.start = t.start.Clone()
	quick.start.paths = known
	return &quick
}

// follow puts everyone where the next tick has them.
func (p *paths) follow(r *Runtime) (moving bool) {
	tick := r.Tick - p.first
	for i := range r.Actors {
		a, step := &r.Actors[i], &p.steps[tick*p.entities+i]
		a.Position, a.Velocity = step.position, step.velocity
		a.Yaw, a.Pitch = step.yaw, step.pitch
		a.Roll = step.roll
		a.HeightFactor, a.Impact = step.heightFactor, step.impact
		a.Airborne, a.Teleports = step.airborne, int(step.teleports)
	}
	return p.moving[tick]
}
