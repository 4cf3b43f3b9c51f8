package camera

import (
	"errors"
	"fmt"
	"slices"

	"camtui/internal/wording"
)

// MaxClaims is the most sources that may claim on one ladder at once.
const MaxClaims = 1024

// The sources under which a director makes claims of its own. A state claims under its name.
const (
	ManualSource    = "manual"
	DeviceSource    = "device"
	ViewSource      = "view"
	ClearShotSource = "clear_shot"
	IdleSource      = "idle"
	LockOnSource    = "lock_on"
)

// ladders is the part of a director that picks the preset and the rig.
type ladders struct {
	rigs, presets Ladder

	presetName       string
	preset           *Preset
	rungs, baseRungs Priorities

	shot          Claim           // the winner; its Name is "" when nobody asks
	asked         map[string]bool // the sources whose claims changed since the last update
	releaseTiming Timing          // what the holder asked for when it let go
	timing        Timing          // for a change of shot on this update
	decided       bool            // a ladder was run on this update
}

// Claim asks for a rig. Asking again from the same source replaces the claim.
func (d *Director) Claim(source, rig string, priority Priority, timing Timing) error {
	if d.setup.Rig(rig) == nil {
		return wording.Unknown("rig", rig, d.setup.RigNames())
	}
	if err := errors.Join(timing.validate(), d.rigs.admit(source)); err != nil {
		return err
	}
	d.ask(Claim{source, rig, priority, timing})
	return nil
}

func (d *Director) ask(claim Claim) {
	if !d.rigs.Ask(claim) {
		return
	}
	if d.asked == nil {
		d.asked = map[string]bool{}
	}
	d.asked[claim.Source] = true
}

// Release lets go of a source's claim, if it has one. The timing applies if it held the shot.
func (d *Director) Release(source string, timing Timing) error {
	if err := timing.validate(); err != nil {
		return err
	}
	if d.rigs.Release(source) && source == d.shot.Source {
		d.releaseTiming = timing
	}
	return nil
}

// BlendTo claims a rig on the lowest rung, so it never takes the shot from anything else.
// Nothing releases that claim on its own.
func (d *Director) BlendTo(rig string, seconds float64) error {
	return d.Claim(ManualSource, rig, Manual.Priority(), Timing{Seconds: seconds})
}

// SnapTo is [Director.BlendTo] with a cut.
func (d *Director) SnapTo(rig string) error {
	return d.Claim(ManualSource, rig, Manual.Priority(), Timing{Cut: true})
}

// ClaimPreset asks for a preset. Rungs count by the base preset's numbers here.
func (d *Director) ClaimPreset(source, preset string, priority Priority) error {
	if names := d.setup.PresetNames(); !slices.Contains(names, preset) {
		return wording.Unknown("preset", preset, names)
	}
	if err := d.presets.admit(source); err != nil {
		return err
	}
	d.presets.Ask(Claim{Source: source, Name: preset, Priority: priority})
	return nil
}

// ReleasePreset lets go of a source's preset claim, if it has one.
func (d *Director) ReleasePreset(source string) { d.presets.Release(source) }

func (t Timing) validate() error {
	if !isDuration(t.Seconds) {
		return fmt.Errorf("a blend time of %v is refused; use 0 for the default, or more", t.Seconds)
	}
	return nil
}

func (l *Ladder) admit(source string) error {
	if source == "" {
		return errors.New("a claim needs a source")
	}
	if len(l.claims) >= MaxClaims && l.index(source) < 0 {
		return fmt.Errorf("a ladder holds at most %d claims; release one first", MaxClaims)
	}
	return nil
}

// Shot returns the claim that holds the shot. Its Name is "" when nobody asks.
func (d *Director) Shot() Claim { return d.shot }

// Decided reports whether the last update ran a ladder. If not, the claims, the shot and the preset
// are as they were.
func (d *Director) Decided() bool { return d.decided }

// Reason says in words why the shot's rig won: among the clear shot's rigs if it is their choice,
// and otherwise on the ladder.
func (d *Director) Reason() string {
	if d.shot.Source == ClearShotSource && d.shot.Name == d.clearShot.chosen {
		return d.clearShot.reason
	}
	return d.rigs.Reason(&d.rungs)
}

// Preset returns the preset in force.
func (d *Director) Preset() *Preset { return d.preset }

// RigLadder returns the rig claims and the numbers of their rungs, to read.
func (d *Director) RigLadder() (*Ladder, *Priorities) { return &d.rigs, &d.rungs }

// PresetLadder returns the preset claims and the numbers of their rungs, to read.
func (d *Director) PresetLadder() (*Ladder, *Priorities) { return &d.presets, &d.baseRungs }

func (d *Director) usePreset(name string) {
	d.presetName = name
	d.preset = d.setup.Preset(name)
	d.stale = true
	d.rungs = d.preset.Rungs()
	d.rigs.settled = false
}

// decide runs each ladder whose claims or rungs have changed.
func (d *Director) decide() {
	d.sweep()
	d.decided = !d.presets.settled
	if !d.presets.settled {
		if winner, _ := d.presets.Decide(&d.baseRungs); winner.Name != d.presetName {
			d.usePreset(winner.Name)
		}
	}
	d.lock.judge(d)
	d.clearShot.judge(d)
	d.refreshClaimants()
	if !d.rigs.settled {
		d.decided = true
		d.shot, _ = d.rigs.Decide(&d.rungs)
	}
	// A claim's own time is for when it takes the shot by asking, not for when another lets go.
	d.timing = d.releaseTiming
	if d.shot.Timing != (Timing{}) && d.asked[d.shot.Source] {
		d.timing = d.shot.Timing
	}
	d.asked, d.releaseTiming = nil, Timing{}
}

func (d *Director) sweep() {
	if lifetimes, known := d.frame.World.(Lifetimes); known {
		d.rigs.sweepVanished(lifetimes)
		d.presets.sweepVanished(lifetimes)
	}
}
