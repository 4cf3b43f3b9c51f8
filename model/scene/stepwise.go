package scene

import (
	"slices"

	"camtui/model/command"
)

// Stepwise returns commands that do what the edits of a [Diff] from the scene do, and that are
// valid one at a time: values that depend on each other share a set.
func (s *Scene) Stepwise(edits []command.Line) (steps []command.Line) {
	var held []command.Line // not valid yet
	for _, edit := range edits {
		tries := [][]command.Line{{edit}}
		if len(held) > 0 {
			tries = slices.Insert(tries, 0, append(slices.Clone(held), edit))
		}
		made := false
		for _, try := range tries {
			lines := joinSets(try)
			if next, err := s.editEach(lines); err == nil {
				s, made = next, true
				steps = append(steps, lines...)
				held = command.Without(held, try)
				break
			}
		}
		if !made {
			held = append(held, edit)
		}
	}
	return append(steps, held...)
}

func (s *Scene) editEach(edits []command.Line) (_ *Scene, err error) {
	for _, edit := range edits {
		s, err = s.Edit(edit)
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

// joinSets returns the latest edit first, as it is what lets the others through, and all sets as one.
func joinSets(edits []command.Line) (joined []command.Line) {
	var set command.Line
	for _, edit := range edits {
		switch {
		case edit.Name != "set":
			joined = slices.Insert(joined, 0, edit)
		case set.Name == "":
			set = command.New("set", slices.Clone(edit.Args)...)
		default:
			set.Args = append(set.Args, edit.Arg(0)+"="+edit.Arg(1))
		}
	}
	if set.Name != "" {
		joined = append(joined, set)
	}
	return joined
}
