package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// roomNumbers is how many numbers give one room: a corner, and the opposite one.
const roomNumbers = 6

// box is the space between two corners.
type box struct{ low, high mgl64.Vec3 }

func boxOf(a, b mgl64.Vec3) box { return box{a, a}.grown(b, mgl64.Vec3{}) }

// grown is the least box that also holds all within some reach of a point.
func (b box) grown(point, reach mgl64.Vec3) box {
	for axis := range point {
		b.low[axis] = min(b.low[axis], point[axis]-reach[axis])
		b.high[axis] = max(b.high[axis], point[axis]+reach[axis])
	}
	return b
}

// outside is how far a point is beyond the box, on the axis where that is most.
func (b box) outside(point mgl64.Vec3) float64 {
	beyond := math.Inf(-1)
	for axis := range point {
		beyond = max(beyond, b.low[axis]-point[axis], point[axis]-b.high[axis])
	}
	return beyond
}

func (c *Confine) roomCount() int { return len(c.Rooms) / roomNumbers }

func (c *Confine) roomAt(i int) box {
	numbers := c.Rooms[i*roomNumbers:]
	return boxOf(mgl64.Vec3(numbers), mgl64.Vec3(numbers[3:]))
}

// nearestRoom is the first room that holds a point, or else the nearest.
func (c *Confine) nearestRoom(point mgl64.Vec3) (nearest int) {
	for i := range c.roomCount() {
		if max(0, c.roomAt(i).outside(point)) < max(0, c.roomAt(nearest).outside(point)) {
			nearest = i
		}
	}
	return nearest
}

// handOver is the running state of a confiner that has rooms.
type handOver struct {
	tracker camera.Tracker
	room    int
	last    mgl64.Vec3    // the player's root
	lags    [3]camera.Lag // of the camera, behind its place in the room
	damper  camera.Damper
}

// inRooms returns the camera's place in the player's room, or on its glide there from the last one.
// A room grows to hold a body that is partly out of it, so the player never leaves the picture.
func (c *Confine) inRooms(m *handOver, s *camera.State, f *camera.Frame, picture *footprint) mgl64.Vec3 {
	const linger = 50 // how far past its edge a room lasts, so that a step to and fro changes nothing
	player, jumped := m.tracker.Track(f, camera.Player)
	if player == nil {
		player = &camera.Target{Root: subjectOf(s, f)}
	}
	root, last := player.Root, m.last
	m.last = root
	reach := mgl64.Vec3{player.Radius, player.Radius, player.Height / 2}
	placeIn := func(room int) mgl64.Vec3 { return c.inBox(s.Location, picture, c.roomAt(room).grown(root, reach)) }
	if jumped || m.room >= c.roomCount() {
		m.room, m.lags = c.nearestRoom(root), [3]camera.Lag{}
	}
	m.glide(c.Easing, f.DT)

	// A jump through the ceiling hands over only if it lands up there.
	old := c.roomAt(m.room)
	if player.Airborne {
		old.high[2] = math.Inf(1)
	}
	if beyond := old.outside(root) - linger; beyond > 0 {
		next := c.nearestRoom(root)
		shift := placeIn(m.room).Sub(placeIn(next))
		since := f.DT * min(1, beyond/max(old.outside(root)-old.outside(last), beyond))
		for axis := range shift {
			lag := new(camera.Damper).Step(camera.Lag{Gap: shift[axis]}, 0, c.Easing.Curve, c.Easing.Seconds, since)
			m.lags[axis].Gap += lag.Gap
			m.lags[axis].Speed += lag.Speed
		}
		m.room = next
	}
	place := placeIn(m.room)
	for axis, lag := range m.lags {
		gap := lag.Gap
		if gap != 0 && c.Keep == KeepView { // a player who outruns the glide drags the picture along
			low, high := picture.span(axisOf(axis))
			toPlayer := root[axis] - place[axis]
			gap = between(between(gap, toPlayer+reach[axis]-high, toPlayer-reach[axis]-low), 0, gap)
		}
		place[axis] += gap
	}
	return place
}

func (m *handOver) glide(e Easing, dt float64) {
	for axis, lag := range m.lags {
		m.lags[axis] = m.damper.Step(lag, 0, e.Curve, e.Seconds, dt)
	}
}
