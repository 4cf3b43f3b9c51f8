package native

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/engine"
)

// Boom is what orbit, eye, fixed_angle and chase have in common: a camera some way back from a point above
// a target's feet. Lengths are in metres.
type Boom struct {
	Target           string
	Height, Distance float64
	Shift            mgl64.Vec3 // right, forward and up
	Radius           float64    // of the sphere that collides; 0 is no collision
	// A steered boom has the look's yaw, and the look's pitch plus its own, between two limits.
	Steered            bool
	Rotation           camera.Rotation
	MinPitch, MaxPitch float64
	Chase              *Chase // if set, the boom turns with its target
}

// Turns reports whether the boom's rotation changes in play.
func (b *Boom) Turns() bool { return b.Steered || b.Chase != nil }

// Chase is how a boom takes up its target's angles.
type Chase struct {
	Yaw, Pitch, Roll engine.Damping
	Bank             float64 // the share of the roll
}

// Chase reads a chase, for an engine that damps angles by some curve.
func (e *Export) Chase(v *Values, curve camera.Curve) Boom {
	target := v.Text("target")
	v.Differs("it comes round behind the target's own facing, at any speed and in a spin too")
	return Boom{
		Target: target, Height: e.Body(target).Root + v.Metres("height"), Distance: v.Metres("distance"),
		Radius: collisionRadius(v), Rotation: camera.Rotation{Pitch: v.Number("base_pitch")},
		Chase: &Chase{
			Yaw:   v.DampingAs("yaw_damping", curve),
			Pitch: v.DampingAs("pitch_damping", curve),
			Roll:  v.DampingAs("roll_damping", curve),
			Bank:  v.Number("bank"),
		},
	}
}

// Orbit reads an orbit, but for its damping.
func (e *Export) Orbit(v *Values) Boom {
	target := v.Text("target")
	return Boom{
		Target: target, Height: e.Body(target).Root + v.Metres("height"), Distance: v.Metres("distance"),
		Shift: v.Vector("boom_offset").Add(v.Vector("position_offset")), Radius: collisionRadius(v),
		Steered: true, Rotation: camera.Rotation{Pitch: v.Number("base_pitch")},
		MinPitch: v.Number("min_pitch"), MaxPitch: v.Number("max_pitch"),
	}
}

// Eye reads an eye.
func (e *Export) Eye(v *Values) Boom {
	const radius = 0.2 // an eye has no key for it
	target := v.Text("target")
	boom := Boom{Target: target, Height: e.Body(target).Eye, Distance: v.Metres("offset"), Steered: true, MinPitch: -90, MaxPitch: 90}
	v.Skip("offset_speed") // it acts only when the offset is retuned
	if v.Flag("collision") && boom.Distance > 0 {
		boom.Radius = radius
	}
	return boom
}

// FixedAngle reads a fixed_angle, but for its damping.
func (e *Export) FixedAngle(v *Values) Boom {
	target := v.Text("target")
	return Boom{
		Target: target, Height: e.Body(target).Root, Distance: v.Metres("distance"),
		Shift: v.Vector("position_offset"), Radius: collisionRadius(v), Rotation: v.Rotation("rotation_offset"),
	}
}

func collisionRadius(v *Values) float64 {
	const thinnest = 0.01
	radius := max(thinnest, v.Metres("collision_radius"))
	if !v.Flag("collision") {
		return 0
	}
	return radius
}

// DeadZone reads where a target may rest on screen: the middle of that, from the left and from the
// bottom, and its size.
func DeadZone(v *Values) (middle, size mgl64.Vec2) {
	ideal := mgl64.Vec2{v.Number("ideal_x"), v.Number("ideal_y")}
	low := mgl64.Vec2{v.Number("dead_zone_left"), v.Number("dead_zone_bottom")}
	high := mgl64.Vec2{1 - v.Number("dead_zone_right"), 1 - v.Number("dead_zone_top")}
	size = high.Sub(low)
	if size == (mgl64.Vec2{1, 1}) { // four zeros are no dead zone
		return ideal, mgl64.Vec2{}
	}
	middle = low.Add(high).Mul(0.5)
	if !middle.ApproxEqualThreshold(ideal, 1e-9) {
		v.Leave("ideal_x", "ideal_y")
	}
	return middle, size
}

// Knot is a point of a Bezier path, with its handles as offsets from it.
type Knot struct{ At, In, Out mgl64.Vec3 }

// Path reads a rail's points as the same curve in Bezier form, in metres. With fewer than two
// different points there is none.
func Path(v *Values) (knots []Knot, closed bool) {
	var points []mgl64.Vec3
	for point := range slices.Chunk(v.List("points"), 3) {
		points = append(points, mgl64.Vec3(point).Mul(1.0/Metre))
	}
	points = slices.Compact(points)
	closed = v.Flag("closed")
	if closed && len(points) > 1 && points[0] == points[len(points)-1] {
		points = points[:len(points)-1]
	}
	count := len(points)
	if count < 2 {
		return nil, false
	}
	for i, at := range points {
		before, after := max(i-1, 0), min(i+1, count-1)
		if closed {
			before, after = (i+count-1)%count, (i+1)%count
		}
		arriving := at.Sub(points[before])
		leaving := points[after].Sub(at)
		heading := unit(unit(arriving).Add(unit(leaving)))
		knots = append(knots, Knot{at, heading.Mul(-arriving.Len() / 3), heading.Mul(leaving.Len() / 3)})
	}
	return knots, closed
}

func unit(v mgl64.Vec3) mgl64.Vec3 {
	if v.Len() < 1e-9 {
		return mgl64.Vec3{}
	}
	return v.Normalize()
}
