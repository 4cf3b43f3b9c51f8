package model

import (
	"camtui/camera"
	"camtui/keymap"
)

// Hint is a key and what it does now.
type Hint struct{ Key, Label string }

// Footer returns the keys that matter now, the most useful first.
func (m *Model) Footer() []Hint {
	switch {
	case m.Dialog != nil:
		var hints []Hint
		for _, choice := range m.Dialog.Choices {
			hints = append(hints, Hint{choice.Key, choice.Label})
		}
		return hints
	case m.Picker != nil:
		return []Hint{{"↑↓", "select"}, {"enter", "choose"}, {"a-z", "narrow"}, {"esc", "close"}}
	case m.Help != nil:
		return []Hint{{"←→", "more pages"}, {"esc", "close"}}
	}
	return m.usualHints()
}

func (m *Model) usualHints() []Hint {
	hints := make([]Hint, 0, 24)
	add := func(when bool, label string, actions ...keymap.Action) {
		if when && m.Keymap.Key(actions[0]) != "" {
			hints = append(hints, Hint{m.Keymap.Label(actions...), label})
		}
	}
	session, next := m.Session(), m.Session().Next()
	drives := m.Member.Drives()
	looping := session.Looping() != nil
	walks := drives && !looping && !session.Linked()
	onValue := m.Outline().Selected() != nil
	showsMore := m.Outline().Cursor.Value == MoreRow && m.Outline().ShowsAll
	canPatrol := !next.Patrolling && len(session.Scene().Entities[0].Route) > 0
	canAim := next.Viewer.Preset().States[camera.AimState] != "" || next.Viewer.InState(camera.AimState)
	shot := session.Scene().Camera.Rig(next.Viewer.Shot().Name)
	canLook := !looping && !session.Linked() && shot != nil && shot.AcceptsInput
	_, marking := m.Marked()

	add(m.Screen.Filled != NoPanel, "next panel", keymap.Fill)
	add(m.Screen.Filled != NoPanel, "back", keymap.Back)
	m.Checks.hints(add)
	add(!drives, "drive", keymap.Drive)
	add(drives && m.Clock.Paused, "resume", keymap.Pause)
	add(drives && m.Clock.Paused, "step", keymap.StepBack, keymap.Step)
	add(marking, "end take", keymap.Mark)
	add(drives && looping, "stop loop", keymap.Loop)
	add(drives && looping && session.Comparison.Pinned() == nil, "pin as A", keymap.Pin)
	add(drives && session.Comparison.Pinned() != nil, "swap A/B", keymap.Swap)
	add(looping && m.paneAfter() == ComparePanel, "measures", keymap.Pane)
	add(next.Viewer.LockedOn() != "" && len(next.Actors) > 2, "next enemy", keymap.LockLeft, keymap.LockRight)
	add(m.Holding() != "", "let go", keymap.Hold)
	switch traits := session.Scene().Entities[0].Body.Traits(); {
	case traits.SideOn:
		add(walks, "run", keymap.WalkWest, keymap.WalkEast)
		add(walks, "jump", keymap.Jump)
	case traits.Steers:
		add(walks, "drive", keymap.WalkNorth, keymap.WalkWest, keymap.WalkSouth, keymap.WalkEast)
	default:
		add(walks, "walk", keymap.WalkNorth, keymap.WalkWest, keymap.WalkSouth, keymap.WalkEast)
	}
	add(true, "select", keymap.Up, keymap.Down)
	add(onValue, "tune", keymap.Less, keymap.More)
	add(!onValue && !showsMore, "open", keymap.More)
	add(showsMore, "close", keymap.Less)
	add(true, "add", keymap.Add)
	add(true, "cancel", keymap.Cancel)
	add(true, "check", keymap.Check)
	add(canAim, "aim", keymap.Aim)
	add(next.Viewer.InState(camera.AimState), "shoulder", keymap.Shoulder)
	add(walks && canPatrol, "patrol", keymap.Patrol)
	add(drives && !looping, "loop", keymap.Loop)
	add(true, "picture", keymap.Picture)
	add(canLook, "look", keymap.LookUp, keymap.LookLeft, keymap.LookDown, keymap.LookRight)
	add(len(m.editor.done) > 0, "undo", keymap.Undo)
	add(drives && !m.Clock.Paused, "pause", keymap.Pause)
	add(len(next.Viewer.Preset().Views) > 1, "next view", keymap.NextView)
	add(true, "next rig", keymap.NextRig)
	add(drives && !looping && !marking, "mark", keymap.Mark)
	add(drives, "rewind", keymap.Rewind)
	add(onValue, "type", keymap.Enter)
	add(!looping && m.paneAfter() == LogPanel, "log", keymap.Pane)
	return hints
}
