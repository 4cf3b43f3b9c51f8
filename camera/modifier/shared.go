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
	return []param.Param{param.Number("damping", &e.Seconds, param.Damping(), help), e.Curve.Param()}
}

func (e Easing) follow(value *camera.Smoothed, goal, dt float64) float64 {
	return value.Follow(goal, e.Curve, e.Seconds, dt)
}

func (e Easing) approach(value *camera.Smoothed, goal, dt float64) float64 {
	return value.Approach(goal, e.Curve, e.Seconds, dt)
}

// optionalTarget is a target that may come and go, as an enemy does.
type optionalTarget struct {
	name      string // "" while it is away
	teleports int
}

// find returns the target, or nil while it is away. A lock that was let go counts as away, except
// for a rig that is being blended out. changed reports that it came, went or is another entity.
func (m *optionalTarget) find(f *camera.Frame, name string) (target *camera.Target, changed, teleported bool) {
	var now optionalTarget
	released := name == camera.Locked && f.Unlocked
	blendingOut := !f.Leads && f.Blend.Active
	wasThere := m.name != ""
	if !released || blendingOut && wasThere {
		name = f.Resolve(name)
		target = f.World.Target(name)
		if target != nil {
			now = optionalTarget{name, target.Teleports}
		}
	}
	changed = now.name != m.name
	teleported = !changed && now.teleports != m.teleports
	*m = now
	return target, changed, teleported
}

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

// between keeps a value between two ends, given in either order.
func between(value, a, b float64) float64 { return max(min(a, b), min(max(a, b), value)) }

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
