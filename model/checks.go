package model

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"camtui/keymap"
	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// Checks is the check panel: one person's latest check and search, and their place in the list of
// worst moments.
type Checks struct {
	Verdict *Verdict // nil until a check has ended
	Answer  *Answer  // of a search since then, if any
	// Selected is an index in the verdict's moments.
	Selected int

	m       *Model
	focused bool
	looped  *sim.Take // the last moment to loop, which may be of an earlier verdict
}

// Verdict is what a check found.
type Verdict struct {
	*check.Report
	Subject  string      // such as "the level"
	Roam     *check.Roam // without its runs; nil for a take
	Clips    []check.Clip
	Recorded bool // it is about the game's camera, which no edit changes

	trial    *trial
	outcomes []check.Outcome
	of       *scene.Scene // the tuning that the outcomes are for
	changed  bool         // that is not the one that was checked
}

func (c *Checks) check(line command.Line) error {
	m := c.m
	words, err := parseTrial(line, trialWords{seed: 1})
	if err == nil && words.again && c.Verdict != nil {
		last := c.Verdict.trial.words
		last.recorded = last.recorded && m.Session().Looping() != nil
		last.roam = false
		words, err = parseTrial(line, last)
	}
	if err != nil {
		return err
	}
	take := m.Session().Looping()
	if m.Session().Loops(c.looped) { // a moment stands for what it was found in
		take = c.Verdict.trial.take
	}
	t, err := m.newTrial(words, take)
	if err != nil {
		return err
	}
	c.startCheck(t)
	return nil
}

func (c *Checks) startCheck(t *trial) {
	c.open()
	c.focused = true
	c.m.Jobs.start("check", "checking "+t.subject(), func(ctx context.Context, progress check.Progress) (arrival, error) {
		verdict, err := t.check(ctx, progress)
		return func() error { c.show(verdict); return nil }, err
	})
}

func (t *trial) check(ctx context.Context, progress check.Progress) (*Verdict, error) {
	runs, roam, err := t.runs(ctx, progress.Part(0, 0.25))
	if err != nil {
		return nil, err
	}
	v := &Verdict{Subject: t.subject(), Roam: roam, Recorded: t.words.recorded, trial: t}
	if v.Recorded {
		v.Report, err = check.Recorded(ctx, t.played, t.limits, progress.Part(0.25, 0.95))
	} else {
		v.Report, err = check.Check(ctx, t.scene, runs, t.limits, progress.Part(0.25, 0.95))
	}
	if err != nil {
		return nil, err
	}
	v.Clips, err = v.Report.Clips(ctx, runs, progress.Part(0.95, 1))
	if roam != nil {
		roam.Runs = nil // they take megabytes
	}
	return v, err
}

func (c *Checks) show(v *Verdict) {
	m := c.m
	c.Verdict, c.Selected = v, 0
	c.Answer = nil
	switch {
	case len(v.Failures) == 0:
		m.Say("checked %s: %s", v.Subject, v.Summary(v.Roam))
	case c.Focused():
		m.Say("checked %s: %s; %s loops the worst moment", v.Subject, v.Tally(), m.Keymap.Label(keymap.Enter))
	default:
		m.Say("checked %s: %s; %s loops the worst moment", v.Subject, v.Tally(), m.Keymap.Label(keymap.NextMoment))
	}
}

// Tally counts the limits that fail.
func (v *Verdict) Tally() string {
	switch len(v.Failures) {
	case 0:
		return "passed"
	case 1:
		return "1 limit failed"
	}
	return fmt.Sprintf("%d limits failed", len(v.Failures))
}

// open brings the panel into view.
func (c *Checks) open() {
	screen := &c.m.Screen
	screen.Pane = CheckPanel
	if screen.Filled != CheckPanel {
		screen.Filled = NoPanel
	}
}

// Used reports whether the panel has anything to show.
func (c *Checks) Used() bool { return c.Verdict != nil || c.Answer != nil || c.m.Jobs.Busy() }

// Shown reports whether the panel is in view.
func (c *Checks) Shown() bool {
	screen := &c.m.Screen
	return screen.Filled == CheckPanel || screen.Pane == CheckPanel
}

// Focused reports whether the keys that select and enter go to the list, and not to the stack.
func (c *Checks) Focused() bool {
	return c.focused && c.Shown() && c.Verdict != nil && len(c.Verdict.Clips) > 0
}

// Looping returns the index of the moment that is looping, or -1.
func (c *Checks) Looping() int {
	if c.Verdict == nil {
		return -1
	}
	return slices.IndexFunc(c.Verdict.Clips, func(clip check.Clip) bool { return c.m.Session().Loops(clip.Take) })
}

// insideTake reports whether what loops is a moment of a take, which there is a way back to.
func (c *Checks) insideTake() bool {
	return c.m.Session().Loops(c.looped) && c.Verdict.trial.take != nil && c.m.Member.Drives()
}

// Outcomes says what has become of each moment under the live tuning. While edits keep coming, only
// the one that loops is tried, and the others are unknown.
func (c *Checks) Outcomes() []check.Outcome {
	v, looping := c.current(), c.Looping()
	if c.LevelChanged() {
		return v.outcomes
	}
	atRest := c.m.atRest()
	for i := range v.outcomes {
		switch {
		case v.outcomes[i].Standing != check.Unknown:
		case !v.changed || v.Recorded:
			v.outcomes[i].Standing = check.Same
		case atRest || i == looping:
			v.outcomes[i] = v.Clips[i].Under(v.of.Camera)
		}
	}
	return v.outcomes
}

// current returns the verdict, without what it knew of an earlier tuning.
func (c *Checks) current() *Verdict {
	v, live := c.Verdict, c.m.Session().Scene()
	if v.of != live {
		v.of, v.changed = live, differ(v.trial.scene, live)
		v.outcomes = make([]check.Outcome, len(v.Clips))
	}
	return v
}

func differ(a, b *scene.Scene) bool {
	return a != b && (len(scene.Diff(a, b)) > 0 || !a.SameButForTuning(b))
}

// Stale reports whether the scene has changed since it was checked.
func (c *Checks) Stale() bool { return c.current().changed && !c.Verdict.Recorded }

// LevelChanged reports whether the moments were found in another version of the level.
func (c *Checks) LevelChanged() bool {
	return c.Verdict.trial.scene.Level != c.m.Session().Scene().Level
}

func (c *Checks) moment(line command.Line) error {
	m := c.m
	switch {
	case c.Verdict == nil:
		return fmt.Errorf("nothing has been checked; %s checks the camera", m.Keymap.Label(keymap.Check))
	case len(c.Verdict.Clips) == 0:
		return errors.New("the check found no moment worth a look")
	}
	number, err := strconv.Atoi(line.Args[0])
	if err != nil || number < 1 || number > len(c.Verdict.Clips) {
		return fmt.Errorf("the moments are numbered 1 to %d", len(c.Verdict.Clips))
	}
	clip := &c.Verdict.Clips[number-1]
	m.Session().LoopTake(clip.Take)
	_ = m.timeline.looping(nil)
	c.Selected, c.looped = number-1, clip.Take
	c.focused = false
	c.open()
	c.pointAt(&clip.Moment)
	m.Say("looping moment %d, %s: %s", number, clip.What, clip.Cause)
	return nil
}

// pointAt opens the modifier that a moment blames in the stack panel, or else shows its rig.
func (c *Checks) pointAt(moment *check.Moment) {
	m := c.m
	s := m.Session().Scene()
	if s.Camera.Rig(moment.Rig) != nil {
		m.inspector.rig = moment.Rig
	}
	onIt := m.Outline().Selected() != nil && strings.HasPrefix(m.Outline().Selected().Path, moment.Cause+".")
	if !onIt {
		m.inspector.reveal(s, moment.Cause)
	}
}

// step loops a moment some places from the one that loops. If none does, it is the selected one.
func (c *Checks) step(places int) error {
	next := c.Selected
	if c.Looping() >= 0 {
		count := len(c.Verdict.Clips)
		next = (c.Looping() + places + count) % count
	}
	return c.m.run("moment", strconv.Itoa(next+1))
}

// sharingKeys lets the list take its turn at the keys of the stack panel.
func (c *Checks) sharingKeys(actions map[keymap.Action]func() error) map[keymap.Action]func() error {
	for action, usual := range actions {
		actions[action] = func() error {
			if own := c.action(action); own != nil {
				return own()
			}
			return usual()
		}
	}
	return actions
}

// action returns what a key does while the list has the focus, or nil. The other keys of the stack
// panel take the focus back.
func (c *Checks) action(action keymap.Action) func() error {
	move := func(places int) func() error {
		return func() error {
			count := len(c.Verdict.Clips)
			c.Selected = (c.Selected + places + count) % count
			return nil
		}
	}
	switch {
	case !c.Focused():
	case action == keymap.Up:
		return move(-1)
	case action == keymap.Down:
		return move(1)
	case action == keymap.Enter:
		return func() error { return c.m.run("moment", strconv.Itoa(c.Selected+1)) }
	}
	ofStack := []keymap.Action{
		keymap.Up, keymap.Down, keymap.SectionUp, keymap.SectionDown, keymap.Less, keymap.More, keymap.MuchLess, keymap.MuchMore,
		keymap.Enter, keymap.Add, keymap.NextRig, keymap.PreviousRig,
	}
	c.focused = c.focused && !slices.Contains(ofStack, action)
	return nil
}

// toggle is the key that starts a check like the last one, and stops one that is running.
func (c *Checks) toggle() error {
	if c.m.Jobs.doing("check") {
		return c.m.run("stop")
	}
	return c.m.run("check", again)
}

// hints adds the keys of the panel that matter now.
func (c *Checks) hints(add func(when bool, label string, actions ...keymap.Action)) {
	add(c.m.Jobs.Busy(), "stop", keymap.Back)
	add(!c.m.Jobs.Busy() && c.insideTake(), "whole take", keymap.Back)
	add(c.Focused(), "loop moment", keymap.Enter)
	add(c.Looping() >= 0, "moment", keymap.PreviousMoment, keymap.NextMoment)
	add(c.Looping() >= 0 && c.m.Outline().Selected() != nil, "search", keymap.Tune)
}
