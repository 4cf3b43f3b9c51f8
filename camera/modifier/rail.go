package modifier

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/xyz"
)

// RailMode is what moves a camera along its [Rail].
type RailMode uint8

// The rail modes.
const (
	RailNearest RailMode = iota // stay at the point nearest to the target
	RailTime                    // travel from the start, from when the rig wakes
)

// RailFacing is where a camera on a [Rail] looks.
type RailFacing uint8

// The facings.
const (
	FaceTarget RailFacing = iota
	FacePath
	FaceUnchanged
)

// Rail carries the camera along a smooth path through some points.
type Rail struct {
	Points          []float64 // x, y and z of each, end to end
	Closed          bool
	Mode            RailMode
	Speed, MaxSpeed float64
	Lead            float64
	Facing          RailFacing
	Easing          Easing
	Target          string
}

// NewRail returns a short track that keeps abreast of the player.
func NewRail() *Rail {
	return &Rail{Speed: 300, MaxSpeed: 900, Easing: spring(0.8), Target: camera.Player}
}

// Describe implements [camera.Describer].
func (r *Rail) Describe() camera.Description {
	description := camera.Description{
		Kind: "rail", Help: "Rides a smooth path through points, abreast of a target or at a constant speed",
		Sets: camera.LocationChannel,
		Params: slices.Concat([]param.Param{
			param.Choice("mode", &r.Mode, []string{"nearest", "time"}, "Stay at the point nearest to the target, or travel from the start when the rig wakes").AsMain(),
			param.Number("speed", &r.Speed, param.Speed(1200), "Speed along the path, by time").AsMain(),
			param.Number("max_speed", &r.MaxSpeed, param.Speed(3000), "The fastest it chases the nearest point; 0 is no limit, as long as damping is 0.5 or more"),
			param.Number("lead", &r.Lead, param.Offset(), "How far along the path to be ahead of that place").AsMain(),
		}, r.Easing.params("Time to catch up with the nearest point"), []param.Param{
			param.Choice("face", &r.Facing, []string{"target", "path", "unchanged"}, "Where the camera looks"),
			param.List("points", &r.Points, []string{"x", "y", "z"}, param.Offset(), "What the path goes through; with none, up to 4 m to each side of where the camera starts"),
			param.Flag("closed", &r.Closed, "Join the last point to the first, and go round"),
			param.Entity("target", &r.Target, "What to keep abreast of and to face"),
		}),
	}
	if r.Facing != FaceUnchanged {
		description.Sets |= camera.RotationChannel
	}
	return description
}

type railMemory struct {
	tracker camera.Tracker
	points  []float64 // what path was made from; both are replaced, never changed
	closed  bool
	path    spline

	stretch      stretch
	along, speed float64
	damper       camera.Damper

	stairs   stairs
	overhead overheadTurn
}

// isFor reports whether the path was made from a rail as it is now.
func (m *railMemory) isFor(r *Rail) bool {
	return m.path != nil && m.closed == r.Closed && slices.Equal(m.points, r.Points)
}

// Guide implements [camera.Guided]. A rail with no points has a path only while its rig is awake.
func (r *Rail) Guide(f *camera.Frame) camera.Guide {
	if m, _ := camera.Recall[railMemory](f); m.isFor(r) {
		return m.path.guide()
	}
	if points := r.given(); len(points) > 0 {
		return newSpline(points, r.Closed).guide()
	}
	return camera.Guide{}
}

// Apply implements [camera.Modifier].
func (r *Rail) Apply(s *camera.State, f *camera.Frame) {
	m, fresh := camera.Recall[railMemory](f)
	target, jumped := m.tracker.Track(f, r.Target)
	if !m.isFor(r) {
		m.points = slices.Clone(r.Points)
		m.closed = r.Closed
		m.path = newSpline(r.through(s, f), r.Closed)
		jumped = true
	}
	switch {
	case r.Mode == RailTime && !fresh:
		m.along += r.Speed * f.DT
	case r.Mode == RailTime, target == nil:
	case jumped:
		m.stretch = stretchNearest(m.path, r.Closed, target.Root)
		m.along, m.speed = m.stretch.along, 0
	default:
		r.chase(m, target.Root, f.DT, maxHalvings)
	}
	along := m.along + r.Lead
	length := m.path.length()
	if r.Closed && length > 0 {
		along -= length * math.Floor(along/length)
	} else if along >= length {
		f.Note("at the end")
	}
	place := m.path.at(along)
	s.Location = place.at
	s.Pushback = mgl64.Vec3{}
	if target != nil {
		s.Target, s.HasTarget = target.Root, true
	} else if r.Mode == RailNearest || r.Facing == FaceTarget {
		f.Note(noTarget)
	}
	switch {
	case r.Facing == FacePath:
		place.face(s)
		m.overhead.limit(s, xyz.Of(&place.heading), jumped, f.DT)
	case r.Facing == FaceTarget && target != nil:
		step := m.stairs.offset(target, jumped, f.DT)
		m.overhead.face(s, target.Root.Add(mgl64.Vec3{0, 0, step}), jumped, f.DT)
	}
}

func (r *Rail) given() []mgl64.Vec3 {
	var points []mgl64.Vec3
	for i := 0; i+3 <= len(r.Points); i += 3 {
		points = append(points, mgl64.Vec3(r.Points[i:]))
	}
	return points
}

// through returns the points of the path: those given, or else a short track across the view.
func (r *Rail) through(s *camera.State, f *camera.Frame) []mgl64.Vec3 {
	if points := r.given(); len(points) > 0 {
		return points
	}
	side := s.Rotation.Basis().Right.Mul(400)
	radius := s.NearRadius()
	left := reached(f.World, s.Location, s.Location.Sub(side), radius)
	right := reached(f.World, s.Location, s.Location.Add(side), radius)
	return []mgl64.Vec3{left, right}
}
