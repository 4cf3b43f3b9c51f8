package measure

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"camtui/internal/wording"
)

// Brief writes three significant digits or a whole number, and never an exponent.
func Brief(value float64) string {
	const mostDecimals = 6
	decimals := max(0, min(mostDecimals, 2-math.Floor(math.Log10(value))))
	text := strconv.FormatFloat(value, 'f', int(decimals), 64)
	if strings.Contains(text, ".") {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// Complaint says what a player would notice of a measure at some value.
func Complaint(id ID, value float64) string {
	format := [Count]string{
		LostShare:        "The player cannot be seen for %s of the time",
		CrowdedShare:     "The camera is against the player's body for %s of the time",
		JumpsPerMinute:   "The camera jumps %s times a minute",
		InsideTicks:      "The camera is in a wall on %s of its ticks",
		Pops:             "The camera jumps with no wall to blame, %s in all",
		EnemyLostShare:   "A target cannot be seen for %s of lock-on and group shots",
		HiddenShare:      "Geometry hides the player for %s of the time",
		OffscreenShare:   "The player is out of frame for %s of the time",
		LongestHidden:    "The player stays hidden for up to %s",
		PeakTurnRate:     "The camera turns by itself at up to %s",
		PeakAcceleration: "The camera lurches at up to %s",
		BoomReversals:    "The boom pumps in and out, %s in all",
		ClaimFlips:       "The shot flips straight back to the rig it left, %s in all",
		RateDrift:        "The frame rate moves the camera by up to %s",
	}[id]
	return fmt.Sprintf(format, amount(id, value))
}

// amount writes a measure's value for a sentence.
func amount(id ID, value float64) string {
	if id.Kind() == Share {
		return Brief(100*value) + "%"
	}
	return strings.TrimSpace(Brief(value) + " " + All()[id].Unit)
}

// Says returns the failure as a sentence.
func (f Failure) Says() string {
	return fmt.Sprintf("%s; the limit is %s.", Complaint(f.Measure, f.Value), amount(f.Measure, f.Most))
}

// Misses says which limits fail, and by how much.
func Misses(failures []Failure) string {
	var parts []string
	for _, f := range failures {
		over := strings.TrimSpace(Brief(f.Value-f.Most) + " " + All()[f.Measure].Unit)
		parts = append(parts, wording.Printable(f.Name())+" is over by "+over)
	}
	return strings.Join(parts, ", ")
}

// Names returns the name of each limit.
func (l Limits) Names() []string {
	names := []string{}
	for _, limit := range l {
		names = append(names, limit.Name())
	}
	return names
}

// NotTried returns what a passing verdict has to add about limits on rigs that were never shown.
func (l Limits) NotTried(scores Scores) string {
	names := l.Untried(scores).Names()
	if len(names) == 0 {
		return ""
	}
	return "; not tried, as the rig was never shown: " + wording.Printable(strings.Join(names, ", "))
}
