package picture

import (
	"math"

	"camtui/model/sim"
)

// maxFigures is how many characters the viewfinder shows: the nearest.
const maxFigures = 48

// limb is an ellipsoid of a figure, which is 1 in radius and 1 in height, and faces along y.
type limb struct {
	centre, radii vec
	tone          shade
}

func limbs() [6]limb {
	return [...]limb{
		{vec{0, 0, 0.915}, vec{0.42, 0.42, 0.085}, hairTone},
		{vec{0, 0, 0.62}, vec{0.68, 0.5, 0.23}, torsoTone},
		{vec{-0.8, 0.1, 0.61}, vec{0.22, 0.28, 0.18}, limbTone},
		{vec{0.8, 0.1, 0.61}, vec{0.22, 0.28, 0.18}, limbTone},
		{vec{-0.38, 0, 0.27}, vec{0.28, 0.34, 0.33}, limbTone},
		{vec{0.38, 0, 0.27}, vec{0.28, 0.34, 0.33}, limbTone},
	}
}

// figure is a character in frame.
type figure struct {
	actor                    *sim.Actor
	shade                    shade
	depth                    float64
	left, right, top, bottom int // the pixels that it may cover
}

// troupe is the characters in frame.
type troupe struct {
	figures [maxFigures]figure
	count   int
}

func (c *troupe) gather(s *Subject, e *exposure) {
	for i := range s.Runtime.Actors {
		f := figure{actor: &s.Runtime.Actors[i], shade: otherShade}
		if i == 0 {
			f.shade = playerShade
		} else if s.Runtime.Scene.Entities[i].Name == s.Viewer.LockedOn() {
			f.shade = lockedShade
		}
		if !f.actor.Gone && (i != 0 || !s.firstPerson()) && f.frame(e) {
			c.add(f)
		}
	}
}

func (c *troupe) add(f figure) {
	if c.count < maxFigures {
		c.figures[c.count] = f
		c.count++
		return
	}
	furthest := &c.figures[1] // the first may be the player
	for i := 2; i < maxFigures; i++ {
		if c.figures[i].depth > furthest.depth {
			furthest = &c.figures[i]
		}
	}
	if f.depth < furthest.depth {
		*furthest = f
	}
}

// frame finds the pixels that the figure may cover, and reports whether there are any.
func (f *figure) frame(e *exposure) bool {
	body := &f.actor.Target
	local := e.basis.ToLocal(body.Root.Sub(e.pose.Location))
	// How far the body reaches along an axis of the camera that has some upward part.
	reach := func(up float64) float64 { return 1.1*body.Radius + 0.57*body.Height*math.Abs(up) }
	f.depth = local[1]
	near, far := max(f.depth-reach(e.basis.Forward[2]), e.pose.Near), f.depth+reach(e.basis.Forward[2])
	if far < near || near > e.pose.Far {
		return false
	}
	narrow, wide := e.pose.WidthAt(near), e.pose.WidthAt(far)
	span := func(middle, reach, aspect float64, pixels int) (first, last int) {
		low, high := (middle-reach)*aspect, (middle+reach)*aspect
		first = floor((0.5+min(low/narrow, low/wide))*float64(pixels)) - 1
		last = floor((0.5+max(high/narrow, high/wide))*float64(pixels)) + 1
		return max(first, 0), min(last, pixels-1)
	}
	f.left, f.right = span(local[0], reach(e.basis.Right[2]), 1, e.w)
	f.top, f.bottom = span(-local[2], reach(e.basis.Up[2]), e.pose.Aspect, e.h)
	return f.left <= f.right && f.top <= f.bottom
}

// expose draws the figures into the column of pixels that has just been cast.
func (c *troupe) expose(e *exposure, x int) {
	for i := range c.count {
		if f := &c.figures[i]; x >= f.left && x <= f.right {
			f.expose(e)
		}
	}
}

func (f *figure) expose(e *exposure) {
	body := &f.actor.Target
	sin, cos := heading(f.actor.Yaw)
	perRadius, perHeight := 1/body.Radius, 1/body.Height
	local := func(v vec) vec {
		return vec{(v.x*cos - v.y*sin) * perRadius, (v.x*sin + v.y*cos) * perRadius, v.z * perHeight}
	}
	top := sight{local(e.top.origin.plus(-1, toVec(f.actor.Position))), local(e.top.way)}
	down := sight{local(e.down.origin), local(e.down.way)}
	pixel := e.pose.WidthAt(max(f.depth, 0)) / float64(e.w)
	for _, part := range limbs() {
		// No limb is thinner than a pixel, so a distant figure never slips between lines of sight.
		least := pixel * 0.6
		if part.tone != limbTone {
			least = pixel * 0.75
		}
		per := vec{1 / max(part.radii.x, least*perRadius), 1 / max(part.radii.y, least*perRadius), 1 / max(part.radii.z, least*perHeight)}
		first := sight{top.origin.plus(-1, part.centre).times(per), top.way.times(per)}
		step := sight{down.origin.times(per), down.way.times(per)}
		if first.fanMisses(&step) {
			continue
		}
		for y := f.top; y <= f.bottom; y++ {
			origin, way, p := first.origin.plus(float64(y), step.origin), first.way.plus(float64(y), step.way), &e.pixels[y]
			if depth, hit := unitSphere(origin, way); hit && depth < p.depth && depth >= e.pose.Near && depth <= e.pose.Far {
				p.depth, p.shade = depth, f.shade+part.toneAt(origin.plus(depth, way))
			}
		}
	}
}

// toneAt is the tone of a point on the limb, taken as a unit sphere. The front of the head is a face.
func (l *limb) toneAt(at vec) shade {
	if l.tone == hairTone && at.y > 0 && at.z < 0.6 {
		return faceTone
	}
	return l.tone
}

// fanMisses reports whether the plane of a column's lines passes clear of the unit sphere. A step
// changes either the way or, in an orthographic view, the origin.
func (s *sight) fanMisses(step *sight) bool {
	normal := s.way.cross(step.way.plus(1, step.origin))
	gap := normal.dot(s.origin)
	return gap*gap > normal.dot(normal)
}

// unitSphere is the depth at which a line of sight enters the sphere of radius 1 round zero.
func unitSphere(origin, way vec) (depth float64, hit bool) {
	a, b := way.dot(way), origin.dot(way)
	square := b*b - a*(origin.dot(origin)-1)
	if square < 0 {
		return 0, false
	}
	return (-b - math.Sqrt(square)) / a, true
}
