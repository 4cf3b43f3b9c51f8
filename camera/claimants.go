package camera

import "slices"

// Keyboard is the input device that a director starts with.
const Keyboard = "keyboard"

// claimants is what the director turns into claims of its own, through the preset in force.
// Its lists are replaced, never changed, so clones share them.
type claimants struct {
	view      string
	device    string
	states    []string
	lock      lock
	untouched float64 // seconds since anyone touched the controls
	idle      bool

	stale     bool
	lastAsked []Claim // on their behalf
}

// SetState turns a state on or off. While it is on, the preset's rig for it claims the shot.
func (d *Director) SetState(state string, on bool) {
	i := slices.Index(d.states, state)
	switch {
	case on && i < 0:
		d.states = slices.Concat(d.states, []string{state})
		d.stale = true
	case !on && i >= 0:
		d.states = slices.Concat(d.states[:i], d.states[i+1:])
		d.stale = true
	}
}

// SetAiming is the shorthand for [AimState].
func (d *Director) SetAiming(on bool) { d.SetState(AimState, on) }

// SetRagdoll is the shorthand for [RagdollState].
func (d *Director) SetRagdoll(on bool) { d.SetState(RagdollState, on) }

// InState reports whether a state is on.
func (d *Director) InState(state string) bool { return slices.Contains(d.states, state) }

// SetView picks the standing view. A preset that lacks it shows its own first view.
func (d *Director) SetView(rig string) {
	d.view = rig
	d.askAgain(ViewSource)
}

// askAgain forgets that a source has asked, so that it does, even after a release.
func (d *Director) askAgain(source string) {
	d.rigs.Release(source)
	d.lastAsked = slices.DeleteFunc(slices.Clone(d.lastAsked), func(c Claim) bool { return c.Source == source })
	d.stale = true
}

// View returns the standing view, or "" if the preset has none.
func (d *Director) View() string { return d.viewAfter(0) }

// NextView returns the view that follows the standing one.
func (d *Director) NextView() string { return d.viewAfter(1) }

func (d *Director) viewAfter(steps int) string {
	views := d.preset.Views
	if len(views) == 0 {
		return ""
	}
	return views[(max(0, slices.Index(views, d.view))+steps)%len(views)]
}

// SetDevice reports the input device in use.
func (d *Director) SetDevice(device string) {
	if device != d.device {
		d.device = device
		d.askAgain(DeviceSource)
	}
}

// Device returns the input device in use.
func (d *Director) Device() string { return d.device }

// Touch reports that someone used the controls, which restarts the idle timer.
func (d *Director) Touch() { d.untouched, d.touched = 0, true }

// refreshClaimants asks and releases only where something has changed, so that a caller's own
// release of one of these sources lasts.
func (d *Director) refreshClaimants() {
	if idle := d.untouched >= d.preset.IdleAfter-rounding; idle != d.idle {
		d.idle, d.stale = idle, true
	}
	if !d.stale {
		return
	}
	wanted := d.wantedClaims()
	for _, old := range d.lastAsked {
		if !slices.ContainsFunc(wanted, func(c Claim) bool { return c.Source == old.Source }) {
			d.rigs.Release(old.Source)
		}
	}
	for _, claim := range wanted {
		old := slices.IndexFunc(d.lastAsked, func(c Claim) bool { return c.Source == claim.Source })
		_, stands := d.rigs.Find(claim.Source)
		isNew := old < 0
		if isNew || stands && d.lastAsked[old] != claim {
			d.ask(claim)
		}
	}
	d.lastAsked, d.stale = wanted, false
}

func (d *Director) wantedClaims() []Claim {
	var wanted []Claim
	want := func(when bool, source, rig string, rung Rung) {
		if when && d.setup.Rig(rig) != nil {
			wanted = append(wanted, Claim{Source: source, Name: rig, Priority: rung.Priority()})
		}
	}
	want(true, DeviceSource, d.preset.Devices[d.device], InputDevice)
	clearShot := d.clearShot.choice(d.preset)
	want(clearShot == "", ViewSource, d.View(), ViewMode)
	want(clearShot != "", ClearShotSource, clearShot, ViewMode)
	want(d.idle, IdleSource, d.preset.Idle, Idle)
	for _, state := range d.states {
		rig, rung := d.preset.ForState(state)
		want(true, state, rig, rung)
	}
	want(d.lock.enemy != "", LockOnSource, d.preset.LockOn, LockOn)
	return wanted
}
