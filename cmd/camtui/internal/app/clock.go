package app

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/view/canvas"
)

// The frame rate when none is given, and the highest.
const (
	DefaultFPS = 60
	MaxFPS     = 240
)

// burstGap is the least time between two frames that messages ask for.
const burstGap = time.Second / 60

// wholeGap is the least time between whole frames that no message asked for. Plots, lists and words change
// little in it, and are a fifth of a frame's work. It is short of a tenth, since frames come unevenly.
const wholeGap = 85 * time.Millisecond

// Screen is what a terminal shows: the simulator, a tape that is playing, or one member's view of
// a room. All its methods are called on one goroutine.
type Screen interface {
	// Update receives a tea.ColorProfileMsg and a tea.WindowSizeMsg first, then any message.
	Update(msg tea.Msg)
	// Advance is told how long the screen has been Running since the last call. It is called
	// before each frame, and before each message while Running.
	Advance(elapsed time.Duration)
	// Running is false while nothing changes by itself. No timer runs then.
	Running() bool
	// Draw is given a cleared canvas of the window's size.
	Draw(c *canvas.Canvas)
	// Done ends the program.
	Done() bool
}

// movingScreen is a Screen whose moving parts can be drawn without the rest.
type movingScreen interface {
	// RedrawMotion is given the canvas of the last Draw, and reports whether it could.
	RedrawMotion(c *canvas.Canvas) bool
}

// Clock passes wall time to a Screen, and says when to draw it.
type Clock struct {
	screen   Screen
	interval time.Duration

	timer    *time.Timer
	due      time.Time // when the timer fires; zero if it is stopped
	answered time.Time // when a message last got a frame at once
	advanced time.Time // how far the screen's time has come
	wholeDue time.Time // until then, only the motion is drawn
}

// NewClock returns a clock that starts with its first Tick. An fps of 0 is DefaultFPS.
func NewClock(screen Screen, fps int) *Clock {
	c := &Clock{
		screen:   screen,
		interval: time.Second / time.Duration(bounded(fps, DefaultFPS, MaxFPS)),
		timer:    time.NewTimer(time.Hour),
		advanced: time.Now(),
	}
	c.timer.Stop()
	return c
}

// Due gets a value when it is time to Tick and draw.
func (c *Clock) Due() <-chan time.Time { return c.timer.C }

// CatchUp brings the screen to the present, so that a key acts at the moment when it came.
func (c *Clock) CatchUp() {
	now := time.Now()
	if c.screen.Running() {
		c.screen.Advance(now.Sub(c.advanced))
	}
	c.advanced = now
}

// Skip drops the time since the screen last advanced.
func (c *Clock) Skip() { c.advanced = time.Now() }

// RequestFrame follows a message, and reports whether to Tick and draw at once. The messages of a
// burst share a later frame.
func (c *Clock) RequestFrame() bool {
	c.wholeDue = time.Time{}
	now := time.Now()
	earliest := c.answered.Add(min(burstGap, c.interval))
	if !now.Before(earliest) {
		c.answered, c.due = now, now
		return true
	}
	if c.due.IsZero() || earliest.Before(c.due) {
		c.schedule(earliest)
	}
	return false
}

// Tick advances the screen for a frame, and schedules the next.
func (c *Clock) Tick() {
	now := time.Now()
	var elapsed time.Duration
	if c.screen.Running() {
		elapsed = now.Sub(c.advanced)
	}
	c.advanced = now
	c.screen.Advance(elapsed)

	next := c.due.Add(c.interval) // from when this frame was due, so that the rate holds
	onSchedule := !c.due.After(now) && next.After(now)
	switch {
	case !c.screen.Running():
		c.due = time.Time{}
		c.timer.Stop()
	case onSchedule:
		c.schedule(next)
	default:
		c.schedule(now.Add(c.interval))
	}
}

// Draw draws a frame on the canvas that holds the last one.
func (c *Clock) Draw(frame *canvas.Canvas) {
	now := time.Now()
	moving, canMove := c.screen.(movingScreen)
	restCanWait := now.Before(c.wholeDue) && c.screen.Running() // or this frame may be the last
	if canMove && restCanWait && moving.RedrawMotion(frame) {
		return
	}
	c.wholeDue = now.Add(wholeGap)
	frame.Clear()
	c.screen.Draw(frame)
}

func (c *Clock) schedule(due time.Time) {
	c.due = due
	c.timer.Reset(time.Until(due))
}
