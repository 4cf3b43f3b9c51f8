package model

import (
	"errors"
	"fmt"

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

func (m *measured) of(take *sim.Take, tuning *scene.Scene) *check.Values {
	if take == nil || tuning == nil {
		return nil
	}
	if m.take != take || m.tuning != tuning {
		*m = measured{take, tuning, check.Take(take, tuning.Camera)}
		m.values[check.RateDrift] = check.Drift(take, tuning.Camera)
	}
	return &m.values
}

// Measures returns how the looping take fares under A and under B. With no take both are nil, and
// with nothing pinned, a is.
func (m *Model) Measures() (a, b *check.Values) {
	session, kept := m.Session(), &m.compared.measured
	return kept[0].of(session.Looping(), session.Pinned()), kept[1].of(session.Looping(), session.Scene())
}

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
	switch line.Arg(0) {
	case off:
		m.Session().Pin(nil)
	case "":
		m.Session().Pin(m.Session().Scene())
		m.Say("pinned as A. What you tune now is B; %s swaps them", m.Keymap.Label(keymap.Swap))
	default:
		return errors.New("usage: pin [off]")
	}
	return nil
}

func (m *Model) swap(command.Line) error {
	a, b := m.Session().Pinned(), m.Session().Scene()
	if a == nil {
		return fmt.Errorf("nothing is pinned; %s pins the current tuning as A", m.Keymap.Label(keymap.Pin))
	}
	next, err := b.Edit(scene.Diff(b, a).Lines()...)
	if err != nil {
		return fmt.Errorf("the pinned tuning no longer fits the scene: %w", err)
	}
	m.Session().Pin(b)
	if m.commit(next, "swap") {
		m.undo.done[len(m.undo.done)-1].swaps = true
		m.Session().Note(m.Seat.Name, "swap A and B", false)
	}
	m.Say("swapped A and B")
	return nil
}
