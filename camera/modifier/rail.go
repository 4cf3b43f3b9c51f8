package modifier

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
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
			param.Choice("mode", &r.Mode, []string{"nearest", "time"}, "Stay at the point nearest to the target, or travel from the start when the rig wakes"),
			param.Number("speed", &r.Speed, param.Speed(1200), "Speed along the path, by time"),
			param.Number("max_speed", &r.MaxSpeed, param.Speed(3000), "The fastest it chases the nearest point; 0 is no limit"),
			param.Number("lead", &r.Lead, param.Offset(), "How far along the path to be ahead of that place"),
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

	along, goal, speed float64
	damper             camera.Damper

	yaw     float64 // where it faced
	lagging bool    // that is not yet at the target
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
	case r.Mode == RailNearest && target != nil:
		r.chase(m, m.path.nearest(target.Root, r.Closed), jumped, f.DT)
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
		face(s, place.at.Add(place.heading))
	case r.Facing == FaceTarget && target != nil:
		face(s, target.Root)
		m.passOver(s, jumped, f.DT)
	}
}

// passOver turns the camera round at a steady rate when its target passes underneath, where the
// bearing flips at once.
func (m *railMemory) passOver(s *camera.State, jumped bool, dt float64) {
	const steep, turnSpeed = 70, 360
	turn := camera.Wrap(s.Rotation.Yaw - m.yaw)
	tooFast := !jumped && math.Abs(turn) > turnSpeed*dt
	m.lagging = tooFast && (m.lagging || math.Abs(s.Rotation.Pitch) > steep)
	if m.lagging {
		s.Rotation.Yaw = camera.Wrap(m.yaw + math.Copysign(turnSpeed*dt, turn))
	}
	m.yaw = s.Rotation.Yaw
}

func (r *Rail) given() []mgl64.Vec3 {
	var points []mgl64.Vec3
	for i := 0; i+3 <= len(r.Points); i += 3 {
		points = append(points, mgl64.Vec3(r.Points[i:]))
	}
	return points
}

func (r *Rail) through(s *camera.State, f *camera.Frame) []mgl64.Vec3 {
	if points := r.given(); len(points) > 0 {
		return points
	}
	side := s.Rotation.Basis().Right.Mul(400)
	radius := s.NearRadius()
	return []mgl64.Vec3{reached(f.World, s.Location, s.Location.Sub(side), radius), reached(f.World, s.Location, s.Location.Add(side), radius)}
}

// chase moves toward a place on the path, the short way if it is closed.
func (r *Rail) chase(m *railMemory, goal float64, jumped bool, dt float64) {
	if jumped {
		m.along = goal
		m.goal = goal
		m.speed = 0
		return
	}
	moved, gap := goal-m.goal, m.along-goal
	if length := m.path.length(); r.Closed && length > 0 {
		moved = math.Remainder(moved, length)
		gap = math.Remainder(gap, length)
	}
	lag := m.damper.Step(camera.Lag{Gap: gap + moved, Speed: m.speed}, moved, r.Easing.Curve, r.Easing.Seconds, dt)
	if r.MaxSpeed > 0 {
		lag = camera.Lag{Gap: between(lag.Gap, gap-r.MaxSpeed*dt, gap+r.MaxSpeed*dt), Speed: between(lag.Speed, -r.MaxSpeed, r.MaxSpeed)}
	}
	m.along = goal + lag.Gap
	m.goal = goal
	m.speed = lag.Speed
}
