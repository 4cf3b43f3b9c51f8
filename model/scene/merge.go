package scene

import (
	"reflect"
	"slices"
	"strings"

	"camtui/model/command"
)

// Merge makes as many of some edits as it can, and returns the rest. Values that are valid only
// together, such as two margins of one frame, are made together. An edit that a later one would
// wipe out is not made.
func (s *Scene) Merge(edits []command.Line) (merged *Scene, rest []command.Line) {
	merged, made := s.merge(lasting(edits))
	if len(made) == len(edits) {
		return merged, nil
	}
	return merged, command.Without(edits, made)
}

func (s *Scene) merge(edits []command.Line) (merged *Scene, made []command.Line) {
	if merged, err := s.Edit(edits...); err == nil {
		return merged, edits
	}

	// Mostly the fault is an edit whose subject is gone, and the rest are valid as a whole.
	var runnable []command.Line
	merged = s
	for _, edit := range edits {
		if d, err := merged.unchecked(edit); err == nil {
			merged = d.Scene
			runnable = append(runnable, edit)
		}
	}
	if merged, err := s.Edit(runnable...); err == nil {
		return merged, runnable
	}

	// Otherwise some values contradict the scene's. One that is refused may fit after a later one.
	merged, refused := s.mergeByOwner(runnable)
	for tried := len(runnable); len(refused) < tried; {
		tried = len(refused)
		merged, refused = merged.mergeByOwner(refused)
	}
	return merged, command.Without(runnable, refused)
}

// mergeByOwner makes each run of edits to one owner together if it can, or else one by one.
func (s *Scene) mergeByOwner(edits []command.Line) (merged *Scene, refused []command.Line) {
	merged = s
	for len(edits) > 0 {
		n := 1
		for n < len(edits) && ownerOf(edits[n]) == ownerOf(edits[0]) {
			n++
		}
		run := edits[:n]
		edits = edits[n:]
		if next, err := merged.Edit(run...); err == nil {
			merged = next
			continue
		}
		for _, edit := range run {
			if next, err := merged.Edit(edit); err == nil {
				merged = next
			} else {
				refused = append(refused, edit)
			}
		}
	}
	return merged, refused
}

// ownerOf names what an edit's value is checked as a part of: a modifier, a rig, or a blend.
func ownerOf(edit command.Line) string {
	path := edit.Arg(0)
	if owner, _, found := strings.CutLast(path, "."); found && edit.Name == "set" {
		return owner
	}
	return path
}

// lasting leaves out each edit whose value a later one sets, or whose modifier or rig a later one removes.
func lasting(edits []command.Line) (kept []command.Line) {
	set, removed := map[string]bool{}, map[string]bool{}
	for _, edit := range slices.Backward(edits) {
		path := edit.Arg(0)
		rig, rest, _ := strings.Cut(path, ".")
		modifier, _, _ := strings.Cut(rest, ".")
		switch {
		case removed[rig], removed[rig+"."+modifier]:
			continue
		case edit.Name == "cancel", edit.Name == "remove-rig":
			removed[path] = true
		case edit.Name == "set":
			if set[path] {
				continue
			}
			set[path] = true
		}
		kept = append(kept, edit)
	}
	slices.Reverse(kept)
	return kept
}

// NotSuperseded returns those of some older edits that no newer one has decided afresh.
func NotSuperseded(older, newer []command.Line) []command.Line {
	subject := func(edit command.Line) [2]string {
		switch edit.Name {
		case "add":
			return [2]string{"cancel", edit.Arg(0)}
		case "add-rig":
			return [2]string{"remove-rig", edit.Arg(0)}
		}
		return [2]string{edit.Name, edit.Arg(0)}
	}
	decided := map[[2]string]bool{}
	for _, edit := range newer {
		decided[subject(edit)] = true
	}
	// An add is matched by nothing, since a cancel may be what makes room for it.
	return slices.DeleteFunc(slices.Clone(older), func(edit command.Line) bool {
		return decided[[2]string{edit.Name, edit.Arg(0)}]
	})
}

// Overruled compares a scene with a file that has changed since it was base. It returns the edits
// that would bring in those of the file's changes which the scene lacks.
func (s *Scene) Overruled(base, file *Scene) (edits Changes) {
	theirs := Diff(base, file)
	var restored []string // modifiers and rigs that are added back, with all their values
	differences := Diff(s, file)
	for _, edit := range differences {
		adds := edit.Line.Name == "add" || edit.Line.Name == "add-rig"
		clashes := slices.ContainsFunc(theirs, func(c Change) bool {
			sameSubject := c.Path == edit.Path && c.Line.Name == edit.Line.Name
			return sameSubject || adds && within(c.Path, edit.Path)
		})
		if clashes || slices.ContainsFunc(restored, func(path string) bool { return within(edit.Path, path) }) {
			edits = append(edits, edit)
			if adds {
				restored = append(restored, edit.Path)
			}
		}
	}
	if _, err := s.Edit(edits.Lines()...); err == nil {
		return edits
	}
	// The file's values contradict others of the scene's, so the file's come for those too.
	return slices.DeleteFunc(differences, func(c Change) bool {
		return !slices.ContainsFunc(edits, func(clash Change) bool { return ownerOf(clash.Line) == ownerOf(c.Line) })
	})
}

// Before returns the scene without those of its edits that some run made to start too. That run can
// then be replayed on it, and makes none of them twice.
func (s *Scene) Before(start *Scene, made []command.Line) *Scene {
	shared := slices.DeleteFunc(Diff(start, s), func(c Change) bool { return !slices.ContainsFunc(made, c.Line.Equal) })
	back := slices.DeleteFunc(Diff(s, start), func(c Change) bool {
		return !slices.ContainsFunc(shared, func(edit Change) bool { return within(c.Path, edit.Path) })
	})
	before, _ := s.Merge(back.Lines())
	return before
}

func within(path, owner string) bool {
	rest, found := strings.CutPrefix(path, owner)
	return found && (rest == "" || rest[0] == '.')
}

// SameButForTuning reports whether edits could turn a scene into its successor.
func (s *Scene) SameButForTuning(next *Scene) bool {
	edited, err := s.Edit(Diff(s, next).Lines()...)
	if err != nil || s.Level != next.Level {
		return false
	}
	rest := func(s *Scene) Scene {
		d := s.draft()
		d.Name, d.Level = "", nil
		d.Camera.Rigs, d.Camera.Final = nil, nil
		return *d.Scene
	}
	return reflect.DeepEqual(rest(edited), rest(next))
}

// Succeeding returns the scene as the successor of another, as after a reload: modifiers that have
// the same names keep their running state.
func (s *Scene) Succeeding(old *Scene) *Scene {
	d := s.draft()
	if s.Level.Equal(old.Level) { // a new level would have every walker look for its way again
		d.Level = old.Level
	}
	for _, before := range old.Stacks() {
		if rig, err := d.ownRig(before.Name); err == nil {
			rig.Stack.Succeed(&before.Stack)
		}
	}
	return d.Scene
}
