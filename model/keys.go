package model

import "camtui/keymap"

// Key takes a stroke of a key.
func (m *Model) Key(stroke keymap.Stroke) {
	action := m.Keymap.Action(stroke.Key)
	if stroke.Phase == keymap.Release {
		m.steering.release(action)
		return
	}
	overlay := m.front()
	if stroke.Key == keymap.Interrupt {
		action, overlay = keymap.Quit, nil
	}
	if overlay != nil {
		m.observe(keymap.Stroke{Key: stroke.Key})
		overlay.key(m, stroke.Key)
		return
	}
	if stick, direction, isStick := m.steering.stick(action); isStick {
		m.steering.push(action, stroke.Phase, stick, direction)
	} else if action == keymap.Jump && m.holdsJump() {
		m.steering.pressJump(stroke.Phase)
	} else if run := m.keyActions[action]; run != nil {
		m.observeAction(action, keymap.Tap)
		m.notice = Notice{}
		m.report(run())
	}
}

// observeAction reports an action by its default key, which is what a tape must press.
func (m *Model) observeAction(action keymap.Action, phase keymap.Phase) {
	m.observe(keymap.Stroke{Key: m.usual.Key(action), Phase: phase})
}

// overlay is something in front of the panels that takes the keys.
type overlay interface{ key(m *Model, key string) }

// overlays is what may be open. At most one takes the keys.
type overlays struct {
	Prompt *Prompt
	Picker *Picker
	Dialog *Dialog
	Help   *Help
}

func (o *overlays) front() overlay {
	switch {
	case o.Dialog != nil:
		return o.Dialog
	case o.Prompt != nil:
		return o.Prompt
	case o.Picker != nil:
		return o.Picker
	case o.Help != nil:
		return o.Help
	}
	return nil
}

// Covered reports whether a prompt, a picker, a dialog or the help is open.
func (m *Model) Covered() bool { return m.front() != nil }

// uncover closes any overlay, as the next one opens or the last one ends.
func (m *Model) uncover() {
	m.overlays = overlays{}
	m.steering.letGo()
}
