package model

import (
	"slices"

	"camtui/model/command"
	"camtui/model/scene"
)

// Work is every edit that has been neither saved nor discarded.
type Work struct {
	Live    []command.Line // those of the tuning on show, which is B if there is an A
	Waiting []command.Line // the rest of that tuning's, which do not fit the scene as it is now

	Comparing bool
	Pinned    []command.Line // those of A, whether they fit or not

	// Aside belong to no tuning, such as those of an A that was replaced. They apply only when asked.
	Aside []command.Line
}

// All returns every edit.
func (w Work) All() []command.Line { return slices.Concat(w.Waiting, w.Live, w.Pinned, w.Aside) }

// Empty reports whether there are no edits.
func (w Work) Empty() bool { return len(w.Live)+len(w.Waiting)+len(w.Pinned)+len(w.Aside) == 0 }

// Script returns the edits to a saved scene as commands to type, with a comment before each list
// but the live tuning's.
func (w Work) Script(saved *scene.Scene) []string {
	return slices.Concat(
		command.Texts(saved.Stepwise(w.Live)),
		headed("# In the other tuning, A:", command.Texts(saved.Stepwise(w.Pinned))),
		headed("# Waiting:", command.Texts(slices.Concat(w.Waiting, w.Aside))),
	)
}

func headed(heading string, lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	return slices.Insert(lines, 0, heading)
}
