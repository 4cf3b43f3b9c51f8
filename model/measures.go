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
	gauge  *check.Gauge   // for a tuning
	values measure.Values // for the game's camera
}

// of returns the measures, with NaN for those that are put off so as not to hold up a frame. Edits
// stopped coming some seconds ago.
func (m *measured) of(take *sim.Take, tuning *scene.Scene, rested float64) *measure.Values {
	const (
		quickSeconds = 90  // a longer take is measured a stretch with each frame
		pace         = 300 // seconds of it in each second
	)
	if take == nil || tuning == nil {
		return nil
	}
	if m.take != take || m.tuning != tuning {
		*m = measured{take: take, tuning: tuning, gauge: check.NewGauge(take, tuning.Camera)}
	}
	switch {
	case take.Seconds() > quickSeconds:
		return m.gauge.After(rested * pace)
	case rested < 0:
		return m.gauge.After(take.Seconds())
	}
	return m.gauge.After(math.Inf(1))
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
	b = kept[1].of(session.Looping(), session.Scene(), m.rested())
	if session.Comparison.AgainstGame() {
		return kept[0].ofGame(session.Looping()), b
	}
	return kept[0].of(session.Looping(), session.Comparison.Pinned(), math.Inf(1)), b
}

// rested returns the seconds since edits stopped coming, which is negative until they have. While
// paused there are no frames to hold up, nor to go on in.
func (m *Model) rested() float64 {
	if m.Clock.Paused {
		return math.Inf(1)
	}
	return float64(m.Clock.Ticks-m.Document.editedAt-m.Clock.Hz/4) / float64(m.Clock.Hz)
}

func (m *Model) atRest() bool { return m.rested() >= 0 }

// Comparing reports whether the comparison has anything to show: a take that loops, or a pinned tuning.
func (m *Model) Comparing() bool {
	return m.Session().Looping() != nil || m.Session().Comparison.Pinned() != nil
}
