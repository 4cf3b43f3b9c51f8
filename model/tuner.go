package model

import (
	"context"
	"errors"
	"slices"
	"strings"

	"camtui/keymap"
	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/sim"
)

// Answer is what a search found.
type Answer struct {
	Subject string // such as "the level"
	Says    string // its verdict
	Good    bool   // it meets the limits, or is a match
	Varied  []check.Vary
	Values  []string // for each of those
	Notes   []string // what it costs, and what was not searched
	// OnOffer says that it waits to be asked for.
	OnOffer bool

	edits []command.Line
	trial *trial
}

func (c *Checks) tune(line command.Line) error {
	m := c.m
	args := trialArgs{seed: 1}
	if c.Verdict != nil { // it is to meet what was checked, unless it is told otherwise
		args.limits, args.seed = c.Verdict.trial.args.limits, c.Verdict.trial.args.seed
	}
	args, err := parseTrial(line, args)
	if err != nil {
		return err
	}
	if args.vary == nil {
		value := m.Outline().Selected()
		if value == nil {
			return errors.New("select a value first, or name some, as in: tune follow.orbit.distance=150..600")
		}
		args.vary = []string{value.Path}
	}
	return c.startSearch(args, m.Session().Looping())
}

// tuneSelected is the key that searches the selected value, and stops a search that is running.
func (c *Checks) tuneSelected() error {
	m := c.m
	if m.Jobs.doing("tune") {
		return m.run("stop")
	}
	value := m.inspector.touch().Selected()
	if value == nil {
		return errors.New("select a value first")
	}
	return m.run("tune", value.Path, "--quick")
}

func (c *Checks) startSearch(args trialArgs, take *sim.Take) error {
	t, err := c.m.newTrial(args, take)
	if err != nil {
		return err
	}
	varied, err := check.ParseVaried(t.scene, args.vary...)
	if err != nil {
		return err
	}
	c.open()
	c.focused = false
	search := t.tune
	if args.recorded {
		search = t.match
	}
	c.m.Jobs.start("tune", "tuning on "+t.subject(), func(ctx context.Context, progress check.Progress) (arrival, error) {
		answer, err := search(ctx, varied, progress)
		return func() error { return c.receive(answer) }, err
	})
	return nil
}

func (t *trial) tune(ctx context.Context, varied []check.Vary, progress check.Progress) (*Answer, error) {
	runs, roam, err := t.runs(ctx, progress.Part(0, 0.05))
	if err != nil {
		return nil, err
	}
	p := &check.Problem{Scene: t.scene, Varied: varied, Limits: t.limits, Seed: t.roam.Seed, Runs: runs, Quick: t.args.quick, AllOrNothing: true}
	if roam != nil && !p.Quick {
		p.More = check.MoreRoams(t.scene, t.roam)
	}
	found, err := check.Tune(ctx, p, progress.Part(0.05, 1))
	if err != nil {
		return nil, err
	}
	answer := &Answer{
		Subject: t.subject(), Says: p.Verdict(found) + roam.Unwalked() + " (" + t.subject() + ")", Good: t.limits.Failures(found.After) == nil,
		Varied: varied, Values: found.Values, Notes: p.NotSearched(found), edits: found.Edits, trial: t,
	}
	for _, worse := range found.Worse(t.scene.Camera.RigNames()) {
		if worse.Rig == "" {
			answer.Notes = append(answer.Notes, worse.String())
		}
	}
	return answer, nil
}

func (t *trial) match(ctx context.Context, varied []check.Vary, progress check.Progress) (*Answer, error) {
	found, err := check.Fit(ctx, t.scene, t.played, varied, t.roam.Seed, progress)
	if err != nil {
		return nil, err
	}
	return &Answer{Subject: t.subject(), Says: found.Verdict(), Good: true, Varied: varied, Values: found.Values, edits: found.Edits, trial: t}, nil
}

// receive makes an answer B. It stays on offer instead if it misses the limits, if the scene is no
// longer the one that was searched, or if someone else drives.
func (c *Checks) receive(a *Answer) error {
	m := c.m
	c.Answer = a
	a.OnOffer = len(a.edits) > 0
	tries := m.Keymap.Label(keymap.Mend) + " tries " + a.changes()
	switch {
	case !a.OnOffer:
		m.Say("%s", a.Says)
	case a.Good && differ(a.trial.scene, m.Session().Scene()):
		a.Notes = slices.Insert(a.Notes, 0, "it was found before the latest edits")
		m.Say("the scene was edited during the search, so nothing has changed; %s", tries)
	case !a.Good:
		m.Say("the search found no value that meets the limits, so nothing has changed")
	case !m.Member.Drives():
		m.Say("%s; once you drive, %s", a.Says, tries)
	default:
		return c.accept()
	}
	return nil
}

// StandingAnswer is the answer, unless it is a miss that was never tried and the tuning has moved on.
func (c *Checks) StandingAnswer() *Answer {
	a := c.Answer
	if a == nil || a.Good || !a.OnOffer || a.trial.scene == c.m.Session().Scene() {
		return a
	}
	return nil
}

// changes lists the values that the answer changes.
func (a *Answer) changes() string {
	var parts []string
	for _, edit := range a.edits {
		parts = append(parts, strings.Join(edit.Args, " "))
	}
	return strings.Join(parts, ", ")
}

func (c *Checks) accept() error {
	c.Answer.OnOffer = false // if it no longer fits, it never will
	return c.m.editor.tryAsB(c.Answer.edits, "set "+c.Answer.changes())
}

// Applied reports whether the live tuning has the answer's values.
func (c *Checks) Applied() bool {
	for i, v := range c.Answer.Varied {
		if p, err := c.m.Session().Scene().Param(v.Path); err != nil || p.String() != c.Answer.Values[i] {
			return false
		}
	}
	return true
}
