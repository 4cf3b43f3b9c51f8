package camera

import "github.com/go-gl/mathgl/mgl64"

// Names with a meaning of their own wherever a modifier takes a target.
const (
	Player = "player" // the default target
	Locked = "locked" // whichever entity is locked on to
)

// Target is what a camera needs to know of an entity.
type Target struct {
	Root             mgl64.Vec3 // the middle of its body
	Eye              mgl64.Vec3
	Velocity         mgl64.Vec3 // a teleport is no part of it
	Yaw, Pitch, Roll float64    // of its body
	Height           float64    // of its body as it stands or crouches now
	Radius           float64
	Airborne         bool
	Teleports        int // raise it at each teleport, and cameras jump along instead of chasing
}

// earlier returns the target as it was some seconds ago, had its velocity held.
func (t *Target) earlier(seconds float64) *Target {
	was := *t
	moved := t.Velocity.Mul(seconds)
	was.Root = t.Root.Sub(moved)
	was.Eye = t.Eye.Sub(moved)
	return &was
}

// Targets finds entities.
type Targets interface {
	// Target returns an entity, or nil if there is none of that name. The camera only reads it.
	Target(name string) *Target
}

// Geometry answers collision queries.
type Geometry interface {
	// Ray returns the distance to the first surface along a unit direction, within reach.
	Ray(from, direction mgl64.Vec3, reach float64) (distance float64, hit bool)
	// Sweep returns the share of the way, 0 to 1, that a sphere travels before it touches anything.
	// One that starts on or in a surface is stopped by it only when moving deeper, and one whose
	// centre starts inside a solid does not move.
	Sweep(from, to mgl64.Vec3, radius float64) float64
}

// Occluder is a [Geometry] with a quicker test for lines of sight, where any surface will do.
type Occluder interface {
	// Blocked reports whether [Geometry.Ray] would hit anything.
	Blocked(from, direction mgl64.Vec3, reach float64) bool
}

// World is all that a camera asks of a game.
type World interface {
	Targets
	Geometry
}

// Lifetimes is a [World] that knows when the source of a claim is gone. A [Director] sweeps such
// claims away on its own.
type Lifetimes interface {
	Vanished(source string) bool
}

// OpenWorld is a [World] of targets with nothing to collide with.
type OpenWorld map[string]*Target

// Target implements [Targets].
func (w OpenWorld) Target(name string) *Target { return w[name] }

// Ray implements [Geometry]: it never hits.
func (OpenWorld) Ray(_, _ mgl64.Vec3, _ float64) (float64, bool) { return 0, false }

// Sweep implements [Geometry]: the way is always clear.
func (OpenWorld) Sweep(_, _ mgl64.Vec3, _ float64) float64 { return 1 }
