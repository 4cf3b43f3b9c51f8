package camera

import "github.com/go-gl/mathgl/mgl64"

// Frame is what modifiers are given for one step. Keep one and reuse it. Any field may be left out.
type Frame struct {
	World World   // nil is an empty one
	DT    float64 // seconds since the last step; 0 is allowed and moves nothing
	Time  float64 // seconds since the start

	Look Look
	// Steering is true on a step in which the viewer turns the look.
	Steering bool
	// LookHeld is true while only the viewer may change the look's yaw.
	LookHeld bool
	// Leads is true for the stack that holds the shot. Only that one may change Look.
	Leads bool

	LockOn   string      // the entity that [Locked] stands for
	Unlocked bool        // that lock has been let go
	Swapped  float64     // how far the shoulders are swapped, 0 to 1; see [Frame.Shoulder]
	Impulses []Impulse   // the recent ones
	Blend    BlendStatus // the running blend, or the last one
	Travel   Travel      // set only for the final stack

	// Report is where the running modifier says what it did; nil when nobody is asking.
	Report *Report

	rewound  float64 // seconds by which targets are put back; see [Runner.wake]
	memory   *memory
	runner   *Runner
	director *Director // nil for a stack that runs on its own
}

// Travel tells the final stack how a change of shot is moving the camera on this step.
type Travel struct {
	Cut      bool       // the location changed at once; a modifier that makes it do so sets this
	Blending bool       // the location is on its way, or arrives on this step
	Straight bool       // it goes in a line
	To       mgl64.Vec3 // where it is heading
	Share    float64    // how much of the way that was left this step covers

	// Impassable is for a modifier to set. The blend then ends in a cut on the next step.
	Impassable bool
}

// Look is where the viewer steers the camera.
type Look struct {
	Yaw, Pitch float64
	Rested     float64 // seconds since anyone steered
}

// Impulse is a jolt somewhere in the world, such as a landing.
type Impulse struct {
	At       mgl64.Vec3
	Strength float64 // 1 is a firm landing
	Time     float64 // when it happened, on the clock of [Frame.Time]
}

// Resolve returns the entity that a target's name stands for.
func (f *Frame) Resolve(name string) string {
	if name == Locked {
		return f.LockOn
	}
	return name
}

// Present returns an entity, or nil if there is none or the world says that it has vanished.
func (f *Frame) Present(name string) *Target {
	if lifetimes, known := f.World.(Lifetimes); known && lifetimes.Vanished(name) {
		return nil
	}
	return f.target(name)
}

func (f *Frame) target(name string) *Target {
	target := f.World.Target(name)
	if f.rewound == 0 || target == nil {
		return target
	}
	return target.earlier(f.rewound)
}

func (f *Frame) ensureWorld() {
	if f.World == nil {
		f.World = OpenWorld(nil)
	}
}
