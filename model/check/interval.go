package check

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/sim"
)

// interval is a stretch of a take in which everyone moves in a straight line, so that a camera can
// be taken through it in steps of any length. It is that camera's [camera.World].
type interval struct {
	*sim.Runtime // at the end
	seconds      float64
	look         mgl64.Vec2
	touched      bool

	from, now []camera.Target
	share     float64
}

// open moves the world on to a tick, without its cameras. They hear of all events at the start.
func (v *interval) open(take *sim.Take, tick int, seconds float64) {
	*v = interval{Runtime: v.Runtime, seconds: seconds, from: v.from[:0], now: v.now}
	entities := len(v.Actors)
	for i := range v.Actors {
		v.from = append(v.from, v.Actors[i].Target)
	}
	for v.Tick < tick {
		in := take.Input(v.Tick)
		v.touched = v.Move(in) || v.touched
		v.look = v.look.Add(in.Look)
	}
	if len(v.Actors) != entities { // after such a reload, places in the list mean nothing
		v.from = v.from[:0]
	}
	if len(v.now) != len(v.Actors) {
		v.now = make([]camera.Target, len(v.Actors))
	}
}

// advance takes a camera from one share of the interval to another, in one step.
func (v *interval) advance(d *camera.Director, from, to float64) {
	if v.touched {
		d.Touch()
	}
	d.Steer(v.look[0]*(to-from), v.look[1]*(to-from))
	v.share = to
	d.Update(v, v.seconds*(to-from))
}

// Target implements [camera.Targets]. Whoever teleports is there from the start.
func (v *interval) Target(name string) *camera.Target {
	i := v.Scene.EntityIndex(name)
	if i < 0 {
		return nil
	}
	to := &v.Actors[i].Target
	if i >= len(v.from) || v.from[i].Teleports != to.Teleports {
		return to
	}
	from, now := &v.from[i], &v.now[i]
	left := 1 - v.share
	*now = *to
	for axis := range now.Root {
		way := to.Root[axis] - from.Root[axis]
		now.Root[axis] -= left * way
		now.Eye[axis] -= left * (to.Eye[axis] - from.Eye[axis])
		now.Velocity[axis] = way / v.seconds
	}
	now.Yaw = camera.Wrap(to.Yaw - left*camera.Wrap(to.Yaw-from.Yaw))
	now.Height -= left * (to.Height - from.Height)
	return now
}
