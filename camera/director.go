package camera

import (
	"maps"
	"slices"
)

// How many impulses a director remembers, and for how many seconds.
const (
	MaxImpulses     = 16
	ImpulseLifetime = 10
)

// Director is one viewer's camera: the look angles, both ladders, the rigs that are awake and the
// blend between them. Calls between updates take effect on the next [Director.Update].
type Director struct {
	// Explain makes each update record what every modifier did; see [Director.Effects].
	Explain bool
	// HoldsLock keeps a lock however far away or long hidden its enemy is, for a game with rules of its own.
	HoldsLock bool
	// HoldsLook keeps the look's yaw where it is steered, for a game whose character walks by its own pivot.
	// No rig then recentres it, carries it along or refuses to turn it.
	HoldsLook bool

	setup *Setup
	frame Frame
	claimants
	ladders
	clearShot clearShot
	blend     transition
	shoulder  shoulder

	awake []awakeRig
	final Runner
	mode  Mode // after the blend, before the final stack
	pose  State
	cut   bool

	running   string // the rig that is being evaluated
	finalZoom zoom   // what the final stack did to the optics

	steered, touched bool // since the last update
	heading          Heading
	turned           float64 // the yaw that the viewer has asked for since the last update
}

// awakeRig is a rig that is being evaluated.
type awakeRig struct {
	name   string
	index  int // in the setup's rigs
	ran    bool
	aims   bool // a modifier gave it a target
	runner Runner
}

// NewDirector returns a director for a setup with at least one rig. It has no pose until the first
// update, which may be of no length.
func NewDirector(setup *Setup) *Director {
	d := &Director{device: Keyboard}
	d.presets.Ties = NewestWins
	d.Use(setup)
	return d
}

// Use switches to another setup, keeping the running state of rigs and modifiers that are in both.
// Call it too after changing a setup's presets or its list of rigs.
func (d *Director) Use(setup *Setup) {
	d.setup = setup
	presets := setup.PresetNames()
	d.rigs.Sweep(func(c Claim) bool { return setup.Rig(c.Name) == nil })
	d.presets.Sweep(func(c Claim) bool { return !slices.Contains(presets, c.Name) })
	for i := range d.awake {
		d.awake[i].index = setup.rigIndex(d.awake[i].name)
	}
	d.usePreset(d.presetName)
	d.baseRungs = setup.Preset("").Rungs()
	d.presets.settled = false
}

// Update advances the camera by dt seconds and returns the pose to render, which is valid until the
// next update. The order is fixed: ladders, each needed rig once, blend, final stack, shake.
func (d *Director) Update(world World, dt float64) *State {
	if !isDuration(dt) {
		dt = 0
	}
	f := &d.frame
	f.World, f.DT = world, dt
	f.ensureWorld()
	f.director = d
	f.Steering = d.steered
	f.LookHeld = d.HoldsLook
	lookBefore := f.Look.Yaw - d.turned
	f.Time += dt
	f.Swapped = d.shoulder.step(dt)
	for len(f.Impulses) > 0 && f.Time-f.Impulses[0].Time > ImpulseLifetime {
		f.Impulses = f.Impulses[1:]
	}

	d.cut = false
	d.decide()
	if d.shot.Name != "" || d.mode.ID == "" {
		d.compose()
	} else { // with no claim, the last pose is held
		d.mode.Active = false
		f.Blend.Active = false
	}

	d.countSteering(Wrap(f.Look.Yaw - lookBefore))
	d.dropUnused()
	// Steering and touching last the whole step; to count it as rest would make waits depend on the rate.
	if !d.steered {
		f.Look.Rested += dt
	}
	if !d.touched {
		d.untouched += dt
	}
	f.World, f.director = nil, nil
	d.steered = false
	d.touched = false
	return &d.pose
}

// dropUnused puts to sleep the rigs that this update did not need.
func (d *Director) dropUnused() {
	for i := len(d.awake) - 1; i >= 0; i-- {
		if d.awake[i].ran {
			d.awake[i].ran = false
		} else {
			d.awake = slices.Delete(d.awake, i, i+1)
		}
	}
}

func (d *Director) compose() {
	f := &d.frame
	d.blend.step(d)
	if final := d.setup.Final; final != nil {
		f.Leads = false
		d.final.Explain = d.Explain
		d.running = FinalName
		d.pose = *d.final.StepFrom(&d.mode.State, &final.Stack, f)
		if f.DT > 0 {
			d.finalZoom = zoomBetween(&d.mode.State.Optics, &d.pose.Optics)
		}
	} else {
		d.pose = d.mode.State
	}
	d.blend.impassable = f.Travel.Impassable
	d.cut = d.cut || f.Travel.Cut
	f.Travel = Travel{}
	d.heading.Yaw = d.pose.Rotation.Yaw
	d.pose.ApplyShakeWithin(f.World)
}

// evaluate returns a rig's state on this update, waking and running it if need be. It is nil for a
// rig that no longer exists, and valid until the next call.
func (d *Director) evaluate(name string) *State {
	awake := d.findAwake(name)
	wakes := awake == nil
	if wakes {
		d.awake = append(d.awake, awakeRig{name: name, index: d.setup.rigIndex(name)})
		awake = &d.awake[len(d.awake)-1]
	}
	if awake.index < 0 {
		return nil
	}
	if !awake.ran {
		awake.ran = true
		awake.runner.Explain = d.Explain
		d.frame.Leads = name == d.shot.Name
		d.running = name
		stack := &d.setup.Rigs[awake.index].Stack
		if wakes && d.frame.DT > 0 {
			awake.runner.wake(stack, &d.frame)
		}
		state := awake.runner.Step(stack, &d.frame)
		awake.aims = state.HasTarget
		if !awake.aims {
			if player := d.frame.World.Target(Player); player != nil {
				state.Target = player.Root
				state.HasTarget = true
			}
		}
	}
	return &awake.runner.state
}

// shotRig returns the rig that holds the shot or, so that there is a first pose with no claim, the first.
func (d *Director) shotRig() *Rig {
	if d.shot.Name == "" {
		return d.setup.Rigs[0]
	}
	if awake := d.findAwake(d.shot.Name); awake != nil {
		return d.setup.Rigs[awake.index]
	}
	return d.setup.Rig(d.shot.Name)
}

func (d *Director) findAwake(name string) *awakeRig {
	for i := range d.awake {
		if d.awake[i].name == name {
			return &d.awake[i]
		}
	}
	return nil
}

// Setup returns the setup in use.
func (d *Director) Setup() *Setup { return d.setup }

// Pose returns the result of the last update.
func (d *Director) Pose() *State { return &d.pose }

// Mode returns the exported mode: the last pose, with the winning rig's id, priority and metadata.
func (d *Director) Mode() Mode {
	mode := d.mode
	mode.State = d.pose
	return mode
}

// Blend returns the running blend, or the last one.
func (d *Director) Blend() *BlendStatus { return &d.frame.Blend }

// PreservesMetadata reports whether the exported mode has its rig's own flags, as the running blend
// or the last one was set to give it.
func (d *Director) PreservesMetadata() bool { return d.blend.config.PreserveMetadata }

// BlendSource returns the rig that moves the source end of the running blend, or "". After an
// interruption it may be another than the blend's From.
func (d *Director) BlendSource() string {
	if !d.frame.Blend.Active {
		return ""
	}
	return d.blend.source
}

// Cut reports whether the last update changed the shot at once: by a cut, or by starting a blend
// with a channel that is off. A renderer would drop its motion blur for that frame.
func (d *Director) Cut() bool { return d.cut }

// Effects returns what each modifier of a rig, or of the final stack, did on the last update. It is
// empty for a rig that is asleep, and unless [Director.Explain] was set.
func (d *Director) Effects(rig string) []Effect {
	if awake := d.findAwake(rig); awake != nil {
		return awake.runner.Effects()
	}
	if rig == FinalName {
		return d.final.Effects()
	}
	return nil
}

// Jolt reports an impulse, which happens now whatever its Time says. One that is not finite is dropped.
func (d *Director) Jolt(impulse Impulse) {
	if !isFinite(impulse.At.Len()) || !isFinite(impulse.Strength) {
		return
	}
	impulse.Time = d.frame.Time
	recent := d.frame.Impulses
	d.frame.Impulses = slices.Concat(recent[max(0, len(recent)+1-MaxImpulses):], []Impulse{impulse})
}

// Clone returns a director that goes on from the same moment on its own, under the same setup.
func (d *Director) Clone() *Director {
	clone := *d
	clone.rigs = d.rigs.clone()
	clone.presets = d.presets.clone()
	clone.asked = maps.Clone(d.asked)
	clone.final = d.final.Clone()
	clone.awake = slices.Clone(d.awake)
	for i := range clone.awake {
		clone.awake[i].runner = d.awake[i].runner.Clone()
	}
	return &clone
}
