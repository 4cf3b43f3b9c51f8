package check

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/sim"
)

// passage is a stretch of a take in which everyone moves in a straight line, so that a camera can
// be taken through it in steps of any length. It is that camera's [camera.World].
type passage struct {
	*sim.Runtime // at the end
	seconds      float64
	look         mgl64.Vec2
	touched      bool

	from, now []camera.Target
	share     float64
}

// open moves the world on to a tick, without its cameras. They hear of all events at the start.
func (p *passage) open(take *sim.Take, tick int, seconds float64) {
	p.from, p.seconds, p.look, p.touched = p.from[:0], seconds, mgl64.Vec2{}, false
	cast := p.Scene
	for i := range p.Actors {
		p.from = append(p.from, p.Actors[i].Target)
	}
	for p.Tick < tick {
		in := take.Input(p.Tick)
		p.touched, p.look = p.Move(in) || p.touched, p.look.Add(in.Look)
	}
	if len(p.Scene.Entities) != len(cast.Entities) { // after such a reload, places in the list mean nothing
		p.from = p.from[:0]
	}
	if len(p.now) != len(p.Actors) {
		p.now = make([]camera.Target, len(p.Actors))
	}
}

// advance takes a camera from one share of the passage to another, in one step.
func (p *passage) advance(d *camera.Director, from, to float64) {
	if p.touched {
		d.Touch()
	}
	d.Steer(p.look[0]*(to-from), p.look[1]*(to-from))
	p.share = to
	d.Update(p, p.seconds*(to-from))
}

// Target implements [camera.Targets]. Whoever teleports is there from the start.
func (p *passage) Target(name string) *camera.Target {
	i := p.Scene.EntityIndex(name)
	if i < 0 {
		return nil
	}
	to := &p.Actors[i].Target
	if i >= len(p.from) || p.from[i].Teleports != to.Teleports {
		return to
	}
	from, now, left := &p.from[i], &p.now[i], 1-p.share
	*now = *to
	for axis := range now.Root {
		way := to.Root[axis] - from.Root[axis]
		now.Root[axis] -= left * way
		now.Eye[axis] -= left * (to.Eye[axis] - from.Eye[axis])
		now.Velocity[axis] = way / p.seconds
	}
	now.Yaw = camera.Wrap(to.Yaw - left*camera.Wrap(to.Yaw-from.Yaw))
	now.Height -= left * (to.Height - from.Height)
	return now
}
