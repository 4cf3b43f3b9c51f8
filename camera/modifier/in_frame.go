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

// How much of its depth a target keeps when the camera moves toward it.
const (
	depthLimit = 0.25
	depthEase  = 0.15
)

// slowed takes a value evenly to a stop at a limit, from soft before it to soft beyond it.
func slowed(value, limit, soft float64) float64 {
	if into := value - (limit - soft); into > 0 && into < 2*soft {
		return value - into*into/(4*soft)
	}
	return min(value, limit)
}

// bodyPoint is the point between a target's root and eyes that is nearest to a height over the root.
func bodyPoint(target *camera.Target, height float64) mgl64.Vec3 {
	root := &target.Root
	return mgl64.Vec3{root[0], root[1], max(root[2], min(target.Eye[2], root[2]+height))}
}

// framedPoint is the part of a target that earlier modifiers have made the shot about.
func framedPoint(s *camera.State, target *camera.Target) mgl64.Vec3 {
	if !s.HasTarget {
		return target.Root
	}
	return bodyPoint(target, s.Target[2]-target.Root[2])
}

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
	const margin = (1 - frameLimit) / 2
	return camera.Zone{Left: margin, Right: margin, Top: margin, Bottom: margin}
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

// zoomKeeping is [zoom] that stops short of cropping a point that was in the picture.
func zoomKeeping(s *camera.State, fov float64, point mgl64.Vec3) {
	if fov < s.FOV {
		basis := s.Rotation.Basis()
		local := basis.ToLocal(point.Sub(s.Location))
		needed := fovFor(widthToShow(local, s.Aspect), local[1])
		// The further out of the picture it was, the less it counts, so that leaving is no jolt.
		fov = max(fov, min(needed, s.FOV-2*(needed-s.FOV*(2-frameLimit)), s.FOV))
	}
	zoom(s, fov)
}

// widthToShow is the width of picture that has a point, in the camera's axes, at [frameLimit].
func widthToShow(local mgl64.Vec3, aspect float64) float64 {
	return 2 * max(math.Abs(local[0]), math.Abs(local[2])*aspect) / frameLimit
}

// overheadTurn turns a camera round at a steady rate when what it faces passes above or below it,
// where the bearing flips at once.
type overheadTurn struct {
	faced   camera.Rotation
	lagging bool // that is not yet where it wants to
}

// limit holds back the turn toward something in a direction, and reports whether it did.
func (o *overheadTurn) limit(s *camera.State, direction mgl64.Vec3, settled bool, dt float64) bool {
	const turnSpeed = 270
	turn := s.Rotation.Sub(o.faced)
	turn.Roll = 0
	steep := math.Abs(direction[2]) > direction.Vec2().Len()
	flips := steep && math.Abs(turn.Yaw) > turnSpeed*dt+1e-9
	stillTurning := o.lagging && turn.Len() > turnSpeed*dt+1e-9
	o.lagging = !settled && (flips || stillTurning)
	if o.lagging {
		s.Rotation = s.Rotation.Sub(turn.Scale(1 - turnSpeed*dt/turn.Len()))
	}
	o.faced = s.Rotation
	return o.lagging
}

// face turns the camera toward a point.
func (o *overheadTurn) face(s *camera.State, point mgl64.Vec3, settled bool, dt float64) {
	face(s, point)
	s.FollowsLook = false
	if o.limit(s, point.Sub(s.Location), settled, dt) {
		turnToKeep(s, point, false)
		o.faced = s.Rotation
	}
}
