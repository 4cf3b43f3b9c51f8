package modifier

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Fit is what a [Group] changes to fit its targets on screen.
type Fit uint8

// The ways to fit.
const (
	FitDistance Fit = iota // keep the direction of view, and move
	FitFOV                 // stay, turn and zoom
)

// Group keeps several targets on screen, centred on their weighted middle.
type Group struct {
	Targets                  []string
	Weights                  []float64
	Fit                      Fit
	Padding                  float64
	MinDistance, MaxDistance float64
	MinFOV, MaxFOV           float64
	Easing                   Easing
	Collision                Collision
}

// NewGroup returns a camera that backs away to fit the player and whoever is locked on to.
func NewGroup() *Group {
	return &Group{
		Targets: []string{camera.Player, camera.Locked}, Padding: 150, MinDistance: 200, MaxDistance: 5000,
		MinFOV: 10, MaxFOV: 110, Easing: spring(1), Collision: defaultCollision(),
	}
}

// Describe implements [camera.Describer].
func (g *Group) Describe() camera.Description {
	description := camera.Description{
		Kind: "group", Help: "Fits several weighted targets on screen, by backing away or by zooming",
		Sets: camera.LocationChannel,
		Params: slices.Concat([]param.Param{
			param.Number("padding", &g.Padding, param.Length(600), "Room round each target's body"),
			param.Choice("fit", &g.Fit, []string{"distance", "fov"}, "Move along the view, or stay, turn and zoom; an orthographic lens changes its width"),
			param.Entities("targets", &g.Targets, "What to fit; any that is not there is left out"),
			param.List("weights", &g.Weights, []string{"weight"}, param.Factor(3), "Each target's pull on the middle, 1 if not given; 0 leaves it out"),
		}, g.Easing.params("Time to follow the middle and the size of the group"), []param.Param{
			param.Number("min_distance", &g.MinDistance, param.Length(1000), "The nearest it comes, when fitting by distance"),
			param.Number("max_distance", &g.MaxDistance, param.Length(10_000).By(100), "The furthest it goes, when fitting by distance"),
			param.Number("min_fov", &g.MinFOV, param.FieldOfView(), "The narrowest view, when fitting by FOV"),
			param.Number("max_fov", &g.MaxFOV, param.FieldOfView(), "The widest view, when fitting by FOV"),
		}, g.Collision.params()),
	}
	if g.Fit == FitFOV {
		description.Sets = camera.RotationChannel
	}
	return description
}

type groupMemory struct {
	arm
	members [param.MaxEntities]optionalTarget
	// The targets last seen, which are held once all are gone.
	bodies [param.MaxEntities]body
	count  int
	first  camera.Target

	middle                    [3]camera.Smoothed
	distance, fov, orthoWidth camera.Smoothed
}

type body struct {
	root           mgl64.Vec3
	radius, weight float64
}

// Apply implements [camera.Modifier].
func (g *Group) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[groupMemory](f)
	g.gather(m, f)
	if m.count == 0 {
		f.Note(noTarget)
		return
	}
	var middle mgl64.Vec3
	total := 0.0
	for _, b := range m.bodies[:m.count] {
		middle = middle.Add(b.root.Mul(b.weight))
		total = total + b.weight
	}
	for axis := range middle {
		middle[axis] = g.Easing.follow(&m.middle[axis], middle[axis]/total, f.DT)
	}
	if g.Fit == FitFOV {
		face(s, middle)
	}
	distance, fov, width := g.measure(m, s, middle)
	if s.Projection == camera.Orthographic {
		s.OrthoWidth = max(1, g.Easing.follow(&m.orthoWidth, width, f.DT))
	}
	if g.Fit == FitFOV {
		zoom(s, g.Easing.follow(&m.fov, between(fov, g.MinFOV, g.MaxFOV), f.DT))
		s.Target, s.HasTarget = middle, true
		return
	}
	distance = g.Easing.follow(&m.distance, between(distance, g.MinDistance, g.MaxDistance), f.DT)
	s.Location = middle.Sub(s.Rotation.Forward().Mul(distance))
	m.yaw.set(s.Rotation.Yaw)
	// The middle may well be inside a wall, so the sweep starts from a body.
	m.finish(&g.Collision, s, f, &m.first, &boom{pivot: m.first.Root, heading: &m.yaw})
}

// gather notes the targets that are there. After a teleport the camera starts afresh.
func (g *Group) gather(m *groupMemory, f *camera.Frame) {
	count := 0
	for i, name := range g.Targets[:min(len(g.Targets), len(m.members))] {
		weight := 1.0
		if i < len(g.Weights) {
			weight = g.Weights[i]
		}
		target, _, teleported := m.members[i].find(f, name)
		if target == nil || weight < 1e-9 {
			continue
		}
		if teleported {
			*m = groupMemory{members: m.members, bodies: m.bodies, first: m.first}
		}
		if count == 0 {
			m.first = *target
		}
		m.bodies[count] = body{target.Root, target.Height/2 + g.Padding, weight}
		count++
		m.count = count
	}
}

// measure returns the distance, the field of view and the orthographic width that would each fit
// every body, if it alone changed.
func (g *Group) measure(m *groupMemory, s *camera.State, middle mgl64.Vec3) (distance, fov, width float64) {
	basis := s.Rotation.Basis()
	depth := middle.Sub(s.Location).Dot(basis.Forward)
	spread := 2 * math.Tan(s.FOV/2/camera.Radian)
	for _, b := range m.bodies[:m.count] {
		local := basis.ToLocal(b.root.Sub(middle))
		needs := 2 * max(math.Abs(local[0])+b.radius, (math.Abs(local[2])+b.radius)*s.Aspect)
		distance = max(distance, needs/spread-local[1])
		fov = max(fov, fovFor(needs, depth+local[1]))
		width = max(width, needs)
	}
	return distance, fov, width
}
