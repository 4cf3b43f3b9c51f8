package camera

import (
	"fmt"
	"slices"

	"camtui/camera/param"
)

// Modifier changes part of a camera's state. Its fields are parameters, which may be written
// between steps and take effect at once; what it remembers lives in [Recall].
type Modifier interface {
	Apply(state *State, frame *Frame)
}

// Describer is a modifier that declares its parameters, so that tools can show and tune them.
type Describer interface {
	Modifier
	Describe() Description
}

// Description is what a modifier says about itself.
type Description struct {
	Kind   string
	Help   string
	Sets   Channels      // what it sets outright, whatever earlier modifiers did
	Place  Place         // where it is of use
	Params []param.Param // bound to the modifier's own fields
	// Retired are keys that it once had. Saved scenes and tapes may still set them, to no effect.
	Retired []param.Param
}

// Accepted returns the parameters that a scene or a command may set.
func (d Description) Accepted() []param.Param { return slices.Concat(d.Params, d.Retired) }

// Place is where a kind of modifier is of use. It guides whoever picks one, and forbids nothing.
type Place uint8

// The places.
const (
	InRig      Place = iota
	AfterBoom        // in a rig, after a modifier that places the camera
	InFinal          // in the final stack
	InAnyStack       // in a rig or in the final stack
)

// Channels is a set of the parts of a pose.
type Channels uint8

// The parts of a pose.
const (
	LocationChannel Channels = 1 << iota
	RotationChannel
	OpticsChannel
	ShakeChannel

	AllChannels = LocationChannel | RotationChannel | OpticsChannel | ShakeChannel
)

// Describe returns a modifier's description, or just its Go type if it has none.
func Describe(m Modifier) Description {
	if described, ok := m.(Describer); ok {
		return described.Describe()
	}
	return Description{Kind: fmt.Sprintf("%T", m)}
}

// Validate checks a modifier's parameters against each other, if it has a Validate method.
func Validate(m Modifier) error {
	if checked, ok := m.(interface{ Validate() error }); ok {
		return checked.Validate()
	}
	return nil
}
