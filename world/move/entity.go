package move

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
	"camtui/world/nav"
)

// Entity is the state of a character, however it moves.
type Entity struct {
	Position         mgl64.Vec3 // its feet
	Velocity         mgl64.Vec3 // how it really moved in the last step
	Yaw, Pitch, Roll float64    // of its body; a walker stays upright
	HeightFactor     float64    // 1 when standing, down to the body's CrouchFactor
	Airborne         bool
	Impact           float64 // its downward speed if it landed in the last step, else 0
	Teleports        int     // how many times it has been teleported

	footing  footing
	follower follower
	momentum xyz.Vec // on foot
	vehicle  vehicle
}

// NewEntity is a character with its feet at a point. If that is in the air, it falls.
func NewEntity(at mgl64.Vec3, yaw float64) Entity {
	return Entity{Position: at, Yaw: xyz.Wrap(yaw), HeightFactor: 1, footing: footing{safe: at, recent: at}}
}

// Step moves the entity through one tick, in its body's way.
func (e *Entity) Step(tick Tick, in Intent) Outcome { return tick.Body.Mover.Step(e, tick, in) }

// Root is the middle of the body.
func (e *Entity) Root(body *Body) mgl64.Vec3 { return e.Above(body.Height / 2).Vec3() }

// Eye is where the character looks from.
func (e *Entity) Eye(body *Body) mgl64.Vec3 { return e.Above(body.EyeLevel()).Vec3() }

// Above is the point of the body that is at some height when it stands.
func (e *Entity) Above(height float64) xyz.Vec {
	return xyz.Vec{X: e.Position[0], Y: e.Position[1], Z: e.Position[2] + height*e.HeightFactor}
}

// Teleport puts the feet at a point, at rest.
func (e *Entity) Teleport(at mgl64.Vec3) {
	*e = Entity{
		Position: at, Yaw: e.Yaw, HeightFactor: e.HeightFactor, Teleports: e.Teleports + 1,
		footing: footing{safe: at, recent: at}, follower: e.follower,
	}
}

// StartRoute makes the entity head for the first point of the next route that it is given.
func (e *Entity) StartRoute() { e.follower = follower{teleports: e.Teleports} }

// Rejoin picks up a route at the end of the leg nearest to the entity.
func (e *Entity) Rejoin(route []nav.Place) { e.follower.rejoin(e, route) }
