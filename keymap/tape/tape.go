// Package tape reads and writes the language of scripted demos: the keystroke language of Charm's
// VHS, with held keys, commands, captions and expectations added. It runs nothing.
package tape

import (
	"fmt"
	"slices"
	"time"

	"camtui/internal/userfile"
	"camtui/keymap"
)

// The limits on a tape, with everything that it sources.
const (
	MaxBytes   = 4 << 20
	MaxLength  = 24 * time.Hour
	MaxKeys    = 1_000_000
	MaxSources = 1000
	MaxReloads = 1000
	MaxDepth   = 16 // of Source within Source
	MaxFiles   = 500
)

// The settings of a tape that does not give them.
const (
	DefaultTypingSpeed = 50 * time.Millisecond
	DefaultWaitTimeout = 15 * time.Second
)

// Tape is a script that is ready to run. A setting that it does not give is zero.
type Tape struct {
	Name string
	// Files is the name of the tape and of each that it sources.
	Files []string

	Scene          File // as written
	Copy, Original File // a recording's own scene, and the file that it was copied from
	Take, Axes     File // a game's recorded play, and the engine that it is from
	Hz             int
	Columns, Rows  int
	Framerate      int
	PlaybackSpeed  float64

	Outputs []File
	Steps   []Step
	Notices []userfile.Problem // about what was skipped
}

// File is a name that a tape gives, and where.
type File struct {
	userfile.Pos
	Path string
}

// Step is an instruction and where it was written.
type Step struct {
	userfile.Pos
	Op Op
}

// Op is one of the instructions below.
type Op interface{ op() }

type (
	// Keys taps some keys Count times over, and lets Delay pass after each tap.
	Keys struct {
		Keys  []string
		Count int
		Delay time.Duration
	}
	// Stroke presses a key or releases it.
	Stroke keymap.Stroke
	// Paste pastes what an earlier Copy gave.
	Paste string
	// Sleep lets time pass.
	Sleep time.Duration
	// Ticks runs some ticks, also while paused.
	Ticks int
	// Do is a command.
	Do string
	// Reload is the path of a scene file to go on with, as if the open one had changed to it.
	Reload string
	// Caption is shown until the next one.
	Caption string
	// Hidden says whether what follows is left out of recordings and skipped by a player.
	Hidden bool
	// Screenshot is the name of a file to draw the screen in.
	Screenshot string
	// Expect fails unless its condition holds.
	Expect struct{ Condition }
	// Wait lets time pass until its condition holds, and fails if that takes too long.
	Wait struct {
		Condition
		Timeout time.Duration
	}
)

func (Keys) op()       {}
func (Stroke) op()     {}
func (Paste) op()      {}
func (Sleep) op()      {}
func (Ticks) op()      {}
func (Reload) op()     {}
func (Do) op()         {}
func (Caption) op()    {}
func (Hidden) op()     {}
func (Screenshot) op() {}
func (Expect) op()     {}
func (Wait) op()       {}

// Length returns the time that a step takes at a tick rate, or more than [MaxLength] if it takes
// more. A Wait counts as none.
func (s Step) Length(hz int) time.Duration {
	switch op := s.Op.(type) {
	case Sleep:
		return time.Duration(op)
	case Ticks:
		return time.Duration(op) * time.Second / time.Duration(hz)
	case Keys:
		return time.Duration(min(float64(op.Delay)*float64(op.Count*len(op.Keys)), float64(2*MaxLength)))
	}
	return 0
}

// Length returns the time that the tape takes at a tick rate, apart from its Waits. Past a limit
// it stops counting, and the error names the step that went over.
func (t *Tape) Length(hz int, limit time.Duration) (time.Duration, error) {
	var length time.Duration
	for _, step := range t.Steps {
		length += step.Length(hz)
		if length > limit {
			return length, TooLong(step.Pos, limit)
		}
	}
	return length, nil
}

// TooLong is the problem of a tape that has gone past a length.
func TooLong(at userfile.Pos, limit time.Duration) userfile.Problem {
	return at.Problem(fmt.Sprintf("here the tape goes past the limit of %v; shorten it", limit))
}

// Writes reports whether the tape has an Output or a Screenshot.
func (t *Tape) Writes() bool {
	return len(t.Outputs) > 0 || slices.ContainsFunc(t.Steps, func(s Step) bool {
		_, is := s.Op.(Screenshot)
		return is
	})
}
