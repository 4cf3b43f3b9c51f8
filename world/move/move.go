// Package move moves characters through a level.
//
// A [Mover] is a way of moving, such as [Walk]. It holds settings only. All that changes is in an
// [Entity], which is a plain value, as a [Queue] is: assigning one takes a checkpoint.
package move

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
	"camtui/world/nav"
)

// Mover is how an entity moves. It is shared between checkpoints, so it must never change.
type Mover interface {
	// Step moves an entity through one tick. It may ignore whatever part of the intent it has no use for.
	Step(e *Entity, tick Tick, in Intent) Outcome
	Traits() Traits
}

// Traits is what a way of moving can do, and how it is best seen. The zero value is a walker's.
type Traits struct {
	SideOn    bool // it keeps to its own y, and is seen from the side
	Steers    bool // it goes where it points, on wheels: it needs room to turn, and takes no route that jumps
	HoldsJump bool // its jump ends early on [Intent.EndJump]
}

// Tick is the circumstances of one step.
type Tick struct {
	Level   *world.Level
	Body    *Body
	Gravity float64
	Time    float64 // seconds at its start
	Dt      float64
}

// Intent is what an entity is asked to do for one step.
type Intent struct {
	Velocity     mgl64.Vec2  // east, north; for a mover that steers, right and ahead
	Route        []nav.Place // if there is one, it is followed instead of Velocity
	Loop         bool        // the route starts again at its end
	Jump, Crouch bool
	EndJump      bool // the jump key has come up
}

// Outcome is what came of a step.
type Outcome struct {
	Steered bool // the entity tried to go somewhere, even if it was held up
	Arrived bool // at the end of a route that does not loop
}
