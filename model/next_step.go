package model

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"camtui/model/command"
)

// NextStep is what to do about a verdict or an answer.
type NextStep struct {
	Text string
	Why  string // more, if there is room
	take func() error
}

// OneKey reports whether the mend command takes the step. If not, it is advice.
func (s NextStep) OneKey() bool { return s.take != nil }

// NextStep returns the step to take now. Its text is empty if there is none.
func (c *Checks) NextStep() NextStep {
	v, a := c.Verdict, c.StandingAnswer()
	switch {
	case c.m.Jobs.Busy():
		return NextStep{}
	case a != nil && a.OnOffer && a.Good:
		return NextStep{Text: "try these values as B", take: c.m.asDriver(c.accept)}
	case v != nil && !c.Stale() && c.advisedEdits().OneKey(): // likelier to help than a nearest miss
		return c.advisedEdits()
	case a != nil && a.OnOffer:
		return NextStep{Text: "try the nearest miss as B", take: c.m.asDriver(c.accept)}
	case v == nil && a != nil && !a.Good:
		return NextStep{Text: "check, to see what would help", take: func() error { return c.check(command.New("check")) }}
	case v == nil || v.Recorded:
		return NextStep{}
	case c.Stale():
		return NextStep{Text: "check " + v.Subject + " again", take: c.checkAgain}
	}
	return c.advice()
}

// advisedEdits tries the edits that the report has found, if there are any.
func (c *Checks) advisedEdits() NextStep {
	for _, f := range slices.Backward(c.Verdict.Failures) { // each has the edits of those before it
		if f.Edits != nil {
			label := strings.Join(command.Texts(f.Edits), ", ")
			try := func() error { return c.m.editor.tryAsB(f.Edits, label) }
			return NextStep{Text: shortLabel(f.Edits), Why: f.Gain(), take: c.m.asDriver(try)}
		}
	}
	return NextStep{}
}

// advice is the report's search, or else its hint.
func (c *Checks) advice() NextStep {
	v := c.Verdict
	for _, f := range v.Failures {
		searched := c.Answer != nil && slices.Equal(f.Vary, c.Answer.trial.args.vary)
		if f.Vary != nil && !searched {
			return NextStep{Text: "search for better values", Why: strings.Join(f.Vary, ", "), take: func() error { return c.search(f.Vary) }}
		}
	}
	for _, f := range v.Failures {
		if f.Hint != "" {
			return NextStep{Text: f.Hint}
		}
	}
	return NextStep{}
}

// shortLabel names some edits by the first, without its details.
func shortLabel(edits []command.Line) string {
	label := edits[0].String()
	if edits[0].Name == "add" {
		label = "add " + edits[0].Arg(0)
	}
	if len(edits) > 1 {
		label += fmt.Sprintf(" and %d more", len(edits)-1)
	}
	return label
}

func (c *Checks) checkAgain() error {
	last := c.Verdict.trial
	t, err := c.m.newTrial(last.args, last.take)
	if err == nil {
		c.startCheck(t)
	}
	return err
}

// search varies some values on just what was checked.
func (c *Checks) search(ranges []string) error {
	checked := c.Verdict.trial
	args := checked.args
	args.vary, args.quick = ranges, true
	args.takes = checked.roam.Takes
	return c.startSearch(args, checked.take)
}

func (c *Checks) mend(command.Line) error {
	step := c.NextStep()
	switch {
	case c.m.Jobs.Busy():
		return c.m.Jobs.errBusy()
	case step.OneKey():
		c.open()
		return step.take()
	case step.Text != "":
		return errors.New("no key can take the next step: " + step.Text)
	case c.Verdict == nil:
		return c.errUnchecked()
	case len(c.Verdict.Failures) == 0:
		return errors.New("the limits are met, so there is nothing to mend")
	}
	return errors.New("there is nothing more to suggest; loop a moment, and retune what it names")
}

// asDriver keeps a step for the driver.
func (m *Model) asDriver(take func() error) func() error {
	return func() error {
		if err := m.mayDrive(); err != nil {
			return err
		}
		return take()
	}
}
