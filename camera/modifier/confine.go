package modifier

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Keep is what a [Confine] keeps inside.
type Keep uint8

// What can be kept inside.
const (
	KeepCamera Keep = iota
	KeepView        // the picture's edges, where the shot's target is
)

// Confine keeps the camera, or what it shows, in a box or over a polygon.
type Confine struct {
	Keep     Keep
	Min, Max mgl64.Vec3
	Polygon  []float64 // x and y of each corner, end to end
	Rooms    []float64 // two opposite corners of each, end to end
	Softness float64
	Easing   Easing
}

// NewConfine returns a box that holds the whole world.
func NewConfine() *Confine {
	furthest := mgl64.Vec3{param.Furthest, param.Furthest, param.Furthest}
	return &Confine{Min: furthest.Mul(-1), Max: furthest, Softness: 100, Easing: spring(0.8)}
}

// Enclose sets the box round a place, with room above it for any usual camera.
func (c *Confine) Enclose(low, high mgl64.Vec3) {
	const metre, headroom = 100, 5000
	low[2] -= c.Softness
	high[2] += headroom
	for axis := range low {
		c.Min[axis] = max(-param.Furthest, metre*math.Floor(low[axis]/metre))
		c.Max[axis] = min(param.Furthest, metre*math.Ceil(high[axis]/metre))
	}
}

// Describe implements [camera.Describer].
func (c *Confine) Describe() camera.Description {
	return camera.Description{
		Kind: "confine", Help: "Keeps the camera, or its picture, in a box or a polygon, slowing it at the edge",
		Params: slices.Concat([]param.Param{
			param.Number("softness", &c.Softness, param.Length(500), "How far from the edge the camera starts to slow").AsMain(),
			param.Choice("keep", &c.Keep, []string{"camera", "view"}, "What stays inside; view keeps the picture's edges in, and centres a room smaller than the picture").AsMain(),
			param.Point("min", &c.Min, "One corner of the box, in the world"),
			param.Point("max", &c.Max, "The opposite corner"),
			param.List("polygon", &c.Polygon, []string{"x", "y"}, param.Offset(), "Corners that replace the box's sides; the box still limits height"),
			param.List("rooms", &c.Rooms, []string{"x1", "y1", "z1", "x2", "y2", "z2"}, param.Offset(), "Boxes that replace min and max; the one that the player is in applies"),
		}, c.Easing.params("Time to glide to the next room, or up to 4 m round a notch in the polygon")),
	}
}

// Validate refuses a polygon with no inside.
func (c *Confine) Validate() error {
	if corners := len(c.Polygon) / 2; corners == 1 || corners == 2 {
		return errors.New("polygon needs at least 3 corners, or none")
	}
	if c.Keep == KeepView && !c.canInset() {
		return fmt.Errorf("to keep the view in, polygon may have at most %d corners", maxInsetCorners)
	}
	return nil
}

type confineMemory struct {
	handOver handOver

	room        *room      // the polygon, for keeping the view in
	given, goal mgl64.Vec2 // on the last step: the point, and the nearest one in the polygon

	path    cornerPath // of the glide to the goal
	left    camera.Lag // how much of it
	seconds float64    // its damping
	damper  camera.Damper
}

// Apply implements [camera.Modifier].
func (c *Confine) Apply(s *camera.State, f *camera.Frame) {
	m, fresh := camera.Recall[confineMemory](f)
	given := s.Location
	var picture footprint // of no size for the camera itself
	if c.Keep == KeepView {
		picture = footprintOf(s, new(f.Shown(s)), subjectOf(s, f))
	}
	if c.roomCount() > 0 {
		s.Location = c.inRooms(&m.handOver, s, f, &picture)
	} else {
		s.Location = c.inBox(given, &picture, boxOf(c.Min, c.Max))
	}
	if c.hasPolygon() {
		var store [2 * maxInsetCorners]float64
		corners := outline(c.Polygon)
		middle, across, ahead := picture.onMap(s.Rotation.Yaw)
		if c.Keep == KeepView && c.canInset() {
			if m.room == nil || !slices.Equal(m.room.corners, corners) {
				m.room = newRoom(corners)
			}
			corners = m.room.inset(store[:0], across, ahead)
		}
		kept := c.overPolygon(m, corners, given.Vec2().Add(middle), fresh || f.Travel.Cut, f.DT)
		s.Location = kept.Sub(middle).Vec3(s.Location[2])
	}
	for axis := range given {
		if freedom := picture.freedom(axis); freedom < 1 {
			s.Location[axis] = given[axis] + (s.Location[axis]-given[axis])*freedom
		}
	}
	if s.Location.Sub(given).Len() > 1e-6 {
		if c.Keep == KeepView {
			c.keepPlayerInPicture(s, f, &picture, given)
		}
		f.Note("at the edge")
	}
}

// inBox returns the place near a given one from which a picture lies in a box.
func (c *Confine) inBox(given mgl64.Vec3, picture *footprint, b box) (kept mgl64.Vec3) {
	for axis := range given {
		low, high := picture.span(axisOf(axis))
		kept[axis] = c.within(given[axis], b.low[axis]-low, b.high[axis]-high)
	}
	return kept
}

func (c *Confine) canInset() bool { return len(c.Polygon) <= 2*maxInsetCorners }

func (c *Confine) hasPolygon() bool { return len(c.Polygon) >= 6 }

// Guide implements [camera.Guided].
func (c *Confine) Guide(f *camera.Frame) camera.Guide {
	b := boxOf(c.Min, c.Max)
	if m, _ := camera.Recall[confineMemory](f); m.handOver.room < c.roomCount() {
		b = c.roomAt(m.handOver.room)
	}
	corners := c.Polygon
	if !c.hasPolygon() {
		corners = []float64{b.low[0], b.low[1], b.high[0], b.low[1], b.high[0], b.high[1], b.low[0], b.high[1]}
	}
	guide := camera.Guide{Region: true, Height: b.high[2] - b.low[2]}
	for i := 0; i+2 <= len(corners); i += 2 {
		guide.Points = append(guide.Points, mgl64.Vec2(corners[i:]).Vec3(b.low[2]))
	}
	return guide
}

// within slows a value to a stop at two ends. If they have crossed, it stands between them.
func (c *Confine) within(value, low, high float64) float64 {
	middle := (low + high) / 2
	soft := min(c.Softness, (high-low)/2)
	switch {
	case low >= high:
		return middle
	case value > middle:
		return slowed(value, high, soft)
	}
	return -slowed(-value, -low, soft)
}
