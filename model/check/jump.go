package check

import (
	"camtui/camera"
	"camtui/model/measure"
	"camtui/model/sim"
)

const (
	// instant is the seconds within which a change takes no time.
	instant = 20e-6
	// frame is the seconds for which a player sees one picture.
	frame = 1.0 / measure.FrameRate
)

// jump is a change that a player cannot follow, with the camera just before and just after it.
type jump struct {
	measure.Change
	before, after *camera.Director
}

func jumpBetween(before, after *camera.Director) jump {
	return jump{measure.ChangeOf(before.Pose(), after.Pose()), before, after}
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
	return pulled >= max(j.Move.Len(), measure.JumpLength)/2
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

// jumpAt says what happened within a tick.
func (p *replay) jumpAt(tick int) measure.Jump {
	playTo(p.take, p.kept, tick-1)
	found := findJump(p.take, p.kept.Clone())
	switch {
	case found == nil:
		return measure.Jump{}
	case found.isPullIn():
		return measure.Jump{Kind: measure.PullIn, Change: found.Change}
	}
	return measure.Jump{Kind: measure.Pop, Change: found.Change}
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
// however fast, dwindles away; a jump stays whole, or is over within a frame. It returns nil if there
// is none, and uses up r.
func findJump(take *sim.Take, r *sim.Runtime) *jump {
	before := r.Viewer.Clone()
	explainNow(before, r)
	tick := interval{Runtime: r}
	tick.open(take, r.Tick+1, 1/float64(r.Hz))
	start := r.Viewer.Director // as before, but it has heard the tick's events
	start.Explain = true
	var brief *jump
	for from, to := 0.0, 1.0; ; {
		middle := (from + to) / 2
		half := start.Clone()
		tick.advance(half, from, middle)
		whole := half.Clone()
		tick.advance(whole, middle, to)

		found, second := jumpBetween(before, half), jumpBetween(half, whole)
		if second.Size() > found.Size() {
			found = second
			start, before = half, half
			from = middle
		} else {
			to = middle
		}
		span := (to - from) * tick.seconds
		switch {
		case found.after.Cut():
			return nil
		case found.Size() < 1:
			return brief
		case span <= instant:
			return new(found)
		case brief == nil && span <= frame/2 && tick.settlesInAFrame(&found, to):
			brief = new(found)
		}
	}
}

// settlesInAFrame reports whether a change that has reached some share of the interval goes on by
// itself, and is all but over a frame later, as under a tiny damping. One that only follows its target
// up a step stops with it, and a blend is as brief as it was asked to be.
func (v *interval) settlesInAFrame(begun *jump, share float64) bool {
	const goesOn, leftOver = 0.5, 0.25
	if begun.before.Blend().Active || begun.after.Blend().Active {
		return false
	}
	v.share = share
	d := begun.after.Clone()
	nextFrame := func() float64 {
		before := *d.Pose()
		return measure.ChangeOf(&before, d.Update(v, frame)).Size()
	}
	first := nextFrame()
	return first >= goesOn && nextFrame() < leftOver*first
}
