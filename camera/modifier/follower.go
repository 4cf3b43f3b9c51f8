package modifier

import (
	"camtui/camera"
	"camtui/camera/param"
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
	goalX, goalY, goalZ        float64
	x, y, z                    camera.Lag
	yaw                        float64 // the heading on the last step
	forward, lateral, vertical camera.Damper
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
	from := m.yaw
	m.yaw = heading.degrees
	// Turning matters only if the axes differ, in their damping or by a limit that is near.
	limit := 0.8 * min(behind, ahead)
	axesDiffer := d.Forward != d.Lateral || m.x.Gap*m.x.Gap+m.y.Gap*m.y.Gap > limit*limit
	if from == m.yaw || !axesDiffer {
		m.step(x, y, z, d, heading.sin, heading.cos, behind, ahead, dt)
		return x + m.x.Gap, y + m.y.Gap, z + m.z.Gap
	}
	turn := camera.Wrap(m.yaw - from)
	steps := substeps(dt)
	for left := steps; left > 0; left-- {
		sin, cos := sinCos(m.yaw - turn*(left-0.5)/steps)
		nextX := m.goalX + (x-m.goalX)/left
		nextY := m.goalY + (y-m.goalY)/left
		nextZ := m.goalZ + (z-m.goalZ)/left
		m.step(nextX, nextY, nextZ, d, sin, cos, behind, ahead, dt/steps)
	}
	m.step(x, y, z, d, heading.sin, heading.cos, behind, ahead, 0) // the limits hold along the final heading
	return x + m.x.Gap, y + m.y.Gap, z + m.z.Gap
}

// step is [follower.follow] under one heading.
func (m *follower) step(x, y, z float64, d *Damping, sin, cos, behind, ahead, dt float64) {
	dx, dy := x-m.goalX, y-m.goalY
	along := camera.Lag{Gap: m.x.Gap*sin + m.y.Gap*cos, Speed: m.x.Speed*sin + m.y.Speed*cos}
	across := camera.Lag{Gap: m.x.Gap*cos - m.y.Gap*sin, Speed: m.x.Speed*cos - m.y.Speed*sin}
	along = m.forward.Step(along, dx*sin+dy*cos, d.Curve, d.Forward, dt)
	across = m.lateral.Step(across, dx*cos-dy*sin, d.Curve, d.Lateral, dt)
	if z != m.goalZ || m.z != (camera.Lag{}) {
		m.z = m.vertical.Step(m.z, z-m.goalZ, d.Curve, d.Vertical, dt)
	}
	if along.Gap < -behind || along.Gap > ahead {
		along.Gap = max(-behind, min(ahead, along.Gap))
		if dt > 0 { // at its limit, the point is dragged at the goal's own speed
			along.Speed = (dx*sin + dy*cos) / dt
		}
	}
	m.x = camera.Lag{Gap: along.Gap*sin + across.Gap*cos, Speed: along.Speed*sin + across.Speed*cos}
	m.y = camera.Lag{Gap: along.Gap*cos - across.Gap*sin, Speed: along.Speed*cos - across.Speed*sin}
	m.jump(x, y, z)
}
