package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/parallel"
	"camtui/world"
	"camtui/world/internal/disjoint"
)

// joinPatches gives the patches that can be walked between the same region. Blocks of the map are
// joined side by side, and then to one another.
func (s *survey) joinPatches() {
	const nodesInBlock = 2048
	sets := disjoint.New(len(s.patches))
	blocks, above := s.blocks(nodesInBlock)
	parallel.Each(cores(s.Level), len(blocks), func(k int) {
		j := joiner{survey: s, sets: sets}
		s.bordersUnder(blocks[k], j.joinOpen)
		j.joinRest()
	})
	j := joiner{survey: s, sets: sets}
	for _, node := range above {
		s.bordersIn(node, j.joinOpen)
	}
	j.joinRest()
	for n := range s.patches {
		p := &s.patches[n]
		if first := sets.Find(int32(n)); int(first) < n {
			p.region = s.patches[first].region
			continue
		}
		p.region = int32(len(s.regions))
		s.regions = append(s.regions, region{})
	}
}

// joiner joins open ground first, which takes no probes. Most other patches are then found to be
// joined already.
type joiner struct {
	*survey
	sets        disjoint.Sets
	rest        []border
	here, there []floorInCell
}

func (j *joiner) join(a, b int32, axis int) {
	j.sets.Union(a, b)
	j.patches[a].links |= 1 << axis
	j.patches[b].links |= 1 << (axis + 2)
}

// joinOpen joins the floors at a border that plainly go on across it, and keeps it if there are others.
func (j *joiner) joinOpen(b border) {
	if b.from.patches.empty() || b.to.patches.empty() {
		return
	}
	from, to := b.from.patches.first, b.to.patches.first
	all := b.from.patches.size() == b.to.patches.size()
	for from < b.from.patches.end && to < b.to.patches.end {
		p, q := &j.patches[from], &j.patches[to]
		rise := q.Feet[2] - p.Feet[2]
		if math.Abs(rise) <= j.Step && isOpen(b.from, p) && isOpen(b.to, q) {
			j.join(from, to, b.axis)
		} else {
			all = false
		}
		if rise >= -j.Step {
			from++
		}
		if rise <= j.Step {
			to++
		}
	}
	if !all {
		j.rest = append(j.rest, b)
	}
}

// isOpen reports whether a patch reaches the sides of its square at its own height, clear of everything.
func isOpen(q *square, p *patch) bool { return q.level || q.side == 1 && p.roomy }

// joinRest tries each of the other borders at the middle of the side that its squares share.
func (j *joiner) joinRest() {
	for _, b := range j.rest {
		if j.linkJoined(b) {
			continue
		}
		di, dj := direction(b.axis)
		column, row := b.middle()
		j.here = j.floorsIn(j.here[:0], b.from, column-di, row-dj)
		j.there = j.floorsIn(j.there[:0], b.to, column, row)
		j.eachNearPair(j.here, j.there, func(from, to floorInCell) {
			if j.goesOnAlready(b, from.patch, to.patch) {
				return
			}
			if j.sets.Same(from.patch, to.patch) && !j.wallFits(from.Feet, to.Feet) || j.adjoins(from, to) {
				j.join(from.patch, to.patch, b.axis)
			}
		})
	}
}

// goesOnAlready reports whether either of two patches is known to lead across a border. A walk ends
// on one floor only, so it cannot also lead to the other.
func (j *joiner) goesOnAlready(b border, from, to int32) bool {
	// The link of the larger square may be across another of its borders.
	return b.from.side <= b.to.side && j.patches[from].links&(1<<b.axis) != 0 ||
		b.to.side <= b.from.side && j.patches[to].links&(1<<(b.axis+2)) != 0
}

// wallFits reports whether bodies in neighbouring cells have been pushed so far apart that a wall may
// stand between them.
func (s *survey) wallFits(a, b mgl64.Vec3) bool {
	return Apart(a, b) > max(2*s.Radius, s.spacing)+Touch
}

// linkJoined spares a large square the look at its cells, if each floor on one side is joined to its like on the other.
func (j *joiner) linkJoined(b border) bool {
	from, to := b.from.patches, b.to.patches
	if from.size() != to.size() || b.from.side == 1 && b.to.side == 1 {
		return false
	}
	for k := range from.size() {
		rise := j.patches[to.first+k].Feet[2] - j.patches[from.first+k].Feet[2]
		if math.Abs(rise) > j.steepestRise() || !j.sets.Same(from.first+k, to.first+k) {
			return false
		}
	}
	for k := range from.size() {
		j.join(from.first+k, to.first+k, b.axis)
	}
	return true
}

// steepestRise is the most by which one floor differs between neighbouring cells. It allows twice
// the steepest slope for bodies that were moved aside, which is enough for an outline's cells too.
func (s *survey) steepestRise() float64 {
	return s.Step + 2*world.MaxSlope*latticeSpacing(s.Level)
}

// eachNearPair visits the floors of neighbouring cells that are near enough in height to be one.
func (s *survey) eachNearPair(here, there []floorInCell, visit func(from, to floorInCell)) {
	rise := s.steepestRise()
	for _, from := range here {
		for len(there) > 0 && there[0].Feet[2] < from.Feet[2]-rise {
			there = there[1:]
		}
		for k := 0; k < len(there) && there[k].Feet[2] <= from.Feet[2]+rise; k++ {
			visit(from, there[k])
		}
	}
}

// adjoins reports whether two floors in neighbouring cells can be walked between, both ways.
func (s *survey) adjoins(a, b floorInCell) bool {
	if a.Feet[2] > b.Feet[2] {
		a, b = b, a // the way up is the harder one
	}
	if s.patches[a.patch].back && s.overlap(a.Feet, b.Feet) {
		return true // backs are many, and seldom walked
	}
	if s.isShortStep(a.Stance, b.Feet) {
		return true
	}
	if s.skimmed && Apart(a.Feet, b.Feet) < 4*s.Radius {
		// Between the wide cells of an outline, one probe settles most walks.
		var p world.Probe
		s.Feel(&p, a.Stance, (a.Feet[0]+b.Feet[0])/2, (a.Feet[1]+b.Feet[1])/2)
		if p.Buried || p.Depth > shallow*s.Radius {
			return false
		}
		if p.Depth <= Touch && s.sameFloor(p.Ground, a.Feet[2]) && s.sameFloor(p.Ground, b.Feet[2]) {
			return true
		}
	}
	return s.walkOnto(a.Stance, b.Feet, true) <= brushes
}
