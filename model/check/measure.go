// Package check finds a camera's faults. It measures takes, roams a level to make takes of its own,
// and searches for values that meet limits. It touches no files and no terminal, and its results
// are the same on any number of cores.
package check

import (
	"camtui/camera"
	"camtui/model/sim"
)

// ID is a measure's place in [Measures] and in [Values].
type ID int

// The measures.
const (
	HiddenShare ID = iota
	OffscreenShare
	LongestHidden
	InsideTicks
	Pops
	PeakTurnRate
	PeakAcceleration
	BoomReversals
	ClaimFlips
	RateDrift

	measureCount
)

// Measure is one number that describes a run. Less is better.
type Measure struct{ Name, Unit, Help string }

// Measures declares every measure.
func Measures() []Measure {
	return []Measure{
		HiddenShare:      {"hidden_share", "", "Share of the time that geometry hides the player"},
		OffscreenShare:   {"offscreen_share", "", "Share of the time that the player is out of frame"},
		LongestHidden:    {"longest_hidden", "s", "The longest that the player stays hidden"},
		InsideTicks:      {"inside_ticks", "", "Ticks with the camera or its near plane in geometry"},
		Pops:             {"pops", "", "Jumps that no cut, teleport or collision accounts for"},
		PeakTurnRate:     {"peak_turn_rate", "deg/s", "The fastest turn"},
		PeakAcceleration: {"peak_acceleration", "cm/s2", "The hardest change of speed, pull-ins included"},
		BoomReversals:    {"boom_reversals", "", "Times a boom is pulled in again as it eases out"},
		ClaimFlips:       {"claim_flips", "", "Times the shot goes straight back to the rig it left"},
		RateDrift:        {"rate_drift", "cm", "How far apart the camera gets at 30, 60 and 144 Hz"},
	}
}

func (id ID) String() string { return Measures()[id].Name }

// Values holds a number for each measure.
type Values [measureCount]float64

// Take measures a take under a tuning, or with nil under the one that it was recorded with. It
// leaves [RateDrift] at 0, because [Drift] costs more than all the others together.
func Take(take *sim.Take, tuning *camera.Setup) Values {
	return measure(&Run{Take: take}, tuning).values()
}

// Drift returns a take's [RateDrift].
func Drift(take *sim.Take, tuning *camera.Setup) float64 {
	var t tally
	t.addDrift(&Run{Take: take}, tuning)
	return t.sums[RateDrift]
}
