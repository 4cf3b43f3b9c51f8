package model

import (
	"slices"

	"camtui/keymap"
	"camtui/model/command"
)

// holdsJump reports whether the player's jump lasts as long as its key is down.
func (m *Model) holdsJump() bool { return m.Session().Scene().Entities[0].Body.Traits().HoldsJump }

// pressJump starts a jump that the key's release will end. A key that will have no release gives a
// whole jump.
func (s *steering) pressJump(phase keymap.Phase) {
	m := s.m
	if slices.Contains(s.held, keymap.Jump) { // a repeat
		return
	}
	m.observeAction(keymap.Jump, phase)
	m.notice = Notice{}
	err := m.run("jump")
	m.report(err)
	switch scene := m.Session().Scene(); {
	case err != nil:
	case phase == keymap.Press:
		s.held = append(s.held, keymap.Jump)
	case !m.Session().Now().Player().Airborne:
		m.Member.Controls.CarryThroughJump(&scene.Entities[0].Body, scene.Gravity)
	}
}

// releaseJump cuts a jump short. Once the player is down again, it leaves the history alone.
func (s *steering) releaseJump() {
	session := s.m.Session()
	if session.Looping() == nil && session.Next().Jumps() {
		_ = s.m.Member.Do(command.New("jump", off)) // refused only to one who has lost the wheel since
	}
}
