package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/xyz"
)

// spot is where a point falls on screen, and its depth.
type spot struct{ x, y, depth float64 }

func spotOf(s *camera.State, point mgl64.Vec3) spot {
	screen, depth := s.Project(point)
	return spot{screen[0], screen[1], depth}
}

// projector is for a modifier that projects many points in a step. It works out a sine and cosine only
// for an angle that has changed.
type projector struct{ yaw, pitch, halfFOV angle }

func (p *projector) spotOf(s *camera.State, point *mgl64.Vec3) spot {
	if s.Rotation.Roll != 0 || s.Projection != camera.Perspective || s.Flatness != 0 {
		return spotOf(s, *point)
	}
	p.yaw.set(s.Rotation.Yaw)
	p.pitch.set(s.Rotation.Pitch)
	p.halfFOV.set(s.FOV / 2)
	right, depth, up := inView(xyz.Of(point).Sub(xyz.Of(&s.Location)), &p.yaw, &p.pitch)
	perWidth := p.halfFOV.cos / (2 * max(depth, 1e-3) * p.halfFOV.sin)
	return spot{0.5 + right*perWidth, 0.5 + up*s.Aspect*perWidth, depth}
}

// inView turns a world offset into the axes of a camera with no roll.
func inView(v xyz.Vec, yaw, pitch *angle) (right, forward, up float64) {
	ahead := v.X*yaw.sin + v.Y*yaw.cos
	return v.X*yaw.cos - v.Y*yaw.sin, ahead*pitch.cos + v.Z*pitch.sin, v.Z*pitch.cos - ahead*pitch.sin
}
