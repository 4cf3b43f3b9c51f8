package model

import (
	"slices"
	"time"
)

// Clock turns wall time into ticks.
type Clock struct {
	Hz     int
	Paused bool
	Slowed int // how many times the speed is halved
	// Ticks counts every tick that has run. Unlike the session's, it never goes back.
	Ticks int

	owed      time.Duration // time not yet run, multiplied by the tick rate so that it stays exact
	unseen    int           // during a tick, how many more will run before anyone looks
	listeners []*func()
}

// speeds lists the speeds, by how many times they are halved.
func speeds() []string { return []string{"1", "1/2", "1/4", "1/8", "1/16"} }

// Speed returns the speed of time, such as "1/4".
func (c *Clock) Speed() string { return speeds()[c.Slowed] }

func (c *Clock) slow(halvings int) {
	if halvings != c.Slowed {
		c.Slowed = halvings
		c.owed = 0
	}
}

// OnTick calls a function on every tick, after those that were given before it, until stop is called.
func (c *Clock) OnTick(listener func()) (stop func()) {
	c.listeners = append(c.listeners, &listener)
	return func() {
		c.listeners = slices.DeleteFunc(slices.Clone(c.listeners), func(l *func()) bool { return l == &listener })
	}
}

// Advance runs the ticks that fit in some time, and keeps the remainder for the next call.
func (c *Clock) Advance(elapsed time.Duration) { c.Skim(elapsed, 0) }

// Skim is [Clock.Advance] for a caller that will let some time pass, counted from now, before anyone
// looks. Until then a listener must read no samples and no effects; see [session.Session.Skim].
func (c *Clock) Skim(elapsed, untilSeen time.Duration) {
	if c.Paused {
		return
	}
	tick := time.Second << c.Slowed
	c.unseen = int((c.owed + untilSeen*time.Duration(c.Hz)) / tick)
	for c.owed += elapsed * time.Duration(c.Hz); c.owed >= tick; c.owed -= tick {
		c.unseen = max(0, c.unseen-1)
		c.Tick()
	}
	c.unseen = 0
}

// Tick runs one tick, even while paused.
func (c *Clock) Tick() {
	c.Ticks++
	for _, listener := range c.listeners {
		(*listener)()
	}
}
