package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Body is the size and the speeds of a character.
type Body struct {
	Speed        mgl64.Vec2 // sideways, forward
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
		Speed: mgl64.Vec2{300, 300}, TurnSpeed: 120, JumpSpeed: 490,
		Height: 180, EyeHeight: 170, Radius: 35, CrouchFactor: 0.5, CrouchSpeed: 2,
	}
}

// StrideOn is how far one key press walks on an axis: 0 sideways, 1 forward.
func (b *Body) StrideOn(axis int) float64 {
	if b.Stride > 0 {
		return b.Stride
	}
	return b.Speed[axis] / 2
}

// Intent is what a character is asked to do for one step.
type Intent struct {
	Velocity     mgl64.Vec2 // east, north
	Jump, Crouch bool
}

// SwingSpeed is how fast a body turns to face the way it is asked to go, in degrees a second.
const SwingSpeed = 720

const (
	// airSlice is the longest time in the air between two looks at the ceiling and the ground.
	airSlice = 1.0 / 50
	// maxSlices bounds the work of one step. A longer step is cut short.
	maxSlices = 1 << 16
)

// Entity is the state of a character.
type Entity struct {
	Position     mgl64.Vec3 // its feet
	Velocity     mgl64.Vec3 // how it really moved in the last step
	Yaw          float64
	HeightFactor float64 // 1 when standing, down to the body's CrouchFactor
	Airborne     bool
	Impact       float64 // its downward speed if it landed in the last step, else 0
	Teleports    int     // how many times it has been teleported

	rising float64 // its upward speed while airborne
	stance stance  // where the last step left it
	placed mover   // the level and size for which the stance holds
	still  bool    // another step with no intent would change nothing
}

// NewEntity is a character with its feet at a point. If that is in the air, it falls.
func NewEntity(at mgl64.Vec3, yaw float64) Entity {
	return Entity{Position: at, Yaw: wrapDegrees(yaw), HeightFactor: 1}
}

// Root is the middle of the body.
func (e *Entity) Root(body *Body) mgl64.Vec3 { return e.above(body.Height / 2) }

// Eye is where the character looks from.
func (e *Entity) Eye(body *Body) mgl64.Vec3 { return e.above(body.EyeHeight) }

func (e *Entity) above(height float64) mgl64.Vec3 {
	return mgl64.Vec3{e.Position[0], e.Position[1], e.Position[2] + height*e.HeightFactor}
}

// Teleport puts the feet at a point, at rest.
func (e *Entity) Teleport(at mgl64.Vec3) {
	*e = Entity{Position: at, Yaw: e.Yaw, HeightFactor: e.HeightFactor, Teleports: e.Teleports + 1}
}

// Step moves the character for dt seconds.
func (e *Entity) Step(level *Level, body *Body, gravity float64, in Intent, dt float64) {
	if !(dt > 0) {
		return
	}
	velocity := vec{in.Velocity[0], in.Velocity[1], 0}
	if !(velocity.length() <= math.MaxFloat64) {
		velocity = vec{}
	}
	e.Impact = 0
	if m := newMover(level, body, e.HeightFactor); m != e.placed || unpack(e.Position) != e.stance.feet {
		e.place(m)
	}
	e.crouch(body, in.Crouch, dt)
	if e.still && !in.Jump && velocity == (vec{}) {
		return
	}
	if in.Jump && !e.Airborne && body.JumpSpeed > 0 {
		e.Airborne, e.rising = true, body.JumpSpeed
	}
	start := e.stance
	e.travel(velocity, gravity, dt)
	e.swing(velocity, dt)
	e.Position, e.Velocity = e.stance.feet.pack(), e.stance.feet.sub(start.feet).scale(1/dt).pack()
	e.still = e.stance == start && !e.Airborne
}

// place takes up a new position, size or level, and gets out of anything that the body is inside.
func (e *Entity) place(m mover) {
	feet := unpack(e.Position)
	feet.z = greater(feet.z, m.level.plain)
	if feet != e.stance.feet {
		e.stance = stance{feet, feet.z}
	}
	e.placed, e.still = m, false
	var p probe
	m.feel(&p, e.stance, feet.x, feet.y)
	e.stance.support = p.support
	if p.buried || m.inShell(feet) {
		e.escape()
	}
}

func (e *Entity) escape() {
	if s, found := e.placed.refuge(e.stance.feet); found {
		e.stance, e.Airborne, e.rising = s, false, 0
	}
}

func (e *Entity) crouch(body *Body, down bool, dt float64) {
	goal := 1.0
	if down {
		goal = body.CrouchFactor
	}
	if e.HeightFactor == goal {
		return
	}
	change := body.CrouchSpeed * dt
	factor := clamp(goal, e.HeightFactor-change, e.HeightFactor+change)
	if factor > e.HeightFactor {
		var p probe
		feet := e.stance.feet
		e.placed.feel(&p, e.stance, feet.x, feet.y)
		factor = clamp((p.ceiling-feet.z)/body.Height, e.HeightFactor, factor)
	}
	e.HeightFactor, e.placed, e.still = factor, newMover(e.placed.level, body, factor), false
}

// travel cuts a step into slices so short that nothing can be passed through.
func (e *Entity) travel(velocity vec, gravity, dt float64) {
	speed, reach := velocity.length(), lesser(e.placed.radius/3, e.placed.step/2)
	for n := 0; dt > 0 && n < maxSlices; n++ {
		slice := dt
		if speed*slice > reach {
			slice = reach / speed
		}
		if e.Airborne {
			slice = lesser(slice, airSlice)
		}
		dt -= slice
		e.slice(velocity.scale(slice), gravity, slice)
	}
}

func (e *Entity) slice(move vec, gravity, dt float64) {
	var p probe
	m := e.placed
	// A body that is wedged, as between two steep slopes, squeezes through as a thinner one.
	for !m.slide(&p, e.stance, move) {
		if m.radius, move = m.radius/2, move.scale(0.5); m.radius < minRadius {
			e.escape()
			return
		}
	}
	z := e.stance.feet.z
	rest := m.rest(&p, z)
	switch {
	case e.Airborne:
		z = e.fly(z, rest, p.ceiling-m.height, gravity, dt)
	case rest < z-m.step-touch:
		e.Airborne, e.rising = true, 0
	default:
		z = rest
	}
	e.stance = stance{vec{clamp(p.x, -MaxCoordinate, MaxCoordinate), clamp(p.y, -MaxCoordinate, MaxCoordinate), z}, p.support}
}

// fly is the height after dt of free fall from z, for feet that have room from floor to roof.
func (e *Entity) fly(z, floor, roof, gravity, dt float64) float64 {
	speed := e.rising
	next := z + speed*dt - gravity*dt*dt/2
	e.rising -= gravity * dt
	if next > roof && next > z {
		next, e.rising = greater(roof, z), lesser(e.rising, 0)
	}
	if next > floor+touch/1000 {
		return lesser(next, MaxCoordinate)
	}
	if e.rising <= 0 {
		e.Impact = math.Sqrt(speed*speed + 2*gravity*greater(z-floor, 0))
		e.Airborne, e.rising = false, 0
	}
	return floor
}

func (e *Entity) swing(velocity vec, dt float64) {
	if velocity == (vec{}) {
		return
	}
	goal := math.Atan2(velocity.x, velocity.y) * 180 / math.Pi
	if turn := wrapDegrees(goal - e.Yaw); math.Abs(turn) > SwingSpeed*dt {
		goal = e.Yaw + math.Copysign(SwingSpeed*dt, turn)
	}
	e.Yaw = wrapDegrees(goal)
}

// wrapDegrees brings an angle into (-180, 180].
func wrapDegrees(angle float64) float64 { return angle - 360*math.Ceil((angle-180)/360) }
