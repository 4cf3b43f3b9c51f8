package modifier

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Frame keeps a target in its zones by moving the camera, never by turning it.
type Frame struct {
	Target   string
	Distance float64
	Zones
	Damping        Damping
	IgnoreJumps    bool
	LandingDamping float64
	Collision      Collision
}

// NewFrame returns a camera that lets the player roam the middle fifth of the screen.
func NewFrame() *Frame {
	zones := centred()
	zones.Dead = camera.Zone{Left: 0.4, Right: 0.4, Top: 0.4, Bottom: 0.4}
	return &Frame{
		Target: camera.Player, Distance: 600, Zones: zones, LandingDamping: 0.8,
		Damping: Damping{Forward: 0.5, Lateral: 0.5, Vertical: 0.5}, Collision: defaultCollision(),
	}
}

// Describe implements [camera.Describer].
func (r *Frame) Describe() camera.Description {
	return camera.Description{
		Kind: "frame", Help: "Moves, without turning, to keep a target in its zones: platformers, top-down games",
		Sets: camera.LocationChannel,
		Params: slices.Concat([]param.Param{
			param.Number("distance", &r.Distance, param.Length(3000).By(25), "Depth of the target along the view").AsMain(),
			param.Flag("ignore_jumps", &r.IgnoreJumps, "Keep the take-off height until landing, unless the target falls lower or would leave the screen").AsMain(),
			param.Number("landing_damping", &r.LandingDamping, param.Damping(), "Time to take up the new height after a jump that was ignored"),
		}, r.Damping.params(), r.params(), r.Collision.params(), []param.Param{
			param.Entity("target", &r.Target, "What to frame"),
		}),
	}
}

type frameMemory struct {
	arm
	last     mgl64.Vec3 // the framed point
	rotation camera.Rotation
	offset   mgl64.Vec3 // from its ideal place to where it is, in the world's axes
	speed    mgl64.Vec3 // of the camera
	axes     [3]camera.Damper

	height  float64    // the root's, on the last step
	ignored camera.Lag // the framed point's height over the root's
	landing camera.Damper
}

// Apply implements [camera.Modifier].
func (r *Frame) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[frameMemory](f)
	target, jumped := trackTarget(&m.tracker, f, r.Target, r.Collision.Enabled)
	if target == nil {
		f.Note(noTarget)
		return
	}
	if jumped {
		m.height = target.Root[2]
		m.probe = probe{}
	}
	optics := f.Shown(s)
	point := target.Root
	point[2] += r.ignore(m, &optics, f, target)
	if jumped {
		m.last, m.rotation = point, s.Rotation
	}

	// Damping changes with the target's place on screen, so the step goes in parts.
	steps := substeps(f.DT)
	moved := point.Sub(m.last).Mul(1 / steps)
	turned := s.Rotation.Sub(m.rotation)
	basis := s.Rotation.Basis()
	var place mgl64.Vec3
	for left := steps - 1; left >= 0; left-- {
		axes := basis
		if turned != (camera.Rotation{}) {
			axes = s.Rotation.Sub(turned.Scale(left / steps)).Basis()
		}
		place = r.place(m, &optics, &axes, axes.ToLocal(moved), f.DT/steps)
	}
	s.Location = point.Sub(basis.ToWorld(place))
	m.last, m.rotation = point, s.Rotation
	m.yaw.set(s.Rotation.Yaw)
	m.finish(&r.Collision, s, f, target, &boom{pivot: target.Root, heading: &m.yaw})
	r.report(f, point)
}

// ignore returns how much of the target's height is left out, as a negative number.
func (r *Frame) ignore(m *frameMemory, optics *camera.Optics, f *camera.Frame, target *camera.Target) float64 {
	rose := target.Root[2] - m.height
	m.height = target.Root[2]
	if r.IgnoreJumps && target.Airborne {
		top := max(r.Ideal[1], r.goal(mgl64.Vec2{1, 1})[1])
		headroom := (1 - r.limit().Top - top) * optics.WidthAt(r.Distance) / optics.Aspect
		m.ignored = camera.Lag{Gap: between(m.ignored.Gap-rose, -headroom, 0)}
		f.Note("waiting for the landing")
	} else if m.ignored.Gap != 0 {
		m.ignored.Gap = min(0, m.ignored.Gap-min(0, rose)) // the last of the fall
		m.ignored = m.landing.Step(m.ignored, 0, r.Damping.Curve, r.LandingDamping, f.DT)
	}
	return m.ignored.Gap
}

// place returns where the framed point stands in the camera's axes, after it moved by so much.
func (r *Frame) place(m *frameMemory, optics *camera.Optics, basis *camera.Basis, moved mgl64.Vec3, dt float64) mgl64.Vec3 {
	offset := basis.ToLocal(m.offset)
	speed := basis.ToLocal(m.speed)
	chase := func(axis int, low, high, seconds float64) {
		edge := between(offset[axis]+moved[axis], low, high)
		beyond := offset[axis] + moved[axis] - edge
		if beyond == 0 && low < high {
			offset[axis], speed[axis] = edge, 0
			return
		}
		lag := camera.Lag{Gap: edge - offset[axis], Speed: speed[axis]}
		share := 1.0
		if lag.Gap*beyond > 0 && low < high { // it crossed the edge during this step
			lag = camera.Lag{}
			share = beyond / moved[axis]
		}
		lag = m.axes[axis].Step(lag, moved[axis]*share, r.Damping.Curve, seconds, dt*share)
		offset[axis] = edge - lag.Gap
		speed[axis] = lag.Speed
	}
	chase(1, 0, 0, r.Damping.Forward)
	offset[1] = max(offset[1], -r.Distance/2) // the target never overtakes the camera

	depth := r.Distance + offset[1]
	width := max(optics.WidthAt(depth), 1e-3)
	height := width / optics.Aspect
	screen := r.Ideal.Add(mgl64.Vec2{offset[0] / width, offset[2] / height})
	quicker := catchUp(r.excursion(screen[0], screen[1]))
	low := r.goal(mgl64.Vec2{}).Sub(r.Ideal)
	high := r.goal(mgl64.Vec2{1, 1}).Sub(r.Ideal)
	chase(0, low[0]*width, high[0]*width, r.Damping.Lateral*quicker)
	chase(2, low[1]*height, high[1]*height, r.Damping.Vertical*quicker)

	// At the limit of the picture the target drags the camera along.
	drag := func(axis int, low, high float64) {
		if held := between(offset[axis], low, high); held != offset[axis] {
			offset[axis] = held
			speed[axis] = moved[axis] / max(dt, 1e-3)
		}
	}
	limit := r.limit()
	unframed := -m.ignored.Gap * basis.Up[2] // how much higher the target is than the framed point
	drag(0, (limit.Left-r.Ideal[0])*width, (1-limit.Right-r.Ideal[0])*width)
	drag(2, (limit.Bottom-r.Ideal[1])*height, (1-limit.Top-r.Ideal[1])*height-unframed)
	m.offset = basis.ToWorld(offset)
	m.speed = basis.ToWorld(speed)
	return mgl64.Vec3{offset[0] + (r.Ideal[0]-0.5)*width, depth, offset[2] + (r.Ideal[1]-0.5)*height}
}
