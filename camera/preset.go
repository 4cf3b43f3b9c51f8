package camera

import (
	"cmp"
	"maps"
	"slices"

	"camtui/camera/param"
)

// DefaultPreset is the name of the preset in a setup that has none.
const DefaultPreset = "default"

// States that have a shorthand, or that a game usually reports.
const (
	AimState       = "aim"
	CrouchState    = "crouch"
	AirborneState  = "airborne"
	RagdollState   = "ragdoll"
	CinematicState = "cinematic"
)

// Preset says which rig answers to what. In any preset but the first, a zero field inherits the
// first's, and maps are merged by key; an empty rig name in a map takes that entry away.
type Preset struct {
	Name       string
	Views      []string // the standing views; empty but not nil means none
	Priorities map[Rung]float64
	Blend      param.Settings

	Devices       map[string]string // input device to rig
	Idle          string
	IdleAfter     float64           // seconds
	States        map[string]string // state to rig
	LockOn        string
	LockRange     float64           // how far away a lock can be taken
	LockLostAfter float64           // the seconds for which its enemy may stay hidden
	UrgentStates  map[string]string // state to rig
	Cinematic     string            // claimed during [CinematicState]

	ClearShot     []string // rigs of which the one with the best view stands in for the view
	ClearShotHold float64  // the fewest seconds between its changes
}

// PresetNames lists the presets.
func (s *Setup) PresetNames() []string {
	if len(s.Presets) == 0 {
		return []string{DefaultPreset}
	}
	names := make([]string, len(s.Presets))
	for i := range s.Presets {
		names[i] = s.Presets[i].Name
	}
	return names
}

// Preset returns a preset with all that it inherits filled in. An unknown name gives the base.
func (s *Setup) Preset(name string) *Preset {
	preset := &Preset{Name: DefaultPreset, Views: s.RigNames(), IdleAfter: 8, LockRange: 2500, LockLostAfter: 2, ClearShotHold: 1}
	if len(s.Presets) == 0 {
		preset.matchStatesByName(s)
		return preset
	}
	preset.override(&s.Presets[0])
	if i := slices.IndexFunc(s.Presets, func(p Preset) bool { return p.Name == name }); i > 0 {
		preset.override(&s.Presets[i])
	}
	return preset
}

// matchStatesByName lets a setup with no presets answer a state with the rig of the same name.
func (p *Preset) matchStatesByName(s *Setup) {
	p.States = map[string]string{}
	for _, rig := range s.Rigs {
		switch rig.Name {
		case RagdollState:
			p.UrgentStates = map[string]string{RagdollState: rig.Name}
		case CinematicState:
			p.Cinematic = rig.Name
		case AimState, CrouchState, AirborneState:
			p.States[rig.Name] = rig.Name
		}
	}
}

func (p *Preset) override(with *Preset) {
	p.Name = with.Name
	if with.Views != nil {
		p.Views = with.Views
	}
	if with.ClearShot != nil {
		p.ClearShot = with.ClearShot
	}
	p.Priorities = merged(p.Priorities, with.Priorities)
	p.Blend = merged(p.Blend, with.Blend)
	p.Devices = merged(p.Devices, with.Devices)
	p.States = merged(p.States, with.States)
	p.UrgentStates = merged(p.UrgentStates, with.UrgentStates)
	p.Idle = cmp.Or(with.Idle, p.Idle)
	p.IdleAfter = cmp.Or(with.IdleAfter, p.IdleAfter)
	p.LockOn = cmp.Or(with.LockOn, p.LockOn)
	p.LockRange = cmp.Or(with.LockRange, p.LockRange)
	p.LockLostAfter = cmp.Or(with.LockLostAfter, p.LockLostAfter)
	p.Cinematic = cmp.Or(with.Cinematic, p.Cinematic)
	p.ClearShotHold = cmp.Or(with.ClearShotHold, p.ClearShotHold)
}

func merged[M ~map[K]V, K comparable, V any](base, over M) M {
	both := make(M, len(base)+len(over))
	maps.Copy(both, base)
	maps.Copy(both, over)
	return both
}

// Rungs returns the number of every rung under this preset.
func (p *Preset) Rungs() Priorities {
	rungs := DefaultPriorities()
	for rung, number := range p.Priorities {
		rungs[rung] = number
	}
	return rungs
}

// ForState returns the rig that answers a state and the rung it claims at; "" if there is none.
func (p *Preset) ForState(state string) (string, Rung) {
	switch {
	case state == CinematicState && p.Cinematic != "":
		return p.Cinematic, Cinematic
	case p.UrgentStates[state] != "":
		return p.UrgentStates[state], UrgentState
	}
	return p.States[state], StateRung
}

// StateNames lists, in order, the usual states and those that any preset maps to a rig.
func (s *Setup) StateNames() []string {
	names := []string{AimState, CrouchState, AirborneState, RagdollState, CinematicState}
	for i := range s.Presets {
		names = slices.AppendSeq(names, maps.Keys(s.Presets[i].States))
		names = slices.AppendSeq(names, maps.Keys(s.Presets[i].UrgentStates))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
