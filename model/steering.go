package model

import (
	"slices"

	"camtui/keymap"
	"camtui/model/sim"
)

// steering turns the walk and look keys into pushes of the member's sticks.
type steering struct {
	m       *Model
	held    []keymap.Action
	latched bool // the player walks on with no key down
}

// stick returns the stick that an action pushes, if it is a walk or a look.
func (s *steering) stick(action keymap.Action) (stick *sim.Stick, direction sim.Direction, found bool) {
	i := slices.Index([]keymap.Action{
		keymap.WalkWest, keymap.WalkEast, keymap.WalkSouth, keymap.WalkNorth,
		keymap.LookLeft, keymap.LookRight, keymap.LookDown, keymap.LookUp,
	}, action)
	stick = &s.m.Member.Controls.Walk
	if i >= 4 {
		stick = &s.m.Member.Controls.Look
	}
	return stick, sim.Direction{Axis: i / 2 % 2, Positive: i%2 == 1}, i >= 0
}

func (s *steering) push(action keymap.Action, phase keymap.Phase, stick *sim.Stick, direction sim.Direction) {
	m := s.m
	if slices.Contains(s.held, action) { // a repeat
		return
	}
	m.observeAction(action, phase)
	switch looping := m.Session().Looping() != nil; {
	case stick == &m.Member.Controls.Walk:
		if err := m.mayDrive(); err != nil {
			m.report(err)
			return
		}
		if steers := m.Session().Scene().Entities[0].Body.Traits().Steers; !steers || direction.Axis != 0 {
			s.unlatch() // steering leaves the throttle on
		}
		m.Session().StopLoop()
		m.timeline.tellCost(looping)
	case !m.Member.Drives():
	case looping:
		m.Say("a take looks round as it was recorded; :look YAW PITCH sets where it starts")
	default:
		m.timeline.tellCost(false)
	}
	if phase == keymap.Press {
		s.held = append(s.held, action)
		stick.Press(direction)
	} else {
		stick.Tap(direction)
	}
}

func (s *steering) release(action keymap.Action) {
	if i := slices.Index(s.held, action); i >= 0 {
		s.m.observeAction(action, keymap.Release)
		s.held = slices.Delete(s.held, i, i+1)
		if stick, direction, isStick := s.stick(action); isStick {
			stick.Release(direction)
		} else {
			s.releaseJump()
		}
	}
}

// letGo releases every key that is down. A latched walk goes on.
func (s *steering) letGo() {
	for len(s.held) > 0 {
		s.release(s.held[0])
	}
}

// latch keeps the player walking one way until the next walk key; the same latch again stops it.
func (s *steering) latch(walk keymap.Action) error {
	if err := s.m.mayDrive(); err != nil {
		return err
	}
	stick, direction, _ := s.stick(walk)
	again := s.m.Latched() && stick.Holds(direction)
	stick.Stop()
	s.latched = !again
	if s.latched {
		stick.Press(direction)
	}
	return nil
}

func (s *steering) unlatch() {
	if s.latched {
		s.latched = false
		s.m.Member.Controls.Walk.Stop()
	}
}

func (s *steering) toggleRelative() error {
	controls := &s.m.Member.Controls
	controls.Relative = !controls.Relative
	if controls.Relative {
		s.m.Say("the walk keys now steer relative to the camera")
	} else {
		s.m.Say("the walk keys now steer by the compass")
	}
	return nil
}

// Latched reports whether the player is walking with no key down.
func (m *Model) Latched() bool { return m.steering.latched && m.Member.Drives() }
