package world

import (
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// What a character can climb.
const (
	// StepHeight is the highest step; for a short body it is a third of its height.
	StepHeight = 45.0
	// maxSlope is the rise over the run of the steepest walkable ground, just over 50 degrees.
	maxSlope = 1.2
	// minRadius keeps the number of slices in a step bounded.
	minRadius = 2.0
	// shallow is the share of its radius by which a body can overlap a thin wall after a short move,
	// and be sure of not having crossed it.
	shallow = 0.6
)

// stance is where a body's feet are, and the highest thing that any part of it stands on. The feet
// follow the ground under its middle, so on a slope or a stair the support is above them.
type stance struct {
	feet    vec
	support float64
}

// mover is a body of one size in one level.
type mover struct {
	level                *Level
	radius, height, step float64
}

func newMover(l *Level, body *Body, heightFactor float64) mover {
	height := greater(body.Height, 1)
	return mover{l, greater(body.Radius, minRadius), height * heightFactor, lesser(StepHeight, height/3)}
}

// feel fills p with what surrounds a body at x, y that is at the height of s.
func (m *mover) feel(p *probe, s stance, x, y float64) {
	rise := m.step + clamp(s.support-s.feet.z, 0, m.radius*maxSlope)
	p.x, p.y, p.radius = x, y, m.radius
	p.knee, p.head = s.feet.z+lesser(rise, 0.9*m.height)+touch, s.feet.z+m.height-touch
	p.feel(m.level)
}

// rest is the height at which feet that are now at z come to rest: on the ground under the middle,
// unless that is a drop and the rim of the body still hangs on the ledge.
func (m *mover) rest(p *probe, z float64) float64 {
	if ledge := lesser(p.support, z); ledge-p.ground > m.step+touch {
		return ledge
	}
	return p.ground
}

// climbs reports whether a body with its feet at z may go where p is: no more than a step up a slope
// that is too steep, and not up into the ceiling.
func (m *mover) climbs(p *probe, z float64) bool {
	return p.ground <= z+touch || p.ground <= p.support+m.step && p.ground+m.height <= p.ceiling+2*touch
}

// clear fills p with the nearest place to x, y at which nothing is in the way, if pushing finds one.
// It gives up on an overlap of more than a share of the radius.
func (m *mover) clear(p *probe, s stance, x, y, share float64) bool {
	const pushes = 6
	start := vec{x, y, 0}
	for range pushes {
		if m.feel(p, s, x, y); p.buried || p.depth > share*m.radius {
			return false
		}
		if p.depth <= touch {
			// A corner pushes twice. Any further, and the pushes may have led through something.
			return start.apart(vec{x, y, 0}) <= math.Sqrt2*share*m.radius
		}
		x, y = x+p.depth*p.out.x, y+p.depth*p.out.y
	}
	return false
}

// slide fills p with where a short, level move ends. It fails if there is no room even to stay.
func (m *mover) slide(p *probe, s stance, move vec) bool {
	// What cannot push back, such as the side of a bridge, mostly runs along an axis.
	for _, try := range [3]vec{move, {x: move.x}, {y: move.y}} {
		if m.clear(p, s, s.feet.x+try.x, s.feet.y+try.y, shallow) && m.climbs(p, s.feet.z) {
			return true
		}
	}
	return m.clear(p, s, s.feet.x, s.feet.y, 1) && !m.inShell(vec{p.x, p.y, s.feet.z})
}

// inShell reports whether the middle of the body is inside a watertight mesh, which a probe cannot feel.
func (m *mover) inShell(feet vec) bool { return m.level.inShell(feet.add(vec{z: m.height / 2})) }

// going is how well a straight walk goes, from best to worst.
type going uint8

const (
	smooth  going = iota
	brushes       // it slides past something
	drops         // it goes over a ledge
	blocked
)

// walk follows the straight line to a point of the map.
func (m *mover) walk(s stance, to vec, mayBrush bool) (stance, going) {
	const graze = 0.01
	from, result := s.feet, smooth
	stride := shallow * lesser(m.radius, m.step)
	samples := math.Ceil(from.apart(to) / stride)
	var p probe
	for left := samples - 1; left >= 0; left-- {
		at := to.plus(left/samples, from.sub(to))
		if m.feel(&p, s, at.x, at.y); p.depth > graze {
			// A leap between two samples means that they were pushed to either side of a narrow gap.
			if !mayBrush || !m.clear(&p, s, at.x, at.y, shallow) || s.feet.apart(vec{p.x, p.y, 0}) > 1.4*stride {
				return s, blocked
			}
			result = max(result, brushes)
		}
		if p.buried || !m.climbs(&p, s.feet.z) {
			return s, blocked
		}
		z := m.rest(&p, s.feet.z)
		if z < s.feet.z-m.step-touch {
			result = drops
		}
		s = stance{vec{p.x, p.y, z}, p.support}
	}
	return s, result
}

// walkOnto is walk for a goal on a given floor.
func (m *mover) walkOnto(s stance, to vec, mayBrush bool) going {
	end, result := m.walk(s, to, mayBrush)
	if math.Abs(end.feet.z-to.z) >= m.step {
		return blocked
	}
	return result
}

// floors lists the places at x, y where the body can stand, lowest first. Each may be moved by up
// to nudge to get clear of a wall. The tops of the map's walls are not among them.
func (m *mover) floors(places []stance, x, y, nudge float64) []stance {
	l := m.level
	if l.terrain != nil && !l.terrain.bounds.covers(x, y) {
		return places
	}
	land, surface := l.land(x, y)
	heights := make([]float64, 0, 16)
	if surface == Ground {
		heights = append(heights, land)
	}
	l.layers(x, y, func(_, top float64, _ Surface) {
		if top >= land {
			heights = append(heights, top)
		}
	})
	slices.Sort(heights)
	first := len(places)
	for _, z := range slices.Compact(heights) {
		s, ok := m.standAt(vec{x, y, z})
		if ok && s.feet.apart(vec{x, y, 0}) <= nudge && (len(places) == first || s.feet.z > places[len(places)-1].feet.z+m.step) {
			places = append(places, s)
		}
	}
	return places
}

// standAt sets the body down on a surface.
func (m *mover) standAt(at vec) (stance, bool) {
	var p probe
	m.feel(&p, stance{at, at.z}, at.x, at.y)
	if p.buried || (p.depth > touch || p.ground > at.z+touch) && !m.clear(&p, stance{vec{z: p.ground}, p.support}, at.x, at.y, 1) {
		return stance{}, false
	}
	s := stance{vec{p.x, p.y, p.ground}, p.support}
	return s, p.ground <= p.support+touch && p.ground >= at.z-m.step && !m.inShell(s.feet)
}

// Stand is the lowest place at x, y where the body fits, moved aside by up to its radius if it
// would overlap a wall. It reports false inside a wall, in water and off the map.
func (l *Level) Stand(x, y float64, body *Body) (mgl64.Vec3, bool) {
	m := newMover(l, body, 1)
	if places := m.floors(nil, x, y, m.radius*math.Sqrt2); len(places) > 0 && InRange(mgl64.Vec3{x, y}) {
		return places[0].feet.pack(), true
	}
	return mgl64.Vec3{}, false
}

// refuge is the nearest place with room for a body that is stuck in something.
func (m *mover) refuge(from vec) (best stance, found bool) {
	const rings = 40
	var places []stance
	spacing := greater(m.radius, m.level.Cell()/2)
	for ring := range rings {
		if found && float64(ring)*spacing > best.feet.sub(from).length() {
			break
		}
		for di, dj := range square(ring) {
			places = m.floors(places[:0], from.x+float64(di)*spacing, from.y+float64(dj)*spacing, spacing)
			for _, s := range places {
				if !found || s.feet.sub(from).length() < best.feet.sub(from).length() {
					best, found = s, true
				}
			}
		}
	}
	return best, found
}

// square lists the cells on the rim of the square that reaches ring cells from 0,0.
func square(ring int) iter.Seq2[int, int] {
	return func(yield func(di, dj int) bool) {
		if ring == 0 {
			yield(0, 0)
		}
		for k := -ring; k < ring; k++ {
			if !yield(k, -ring) || !yield(ring, k) || !yield(-k, ring) || !yield(-ring, -k) {
				return
			}
		}
	}
}
