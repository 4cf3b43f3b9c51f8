// Package param declares tunable values. A declaration binds a key, a unit, a range and a line
// of help to a field; inspectors, scene files, commands, docs and exporters all read that.
package param

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"camtui/internal/wording"
)

// Type is the shape of a parameter's value.
type Type uint8

// The shapes a value can have.
const (
	NumberType   Type = iota // 1.5
	VectorType               // 0,0,50
	FlagType                 // true
	ChoiceType               // one of Choices
	EntityType               // an entity's name
	EntitiesType             // player,guard
	ListType                 // numbers in groups of len(Axes): 0,0;100,0
)

// Unset is the text of an optional parameter that has no value.
const Unset = "unset"

// Param is one declared value, bound to the field that holds it.
type Param struct {
	Key  string
	Help string
	Type Type
	Range
	Axes     []string // the names of a vector's components, or of each group in a list
	Choices  []string
	Optional bool // it may be Unset
	Derived  bool // another way to write some other parameter, so it is never stored
	Main     bool // one of the few that an inspector shows first

	get   func() string
	set   func(text string) error
	cells []*float64 // a vector's components
}

// AsMain marks the parameter as one of the few that matter most.
func (p Param) AsMain() Param {
	p.Main = true
	return p
}

// String returns the value as text that Set reads back exactly.
func (p Param) String() string { return p.get() }

// Set changes the value. After an error it is unchanged.
func (p Param) Set(text string) error {
	if err := p.set(text); err != nil {
		return fmt.Errorf("%s: %w", p.Key, err)
	}
	return nil
}

// Float returns the value if it is a single number.
func (p Param) Float() (float64, bool) {
	value, err := strconv.ParseFloat(p.get(), 64)
	return value, err == nil && p.Type == NumberType
}

// Parts splits a vector into one number per axis, keyed like "position_offset.up".
// Any other parameter is its own only part.
func (p Param) Parts() []Param {
	if p.Type != VectorType {
		return []Param{p}
	}
	parts := make([]Param, len(p.cells))
	for i, cell := range p.cells {
		parts[i] = Number(p.Key+"."+p.Axes[i], cell, p.Range, p.Help)
		parts[i].Main = p.Main
	}
	return parts
}

// Nudged returns the text of the value some steps further on, without changing it.
// It reports false for values that have no next one.
func (p Param) Nudged(steps int) (string, bool) {
	text := p.get()
	switch p.Type {
	case FlagType, ChoiceType:
		count := len(p.Choices)
		return p.Choices[(slices.Index(p.Choices, text)+count+max(-1, min(1, steps)))%count], true
	case NumberType:
		value, set := p.Float()
		if p.Optional && steps < 0 && (!set || value == p.Min) {
			return Unset, true
		}
		// Rounding keeps 0.1 + 0.2 from showing as 0.30000000000000004.
		value = math.Round((value+float64(steps)*p.Step)*1e6) / 1e6
		return wording.Number(max(p.Min, min(p.Max, value))), true
	default:
		return text, false
	}
}
