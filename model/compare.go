package model

import (
	"errors"
	"fmt"
	"math"

	"camtui/keymap"
	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// comparison keeps what was last worked out about A and B.
type comparison struct {
	a, b        *scene.Scene
	differences scene.Changes
	measured    [2]measured
}

// measured is the measures of one take under one tuning.
type measured struct {
	take   *sim.Take
	tuning *scene.Scene
	values check.Values
}

// of returns the measures, with NaN for those that are put off: while edits keep coming, whatever
// would hold up the next frame waits.
func (m *measured) of(take *sim.Take, tuning *scene.Scene, atRest bool) *check.Values {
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
	if math.IsNaN(m.values[check.Pops]) && (atRest || take.Seconds() <= quickSeconds) {
		m.values = check.Take(take, tuning.Camera)
		m.values[check.RateDrift] = math.NaN()
	}
	if math.IsNaN(m.values[check.RateDrift]) && atRest {
		m.values[check.RateDrift] = check.Drift(take, tuning.Camera)
	}
	return &m.values
}

// Measures returns how the looping take fares under A and under B. With no take both are nil, and
// with nothing pinned, a is. A measure that is yet to be worked out is NaN.
func (m *Model) Measures() (a, b *check.Values) {
	session, kept := m.Session(), &m.compared.measured
	atRest := m.Stage.Paused || m.Stage.Ticks-m.Stage.editedAt >= m.Stage.Hz()/4
	return kept[0].of(session.Looping(), session.Pinned(), true), kept[1].of(session.Looping(), session.Scene(), atRest)
}

// Comparing reports whether the comparison has anything to show: a take that loops, or a pinned tuning.
func (m *Model) Comparing() bool { return m.Session().Looping() != nil || m.Session().Pinned() != nil }

// Differences lists the values that differ between the pinned tuning A and the current one, B.
func (m *Model) Differences() scene.Changes {
	a, b, c := m.Session().Pinned(), m.Session().Scene(), &m.compared
	if a == nil {
		return nil
	}
	if c.a != a || c.b != b {
		c.a, c.b, c.differences = a, b, scene.Diff(a, b)
	}
	return c.differences
}

func (m *Model) pin(line command.Line) error {
	if len(m.Stage.unsaved) == 0 && len(m.Stage.AtStake()) > 0 {
		return fmt.Errorf("your edits are all in A now; %s swaps back to them", m.Keymap.Label(keymap.Swap))
	}
	switch line.Arg(0) {
	case off:
		m.Session().Pin(nil)
	case "":
		m.Session().Pin(m.Session().Scene())
		m.Say("pinned as A. What you tune now is B; %s swaps them", m.Keymap.Label(keymap.Swap))
	default:
		return errors.New("usage: pin [off]")
	}
	m.Stage.swapped = false
	m.Stage.journal()
	return nil
}

// exchange pins the tuning that is about to give way to the pinned one.
func (s *Stage) exchange(live, next *scene.Scene) {
	s.Session.Pin(live)
	s.swapped, s.glanced = !s.swapped, next
}

func (m *Model) swap(command.Line) error {
	a, b := m.Session().Pinned(), m.Session().Scene()
	if a == nil {
		return fmt.Errorf("nothing is pinned; %s pins the current tuning as A", m.Keymap.Label(keymap.Pin))
	}
	next, _ := b.Merge(scene.Diff(b, a).Lines()) // a rig that the file has since come to need stays
	m.Stage.exchange(b, next)
	if m.commit(next, "swap") {
		m.undo.done[len(m.undo.done)-1].swaps = true
		m.Session().Note(m.Seat.Name, "swap A and B", false)
	}
	m.Say("swapped A and B")
	return nil
}
