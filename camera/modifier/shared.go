package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Easing is one damping with its curve.
type Easing struct {
	Seconds float64
	Curve   camera.Curve
}

func spring(seconds float64) Easing { return Easing{seconds, camera.Spring} }

func (e *Easing) params(help string) []param.Param {
	return []param.Param{param.Number("damping", &e.Seconds, param.Damping(), help).AsMain(), e.Curve.Param()}
}

func (e Easing) follow(value *camera.Smoothed, goal, dt float64) float64 {
	return value.Follow(goal, e.Curve, e.Seconds, dt)
}

// chase follows a goal that moved evenly, or approaches one that leapt as the step began.
func (e Easing) chase(value *camera.Smoothed, goal float64, leapt bool, dt float64) float64 {
	if leapt {
		return e.approach(value, goal, dt)
	}
	return e.follow(value, goal, dt)
}

func (e Easing) approach(value *camera.Smoothed, goal, dt float64) float64 {
	return value.Approach(goal, e.Curve, e.Seconds, dt)
}

// substeps is how many parts a step is cut into where motion has no exact solution. Parts this short
// make the tick rate all but irrelevant.
func substeps(dt float64) float64 {
	const rate, most = 240, 64
	return between(math.Ceil(dt*rate-1e-9), 1, most)
}

// maxHalvings is how often a step is halved to find the moment of a sudden change within it.
const maxHalvings = 8

// zoom changes the field of view. It draws the near plane in as it widens, so that the plane stays
// within the sphere that collision has already cleared.
func zoom(s *camera.State, fov float64) {
	cleared := s.NearRadius()
	s.FOV = camera.ClampFOV(fov)
	s.Near *= min(1, cleared/s.NearRadius())
}

// fovFor returns the field of view that spans some width at some depth.
func fovFor(width, depth float64) float64 { return 2 * camera.Radian * math.Atan2(width/2, depth) }

// face turns the camera straight at a point.
func face(s *camera.State, point mgl64.Vec3) {
	s.Rotation = aimAt(s, point, mgl64.Vec2{0.5, 0.5}, true, true)
}

// mirrored returns an offset as it is over the shoulder in use.
func mirrored(offset mgl64.Vec3, f *camera.Frame) mgl64.Vec3 {
	offset[0] *= f.Shoulder()
	return offset
}

// mirroredTurn is [mirrored] for a rotation.
func mirroredTurn(turn camera.Rotation, f *camera.Frame) camera.Rotation {
	turn.Yaw = camera.Wrap(turn.Yaw) * f.Shoulder()
	turn.Roll = camera.Wrap(turn.Roll) * f.Shoulder()
	return turn
}

// between keeps a value between two ends, given in either order.
func between(value, a, b float64) float64 { return max(min(a, b), min(max(a, b), value)) }

// smoothShare eases from 0 to 1 as a value goes from one end to the other.
func smoothShare(value, from, to float64) float64 {
	return camera.Smoothstep.Shape(between((value-from)/(to-from), 0, 1))
}

func lerp(from, to mgl64.Vec3, share float64) mgl64.Vec3 {
	return from.Mul(1 - share).Add(to.Mul(share))
}

// unit returns a vector's direction, or zero if it has none.
func unit(v mgl64.Vec3) mgl64.Vec3 {
	if length := v.Len(); length > 1e-9 {
		return v.Mul(1 / length)
	}
	return mgl64.Vec3{}
}

// shortened returns a vector cut down to some length.
func shortened(v mgl64.Vec3, longest float64) mgl64.Vec3 {
	if length := v.Len(); length > longest {
		return v.Mul(longest / length)
	}
	return v
}

// reached returns how far a sphere gets on its way between two points.
func reached(geometry camera.Geometry, from, to mgl64.Vec3, radius float64) mgl64.Vec3 {
	share := geometry.Sweep(from, to, radius)
	if share >= 1 {
		return to
	}
	way := to.Sub(from)
	return from.Add(shortened(way, max(0, share*way.Len()-skin)))
}

func turnSpeed() param.Range {
	return param.Range{Unit: param.DegreesPerSecond, Min: 1, Max: 1e6, Low: 1, High: 720, Step: 10}
}

func frequency() param.Range {
	return param.Range{Unit: param.PerSecond, Max: 1000, High: 20, Step: 0.1}
}
