package modifier

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/xyz"
)

// LookAhead moves the camera toward where its target is going.
type LookAhead struct {
	Target      string
	Time        float64
	MaxDistance float64
	Vertical    bool
	Easing      Easing
	Collision   bool
}

// NewLookAhead returns a lead of 0.4 seconds on the player.
func NewLookAhead() *LookAhead {
	return &LookAhead{Target: camera.Player, Time: 0.4, MaxDistance: 300, Easing: spring(1.2), Collision: true}
}

// Describe implements [camera.Describer].
func (a *LookAhead) Describe() camera.Description {
	return camera.Description{
		Kind: "look_ahead", Help: "Moves the camera toward where its target is going, to show more of the way",
		Params: slices.Concat([]param.Param{
			param.Number("time", &a.Time, param.Time(2), "Lead by as far as the target goes in this time").AsMain(),
			param.Number("max_distance", &a.MaxDistance, param.Length(1000), "The longest lead").AsMain(),
		}, a.Easing.params("Time to take up a new lead"), []param.Param{
			param.Flag("vertical", &a.Vertical, "Also lead jumps and falls"),
			param.Flag("collision", &a.Collision, "Stop the lead at walls"),
			param.Entity("target", &a.Target, "What to lead"),
		}),
	}
}

type lookAheadMemory struct {
	tracker camera.Tracker
	lead    [3]camera.Smoothed
	leg     leg
}

// Apply implements [camera.Modifier].
func (a *LookAhead) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[lookAheadMemory](f)
	target, _ := m.tracker.Track(f, a.Target)
	if target == nil {
		f.Note(noTarget)
		return
	}
	lead := target.Velocity.Mul(a.Time)
	if !a.Vertical {
		lead[2] = 0
	}
	for axis, goal := range shortened(lead, a.MaxDistance) {
		lead[axis] = a.Easing.approach(&m.lead[axis], goal, f.DT)
	}
	rest, point := s.Location, framedPoint(s, target)
	s.Location = leadFrom(*s, rest, lead, point)
	if s.Pushback != (mgl64.Vec3{}) {
		// A boom that has pulled in leaves room for less of a lead, and that too is collision's doing.
		s.Pushback = s.Location.Sub(leadFrom(*s, rest.Sub(s.Pushback), lead, point))
	}
	wanted := s.Location
	if !a.Collision || lead == (mgl64.Vec3{}) {
		return
	}
	collision := defaultCollision()
	s.Location = m.leg.travel(&collision, f, xyz.Of(&rest), xyz.Of(&wanted), s.NearRadius()).Vec3()
	s.Pushback = s.Pushback.Add(s.Location.Sub(wanted))
	if f.Report != nil {
		f.Report.Took = wanted.Sub(s.Location).Len()
	}
}

// leadFrom returns where a lead takes a view from some place, short of pushing a point out of frame.
func leadFrom(view camera.State, rest, lead, point mgl64.Vec3) mgl64.Vec3 {
	view.Location = rest.Add(lead)
	holdInFrame(&view, point, rest)
	return view.Location
}
