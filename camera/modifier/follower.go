package modifier

import (
	"math"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/xyz"
)

// Damping smooths a followed point along the camera's heading, across it, and vertically.
// Each is the seconds it takes to close 99% of a gap.
type Damping struct {
	Forward, Lateral, Vertical float64
	Curve                      camera.Curve
}

func (d *Damping) params() []param.Param {
	return []param.Param{
		param.Number("forward_damping", &d.Forward, param.Damping(), "Lag along the camera's heading").AsMain(),
		param.Number("lateral_damping", &d.Lateral, param.Damping(), "Lag across the camera's heading").AsMain(),
		param.Number("vertical_damping", &d.Vertical, param.Damping(), "Lag in height").AsMain(),
		d.Curve.Param(),
	}
}

// follower is a point that trails a goal. Its lag is kept in world axes, so turning the camera
// changes which damping applies but never moves the point.
type follower struct {
	goalX, goalY, goalZ float64
	x, y, z             camera.Lag
	yaw                 float64 // the heading on the last step
	timed, instant      axes    // for steps of some time, and of none
	vertical            camera.Damper
}

// jump moves the goal and carries the point along.
func (m *follower) jump(x, y, z float64) {
	m.goalX = x
	m.goalY = y
	m.goalZ = z
}

// follow moves the goal, and returns the damped point. Along the heading it stays at most behind
// the goal and ahead of it.
func (m *follower) follow(x, y, z float64, d *Damping, heading *angle, behind, ahead, dt float64) (float64, float64, float64) {
	if z != m.goalZ || m.z != (camera.Lag{}) {
		m.z = m.vertical.Step(m.z, z-m.goalZ, d.Curve, d.Vertical, dt)
	}
	dx, dy := x-m.goalX, y-m.goalY
	m.jump(x, y, z)
	turn := camera.Wrap(heading.degrees - m.yaw)
	m.yaw = heading.degrees
	limit := min(behind, ahead)
	// Turning matters only if the axes differ, in their damping or by a limit that is near.
	if turn == 0 || d.Forward == d.Lateral && !m.lagsBeyond(0.8*limit) {
		m.step(m.timed.under(d, dt), dx, dy, heading.sin, heading.cos, behind, ahead)
		return m.point()
	}
	steps := substeps(dt)
	share := 1 / steps
	part := m.timed.under(d, dt*share)
	sin, cos := xyz.SinCos(m.yaw - turn + turn*share/2)
	turnSin, turnCos := xyz.SinCos(turn * share)
	for range int(steps) {
		m.step(part, dx*share, dy*share, sin, cos, behind, ahead)
		sin, cos = sin*turnCos+cos*turnSin, cos*turnCos-sin*turnSin
	}
	// The limits hold along the final heading, and an undamped axis has no lag there.
	if m.lagsBeyond(limit) || d.Forward == 0 || d.Lateral == 0 {
		m.step(m.instant.under(d, 0), 0, 0, heading.sin, heading.cos, behind, ahead)
	}
	return m.point()
}

func (m *follower) lagsBeyond(distance float64) bool {
	return m.x.Gap*m.x.Gap+m.y.Gap*m.y.Gap > distance*distance
}

// step damps a level move of the goal under one heading.
func (m *follower) step(a *axes, dx, dy, sin, cos, behind, ahead float64) {
	along := camera.Lag{Gap: m.x.Gap*sin + m.y.Gap*cos, Speed: m.x.Speed*sin + m.y.Speed*cos}
	across := camera.Lag{Gap: m.x.Gap*cos - m.y.Gap*sin, Speed: m.x.Speed*cos - m.y.Speed*sin}
	along = a.forward.step(along, dx*sin+dy*cos)
	across = a.lateral.step(across, dx*cos-dy*sin)
	if along.Gap < -behind || along.Gap > ahead {
		along.Gap = max(-behind, min(ahead, along.Gap))
		if a.dt > 0 { // at its limit, the point is dragged at the goal's own speed
			along.Speed = (dx*sin + dy*cos) / a.dt
		}
	}
	m.x = camera.Lag{Gap: along.Gap*sin + across.Gap*cos, Speed: along.Speed*sin + across.Speed*cos}
	m.y = camera.Lag{Gap: along.Gap*cos - across.Gap*sin, Speed: along.Speed*cos - across.Speed*sin}
}

// point returns the damped point. It ends a decay before the denormal numbers, which are slow.
func (m *follower) point() (x, y, z float64) {
	if !m.lagsBeyond(1e-12) && !(math.Abs(m.x.Speed)+math.Abs(m.y.Speed) > 1e-12) {
		m.x, m.y = camera.Lag{}, camera.Lag{}
	}
	return m.goalX + m.x.Gap, m.goalY + m.y.Gap, m.goalZ + m.z.Gap
}

// axes is how the two level axes are damped in a step of some length.
type axes struct {
	damping          Damping
	dt               float64
	forward, lateral response
}

// under brings the axes up to date, and returns them.
func (a *axes) under(d *Damping, dt float64) *axes {
	if a.dt != dt || a.damping.Forward != d.Forward || a.damping.Lateral != d.Lateral || a.damping.Curve != d.Curve {
		*a = axes{*d, dt, responseOf(d.Curve, d.Forward, dt), responseOf(d.Curve, d.Lateral, dt)}
	}
	return a
}

// response is a [camera.Damper] for many steps of one length. Damping is linear, so a step is the sum
// of what becomes of the gap, the speed and the goal's move.
type response struct{ toGap, toSpeed, toMove camera.Lag }

func responseOf(curve camera.Curve, seconds, dt float64) response {
	var d camera.Damper
	return response{
		toGap:   d.Step(camera.Lag{Gap: 1}, 0, curve, seconds, dt),
		toSpeed: d.Step(camera.Lag{Speed: 1}, 0, curve, seconds, dt),
		toMove:  d.Step(camera.Lag{}, 1, curve, seconds, dt),
	}
}

func (r *response) step(lag camera.Lag, moved float64) camera.Lag {
	return camera.Lag{
		Gap:   r.toMove.Gap*moved + r.toSpeed.Gap*lag.Speed + r.toGap.Gap*lag.Gap,
		Speed: r.toMove.Speed*moved + r.toGap.Speed*lag.Gap + r.toSpeed.Speed*lag.Speed,
	}
}
