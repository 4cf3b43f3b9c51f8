// Package measure turns what a camera did, tick by tick, into numbers, and holds those against
// limits. It needs no simulator, so it works alike on camtui's camera and on one recorded in a game.
package measure

// ID is a measure's place in [All] and in [Values].
type ID int

// The measures, with those that players notice most first.
const (
	LostShare ID = iota
	CrowdedShare
	JumpsPerMinute
	InsideTicks
	Pops
	EnemyLostShare
	HiddenShare
	OffscreenShare
	LongestHidden
	PeakTurnRate
	PeakAcceleration
	BoomReversals
	ClaimFlips
	RateDrift

	// Count is the number of measures.
	Count
)

// Kind is how a measure's readings combine.
type Kind uint8

// The kinds of measure.
const (
	Total Kind = iota // a count
	Share             // ticks with a fault, over all ticks
	Rate              // a count over the minutes
	Peak              // the largest reading
)

// Measure is one number that describes a run. Less is better.
type Measure struct {
	Name, Unit string
	Kind       Kind
	Help       string
}

// All declares every measure.
func All() [Count]Measure {
	return [Count]Measure{
		LostShare:        {"lost_share", "", Share, "Share of the time that the player cannot be seen"},
		CrowdedShare:     {"crowded_share", "", Share, "Share of the time within 30 cm of the player's body"},
		JumpsPerMinute:   {"jumps_per_minute", "", Rate, "Pops and pull-ins together"},
		InsideTicks:      {"inside_ticks", "", Total, "Ticks with the camera or its near plane in geometry"},
		Pops:             {"pops", "", Total, "Jumps that no cut, teleport or collision accounts for"},
		EnemyLostShare:   {"enemy_lost_share", "", Share, "Share of lock-on and group shots with a target unseen"},
		HiddenShare:      {"hidden_share", "", Share, "Share of the time that geometry hides the player"},
		OffscreenShare:   {"offscreen_share", "", Share, "Share of the time that the player is out of frame"},
		LongestHidden:    {"longest_hidden", "s", Peak, "The longest that the player stays hidden"},
		PeakTurnRate:     {"peak_turn_rate", "deg/s", Peak, "The fastest turn that nobody steered"},
		PeakAcceleration: {"peak_acceleration", "cm/s2", Peak, "The hardest change of speed, steering aside"},
		BoomReversals:    {"boom_reversals", "", Total, "Times a boom is pulled in again as it eases out"},
		ClaimFlips:       {"claim_flips", "", Total, "Times the shot goes straight back to the rig it left"},
		RateDrift:        {"rate_drift", "cm", Peak, "How far apart the camera gets at 30, 60 and 144 Hz"},
	}
}

// Names lists the measures' names.
func Names() []string {
	names := make([]string, Count)
	for id, measure := range All() {
		names[id] = measure.Name
	}
	return names
}

func (id ID) String() string { return All()[id].Name }

// Kind returns how the measure's readings combine.
func (id ID) Kind() Kind { return All()[id].Kind }

// Values holds a number for each measure.
type Values [Count]float64

// Set is some of the measures.
type Set uint32

// Everything is the set of all measures.
const Everything Set = 1<<Count - 1

// SetOf returns the set of some measures.
func SetOf(ids ...ID) (set Set) {
	for _, id := range ids {
		set |= 1 << id
	}
	return set
}

// HasAny reports whether the set holds one of some measures.
func (s Set) HasAny(ids ...ID) bool { return s&SetOf(ids...) != 0 }
