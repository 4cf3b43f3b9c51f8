package move

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
	"camtui/world/nav"
)

// Body is the size and the speeds of a character, and its way of moving.
type Body struct {
	Mover        Mover
	Speed        mgl64.Vec2 // sideways, forward
	Acceleration float64    // 0 is at once
	TurnRadius   float64    // of the tightest circle, if it steers
	Slide        float64    // the seconds in which 99% of a skid ends, if it steers
	TurnSpeed    float64    // of looking, in degrees a second
	JumpSpeed    float64
	Height       float64
	EyeHeight    float64
	Radius       float64
	CrouchFactor float64 // the share of its height left when crouched
	CrouchSpeed  float64 // how much that share changes in a second
	Stride       float64 // how far one key press walks; 0 is half a second of Speed
}

// DefaultBody is a person of 180 cm who walks 300 cm a second.
func DefaultBody() Body {
	return Body{
		Mover: Walk{}, Speed: mgl64.Vec2{300, 300}, TurnSpeed: 120, JumpSpeed: 490,
		Height: 180, EyeHeight: 170, Radius: 35, CrouchFactor: 0.5, CrouchSpeed: 2,
		TurnRadius: 400, Slide: 0.6,
	}
}

// BodyFor is the default body for a way of moving: a kart if it steers, and else a person.
func BodyFor(mover Mover) Body {
	b := DefaultBody()
	b.Mover = mover
	if b.Traits().Steers {
		b.Speed = mgl64.Vec2{1000, 1000}
		b.Acceleration = 800
		b.JumpSpeed = 250
		b.Height = 110
		b.EyeHeight = 95
		b.Radius = 70
	}
	return b
}

// EyeLevel is the height of the eyes, which stay on a body that is made shorter than they are high.
func (b *Body) EyeLevel() float64 { return min(b.EyeHeight, b.Height) }

// Traits is those of the body's way of moving.
func (b *Body) Traits() Traits { return b.Mover.Traits() }

// routeSpeed is how fast the body follows a route.
func (b *Body) routeSpeed() float64 {
	if b.Traits().SideOn {
		return b.Speed[0]
	}
	return b.Speed[1]
}

// acceleration is Acceleration, with a number for at once.
func (b *Body) acceleration() float64 { return cmp.Or(b.Acceleration, 1e12) }

// StrideOn is how far one key press walks on an axis: 0 sideways, 1 forward.
func (b *Body) StrideOn(axis int) float64 {
	if b.Stride > 0 {
		return b.Stride
	}
	return b.Speed[axis] / 2
}

// Agent is the body, standing, as navigation sees it.
func (b *Body) Agent(level *world.Level, gravity float64) *nav.Agent {
	return new(b.agent(level, gravity))
}

func (b *Body) agent(level *world.Level, gravity float64) nav.Agent {
	agent := nav.Agent{Shape: b.shape(level, 1), Speed: b.routeSpeed(), JumpSpeed: b.JumpSpeed, Gravity: gravity}
	if b.Traits().Steers {
		agent.JumpSpeed = 0
	}
	return agent
}

// Stand is where the body stands at a place, if it fits there.
func (b *Body) Stand(level *world.Level, place nav.Place) (mgl64.Vec3, bool) {
	shape := b.shape(level, 1)
	return shape.Stand(place)
}

// CanRest reports whether the body stays at a place when it is put there. In a cleft of rock it may
// fit and yet be squeezed out.
func (b *Body) CanRest(level *world.Level, gravity float64, place nav.Place) bool {
	const steps = 3
	at, fits := b.Stand(level, place)
	if !fits {
		return false
	}
	trial := Entity{Position: at, HeightFactor: 1}
	for range steps {
		b.Mover.Step(&trial, Tick{Level: level, Body: b, Gravity: gravity, Dt: airSlice}, Intent{})
	}
	return nav.Apart(trial.Position, at) <= b.Radius/2
}

func (b *Body) shape(level *world.Level, heightFactor float64) nav.Shape {
	shape := nav.NewShape(level, b.Radius, b.Height, heightFactor)
	shape.SideOn = b.Traits().SideOn
	return shape
}

// hasShape reports whether [Body.shape] would give a shape.
func (b *Body) hasShape(shape *nav.Shape, level *world.Level, heightFactor float64) bool {
	return shape.Level == level && shape.HasSize(b.Radius, b.Height, heightFactor) && shape.SideOn == b.Traits().SideOn
}
