package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// How far from the middle of the picture a target may get, as shares of the way to the edge.
const (
	frameLimit = 0.9
	frameEase  = 0.18 // a move slows from this far before the limit
)

// frameMargin is [frameLimit] as a zone's margin.
const frameMargin = (1 - frameLimit) / 2

// How much of its depth a target keeps when the camera moves toward it.
const (
	depthLimit = 0.25
	depthEase  = 0.15
)

// holdInFrame takes back as much of the camera's move from rest as would push a point out of the
// picture. It remembers nothing, so it is the same at any tick rate.
func holdInFrame(s *camera.State, point, rest mgl64.Vec3) {
	basis := s.Rotation.Basis()
	was := basis.ToLocal(point.Sub(rest))
	if was[1] <= s.Near {
		return
	}
	now := basis.ToLocal(point.Sub(s.Location))
	held := now
	if closer := was[1] - now[1]; closer > (1-depthLimit-depthEase)*was[1] {
		held[1] = was[1] - slowed(closer, (1-depthLimit)*was[1], depthEase*was[1])
	}
	halfBefore, halfNow := s.WidthAt(was[1])/2, s.WidthAt(held[1])/2
	furthest := 0.0
	for _, along := range [2]struct {
		axis  int
		scale float64
	}{{0, 1}, {2, 1 / s.Aspect}} {
		half := halfNow * along.scale
		before, after := was[along.axis]/(halfBefore*along.scale), now[along.axis]/half
		side := math.Copysign(1, after-before)
		limit := max(frameLimit, side*before)
		if kept := side * slowed(side*after, limit, min(frameEase, (limit-side*before)/2)); kept != after {
			held[along.axis] = kept * half
		}
		furthest = max(furthest, math.Abs(before))
	}
	// A point that was well out of the picture anyway is not what this shot frames.
	weight := between(2-furthest, 0, 1)
	s.Location = s.Location.Add(basis.ToWorld(now.Sub(held).Mul(weight)))
}

// limitZone is the part of the picture within [frameLimit].
func limitZone() camera.Zone {
	return camera.Zone{Left: frameMargin, Right: frameMargin, Top: frameMargin, Bottom: frameMargin}
}

// showsWell reports whether a point is ahead, and within [frameLimit].
func showsWell(s *camera.State, point mgl64.Vec3) bool {
	screen, depth := s.Project(point)
	return depth > 0 && clampToZone(screen, limitZone()) == screen
}

// turnToKeep makes the least turn that brings a point within [frameLimit].
func turnToKeep(s *camera.State, point mgl64.Vec3, canYaw bool) {
	s.Rotation = leastTurn(s, point, limitZone(), canYaw, true)
}

// besideInFrame returns a point for a camera to face without moving: the wanted one or, if that would
// put another out of the picture, one as far toward it as keeps the other in.
func besideInFrame(view camera.State, wanted, kept mgl64.Vec3) mgl64.Vec3 {
	face(&view, kept)
	onKept := view.Rotation
	face(&view, wanted)
	if showsWell(&view, kept) {
		return wanted
	}
	// From further round than this, the least turn would leap as the point came out from behind.
	const furthest = 80
	view.Rotation.Yaw = onKept.Yaw + between(camera.Wrap(view.Rotation.Yaw-onKept.Yaw), -furthest, furthest)
	view.Rotation.Pitch = between(view.Rotation.Pitch, onKept.Pitch-furthest, onKept.Pitch+furthest)
	turnToKeep(&view, kept, true)
	return view.Location.Add(view.Rotation.Forward().Mul(wanted.Sub(view.Location).Len()))
}
