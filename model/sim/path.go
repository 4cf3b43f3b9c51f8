package sim

import (
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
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
	known := &paths{}
	known.restart(r, len(t.inputs))
	for i := range t.inputs {
		in := &t.inputs[i]
		if in.Scene != t.start.Scene { // the entities may be others from here
			return t
		}
		known.add(r, r.Move(in))
	}
	quick := *t
	quick.start = t.start.Clone()
	quick.start.paths = known
	return &quick
}

// restart empties the paths, and makes room for some ticks that follow a runtime's.
func (p *paths) restart(r *Runtime, ticks int) {
	p.first, p.entities = r.Tick, len(r.Actors)
	p.steps = slices.Grow(p.steps[:0], ticks*p.entities)
	p.moving = slices.Grow(p.moving[:0], ticks)
}

// add notes where the last tick has left everyone.
func (p *paths) add(r *Runtime, moving bool) {
	p.moving = append(p.moving, moving)
	for i := range r.Actors {
		a := &r.Actors[i]
		p.steps = append(p.steps, pathStep{
			a.Position, a.Velocity, a.Yaw, a.Pitch, a.Roll, a.HeightFactor, a.Impact, a.Airborne, int32(a.Teleports),
		})
	}
}

// follow puts everyone where the next tick has them.
func (p *paths) follow(r *Runtime) (moving bool) {
	tick := r.Tick - p.first
	for i := range r.Actors {
		a, step := &r.Actors[i], &p.steps[tick*p.entities+i]
		xyz.Of(&step.position).Store(&a.Position)
		xyz.Of(&step.velocity).Store(&a.Velocity)
		a.Yaw, a.Pitch = step.yaw, step.pitch
		a.Roll = step.roll
		a.HeightFactor, a.Impact = step.heightFactor, step.impact
		a.Airborne, a.Teleports = step.airborne, int(step.teleports)
	}
	return p.moving[tick]
}
