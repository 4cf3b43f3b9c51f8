package model

import (
	"fmt"
	"slices"

	"camtui/model/command"
	"camtui/model/scene"
)

// Bounds are tighter limits than a scene's own, for a workspace that runs on someone else's machine.
// A zero leaves that limit off.
type Bounds struct {
	Rigs      int // edits can add no more than make this many
	Modifiers int // the same, in one rig
	TakeTicks int // in a take that loops
	RoamTakes int // in a roam
	UndoBytes int // of one person's steps to undo
}

// admit refuses an edit that grows a scene past the bounds. One that was already larger can stay so.
func (b Bounds) admit(before, next *scene.Scene) error {
	if b.Rigs > 0 && len(next.Camera.Rigs) > max(b.Rigs, len(before.Camera.Rigs)) {
		return fmt.Errorf("on this server a scene holds at most %d rigs", b.Rigs)
	}
	if b.Modifiers > 0 && longestStack(next) > max(b.Modifiers, longestStack(before)) {
		return fmt.Errorf("on this server a rig holds at most %d modifiers", b.Modifiers)
	}
	return nil
}

func longestStack(s *scene.Scene) (longest int) {
	for _, rig := range s.Stacks() {
		longest = max(longest, len(rig.Stack.Entries()))
	}
	return longest
}

// affordable returns the latest steps that fit the bounds, and always the last one.
func (b Bounds) affordable(steps []step) []step {
	const lineBytes = 128
	bytes := 0
	for i := len(steps) - 1; b.UndoBytes > 0 && i > 0; i-- {
		for _, lines := range [][]command.Line{steps[i].forth, steps[i].back} {
			for _, line := range lines {
				bytes += lineBytes
				for _, arg := range line.Args {
					bytes += len(arg)
				}
			}
		}
		// A run of nudges needs the step before the last.
		bytes += len(steps[i].label)
		if bytes > b.UndoBytes && i < len(steps)-1 {
			return slices.Delete(steps, 0, i)
		}
	}
	return steps
}
