package model

import (
	"math"

	"camtui/model/check"
	"camtui/model/measure"
	"camtui/model/scene"
	"camtui/model/sim"
)

// measured is the measures of one take under one tuning.
type measured struct {
	take   *sim.Take
	tuning *scene.Scene
	values measure.Values
}

// of returns the measures, with NaN for those that are put off: while edits keep coming, whatever
// would hold up the next frame waits.
func (m *measured) of(take *sim.Take, tuning *scene.Scene, atRest bool) *measure.Values {
	const quickSeconds = 90
	if take == nil || tuning == nil {
		return nil
	}
	if m.take != take || m.tuning != tuning {
		m.take, m.tuning = take, tuning
		for i := range m.values {
			m.values[i] = math.NaN()
		}
	}
	if math.IsNaN(m.values[measure.Pops]) && (atRest || take.Seconds() <= quickSeconds) {
		m.values = check.Take(take, tuning.Camera)
		m.values[measure.RateDrift] = math.NaN()
	}
	if math.IsNaN(m.values[measure.RateDrift]) && atRest {
		m.values[measure.RateDrift] = check.Drift(take, tuning.Camera)
	}
	return &m.values
}

// ofGame returns the measures of the game's own camera, which has no drift to measure.
func (m *measured) ofGame(take *sim.Take) *measure.Values {
	if take == nil {
		return nil
	}
	if m.take != take || m.tuning != nil {
		*m = measured{take: take, values: check.Game(take)}
		m.values[measure.RateDrift] = math.NaN()
	}
	return &m.values
}

// Measures returns how the looping take fares under A and under B. With no take both are nil, and
// with no A, a is. A measure that is yet to be worked out is NaN.
func (m *Model) Measures() (a, b *measure.Values) {
	session, kept := m.Session(), &m.measured
	b = kept[1].of(session.Looping(), session.Scene(), m.atRest())
	if session.Comparison.AgainstGame() {
		return kept[0].ofGame(session.Looping()), b
	}
	return kept[0].of(session.Looping(), session.Comparison.Pinned(), true), b
}

// atRest reports whether edits have stopped coming.
func (m *Model) atRest() bool {
	return m.Clock.Paused || m.Clock.Ticks-m.Document.editedAt >= m.Clock.Hz/4
}

// Comparing reports whether the comparison has anything to show: a take that loops, or a pinned tuning.
func (m *Model) Comparing() bool {
	return m.Session().Looping() != nil || m.Session().Comparison.Pinned() != nil
}
