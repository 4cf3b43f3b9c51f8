package nav

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"
)

// exits is the regions that a drop or a jump leads to from one. They are found when first asked for.
type exits struct {
	once sync.Once
	to   []int32
}

func (s *survey) exitsOf(k int32) []int32 {
	e := &s.exits[k]
	e.once.Do(func() {
		wanted := func(to int32) bool { return to != k && !slices.Contains(e.to, to) }
		found := func(to int32) { e.to = append(e.to, to) }
		for _, n := range s.regions[k].edge {
			for way := range directions {
				s.leaveBy(&s.patches[n], way, wanted, found)
			}
		}
	})
	return e.to
}

// spread marks every region that drops and jumps lead to from some that are marked already.
// It enters only those that pass a test.
func (s *survey) spread(reached []bool, from []int32, mayEnter func(*region) bool) {
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, to := range s.exitsOf(queue[0]) {
			if !reached[to] && mayEnter(&s.regions[to]) {
				reached[to] = true
				queue = append(queue, to)
			}
		}
	}
}

func anyRegion(*region) bool { return true }

// between is the worst passage on the way from one point's floor to another's: brushes within a
// region, jumps to one that it leads to, and else blocked. It is jumps where the survey cannot tell.
func (s *survey) between(from, to mgl64.Vec3) passage {
	start, goal := s.regionOf(from), s.regionOf(to)
	switch {
	case start == nowhere || goal == nowhere:
		return jumps
	case start == goal:
		return brushes
	}
	reached := make([]bool, len(s.regions))
	reached[start] = true
	s.spread(reached, []int32{start}, func(*region) bool { return !reached[goal] })
	if reached[goal] {
		return jumps
	}
	return blocked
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
	if rise > s.apex()+s.Step || s.walledOff(from.Feet, to) {
		return false
	}
	if rise < 0 {
		// The body has to clear the ledge before it falls.
		across := to.Sub(from.Feet).Vec2().Vec3(0)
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
