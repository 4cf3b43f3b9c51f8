package move

// Side is the mover of a side-on game: a walker who keeps to its own y, and whose jump is cut short
// when the key comes up.
type Side struct{}

// Traits implements [Mover].
func (Side) Traits() Traits { return Traits{SideOn: true, HoldsJump: true} }

// Step implements [Mover].
func (Side) Step(e *Entity, tick Tick, in Intent) Outcome {
	// Terminals that report no releases cannot end a jump, so the down key does too.
	in.EndJump = in.EndJump || in.Velocity[1] < 0
	in.Velocity[1] = 0
	return e.walk(&tick, &in)
}
