// Package sim runs a world and a camera on one fixed tick, as a pure function of scene and input.
//
// It keeps three values apart. The tuning is a [scene.Scene]. The [Input] of each tick is logged, and
// a stretch of that log is a [Take]. The [Runtime] is what runs, and can be copied.
package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/take"
	"camtui/world"
	"camtui/world/move"
	"camtui/world/nav"
)

// The tick rate unless one is asked for, and its limits.
const (
	DefaultHz = 60
	MinHz     = 1
	MaxHz     = 1000
)

// Input is all that one tick takes from outside. Nothing in it depends on the camera any more, so
// the same inputs walk the same path under any camera tuning.
type Input struct {
	Scene    *scene.Scene
	Velocity mgl64.Vec2 // the player's; see [move.Intent]
	Look     mgl64.Vec2 // degrees of yaw and pitch
	Events   []command.Line
	Recorded Stretch // if set, it moves the entities that it has
}

// Repeats reports whether an input is the same as the one before, with no events in either.
func (in *Input) Repeats(before *Input) bool {
	sameKeys := in.Velocity == before.Velocity && in.Look == before.Look
	noEvents := in.Events == nil && before.Events == nil
	return sameKeys && noEvents && in.Scene == before.Scene && in.Recorded == before.Recorded
}

// Outcome is a step that has been run.
type Outcome struct {
	Input
	Before  *scene.Scene // the tuning until then
	Touched bool         // the player walked, or something was asked
}

// Actor is an entity as it is now.
type Actor struct {
	move.Entity
	Target camera.Target // what cameras see of it
	Gone   bool
	// Teleported says that it did so on the last tick.
	Teleported bool
}

// Runtime is the state of a simulation after some tick. It is the camera's [camera.World].
type Runtime struct {
	Tick, Hz int
	Scene    *scene.Scene
	Actors   []Actor // one for each of the scene's entities
	Inside   []bool  // whether the player is in each of the scene's volumes

	Patrolling bool        // the player walks its route
	Errand     []nav.Place // where the player was sent, if anywhere
	Crouching  bool
	Steering   mgl64.Vec2 // the look at the start, plus every step's

	Last Outcome

	// Viewer is the driver's camera. The others are not part of a copy.
	Viewer Viewer
	others []*Viewer

	removed  []string // entities and volumes; replaced, never changed
	jumping  bool     // asked for on this tick
	jumpEnds bool     // likewise
	stance   stance
	paths    *paths          // if set, nobody is simulated
	opening  *take.Recording // that it started with, if any

	// These only save time.
	clearings   [3]world.Clearing // for the first sweeps of a tick, which are much the same on the next
	sweeps      int               // on this tick
	forecast    *forecast         // not part of a copy
	steadyTicks int               // for which the input has stayed the same
}

// stance is what the camera was last told about the player's body.
type stance struct{ crouched, airborne bool }

// NewRuntime starts a scene, with the camera evaluated once.
func NewRuntime(s *scene.Scene, hz int) *Runtime { return StartRuntime(s, hz, nil) }

// StartRuntime is [NewRuntime] at the first row of a recording, unless that is nil.
func StartRuntime(s *scene.Scene, hz int, recording *take.Recording) *Runtime {
	r := &Runtime{Hz: hz, Scene: &scene.Scene{}, Patrolling: len(s.Entities[0].Route) > 0}
	r.Viewer.Director = camera.NewDirector(s.Camera)
	r.Use(s)
	r.Last = Outcome{Scene: s, Before: s}
	r.Steering[0] = s.Entities[0].Yaw
	if recording != nil {
		r.start(recording)
	} else {
		r.Viewer.SetLook(r.Steering[0], 0)
	}
	r.observe()
	r.Viewer.Explain = true
	r.Viewer.Update(r, 0)
	return r
}

// Time returns the simulated seconds.
func (r *Runtime) Time() float64 { return float64(r.Tick) / float64(r.Hz) }

// Player returns the entity that takes the keys.
func (r *Runtime) Player() *Actor { return &r.Actors[0] }

// Clone returns a runtime that goes on from the same tick on its own.
func (r *Runtime) Clone() *Runtime {
	clone := *r
	clone.Actors = slices.Clone(r.Actors)
	clone.Inside = slices.Clone(r.Inside)
	clone.leaveForecast()
	clone.others = nil
	clone.Viewer.Director = r.Viewer.Clone()
	return &clone
}

// Step runs one tick: events, the world, then each viewer.
func (r *Runtime) Step(in *Input) {
	touched := r.Move(in)
	for v := range r.viewers {
		if touched {
			v.Touch()
		}
		if v.guest {
			v.SetLockOn(r.Viewer.LockedOn())
		} else {
			v.Steer(in.Look[0], in.Look[1])
		}
		v.Update(r, r.seconds(in))
	}
}

// seconds returns the length of a step.
func (r *Runtime) seconds(in *Input) float64 {
	if in.Recorded.Recording != nil {
		return in.Recorded.Seconds
	}
	return 1 / float64(r.Hz)
}

// Move is a tick without the cameras: viewers hear of its events, but are left for the caller to
// steer and update. It reports whether the player walked or anything was asked.
func (r *Runtime) Move(in *Input) (touched bool) {
	r.sweeps = 0
	r.steadyTicks++
	if !in.Repeats(&r.Last.Input) {
		r.steadyTicks = 0
	}
	if r.forecast != nil && (r.steadyTicks == 0 || r.Tick == r.forecast.last) {
		r.leaveForecast()
	}
	r.Last.Input, r.Last.Before = *in, r.Scene
	r.Steering[0] += in.Look[0]
	r.Steering[1] += in.Look[1]
	if in.Scene != r.Scene {
		r.Use(in.Scene)
	}
	signals := in.Recorded.signals()
	for v := range r.viewers { // it is for the driver, or for the game that was recorded, to let go
		v.HoldsLock = v.guest || in.Recorded.Recording != nil
		v.HoldsLook = signals.LookHeld && !v.guest
	}
	for _, event := range in.Events {
		// It was checked when it was given. Under another tuning its rig may be missing, and then
		// the take goes on without it.
		_ = r.Apply(event)
	}
	var moving bool
	switch {
	case r.paths != nil:
		moving = r.paths.follow(r)
	case r.forecast != nil:
		moving = r.forecast.pathsFrom(r.Tick).follow(r)
	default:
		moving = r.move(in)
	}
	r.observe()
	r.Tick++
	r.Last.Touched = moving || len(in.Events) > 0
	if signals.HasTouched {
		r.Last.Touched = signals.Touched
	}
	return r.Last.Touched
}

// Target implements [camera.Targets]. A removed entity stays where it was last.
func (r *Runtime) Target(name string) *camera.Target {
	if i := r.Scene.EntityIndex(name); i >= 0 {
		return &r.Actors[i].Target
	}
	return nil
}

// Ray implements [camera.Geometry].
func (r *Runtime) Ray(from, direction mgl64.Vec3, reach float64) (float64, bool) {
	return Geometry{r.Scene.Level}.Ray(from, direction, reach)
}

// Blocked implements [camera.Occluder].
func (r *Runtime) Blocked(from, direction mgl64.Vec3, reach float64) bool {
	return r.Scene.Level.Blocked(from, direction, reach)
}

// Sweep implements [camera.Geometry].
func (r *Runtime) Sweep(from, to mgl64.Vec3, radius float64) float64 {
	const mostRepeated = 9 // a camera that makes more is searching, and sweeps all over
	if r.sweeps == mostRepeated {
		return r.Scene.Level.Sweep(from, to, radius)
	}
	r.sweeps++
	return r.clearings[min(r.sweeps, len(r.clearings))-1].Sweep(r.Scene.Level, &from, &to, radius)
}

// Vanished implements [camera.Lifetimes].
func (r *Runtime) Vanished(source string) bool { return slices.Contains(r.removed, source) }

// Geometry is a level as a [camera.Geometry].
type Geometry struct{ *world.Level }

// Ray implements [camera.Geometry].
func (g Geometry) Ray(from, direction mgl64.Vec3, reach float64) (float64, bool) {
	hit, found := g.Level.Ray(from, direction, reach)
	return hit.Distance, found
}
