package serve

import (
	"time"

	"camtui/model"
)

// Limits are the caps that an operator may want otherwise.
type Limits struct {
	Connections int           // in all; each further session on a connection counts as one more
	PerAddress  int           // from one IPv4 address or one IPv6 /64
	Pending     int           // not yet authenticated
	Login       time.Duration // to authenticate, and then to start a session
	Idle        time.Duration // with no key, click or paste
	Stall       time.Duration // for a client to take a write or answer a ping
	Recheck     time.Duration // between looks at whether a visitor's key is still authorized
}

// DefaultLimits returns the limits that docs/serving.md states.
func DefaultLimits() Limits {
	return Limits{
		Connections: 100, PerAddress: 40, Pending: 50,
		Login: time.Minute, Idle: 30 * time.Minute, Stall: 20 * time.Second, Recheck: 5 * time.Second,
	}
}

// DefaultFPS is the frame rate over SSH.
const DefaultFPS = 30

const (
	// Input is read at this many bytes a second, after a first burst. The rest waits its turn.
	inputRate, inputBurst = 16 << 10, 64 << 10
	// A visitor's keys, ticks, frames, checks and searches get this share of a core, after a first burst of seconds.
	cpuShare, cpuBurst = 0.25, 2

	historyBytes = 2 << 20
	maxMembers   = 32 // of one room
	maxEnv       = 32 // variables that a client may set
	maxRequest   = 4 << 10

	maxTapeBytes = 256 << 10
	maxTapeTime  = 10 * time.Minute // on its own clock
	maxTapeWork  = 20_000           // keys, commands and looks at the screen
	maxTapeRun   = 10 * time.Second
	maxTapes     = 2 // at once; others wait

	maxJobs = 8 // checks and searches at once; others wait

	// shutdownGrace is how long a stopping server waits for its clients to hang up.
	shutdownGrace = 3 * time.Second
)

// bounds returns what a visitor's commands can make of a workspace.
func bounds(hz int) model.Bounds {
	const takeSeconds, mostTakeTicks = 60, 7200
	const roamTakes, atHz = 256, 60 // fewer at a higher rate, where each takes more memory
	return model.Bounds{
		Rigs: 64, Modifiers: 32, UndoBytes: 1 << 20,
		TakeTicks: min(takeSeconds*hz, mostTakeTicks), RoamTakes: roamTakes * atHz / max(hz, atHz),
	}
}
