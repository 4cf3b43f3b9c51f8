package check

import (
	"fmt"
	"slices"
	"strings"

	"camtui/camera/param"
	"camtui/model/scene"
)

// Limits is the highest allowed value of some measures.
type Limits map[ID]float64

// Defects lists the measures that are 0 for any sound camera.
func Defects() []ID { return []ID{InsideTicks, Pops} }

// LimitsOf returns a scene's limits, overridden by some such as "hidden_share<=0.01". With neither,
// the [Defects] must be 0.
func LimitsOf(s *scene.Scene, given ...string) (Limits, error) {
	limits := Limits{}
	for id, measure := range Measures() {
		if limit, found := s.Limits[measure.Name]; found {
			limits[ID(id)] = limit
		}
	}
	for _, text := range given {
		name, number, found := strings.Cut(text, "<=")
		if !found {
			return nil, fmt.Errorf("the limit %s is not MEASURE<=NUMBER, such as 'hidden_share<=0.01'; a shell needs the quotes", param.Quote(text))
		}
		name = strings.TrimSpace(name)
		id := slices.Index(scene.MeasureNames(), strings.ToLower(name))
		if id < 0 {
			return nil, param.Unknown("measure", name, scene.MeasureNames())
		}
		limit, err := param.Range{Max: 1e12}.Parse(number)
		if err != nil {
			return nil, fmt.Errorf("the limit on %v: %w", ID(id), err)
		}
		limits[ID(id)] = limit
	}
	if len(limits) == 0 {
		for _, id := range Defects() {
			limits[id] = 0
		}
	}
	return limits, nil
}

// Over returns how far a measure is above its limit; 0 if it is not, or has none.
func (l Limits) Over(id ID, values *Values) float64 {
	const rounding = 1e-9
	if limit, limited := l[id]; limited && !(values[id] <= limit+rounding*max(1, limit)) {
		return values[id] - limit
	}
	return 0
}

// Failed lists the measures that are above their limits.
func (l Limits) Failed(values *Values) (failed []ID) {
	for id := range measureCount {
		if l.Over(id, values) != 0 {
			failed = append(failed, id)
		}
	}
	return failed
}
