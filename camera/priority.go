package camera

import (
	"fmt"
	"slices"
	"strings"

	"camtui/camera/param"
	"camtui/internal/wording"
)

// Rung is a named step of the claim ladder.
type Rung uint8

// The rungs, from the bottom.
const (
	Manual Rung = iota
	InputDevice
	ViewMode
	Idle
	StateRung
	LockOn
	UrgentState
	Cinematic

	RungCount = iota
)

// RungNames lists the rungs' names, from the bottom.
func RungNames() []string {
	return []string{"manual", "input_device", "view_mode", "idle", "state", "lock_on", "urgent_state", "cinematic"}
}

func (r Rung) String() string { return RungNames()[r] }

// Priorities gives each rung its number.
type Priorities [RungCount]float64

// DefaultPriorities returns the usual numbers.
func DefaultPriorities() Priorities {
	return Priorities{Manual: 0, InputDevice: 2, ViewMode: 5, Idle: 7, StateRung: 10, LockOn: 15, UrgentState: 20, Cinematic: 100}
}

// Validate refuses numbers that break the order of the rungs. Lock-on is a setting, free to sit
// anywhere.
func (p *Priorities) Validate() error {
	order := []Rung{Manual, InputDevice, ViewMode, Idle, StateRung, UrgentState, Cinematic}
	for i, upper := range order[1:] {
		if lower := order[i]; !(p[upper] > p[lower]) {
			return fmt.Errorf("priorities break the ladder's order: %s (%v) must be above %s (%v)", upper, p[upper], lower, p[lower])
		}
	}
	return nil
}

// Priority is a claim's height: a fixed number, or a rung, whose number the preset in force decides.
type Priority struct {
	number float64
	rung   Rung
	named  bool
}

// Number returns a fixed priority.
func Number(number float64) Priority { return Priority{number: number} }

// Priority returns the priority that follows the rung.
func (r Rung) Priority() Priority { return Priority{rung: r, named: true} }

// PriorityRange bounds the number of a priority.
func PriorityRange() param.Range { return param.Range{Min: -1e9, Max: 1e9, High: 100, Step: 1} }

// ParsePriority reads a number or a rung's name.
func ParsePriority(text string) (Priority, error) {
	if i := slices.Index(RungNames(), strings.ToLower(text)); i >= 0 {
		return Rung(i).Priority(), nil
	}
	if strings.IndexAny(text, "+-.0123456789") != 0 {
		return Priority{}, wording.Unknown("priority", text, RungNames())
	}
	number, err := PriorityRange().Parse(text)
	if err != nil {
		return Priority{}, fmt.Errorf("priority: %w", err)
	}
	return Number(number), nil
}

// Under returns the priority's number, given the rungs'.
func (p Priority) Under(rungs *Priorities) float64 {
	if p.named {
		return rungs[p.rung]
	}
	return p.number
}

// Rung returns the rung that the priority names, if it names one.
func (p Priority) Rung() (Rung, bool) { return p.rung, p.named }

func (p Priority) String() string {
	if p.named {
		return p.rung.String()
	}
	return wording.Number(p.number)
}
