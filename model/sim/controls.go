package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world/move"
)

// How key presses without releases are read.
const (
	// repeatGap is the longest time between two presses that makes the second a key repeat.
	repeatGap = 0.15
	// repeatDelay is the longest that a terminal waits before a key starts to repeat.
	repeatDelay = 0.7
	// repeatReach is the seconds of walking that a repeat queues: enough to bridge the gap to the
	// next, and little enough to stop soon after the last.
	repeatReach = 0.17
	// LookStep is the degrees that one press of a look key queues.
	LookStep = 10
)

// Direction is one way along one of the two axes: east and north, or yaw and pitch.
type Direction struct {
	Axis     int
	Positive bool
}

func (d Direction) sign() float64 {
	if d.Positive {
		return 1
	}
	return -1
}

// Controls turns walk and look keys into motion. It counts time in ticks, so the same keys on the
// same ticks always do the same.
type Controls struct {
	Walk, Look Stick
	// Relative makes the forward key walk where the camera faces, instead of north.
	Relative bool

	steering steering
}

// Stick is four keys and the displacement that they have queued.
type Stick struct {
	queue move.Queue
	axes  [2]stickAxis
	inUse bool // a key has gone down since it was last at rest
}

type stickAxis struct {
	held     float64 // the sign of the newest key that is down
	opposed  bool    // the other key is down too
	tapped   float64 // the sign of a press that has yet to be queued
	lastTap  float64 // the sign of the one before
	sinceTap float64 // seconds
	repeats  bool    // that one was a repeat
}

// awaitsRepeat reports whether a key may be down, with its first repeat yet to come.
func (a *stickAxis) awaitsRepeat() bool {
	return a.lastTap != 0 && !a.repeats && a.sinceTap <= repeatDelay
}

// Tap is a press that will have no release.
func (s *Stick) Tap(d Direction) {
	s.axes[d.Axis].tapped = d.sign()
	s.inUse = true
}

// Press holds a key down.
func (s *Stick) Press(d Direction) {
	axis := &s.axes[d.Axis]
	axis.opposed = axis.opposed || axis.held == -d.sign()
	axis.held = d.sign()
	s.inUse = true
}

// Release lets a key up, if it is down.
func (s *Stick) Release(d Direction) {
	switch axis := &s.axes[d.Axis]; {
	case axis.opposed:
		axis.held, axis.opposed = -d.sign(), false
	case axis.held == d.sign():
		axis.held = 0
		s.queue.Clear(d.Axis)
	}
}

// Holds reports whether a key is down and leads its axis.
func (s *Stick) Holds(d Direction) bool { return s.axes[d.Axis].held == d.sign() }

// Stop lets every key up and empties the queue.
func (s *Stick) Stop() { *s = Stick{} }

// Stop stops walking and looking.
func (c *Controls) Stop() {
	c.Walk.Stop()
	c.Look.Stop()
}

// AtRest reports whether [Controls.Drain] has nothing to do.
func (c *Controls) AtRest() bool {
	return !c.Walk.inUse && !c.Look.inUse && c.steering.sign == [2]float64{}
}

// ForgetTaps drops what taps have queued. Keys that are down stay down.
func (c *Controls) ForgetTaps() {
	for _, stick := range []*Stick{&c.Walk, &c.Look} {
		stick.queue = move.Queue{}
		stick.axes[0].tapped, stick.axes[1].tapped = 0, 0
	}
}

// CarryThroughJump keeps a walk going for the length of a jump. A terminal repeats only the last key
// that was pressed, so without releases the jump key would stop the walk in mid-air.
func (c *Controls) CarryThroughJump(body *move.Body, gravity float64) {
	const longest = 2 // seconds
	if gravity > 0 {
		c.Walk.queue.Prolong(0, body.Speed[0]*min(2*body.JumpSpeed/gravity, longest))
	}
}

// fill queues what the keys ask for on a tick. A lone press queues one amount and a repeat the other.
func (s *Stick) fill(lone, repeat mgl64.Vec2, dt float64) {
	s.inUse = s.queue != move.Queue{} || s.axes != [2]stickAxis{}
	for i := range s.axes {
		axis := &s.axes[i]
		repeats := axis.tapped != 0 && axis.tapped == axis.lastTap && axis.sinceTap <= repeatGap
		switch {
		case axis.held != 0:
			s.queue.TopUp(i, axis.held*math.Inf(1))
		case repeats:
			s.queue.TopUp(i, axis.tapped*repeat[i])
		case axis.tapped != 0:
			s.queue.TopUp(i, axis.tapped*lone[i])
		}
		if axis.tapped != 0 {
			axis.lastTap, axis.sinceTap = axis.tapped, 0
			axis.tapped, axis.repeats = 0, repeats
		}
		axis.sinceTap += dt
		if axis.lastTap == 0 || axis.sinceTap > repeatDelay { // no repeat can follow
			axis.lastTap, axis.sinceTap = 0, 0
			axis.repeats = false
		}
	}
}

// walk returns a tick's displacement for a body.
func (s *Stick) walk(body *move.Body, dt float64) mgl64.Vec2 {
	traits := body.Traits()
	lone, repeat := mgl64.Vec2{body.StrideOn(0), body.StrideOn(1)}, body.Speed.Mul(repeatReach)
	if traits.Steers {
		lone[0] = repeat[0] // a stride of steering would be a quarter turn
		if s.axes[0].tapped != 0 {
			s.queue.Prolong(1, lone[1]) // steering stops the throttle's repeats
		}
	}
	s.fill(lone, repeat, dt)
	if traits.Steers || traits.SideOn { // the axes do different things, so they share no speed
		return s.queue.Drain(mgl64.Vec2{body.Speed[0], 0}, dt).Add(s.queue.Drain(mgl64.Vec2{0, body.Speed[1]}, dt))
	}
	return s.queue.Drain(body.Speed, dt)
}

// Drain turns the keys into one tick of walking, in world axes, and of looking.
func (c *Controls) Drain(body *move.Body, bearings Bearings, hz int) (velocity, look mgl64.Vec2) {
	dt := 1 / float64(hz)
	velocity = c.Walk.walk(body, dt).Mul(float64(hz))
	if c.Relative && !body.Traits().Steers {
		awaited := [2]bool{c.Walk.axes[0].awaitsRepeat(), c.Walk.axes[1].awaitsRepeat()}
		velocity = c.steering.velocity(velocity, awaited, bearings, dt)
	} else {
		c.steering = steering{}
	}
	step := mgl64.Vec2{LookStep, LookStep}
	c.Look.fill(step, step, dt)
	return velocity, c.Look.queue.Drain(mgl64.Vec2{body.TurnSpeed, body.TurnSpeed}, dt)
}
