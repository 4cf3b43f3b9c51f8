package model

import (
	"slices"

	"camtui/keymap"
	"camtui/model/sim"
)

// Key takes a stroke of a key.
func (m *Model) Key(stroke keymap.Stroke) {
	action := m.Keymap.Action(stroke.Key)
	if stroke.Phase == keymap.Release {
		m.release(action)
		return
	}
	overlay := m.overlay()
	if stroke.Key == keymap.Interrupt {
		action, overlay = keymap.Quit, nil
	}
	if overlay != nil {
		m.observe(Input{Stroke: keymap.Stroke{Key: stroke.Key}})
		overlay.key(m, stroke.Key)
		return
	}
	if stick, direction, isStick := m.stick(action); isStick {
		m.push(action, stroke.Phase, stick, direction)
	} else if run := m.actions[action]; run != nil {
		m.observeAction(action, keymap.Tap)
		m.notice = Notice{}
		m.report(run(m))
	}
}

// observeAction reports an action by its default key, which is what a tape must press.
func (m *Model) observeAction(action keymap.Action, phase keymap.Phase) {
	m.observe(Input{Stroke: keymap.Stroke{Key: m.usual.Key(action), Phase: phase}})
}

// overlay is something in front of the panels that takes the keys.
type overlay interface{ key(m *Model, key string) }

func (m *Model) overlay() overlay {
	switch {
	case m.Dialog != nil:
		return m.Dialog
	case m.Prompt != nil:
		return m.Prompt
	case m.Picker != nil:
		return m.Picker
	case m.Help != nil:
		return m.Help
	}
	return nil
}

// Covered reports whether a prompt, a picker, a dialog or the help is open.
func (m *Model) Covered() bool { return m.overlay() != nil }

// uncover closes any overlay, as the next one opens or the last one ends.
func (m *Model) uncover() {
	m.Prompt, m.Picker, m.Dialog, m.Help = nil, nil, nil, nil
	m.letGo()
}

// stick returns the stick that an action pushes, if it is a walk or a look.
func (m *Model) stick(action keymap.Action) (stick *sim.Stick, direction sim.Direction, found bool) {
	i := slices.Index([]keymap.Action{
		keymap.WalkWest, keymap.WalkEast, keymap.WalkSouth, keymap.WalkNorth,
		keymap.LookLeft, keymap.LookRight, keymap.LookDown, keymap.LookUp,
	}, action)
	if stick = &m.Member.Controls.Walk; i >= 4 {
		stick = &m.Member.Controls.Look
	}
	return stick, sim.Direction{Axis: i / 2 % 2, Positive: i%2 == 1}, i >= 0
}

func (m *Model) push(action keymap.Action, phase keymap.Phase, stick *sim.Stick, direction sim.Direction) {
	if slices.Contains(m.held, action) { // a repeat
		return
	}
	m.observeAction(action, phase)
	switch looping := m.Session().Looping() != nil; {
	case stick == &m.Member.Controls.Walk:
		if m.report(m.mayDrive()); !m.Member.Drives() {
			return
		}
		m.unlatch()
		m.Session().StopLoop()
		m.tellCost(looping)
	case !m.Member.Drives():
	case looping:
		m.Say("a take looks round as it was recorded; :look YAW PITCH sets where it starts")
	default:
		m.tellCost(false)
	}
	if phase == keymap.Press {
		m.held = append(m.held, action)
		stick.Press(direction)
	} else {
		stick.Tap(direction)
	}
}

func (m *Model) release(action keymap.Action) {
	if i := slices.Index(m.held, action); i >= 0 {
		m.observeAction(action, keymap.Release)
		m.held = slices.Delete(m.held, i, i+1)
		stick, direction, _ := m.stick(action)
		stick.Release(direction)
	}
}

// letGo releases every key that is down. A latched walk goes on.
func (m *Model) letGo() {
	for len(m.held) > 0 {
		m.release(m.held[0])
	}
}

// latch keeps the player walking one way until the next walk key; the same latch again stops it.
func (m *Model) latch(walk keymap.Action) error {
	if err := m.mayDrive(); err != nil {
		return err
	}
	stick, direction, _ := m.stick(walk)
	again := m.Latched() && stick.Holds(direction)
	stick.Stop()
	if m.latched = !again; m.latched {
		stick.Press(direction)
	}
	return nil
}

func (m *Model) unlatch() {
	if m.latched {
		m.latched = false
		m.Member.Controls.Walk.Stop()
	}
}

// Latched reports whether the player is walking with no key down.
func (m *Model) Latched() bool { return m.latched && m.Member.Drives() }
