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
			param.Number("padding", &g.Padding, param.Length(600), "Room round each target's body").AsMain(),
			param.Choice("fit", &g.Fit, []string{"distance", "fov"}, "Move along the view, or stay, turn and zoom; an orthographic lens changes its width").AsMain(),
			param.Entities("targets", &g.Targets, "What to fit; any that is not there is left out").AsMain(),
			param.List("weights", &g.Weights, []string{"weight"}, param.Factor(3), "Each target's pull on the middle, 1 if not given; 0 leaves it out"),
		}, g.Easing.params("Time to follow the middle and the size of the group"), []param.Param{
			param.Number("min_distance", &g.MinDistance, param.Length(1000), "The nearest it comes, when fitting by distance"),
			param.Number("max_distance", &g.MaxDistance, param.Length(10_000).By(100), "The furthest it goes, when fitting by distance"),
			param.Number("min_fov", &g.MinFOV, param.FieldOfView(), "The narrowest view, when fitting by FOV"),
			param.Number("max_fov", &g.MaxFOV, param.FieldOfView(), "The widest view, when fitting by FOV or when it cannot back away far enough"),
		}, g.Collision.params()),
	}
	if g.Fit == FitFOV {
		description.Sets = camera.RotationChannel
	}
	return description
}

type groupMemory struct {
	arm
	members members
	pullIn  pullIn
	hidden  float64 // seconds for which no member has been in sight

	middle                    [3]camera.Smoothed
	distance, fov, orthoWidth camera.Smoothed
	overhead                  overheadTurn

	extra   camera.Lag // the field of view, or the width, that was added to keep everyone in
	release camera.Damper
}

// Apply implements [camera.Modifier].
func (g *Group) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[groupMemory](f)
	change := m.members.gather(f, g.Targets, g.Weights)
	if m.members.count == 0 {
		f.Note(noTarget)
		return
	}
	if change == relocated {
		*m = groupMemory{members: m.members}
		m.members.slots[m.members.bodies[0].slot].shown = true
	}
	damped := func(value *camera.Smoothed, goal float64) float64 {
		return g.Easing.chase(value, goal, change == regrouped, f.DT)
	}
	middle, _ := m.members.middle()
	if g.Fit == FitFOV && s.Projection == camera.Perspective {
		widest := *s
		widest.FOV = max(g.MinFOV, g.MaxFOV)
		middle = besideInFrame(widest, middle, m.members.first.Root)
	}
	for axis := range middle {
		middle[axis] = damped(&m.middle[axis], middle[axis])
	}
	if g.Fit == FitFOV {
		m.overhead.face(s, middle, change == relocated, f.DT)
	}
	distance, fov, width := g.measure(m, s, middle)
	if s.Projection == camera.Orthographic {
		s.OrthoWidth = max(1, damped(&m.orthoWidth, width))
	}
	if g.Fit == FitFOV {
		zoom(s, damped(&m.fov, between(fov, g.MinFOV, g.MaxFOV)))
	} else {
		g.stand(m, s, f, middle, damped(&m.distance, between(distance, g.MinDistance, g.MaxDistance)))
	}
	g.widen(m, s, f)
	if g.Fit == FitFOV && m.firstShown() {
		turnToKeep(s, m.members.first.Root, true)
	}
	s.Target, s.HasTarget = middle, true
	m.members.view = *s
}

func (m *groupMemory) firstShown() bool { return m.members.slots[m.members.bodies[0].slot].shown }

// stand puts the camera some way back from the middle. If not everyone fits, the first target stays in.
func (g *Group) stand(m *groupMemory, s *camera.State, f *camera.Frame, middle mgl64.Vec3, distance float64) {
	first := &m.members.first
	back := s.Rotation.Forward().Mul(distance)
	s.Location = middle.Sub(back)
	if m.firstShown() && s.Projection == camera.Perspective {
		widest := *s
		widest.FOV = max(s.FOV, g.MaxFOV)
		holdInFrame(&widest, first.Root, first.Root.Sub(back))
		s.Location = widest.Location
	}
	// The middle may well be inside a wall, so the sweep starts from a body.
	collision := g.Collision
	room := m.clearance(&collision, s, f)
	collision.Enabled = collision.Enabled && m.mustPullIn(room, s.Location, f.DT)
	m.yaw.set(s.Rotation.Yaw)
	m.finish(&collision, s, f, first, &boom{pivot: first.Root, heading: &m.yaw})
	m.pullIn.roundObstacle(room, s, f.DT)
}

// mustPullIn reports whether collision has a say. What hides only some of the members is no reason
// to pull in, nor is what hides them all for a moment.
func (m *groupMemory) mustPullIn(room clearance, wanted mgl64.Vec3, dt float64) bool {
	const patience = 0.4 // seconds
	if m.probe.arm.short {
		return true
	}
	if slices.ContainsFunc(m.members.present(), func(b body) bool { return room.open(b.root, wanted) }) {
		m.hidden = 0
		return false
	}
	m.hidden += dt
	canStay := m.pullIn.started && room.open(m.pullIn.at, wanted)
	return !canStay || m.hidden > patience
}

// widen opens the view as far as it takes to keep in whoever was in it, when damping, a wall or a
// limit would crop them.
func (g *Group) widen(m *groupMemory, s *camera.State, f *camera.Frame) {
	basis := s.Rotation.Basis()
	needed := 0.0
	for _, b := range m.members.present() {
		local := basis.ToLocal(b.root.Sub(s.Location))
		width := widthToShow(local, s.Aspect)
		slot := &m.members.slots[b.slot]
		slot.shown = slot.shown || local[1] > 0 && width <= s.WidthAt(local[1])
		switch {
		case !slot.shown:
		case s.Projection == camera.Orthographic:
			needed = max(needed, width-s.OrthoWidth)
		default:
			needed = max(needed, min(fovFor(width, local[1]), g.MaxFOV)-s.FOV)
		}
	}
	m.extra = m.release.Step(m.extra, 0, camera.Exponential, g.Easing.Seconds, f.DT)
	m.extra.Gap = max(m.extra.Gap, needed)
	switch {
	case m.extra.Gap == 0:
	case s.Projection == camera.Orthographic:
		s.OrthoWidth += m.extra.Gap
	default:
		zoom(s, min(s.FOV+m.extra.Gap, max(s.FOV, g.MaxFOV)))
	}
}

// measure returns the distance, the field of view and the orthographic width that would each fit
// every body, if it alone changed.
func (g *Group) measure(m *groupMemory, s *camera.State, middle mgl64.Vec3) (distance, fov, width float64) {
	basis := s.Rotation.Basis()
	depth := middle.Sub(s.Location).Dot(basis.Forward)
	spread := 2 * math.Tan(s.FOV/2/camera.Radian)
	for _, b := range m.members.present() {
		radius := b.height/2 + g.Padding
		local := basis.ToLocal(b.root.Sub(middle))
		needs := 2 * max(math.Abs(local[0])+radius, (math.Abs(local[2])+radius)*s.Aspect)
		distance = max(distance, needs/spread-local[1])
		fov = max(fov, fovFor(needs, depth+local[1]))
		width = max(width, needs)
	}
	return distance, fov, width
}
