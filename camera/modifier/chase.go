package modifier

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/xyz"
)

// Trail is what a [Chase] stays behind.
type Trail uint8

// What can be trailed.
const (
	TrailHeading  Trail = iota // the way that the target points
	TrailVelocity              // the way that it goes, unless that is backwards
)

// Chase is a camera behind a vehicle. It takes no steering.
type Chase struct {
	Target           string
	Trail            Trail
	Distance, Height float64
	BasePitch        float64
	Damping          camera.Rotation // seconds for each angle
	Curve            camera.Curve
	Bank             float64
	TurnSpeed        float64
	Collision        Collision
}

// NewChase returns a camera 4.5 m behind the player's heading.
func NewChase() *Chase {
	return &Chase{
		Target: camera.Player, Distance: 450, Height: 40, BasePitch: -12, Bank: 0.5, TurnSpeed: 160,
		Damping: camera.Rotation{Yaw: 0.8, Pitch: 1, Roll: 1.5}, Curve: camera.Spring, Collision: defaultCollision(),
	}
}

// Describe implements [camera.Describer].
func (c *Chase) Describe() camera.Description {
	return camera.Description{
		Kind: "chase", Help: "Trails a vehicle and follows slopes, without whipping round in reverse or in a spin",
		Sets: camera.LocationChannel | camera.RotationChannel,
		Params: slices.Concat([]param.Param{
			param.Number("distance", &c.Distance, param.Length(1500), "Length of the boom").AsMain(),
			param.Number("height", &c.Height, param.Offset(), "Height of the pivot above the target's root"),
			param.Number("base_pitch", &c.BasePitch, param.Pitch(), "Pitch of the boom on level ground").AsMain(),
			param.Choice("trail", &c.Trail, []string{"heading", "velocity"}, "Stay behind where the target points, or where it goes, which shows a skid").AsMain(),
			param.Number("yaw_damping", &c.Damping.Yaw, param.Damping(), "Time to come round behind a turn").AsMain(),
			param.Number("pitch_damping", &c.Damping.Pitch, param.Damping(), "Time to take up a slope"),
			param.Number("roll_damping", &c.Damping.Roll, param.Damping(), "Time to take up a bank"),
			c.Curve.Param(),
			param.Number("bank", &c.Bank, param.Share(), "Share of the target's roll that it takes; 0 keeps the horizon level"),
			param.Number("turn_speed", &c.TurnSpeed, turnSpeed(), "The fastest it comes round; a target that turns much faster is in a spin"),
		}, c.Collision.params(), []param.Param{
			param.Entity("target", &c.Target, "What to chase"),
		}),
	}
}

type chaseMemory struct {
	arm
	stairs   stairs
	pullIn   pullIn
	timer    turnTimer
	body     camera.Rotation // the target's, on the last step
	airborne bool            // likewise

	spin   float64 // how fast the target has lately turned, in degrees a second
	aim    float64 // the yaw that the camera is damped toward; it is never wrapped
	angles [3]camera.Smoothed
}

// course is how a target moves on one step.
type course struct {
	yaw, climb float64
	weight     float64 // from 0 when it is too slow for its course to matter, to 1
	grounded   bool    // its climb is a slope, and no jump
}

func courseOf(target *camera.Target) course {
	const slow, fast = 50, 250
	v := target.Velocity
	speed := v.Vec2().Len()
	return course{
		yaw:    yawOf(v),
		climb:  math.Atan2(v[2], speed) * camera.Radian,
		weight: smoothShare(speed, slow, fast),
	}
}

// Apply implements [camera.Modifier].
func (c *Chase) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[chaseMemory](f)
	target, jumped := trackTarget(&m.tracker, f, c.Target, c.Collision.Enabled)
	if target == nil {
		f.Note(noTarget)
		return
	}
	body := camera.Rotation{Yaw: target.Yaw, Pitch: target.Pitch, Roll: target.Roll}
	way := courseOf(target)
	way.grounded = !target.Airborne && !m.airborne
	if jumped {
		*m = chaseMemory{tracker: m.tracker, body: body, aim: c.behind(body.Yaw, way)}
		c.damp(m, body, way, 0)
	}
	trailing := c.follow(m, target, body, way, f.DT)
	m.body, m.airborne = body, target.Airborne
	if c.calm(m.spin) < 0.5 {
		f.Note("waiting out a spin")
	}

	s.Rotation = camera.Rotation{
		Yaw:   camera.Wrap(trailing.Yaw),
		Pitch: between(c.BasePitch+trailing.Pitch, -steepestPitch, steepestPitch),
		Roll:  c.Bank * trailing.Roll,
	}
	s.FollowsLook = false
	m.yaw.set(s.Rotation.Yaw)
	m.pitch.set(s.Rotation.Pitch)
	pivot := target.Root.Add(mgl64.Vec3{0, 0, c.Height})
	m.placeBehind(s, pivot[0], pivot[1], pivot[2]+m.stairs.offset(target, jumped, f.DT), c.Distance)
	m.finish(&c.Collision, s, f, target, &boom{pivot: pivot, heading: &m.yaw})
	m.pullIn.alongWall(m.clearance(&c.Collision, s, f), s, f.DT)
}

// follow takes the camera's angles through a step, in parts.
func (c *Chase) follow(m *chaseMemory, target *camera.Target, body camera.Rotation, way course, dt float64) (trailing camera.Rotation) {
	if dt <= 0 {
		return c.damp(m, body, way, 0)
	}
	turn := body.Sub(m.body)
	turning := m.timer.step(target, turn.Yaw, dt)

	steps := substeps(dt)
	if m.timer.rate > c.TurnSpeed || c.calm(m.spin) < 1 {
		steps *= 6 // in a spin the short way round changes sides, and the moment of that matters
	}
	last := m.body.Yaw
	for step := 1.0; step <= steps; step++ {
		now := m.body.Add(turn.Scale(step / steps))
		now.Yaw = m.body.Yaw + turn.Yaw*min(1, step/steps*dt/turning)
		c.steer(m, last, now.Yaw, way, dt/steps)
		trailing = c.damp(m, now, way, dt/steps)
		last = now.Yaw
	}
	return trailing
}

// steer moves the aim while the target turns from one yaw to another. It comes round behind a
// target that is calm. In a spin it lines up with the target's course, from whichever end is nearer.
func (c *Chase) steer(m *chaseMemory, from, to float64, way course, dt float64) {
	const memory = 0.2 // seconds
	// A turn that leaves the course behind counts for up to three times as much.
	sideways := math.Sin(((from+to)/2 - way.yaw) / camera.Radian)
	rate := math.Abs(to-from) / dt * (1 + 2*way.weight*math.Pow(sideways, 4))
	before := m.spin
	m.spin += (rate - m.spin) * -math.Expm1(-dt/memory)
	calm := c.calm((before + m.spin) / 2)

	reach := c.TurnSpeed * dt
	m.aim += between(camera.Wrap(c.behind(to, way)-m.aim), -calm*reach, calm*reach)
	if calm < 1 {
		m.aim += (1 - calm) * way.weight * min(reach, 20) * math.Sin(2*(way.yaw-m.aim)/camera.Radian) / 2
	}
}

// calm is 1 for a target that the camera can keep up with, and 0 for one in a spin.
func (c *Chase) calm(spin float64) float64 {
	return smoothShare(spin, 1.9*c.TurnSpeed, 1.15*c.TurnSpeed)
}

// behind is the yaw of a camera that has caught up with a target.
func (c *Chase) behind(heading float64, way course) float64 {
	if c.Trail == TrailHeading {
		return heading
	}
	const reverse = 120 // the degrees of slip past which it is going backwards
	slip := camera.Wrap(way.yaw - heading)
	if math.Abs(slip) > reverse {
		slip = camera.Wrap(slip + 180)
	}
	return heading + way.weight*slip
}

// damp moves the three angles toward the aim, and toward the ground's slope as seen along it.
func (c *Chase) damp(m *chaseMemory, body camera.Rotation, way course, dt float64) camera.Rotation {
	const steepest = 60
	sin, cos := xyz.SinCos(m.aim - body.Yaw)
	pitch := body.Pitch*cos - body.Roll*sin
	roll := body.Roll*cos + body.Pitch*sin
	if c.Trail == TrailVelocity && way.grounded {
		pitch += way.weight * (way.climb*math.Cos((way.yaw-m.aim)/camera.Radian) - pitch)
	}
	return camera.Rotation{
		Yaw:   m.angles[0].Follow(m.aim, c.Curve, c.Damping.Yaw, dt),
		Pitch: m.angles[1].Follow(between(pitch, -steepest, steepest), c.Curve, c.Damping.Pitch, dt),
		Roll:  m.angles[2].Follow(between(roll, -steepest, steepest), c.Curve, c.Damping.Roll, dt),
	}
}
