package session

import (
	"fmt"
	"slices"

	"camtui/camera"
	"camtui/model/sim"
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

// Log writes down what the ladders do, and who edits what.
type Log struct {
	entries []Entry
	marks   []int
	upTo    int // the last tick that has been written down

	claims      []camera.Claim
	rig, preset string
}

// Entries returns the latest claims, blends and edits, oldest first, to read.
func (l *Log) Entries() []Entry { return l.entries }

// Marks returns the ticks on which the shot changed, oldest first, to read.
func (l *Log) Marks() []int { return l.marks }

func (l *Log) note(edit Entry, amend bool) {
	if n := len(l.entries); amend && n > 0 {
		if last := l.entries[n-1]; last.Kind == EditEntry && last.Who == edit.Who {
			l.entries = l.entries[:n-1]
		}
	}
	l.add(edit)
}

func (l *Log) add(entry Entry) { l.entries = appendBounded(l.entries, entry, MaxLogEntries) }

func appendBounded[T any](list []T, item T, most int) []T {
	return append(list[max(0, len(list)+1-most):], item)
}

// sync makes the runtime's state the one to compare the next tick with.
func (l *Log) sync(r *sim.Runtime) {
	ladder, _ := r.Viewer.RigLadder()
	l.claims = append(l.claims[:0], ladder.Claims()...)
	l.rig = r.Viewer.Shot().Name
	l.preset = r.Viewer.Preset().Name
}

// observe follows a tick, and writes down what changed if the tick is new.
func (l *Log) observe(r *sim.Runtime) {
	isNew := r.Tick > l.upTo
	l.upTo = max(l.upTo, r.Tick)
	if !r.Viewer.Decided() {
		return
	}
	if isNew {
		l.writeClaims(r)
		l.writeShot(r)
	}
	l.sync(r)
}

func (l *Log) writeClaims(r *sim.Runtime) {
	say := func(format string, args ...any) {
		l.add(Entry{Tick: r.Tick, Kind: ClaimEntry, Text: fmt.Sprintf(format, args...)})
	}
	if preset := r.Viewer.Preset().Name; preset != l.preset {
		say("preset %s: %s", preset, PresetCause(r.Scene, &r.Viewer))
	}
	ladder, rungs := r.Viewer.RigLadder()
	gone, asked := changes(l.claims, ladder.Claims())
	for _, old := range gone {
		switch why := r.Viewer.LockEnded(); {
		case r.Vanished(old.Source):
			say("%s is gone, and its claim with it", old.Source)
		case old.Source == camera.LockOnSource && why != "":
			say("%s lets go of %s: %s", old.Source, old.Name, why)
		default:
			say("%s lets go of %s", old.Source, old.Name)
		}
	}
	for _, claim := range asked {
		say("%s asks for %s, with priority %v", claim.Source, claim.Name, claim.Priority.Under(rungs))
	}
}

// changes lists the claims that have left a ladder, and those that are new or different. It takes
// one pass, because claims keep their order, and one that is made afresh goes to the end.
func changes(before, now []camera.Claim) (gone, asked []camera.Claim) {
	moved := map[string]camera.Claim{} // by source: gone, or made afresh
	for _, old := range before {
		if len(now) == 0 || now[0].Source != old.Source {
			gone = append(gone, old)
			moved[old.Source] = old
			continue
		}
		if now[0] != old {
			asked = append(asked, now[0])
		}
		now = now[1:]
	}
	for _, claim := range now {
		if moved[claim.Source] != claim {
			asked = append(asked, claim)
		}
		delete(moved, claim.Source)
	}
	return slices.DeleteFunc(gone, func(old camera.Claim) bool { return moved[old.Source] != old }), asked
}

func (l *Log) writeShot(r *sim.Runtime) {
	rig, blend := r.Viewer.Shot().Name, r.Viewer.Blend()
	if rig == l.rig {
		return
	}
	text := fmt.Sprintf("blend to %s, %.2f s: %s", rig, blend.Duration, ShotCause(r.Scene, &r.Viewer))
	switch {
	case rig == "":
		text = "nobody asks, so the last pose is held"
	case blend.Duration == 0:
		text = fmt.Sprintf("cut to %s: %s", rig, ShotCause(r.Scene, &r.Viewer))
	}
	l.add(Entry{Tick: r.Tick, Kind: ShotEntry, Text: text})
	l.marks = appendBounded(l.marks, r.Tick, MaxMarks)
}

// forget drops what was written after a tick. Edits stand, since a rewind discards none.
func (l *Log) forget(tick int) {
	l.upTo = min(l.upTo, tick)
	l.entries = slices.DeleteFunc(l.entries, func(e Entry) bool { return e.Tick > tick && e.Kind != EditEntry })
	l.marks = slices.DeleteFunc(l.marks, func(mark int) bool { return mark > tick })
}
