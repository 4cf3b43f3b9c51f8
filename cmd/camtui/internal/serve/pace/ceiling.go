package pace

import "time"

const (
	// usualRate is the bytes a second for a window of usualCells at usualFPS. With the bursts below and
	// the pings, no half minute averages over 32 kB a second.
	usualRate  = 29_700
	usualCells = 120 * 40
	usualFPS   = 30
	// Up to freeBurst of the rate may be spent early. Frames then slow down, but by no more than
	// gentleHold until mostBurst is spent, so that one large frame does not freeze the screen.
	freeBurst, mostBurst = 1150 * time.Millisecond, 1650 * time.Millisecond
	gentleHold           = 70 * time.Millisecond
)

// ceiling bounds the bytes of a busy picture, however fast the link is.
type ceiling struct {
	fps  int
	paid time.Time // when all that was sent would have been, at the ceiling's rate
}

// spend counts a frame of a window with some cells, and returns the earliest time for the next.
func (c *ceiling) spend(bytes, cells int, now time.Time) time.Time {
	rate := usualRate * max(1, float64(cells)/usualCells) * max(1, float64(c.fps)/usualFPS)
	c.paid = latest(c.paid, now).Add(time.Duration(float64(bytes) / rate * float64(time.Second)))
	early := c.paid.Sub(now)
	return now.Add(max(min(early-freeBurst, gentleHold), early-mostBurst))
}
