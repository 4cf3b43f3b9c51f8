package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/xyz"
)

// arm is the running state of a camera on a damped, colliding boom.
type arm struct {
	tracker    camera.Tracker
	follower   follower
	yaw, pitch angle
	probe      probe
	halfFOV    angle
}

// track finds the target and, when it has jumped, carries the arm along.
func (m *arm) track(f *camera.Frame, name string, height float64, c *Collision) *camera.Target {
	target, jumped := trackTarget(&m.tracker, f, name, c.Enabled)
	if target == nil {
		f.Note(noTarget)
	} else if jumped {
		m.follower.jump(target.Root[0], target.Root[1], target.Root[2]+height)
		m.probe = probe{}
	}
	return target
}

// limitLag keeps damping from leaving the target out of the picture.
func (m *arm) limitLag(s *camera.State, target *camera.Target, height float64) {
	lagX := m.follower.x.Gap
	lagY := m.follower.y.Gap
	lagZ := m.follower.z.Gap
	if lagX == 0 && lagY == 0 && lagZ == 0 {
		return
	}
	// Nearly every step ends in this test, which needs no new sine or cosine.
	alongArm := s.Rotation == camera.Rotation{Yaw: m.yaw.degrees, Pitch: m.pitch.degrees}
	onBody := height >= 0 && target.Root[2]+height <= target.Eye[2]
	if alongArm && s.Projection == camera.Perspective && (onBody || height == 0) {
		pivot := xyz.Of(&target.Root)
		pivot.Z += height
		right, depth, up := inView(pivot.Sub(xyz.Of(&s.Location)), &m.yaw, &m.pitch)
		closer := (lagX*m.yaw.sin+lagY*m.yaw.cos)*m.pitch.cos + lagZ*m.pitch.sin
		m.halfFOV.set(s.FOV / 2)
		room := (frameLimit - frameEase) * depth * m.halfFOV.sin
		wellInside := math.Abs(right)*m.halfFOV.cos <= room && math.Abs(up)*s.Aspect*m.halfFOV.cos <= room
		if wellInside && depth >= (depthLimit+depthEase)*(depth+closer) {
			return
		}
	}
	holdInFrame(s, bodyPoint(target, height), s.Location.Sub(mgl64.Vec3{lagX, lagY, lagZ}))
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
	xyz.Of(&b.pivot).Store(&s.Target)
	s.HasTarget = true
	if f.Report != nil {
		f.Report.Pivot = b.pivot
		f.Report.HasPivot = true
	}
}

// clearance is the room that collision keeps round the camera.
func (m *arm) clearance(c *Collision, s *camera.State, f *camera.Frame) clearance {
	return clearance{f.World, max(c.Radius, m.probe.near.of(&s.Optics))}
}

// placeBehind puts the camera some distance behind a point, along the arm.
func (m *arm) placeBehind(s *camera.State, x, y, z, distance float64) {
	level := distance * m.pitch.cos
	xyz.Vec{X: x - level*m.yaw.sin, Y: y - level*m.yaw.cos, Z: z - distance*m.pitch.sin}.Store(&s.Location)
}
