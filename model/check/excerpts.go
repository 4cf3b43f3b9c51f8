package check

import (
	"context"
	"slices"

	"camtui/model/sim"
)

// A long take is matched on some excerpts, each after a pre-roll in which other values settle.
const (
	excerptSeconds   = 15
	excerptPreroll   = 5
	excerptsPerValue = 10
)

// excerpted returns a matcher of the stretches of a long take in which the values matter, or else this one.
func (m *matcher) excerpted(ctx context.Context) *matcher {
	whole := m.runs[0].Take
	if whole.Seconds() < excerptsPerValue*(excerptSeconds+excerptPreroll) {
		return m
	}
	points := []point{m.origin()}
	for i, v := range m.varied {
		far := m.origin()
		far[i] = v.High
		if v.origin > (v.Low+v.High)/2 {
			far[i] = v.Low
		}
		points = append(points, far)
	}
	errors := make([][]poseError, len(points))
	_ = each(ctx, len(points), nil, func(i int) { errors[i] = m.errorsAt(points[i]) }) // the search heeds ctx next
	var picked []int
	for _, others := range errors[1:] {
		excerpts := m.excerptsThatDiffer(errors[0], others)
		count := min(len(excerpts), excerptsPerValue)
		for k := range count {
			picked = append(picked, excerpts[(2*k+1)*len(excerpts)/(2*count)])
		}
	}
	if picked == nil { // no value matters, which any one will show
		picked = []int{0}
	}
	return newMatcher(m.scene, m.varied, cutExcerpts(whole, picked)...)
}

// excerptsThatDiffer numbers those in which two plays of the take have other errors.
func (m *matcher) excerptsThatDiffer(errors, others []poseError) (excerpts []int) {
	for k := range errors {
		if others == nil || others[k] != errors[k] { // values that clash tell nothing
			excerpts = append(excerpts, k*m.stride/(excerptSeconds*m.runs[0].Take.Hz()))
		}
	}
	return slices.Compact(excerpts)
}

// cutExcerpts plays a take once, and returns some excerpts by their numbers.
func cutExcerpts(whole *sim.Take, picked []int) (excerpts []*sim.Take) {
	first, last := whole.Ticks()
	length := excerptSeconds * whole.Hz()
	r := whole.Begin(nil)
	for _, number := range slices.Compact(slices.Sorted(slices.Values(picked))) {
		from := first + number*length
		for r.Tick < from-excerptPreroll*whole.Hz() {
			r.Step(whole.Input(r.Tick))
		}
		var inputs []sim.Input
		for tick := r.Tick; tick < min(last, from+length); tick++ {
			inputs = append(inputs, *whole.Input(tick))
		}
		excerpts = append(excerpts, sim.TakeFrom(r.Clone(), inputs, from))
	}
	return excerpts
}
