package model

import (
	"fmt"
	"slices"
	"strconv"

	"camtui/internal/wording"
	"camtui/model/command"
)

// Waiting is an edit that is kept, but is in neither tuning.
type Waiting struct {
	Edit   command.Line
	Reason WaitReason
}

// WaitReason says why an edit is not in use.
type WaitReason string

// The reasons.
const (
	DoesNotFit      WaitReason = "does not fit"
	DoesNotFitA     WaitReason = "A's, does not fit"
	DoesNotFitSaved WaitReason = "saved, does not fit"
	SetAside        WaitReason = "set aside"
)

// Waiting lists the edits that do not fit the scene as it is now, and those that were set aside.
func (d *Document) Waiting() (list []Waiting) {
	add := func(reason WaitReason, edits []command.Line) {
		for _, edit := range edits {
			list = append(list, Waiting{edit, reason})
		}
	}
	add(DoesNotFitSaved, d.unfitSaved())
	add(DoesNotFit, d.waiting)
	add(DoesNotFitA, d.session.Comparison.A().Waiting)
	add(SetAside, d.aside)
	return list
}

func (d *Document) unfitSaved() []command.Line {
	if store, keepsEdits := d.store.(EditStore); keepsEdits {
		return store.Unfit()
	}
	return nil
}

// stopWaiting forgets some of what [Document.Waiting] lists. The caller journals that.
func (d *Document) stopWaiting(chosen []Waiting) error {
	edits := map[WaitReason][]command.Line{}
	for _, w := range chosen {
		edits[w.Reason] = append(edits[w.Reason], w.Edit)
	}
	if saved := edits[DoesNotFitSaved]; saved != nil {
		if err := d.store.(EditStore).Discard(saved); err != nil {
			return err
		}
	}
	d.waiting = command.Without(d.waiting, edits[DoesNotFit])
	d.aside = command.Without(d.aside, edits[SetAside])
	d.session.Comparison.Discard(edits[DoesNotFitA])
	return nil
}

// waitingList is the command and the dialog that list, apply and discard waiting edits.
type waitingList struct{ m *Model }

func (l *waitingList) command(line command.Line) error {
	all := l.m.Document.Waiting()
	if len(all) == 0 {
		l.m.Say("no edits are waiting")
		return nil
	}
	if len(line.Args) == 0 {
		l.show(all, 0)
		return nil
	}
	chosen, err := numbered(all, line.Args[1:])
	switch {
	case err != nil:
		return err
	case line.Args[0] == "apply":
		return l.apply(chosen)
	case line.Args[0] == "discard":
		return l.discard(chosen)
	}
	return wording.Unknown("thing to do", line.Args[0], []string{"apply", "discard"})
}

// numbered returns the edits with some numbers, in the order of the list. No number means all.
func numbered(all []Waiting, numbers []string) (chosen []Waiting, _ error) {
	wanted := map[int]bool{}
	for _, text := range numbers {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > len(all) {
			return nil, fmt.Errorf("%s is not the number of a waiting edit, from 1 to %d", wording.Quote(text), len(all))
		}
		wanted[n] = true
	}
	for i, w := range all {
		if len(numbers) == 0 || wanted[i+1] {
			chosen = append(chosen, w)
		}
	}
	return chosen, nil
}

func (l *waitingList) show(all []Waiting, first int) {
	const pageLines = 8
	dialog := &Dialog{Title: "Waiting edits", Choices: []Choice{
		{"esc", "keep", nil},
		{"a", "apply what fits", func() error { return l.apply(all) }},
		{"X", "discard all", func() error { return l.discard(all) }},
	}}
	for i := first; i < min(len(all), first+pageLines); i++ {
		dialog.Lines = append(dialog.Lines, fmt.Sprintf("%d  %s  (%s)", i+1, all[i].Edit, all[i].Reason))
	}
	dialog.Lines = append(dialog.Lines, "", "For only some, give their numbers, as in :waiting discard 1")
	if len(all) > pageLines {
		next := first + pageLines
		if next >= len(all) {
			next = 0
		}
		dialog.Title += fmt.Sprintf(": %d", len(all))
		dialog.Choices = append(dialog.Choices, Choice{"space", "more", func() error {
			l.show(all, next)
			return nil
		}})
	}
	l.m.uncover()
	l.m.Dialog = dialog
}

func (l *waitingList) discard(chosen []Waiting) error {
	m := l.m
	if err := m.Document.stopWaiting(chosen); err != nil {
		return err
	}
	m.Document.journal()
	for _, w := range chosen {
		m.note("discard " + w.Edit.String())
	}
	m.Say("discarded %s", wording.Count(len(chosen), "edit"))
	return nil
}

// apply makes the edits that fit in the live tuning, as one step to undo.
func (l *waitingList) apply(chosen []Waiting) error {
	m, before := l.m, l.m.Session().Scene()
	var edits []command.Line
	for _, w := range chosen {
		edits = append(edits, w.Edit)
	}
	next, failed := before.Merge(edits)
	if len(failed) == len(edits) {
		_, cause := before.Edit(failed...)
		return cause
	}
	if err := m.Workspace.Bounds.admit(before, next); err != nil {
		return err
	}
	applied := slices.DeleteFunc(slices.Clone(chosen), func(w Waiting) bool { return slices.ContainsFunc(failed, w.Edit.Equal) })
	// They are journalled as live before they stop waiting, so a kill in between loses none.
	m.editor.commit(next, "apply waiting edits")
	err := m.Document.stopWaiting(applied)
	m.Document.journal()
	m.note("apply waiting edits")
	m.Say("applied %s", wording.Count(len(applied), "edit"))
	return err
}
