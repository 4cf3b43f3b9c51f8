package sim

import (
	"fmt"
	"slices"

	"camtui/camera"
)

// MaxLogEntries is how many entries a session's log keeps; MaxMarks, how many changes of shot.
const (
	MaxLogEntries = 1000
	MaxMarks      = 10_000
)

// EntryKind is what a log entry is about.
type EntryKind uint8

// The kinds of entry.
const (
	ClaimEntry EntryKind = iota
	ShotEntry
	EditEntry
)

// Entry is a line of the log.
type Entry struct {
	Tick int
	Kind EntryKind
	Who  string // in a room, the author
	Text string
}

// Mark is a change of shot on the timeline.
type Mark struct {
	Tick int
	Rig  string
}

// chronicle writes down what the ladders do.
type chronicle struct {
	entries []Entry
	marks   []Mark
	upTo    int // the last tick that has been written down

	claims      []camera.Claim
	rig, preset string
}

func (c *chronicle) add(entry Entry) { c.entries = appendBounded(c.entries, entry, MaxLogEntries) }

func appendBounded[T any](list []T, item T, most int) []T {
	return append(list[max(0, len(list)+1-most):], item)
}

// sync makes the runtime's state the one to compare the next tick with.
func (c *chronicle) sync(r *Runtime) {
	ladder, _ := r.Viewer.RigLadder()
	c.claims, c.rig, c.preset = append(c.claims[:0], ladder.Claims()...), r.Viewer.Shot().Name, r.Viewer.Preset().Name
}

// observe follows a tick, and writes down what changed if the tick is new.
func (c *chronicle) observe(r *Runtime) {
	ladder, _ := r.Viewer.RigLadder()
	isNew := r.Tick > c.upTo
	c.upTo = max(c.upTo, r.Tick)
	if c.rig == r.Viewer.Shot().Name && c.preset == r.Viewer.Preset().Name && slices.Equal(c.claims, ladder.Claims()) {
		return
	}
	if isNew {
		c.writeClaims(r)
		c.writeShot(r)
	}
	c.sync(r)
}

func (c *chronicle) writeClaims(r *Runtime) {
	say := func(format string, args ...any) {
		c.add(Entry{Tick: r.Tick, Kind: ClaimEntry, Text: fmt.Sprintf(format, args...)})
	}
	if preset := r.Viewer.Preset().Name; preset != c.preset {
		presets, rungs := r.Viewer.PresetLadder()
		say("preset %s: %s", preset, presets.Reason(rungs))
	}
	ladder, rungs := r.Viewer.RigLadder()
	before, now := c.claims, ladder.Claims()
	for len(before) > 0 && len(now) > 0 && before[0] == now[0] { // claims keep their order
		before, now = before[1:], now[1:]
	}
	for _, old := range before {
		if _, stands := ladder.Find(old.Source); stands {
			continue
		}
		if r.Vanished(old.Source) {
			say("%s is gone, and its claim with it", old.Source)
		} else {
			say("%s lets go of %s", old.Source, old.Name)
		}
	}
	for _, claim := range now {
		if !slices.Contains(before, claim) {
			say("%s asks for %s at %v", claim.Source, claim.Name, claim.Priority.Under(rungs))
		}
	}
}

func (c *chronicle) writeShot(r *Runtime) {
	rig, blend := r.Viewer.Shot().Name, r.Viewer.Blend()
	if rig == c.rig {
		return
	}
	text := fmt.Sprintf("blend to %s, %.2f s: %s", rig, blend.Duration, r.Viewer.Reason())
	switch {
	case rig == "":
		text = "nobody asks, so the last pose is held"
	case blend.Duration == 0:
		text = fmt.Sprintf("cut to %s: %s", rig, r.Viewer.Reason())
	}
	c.add(Entry{Tick: r.Tick, Kind: ShotEntry, Text: text})
	c.marks = appendBounded(c.marks, Mark{r.Tick, rig}, MaxMarks)
}

// forget drops what was written after a tick. Edits stand, since a rewind discards none.
func (c *chronicle) forget(tick int) {
	c.upTo = min(c.upTo, tick)
	c.entries = slices.DeleteFunc(c.entries, func(e Entry) bool { return e.Tick > tick && e.Kind != EditEntry })
	c.marks = slices.DeleteFunc(c.marks, func(m Mark) bool { return m.Tick > tick })
}
