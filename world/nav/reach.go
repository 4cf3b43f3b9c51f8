package nav

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// spread marks every region that drops and jumps lead to from those that are marked. It enters
// only those that pass a test.
func (s *survey) spread(reached []bool, mayEnter func(*region) bool) {
	var queue []int32
	for k, marked := range reached {
		if marked {
			queue = append(queue, int32(k))
		}
	}
	wanted := func(k int32) bool { return !reached[k] && mayEnter(&s.regions[k]) }
	for ; len(queue) > 0; queue = queue[1:] {
		for _, n := range s.regions[queue[0]].edge {
			for k := range directions {
				s.leaveBy(&s.patches[n], k, wanted, func(to int32) {
					reached[to] = true
					queue = append(queue, to)
				})
			}
		}
	}
}

// leaveBy visits the wanted regions that a drop or a jump reaches from a patch in direction k.
func (s *survey) leaveBy(from *patch, k int, wanted func(region int32) bool, visit func(region int32)) {
	di, dj := direction(k)
	if from.goesOn(di, dj) {
		return
	}
	own := &s.nodes[from.square]
	i, j := own.i+own.side/2, own.j+own.side/2
	tried := make([]int32, 0, 8)
	cells := max(2, int32(s.jumpReach(-deepestJump)/s.spacing)+1)
	for n := int32(1); n <= cells; n++ {
		q := s.leafAt(i+n*di*own.side, j+n*dj*own.side)
		if q == nil {
			return
		}
		for _, to := range s.patches[q.patches.first:q.patches.end] {
			// Of each region, only the nearest patch is tried.
			if !wanted(to.region) || slices.Contains(tried, to.region) {
				continue
			}
			tried = append(tried, to.region)
			if s.crosses(from.Stance, to.Feet) {
				visit(to.region)
			}
		}
	}
}

// goesOn reports whether the floor continues on each axis of a direction.
func (p *patch) goesOn(di, dj int32) bool {
	for k := range axisDirections {
		ai, aj := direction(k)
		if ai*di+aj*dj > 0 && p.links&(1<<k) == 0 {
			return false
		}
	}
	return true
}

// crosses reports whether a walk off a ledge, or a jump, leads from a stance to a point.
func (s *survey) crosses(from Stance, to mgl64.Vec3) bool {
	rise := to[2] - from.Feet[2]
	if rise > s.apex()+s.Step {
		return false
	}
	// Most tries end at a wall, which one ray finds sooner than a walk does.
	eyes := from.Feet.Add(mgl64.Vec3{0, 0, max(0, rise) + 0.95*s.Height})
	across := to.Sub(from.Feet).Vec2().Vec3(0)
	if distance := across.Len(); distance > Touch {
		if _, hit := s.Level.Ray(eyes, across.Mul(1/distance), distance); hit {
			return false
		}
	}
	if rise < 0 {
		// The body has to clear the ledge before it falls.
		past := to.Add(across.Mul(s.Radius / max(across.Len(), Touch)))
		if end, way := s.walk(from, past, true); way <= drops && s.sameFloor(end.Feet[2], to[2]) {
			return true
		}
	}
	return s.walkOnto(from, to, true) <= drops || s.jumpsTo(from, to)
}

// regionOf is the region that a body stands in or next to, or nowhere.
func (s *survey) regionOf(feet mgl64.Vec3) int32 {
	const rings = 4
	from := s.Settle(feet)
	i, j := int32(math.Floor(feet[0]/s.spacing)), int32(math.Floor(feet[1]/s.spacing))
	found, best := int32(nowhere), blocked
	for ring := range rings {
		for di, dj := range rim(ring) {
			q := s.leafAt(i+int32(di), j+int32(dj))
			if q == nil {
				continue
			}
			for _, floor := range s.floorsIn(nil, q, i+int32(di), j+int32(dj)) {
				if way := s.walkOnto(from, floor.Feet, true); way < best {
					found, best = s.patches[floor.patch].region, way
				}
			}
			if best <= brushes {
				return found
			}
		}
	}
	return found
}
