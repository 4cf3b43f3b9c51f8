package measure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"camtui/camera/param"
	"camtui/internal/wording"
)

// Limit is the most that a measure may be in some scope.
type Limit struct {
	Measure ID
	Scope
	Most float64
}

// Name is how a user writes the limit's measure: "pops", or "aim.crowded_share".
func (l Limit) Name() string {
	if l.Rig == "" {
		return l.Measure.String()
	}
	return l.Rig + "." + l.Measure.String()
}

// Allows reports whether a value is within the limit, give or take rounding.
func (l Limit) Allows(value float64) bool {
	const rounding = 1e-9
	return value <= l.Most+rounding*max(1, l.Most)
}

// Limits is a list of limits, in the order of their measures.
type Limits []Limit

// DefaultLimits are those that apply when none is given: past them, a player would complain.
func DefaultLimits() Limits {
	gameplay := Scope{Gameplay: true}
	return Limits{
		{LostShare, gameplay, 0.02},
		{CrowdedShare, gameplay, 0.02},
		{JumpsPerMinute, gameplay, 2},
		{InsideTicks, Scope{}, 0},
		{Pops, Scope{}, 0},
	}
}

// LimitRange is what a limit may be.
func LimitRange() param.Range { return param.Range{Max: 1e12} }

// ParseLimits returns a scene's limits, which are keyed by [Limit.Name], overridden by some such
// as "aim.crowded_share<=0.01". With neither, it returns the defaults.
func ParseLimits(own map[string]float64, rigs []string, given ...string) (Limits, error) {
	var limits Limits
	set := func(limit Limit) {
		limits = slices.DeleteFunc(limits, func(old Limit) bool { return old.Name() == limit.Name() })
		limits = append(limits, limit)
	}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		limit, err := limitNamed(name, rigs)
		if err != nil {
			return nil, err
		}
		limit.Most = own[name]
		set(limit)
	}
	for _, text := range given {
		limit, err := parseLimit(text, rigs)
		if err != nil {
			return nil, err
		}
		set(limit)
	}
	if len(limits) == 0 {
		return DefaultLimits(), nil
	}
	slices.SortFunc(limits, func(a, b Limit) int { return cmp.Or(cmp.Compare(a.Measure, b.Measure), cmp.Compare(a.Rig, b.Rig)) })
	return limits, nil
}

func parseLimit(text string, rigs []string) (Limit, error) {
	name, most, found := strings.CutLast(text, "<=")
	if !found {
		return Limit{}, fmt.Errorf("the limit %s is not MEASURE<=NUMBER, such as 'lost_share<=0.01'; a shell needs the quotes", wording.Quote(text))
	}
	limit, err := limitNamed(strings.TrimSpace(name), rigs)
	if err != nil {
		return limit, err
	}
	limit.Most, err = LimitRange().Parse(most)
	if err != nil {
		return limit, fmt.Errorf("the limit on %s: %w", wording.Printable(limit.Name()), err)
	}
	return limit, nil
}

func limitNamed(name string, rigs []string) (limit Limit, _ error) {
	if rig, rest, namesRig := strings.Cut(name, "."); namesRig {
		if !slices.Contains(rigs, rig) {
			return limit, fmt.Errorf("the limit on %s: %w", wording.Quote(name), wording.Unknown("rig", rig, rigs))
		}
		limit.Rig, name = rig, rest
	}
	limit.Measure = ID(slices.Index(Names(), strings.ToLower(name)))
	if limit.Measure < 0 {
		return limit, wording.Unknown("measure", name, Names())
	}
	return limit, nil
}

// Measures returns the set of those that are limited.
func (l Limits) Measures() (set Set) {
	for _, limit := range l {
		set |= SetOf(limit.Measure)
	}
	return set
}

// Failure is a limit, and the value that is above it.
type Failure struct {
	Limit
	Value float64
}

// Failures lists the limits that are not met.
func (l Limits) Failures(scores Scores) (failures []Failure) {
	for _, limit := range l {
		if value := scores[limit.Scope][limit.Measure]; !limit.Allows(value) {
			failures = append(failures, Failure{limit, value})
		}
	}
	return failures
}

// Untried lists the limits of rigs that never held the shot.
func (l Limits) Untried(scores Scores) (untried Limits) {
	for _, limit := range l {
		if _, shown := scores[limit.Scope]; !shown {
			untried = append(untried, limit)
		}
	}
	return untried
}
