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
	measured [2]measured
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
	atRest := m.Clock.Paused || m.Clock.Ticks-m.Workspace.editedAt >= m.Clock.Hz/4
	return kept[0].of(session.Looping(), session.Comparison.Pinned(), true), kept[1].of(session.Looping(), session.Scene(), atRest)
}

// Comparing reports whether the comparison has anything to show: a take that loops, or a pinned tuning.
func (m *Model) Comparing() bool {
	return m.Session().Looping() != nil || m.Session().Comparison.Pinned() != nil
}

func (m *Model) pin(line command.Line) error {
	if len(m.Workspace.unsaved) == 0 && len(m.Document.AtStake()) > 0 {
		return fmt.Errorf("your edits are all in A now; %s swaps back to them", m.Keymap.Label(keymap.Swap))
	}
	switch line.Arg(0) {
	case off:
		m.Session().Comparison.Pin(nil)
	case "":
		m.Session().Comparison.Pin(m.Session().Scene())
		m.Say("pinned as A. What you tune now is B; %s swaps them", m.Keymap.Label(keymap.Swap))
	default:
		return errors.New("usage: pin [off]")
	}
	m.Workspace.journal()
	return nil
}

// exchange pins the tuning that is about to give way to the pinned one.
func (s *Workspace) exchange(next *scene.Scene) {
	s.Session.Comparison.Swap()
	s.glanced = next
}

func (m *Model) swap(command.Line) error {
	a, b := m.Session().Comparison.Pinned(), m.Session().Scene()
	if a == nil {
		return fmt.Errorf("nothing is pinned; %s pins the current tuning as A", m.Keymap.Label(keymap.Pin))
	}
	next, _ := b.Merge(scene.Diff(b, a).Lines()) // a rig that the file has since come to need stays
	m.Workspace.exchange(next)
	if m.commit(next, "swap") {
		m.undo.done[len(m.undo.done)-1].swaps = true
		m.Session().Note(m.Member.Name, "swap A and B", false)
	}
	m.Say("swapped A and B")
	return nil
}
