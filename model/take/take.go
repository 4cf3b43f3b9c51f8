// Package take holds a game's recorded play. It reads the rows of a file or a live game, turns them
// into camtui's axes, and gives the play at any time between them. It touches no files.
package take

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"camtui/internal/curve"
	"camtui/internal/wording"
	"camtui/world/move"
)

// Limits on a take.
const (
	MaxSeconds   = 6 * 60 * 60
	MaxSamples   = 10_000_000 // of all its entities, its camera and its look together
	MaxColumns   = 20_000
	MaxLineBytes = 1 << 20
)

var errTooManyColumns = fmt.Errorf("a take has at most %d columns", MaxColumns)

// neededColumns is for messages.
const neededColumns = "t, player.x, player.y and player.z"

// Change is a row's signals, where they differ from the row before's.
type Change struct {
	Time float64
	Line int
	Signals
}

// Recording is a take's rows, with time counted from the first. It only grows, and its zero value
// is empty. To read it on one goroutine while it grows on another, take a [Recording.Snapshot].
type Recording struct {
	// Hz is the tick rate of the run, if the take is a trace.
	Hz int

	origin  float64 // the first row's t
	samples int
	names   []string
	paths   []move.Recorded
	byName  map[string]int // as written, and in lower case
	look    looks
	camera  cameras
	changes []Change
}

// Append adds a row, and keeps nothing that the caller may change. After an error nothing has changed.
func (r *Recording) Append(row *Row) error {
	if r.Rows() == 0 {
		r.origin = row.T
	}
	time := r.TimeOf(row.T)
	switch {
	case r.Rows() > 0 && time <= r.Seconds()+curve.Moment:
		return fmt.Errorf("t must rise, but %s follows %.13g", wording.Number(row.T), r.origin+r.Seconds())
	case time > MaxSeconds:
		return fmt.Errorf("t is in seconds, and here the take goes past the limit of %d hours", MaxSeconds/3600)
	case r.samples >= MaxSamples:
		return fmt.Errorf("here the take goes past the limit of %d samples; shorten it, or record fewer entities", MaxSamples)
	}
	for i := range row.Entities {
		path := r.pathFor(i, row.Entities[i].Name)
		*path = append(withRoom(*path), row.Entities[i].Sample)
		(*path)[len(*path)-1].Time = time
		r.samples++
	}
	if row.HasLook {
		r.look = append(withRoom(r.look), look{time, row.Look})
		r.samples++
	}
	if row.HasCamera {
		r.camera = append(withRoom(r.camera), cameraSample{time, row.Camera})
		r.samples++
	}
	if len(r.changes) == 0 || row.differs(&r.changes[len(r.changes)-1].Signals) {
		r.changes = append(r.changes, Change{time, row.Line, row.Signals})
	}
	return nil
}

func (s *Signals) differs(last *Signals) bool {
	asks := len(s.Commands)+len(s.Edits) > 0
	sameTouch := s.Touched == last.Touched && s.HasTouched == last.HasTouched
	sameLook := s.LockOn == last.LockOn && s.LookHeld == last.LookHeld
	return asks || !sameTouch || !sameLook || !slices.Equal(s.States, last.States)
}

// pathFor finds or starts an entity's path. Rows mostly list them in one order, so it tries there first.
func (r *Recording) pathFor(guess int, name string) *move.Recorded {
	if guess < len(r.names) && r.names[guess] == name {
		return &r.paths[guess]
	}
	if i, found := r.byName[name]; found && r.names[i] == name {
		return &r.paths[i]
	}
	if r.byName == nil {
		r.byName = map[string]int{}
	}
	if _, taken := r.byName[strings.ToLower(name)]; !taken {
		r.byName[strings.ToLower(name)] = len(r.names)
	}
	r.byName[name] = len(r.names)
	r.names = append(r.names, name)
	r.paths = append(r.paths, nil)
	return &r.paths[len(r.paths)-1]
}

// forgetFrom drops the rows from a time on the game's clock, as a rewind does.
func (r *Recording) forgetFrom(t float64) {
	time := r.TimeOf(t) - 2*curve.Moment
	for i, path := range r.paths {
		r.paths[i] = path[:curve.Reached(path, time)]
	}
	r.look = r.look[:curve.Reached(&r.look, time)]
	r.camera = r.camera[:curve.Reached(&r.camera, time)]
	r.changes = r.changes[:r.changesUpTo(time)]
}

// Snapshot returns the recording as it is now, which stays so whatever is appended to this one.
func (r *Recording) Snapshot() *Recording {
	snapshot := *r
	snapshot.paths = slices.Clone(r.paths)
	snapshot.byName = maps.Clone(r.byName)
	return &snapshot
}

// TimeOf returns the seconds from the first row to a time on the game's clock. It rounds them, so
// that the clock's origin leaves no trace.
func (r *Recording) TimeOf(t float64) float64 { return math.Round((t-r.origin)*1e9) / 1e9 }

// Rows returns the number of rows.
func (r *Recording) Rows() int { return len(r.Player()) }

// Seconds returns the time of the last row.
func (r *Recording) Seconds() float64 {
	if r.Rows() == 0 {
		return 0
	}
	return r.Player().Time(r.Rows() - 1)
}

// Ticks returns how many whole ticks the recording lasts at some rate.
func (r *Recording) Ticks(hz int) int { return int((r.Seconds() + curve.Moment) * float64(hz)) }

// Player returns the player's path, which has a sample for every row.
func (r *Recording) Player() move.Recorded {
	if len(r.paths) == 0 {
		return nil
	}
	return r.paths[0]
}

// Names lists the entities, as the take spells them, to read.
func (r *Recording) Names() []string { return r.names }

// Path returns an entity's samples, by its name in any letter case. It is empty if there are none.
func (r *Recording) Path(name string) move.Recorded {
	i, found := r.byName[name]
	if !found {
		i, found = r.byName[strings.ToLower(name)]
	}
	if !found {
		return nil
	}
	return r.paths[i]
}

// Changes lists the rows on which a signal changed, starting with the first, to read.
func (r *Recording) Changes() []Change { return r.changes }

// SignalsAt returns the signals in force at a time.
func (r *Recording) SignalsAt(time float64) Signals {
	if count := r.changesUpTo(time); count > 0 {
		return r.changes[count-1].Signals
	}
	return Signals{}
}

// Between returns the signals in force at one time, and their changes after it up to another.
func (r *Recording) Between(from, to float64) (before Signals, changes []Change) {
	return r.SignalsAt(from), r.changes[r.changesUpTo(from):r.changesUpTo(to)]
}

func (r *Recording) changesUpTo(time float64) int {
	count, _ := slices.BinarySearchFunc(r.changes, time+curve.Moment, func(c Change, time float64) int {
		if c.Time <= time {
			return -1
		}
		return 1
	})
	return count
}
