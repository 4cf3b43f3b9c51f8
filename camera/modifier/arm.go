package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// arm is the running state of a camera on a damped, colliding boom.
type arm struct {
	tracker    camera.Tracker
	follower   follower
	yaw, pitch angle
	probe      probe
}

// track finds the target and, when it has jumped, carries the arm along.
func (m *arm) track(f *camera.Frame, name string, height float64) *camera.Target {
	target, jumped := m.tracker.Track(f, name)
	if target == nil {
		f.Note(noTarget)
	} else if jumped {
		m.follower.jump(target.Root[0], target.Root[1], target.Root[2]+height)
		m.probe = probe{}
	}
	return target
}

// finish runs collision, if it is on, and records what the shot is about.
func (m *arm) finish(c *Collision, s *camera.State, f *camera.Frame, target *camera.Target, b *boom) {
	if c.Enabled {
		c.resolve(&m.probe, s, f, target, b)
	} else {
		m.probe.arm.short = false
		m.probe.shoulder.short = false
		s.Pushback = mgl64.Vec3{}
	}
	s.Target, s.HasTarget = b.pivot, true
	if f.Report != nil {
		f.Report.Pivot = b.pivot
		f.Report.HasPivot = true
	}
}

// back returns the point some distance behind another, along the arm.
func (m *arm) back(x, y, z, distance float64) mgl64.Vec3 {
	level := distance * m.pitch.cos
	return mgl64.Vec3{x - level*m.yaw.sin, y - level*m.yaw.cos, z - distance*m.pitch.sin}
}
