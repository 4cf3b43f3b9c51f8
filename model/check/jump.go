package check

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/sim"
)

const (
	// The smallest jump: in centimetres, and in degrees of turn or of field of view.
	jumpLength = 20
	jumpAngle  = 5
	// instant is the seconds within which it has to happen.
	instant = 20e-6
)

// change is the difference between two poses.
type change struct {
	move mgl64.Vec3
	turn camera.Rotation
	zoom float64
}

func changeOf(from, to *camera.State) change {
	return change{to.Location.Sub(from.Location), to.Rotation.Sub(from.Rotation), to.FOV - from.FOV}
}

func (c change) minus(other change) change {
	return change{c.move.Sub(other.move), c.turn.Sub(other.turn), c.zoom - other.zoom}
}

// size is 1 for the smallest jump.
func (c change) size() float64 {
	return max(c.move.Len()/jumpLength, c.turn.Len()/jumpAngle, math.Abs(c.zoom)/jumpAngle)
}

// jump is a change that takes no time, with the camera just before and just after it.
type jump struct {
	change
	before, after *camera.Director
}

// isPullIn reports whether collision, shortening a boom, accounts for the jump.
func (j *jump) isPullIn() bool {
	pulled := 0.0
	for _, rig := range shownRigs(j.after) {
		before, after := j.before.Effects(rig), j.after.Effects(rig)
		for i := range min(len(before), len(after)) {
			if after[i].Took > before[i].Took {
				pulled += after[i].After.Pushback.Sub(before[i].After.Pushback).Len()
			}
		}
	}
	// A blend that swings round the target can magnify a pull-in.
	return pulled >= max(j.move.Len(), jumpLength)/2
}

// shownRigs lists the rigs that shape a pose: the one that holds the shot, then a blend's source.
func shownRigs(d *camera.Director) []string {
	if source := d.BlendSource(); source != "" && source != d.Shot().Name {
		return []string{d.Shot().Name, source}
	}
	return []string{d.Shot().Name}
}

// replay goes back to a recent tick of a run that is under way.
type replay struct {
	take *sim.Take
	kept *sim.Runtime
}

// keep is called before each tick. Copying the runtime that often would cost more than the tick.
func (p *replay) keep(r *sim.Runtime) {
	const every = 24
	if p.kept == nil || r.Tick-p.kept.Tick >= every {
		p.kept = r.Clone()
	}
}

func (p *replay) jumpAt(tick int) *jump {
	playTo(p.take, p.kept, tick-1)
	return findJump(p.take, p.kept.Clone())
}

// playTo steps a runtime on to a tick, and has that one explained.
func playTo(take *sim.Take, r *sim.Runtime, tick int) {
	for r.Tick < tick {
		r.Viewer.Explain = r.Tick == tick-1
		r.Step(take.Input(r.Tick))
	}
}

// explainNow has a camera say what each modifier does, in a step that moves nothing.
func explainNow(d *camera.Director, r *sim.Runtime) {
	d.Explain = true
	d.Update(r, 0)
}

// findJump runs the next tick in halves, and the half in which more happens in halves again. A move,
// however fast, dwindles away; a jump stays whole. It returns nil if there is none, and uses up r.
func findJump(take *sim.Take, r *sim.Runtime) *jump {
	p, before := passage{Runtime: r}, r.Viewer.Clone()
	explainNow(before, r)
	p.open(take, r.Tick+1, 1/float64(r.Hz))
	start := r.Viewer.Director // as before, but it has heard the tick's events
	start.Explain = true
	for from, to := 0.0, 1.0; ; {
		middle := (from + to) / 2
		half := start.Clone()
		p.advance(half, from, middle)
		whole := half.Clone()
		p.advance(whole, middle, to)
		found := jump{changeOf(before.Pose(), half.Pose()), before, half}
		if second := changeOf(half.Pose(), whole.Pose()); second.size() > found.size() {
			found, start, before, from = jump{second, half, whole}, half, half, middle
		} else {
			to = middle
		}
		if found.size() < 1 || found.after.Cut() {
			return nil
		}
		if (to-from)*p.seconds <= instant {
			return new(found)
		}
	}
}
