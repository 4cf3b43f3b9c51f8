package check

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/sim"
)

// Run is a take to measure.
type Run struct {
	Take *sim.Take
	// Settles leaves out the start, until no blend runs: a roam's take begins with a teleport, and a
	// blend across the level is no part of play.
	Settles bool
}

// finding is one fault, or one peak, in a run.
type finding struct {
	tick  int
	value float64
}

// Spot is a square metre that the player passed through.
type Spot struct {
	X, Y  int // metres east and north
	Ticks int
	// Of those, the ticks with the player hidden, with it hidden or out of frame, and with a pop or
	// the camera in geometry.
	Hidden, Unseen, Broken int
}

// Add takes in another spot's ticks.
func (s *Spot) Add(other Spot) {
	s.Ticks, s.Hidden, s.Unseen, s.Broken = s.Ticks+other.Ticks, s.Hidden+other.Hidden, s.Unseen+other.Unseen, s.Broken+other.Broken
}

// Jumps counts the changes at once that are no pops.
type Jumps struct {
	PullIns       int     `json:"pull_ins"`
	DeepestPullIn float64 `json:"deepest_pull_in"`
	CutShort      int     `json:"blends_cut_short"` // blends that found no way round a wall
}

// tally is what was seen in one run, or in several.
type tally struct {
	ticks    int
	sums     Values // the shares still as ticks
	jumps    Jumps
	findings [measureCount][]finding
	spots    []Spot
	shown    map[string]int // ticks for which each rig held the shot
}

// isPeak reports whether a measure is the largest of something, not a sum.
func (id ID) isPeak() bool {
	return id == LongestHidden || id == PeakTurnRate || id == PeakAcceleration || id == RateDrift
}

func (t *tally) values() Values {
	values := t.sums
	values[HiddenShare] /= float64(max(1, t.ticks))
	values[OffscreenShare] /= float64(max(1, t.ticks))
	return values
}

// add takes in another run's numbers. Findings and spots stay with their run.
func (t *tally) add(other *tally) {
	t.ticks += other.ticks
	for id, value := range other.sums {
		if ID(id).isPeak() {
			t.sums[id] = max(t.sums[id], value)
		} else {
			t.sums[id] += value
		}
	}
	t.jumps.PullIns += other.jumps.PullIns
	t.jumps.CutShort += other.jumps.CutShort
	t.jumps.DeepestPullIn = max(t.jumps.DeepestPullIn, other.jumps.DeepestPullIn)
}

// count records one event of some size.
func (t *tally) count(id ID, tick int, size float64) {
	t.sums[id]++
	t.findings[id] = append(t.findings[id], finding{tick, size})
}

// prolong records a tick of a fault that lasts, and returns how many it has lasted.
func (t *tally) prolong(id ID, tick int) float64 {
	list := t.findings[id]
	if last := len(list) - 1; last >= 0 && list[last].tick+int(list[last].value) == tick {
		t.sums[id]++
		list[last].value++
		return list[last].value
	}
	t.count(id, tick, 1)
	return 1
}

// peak records a reading. Of readings less than a second apart, the largest is the finding.
func (t *tally) peak(id ID, tick, hz int, value float64) {
	const noise = 1e-6
	if value < noise {
		return
	}
	t.sums[id] = max(t.sums[id], value)
	switch list := t.findings[id]; {
	case len(list) == 0 || tick-list[len(list)-1].tick >= hz:
		t.findings[id] = append(list, finding{tick, value})
	case value > list[len(list)-1].value:
		list[len(list)-1] = finding{tick, value}
	}
}

// visit adds one tick at a place.
func (t *tally) visit(feet mgl64.Vec3, tick Spot) {
	at := squareOf(feet, 100)
	if last := len(t.spots) - 1; last < 0 || t.spots[last].X != at.x || t.spots[last].Y != at.y {
		t.spots = append(t.spots, Spot{X: at.x, Y: at.y})
	}
	t.spots[len(t.spots)-1].Add(tick)
}
