package world

import (
	"math"
	mathbits "math/bits"
	"slices"
)

// shortcuts keep the cost of a small search low, and flat as the level grows. Each cell of a grid
// over the map has a shortcut to those parts of the index that come near the cell.
type shortcuts struct {
	grid
	cells []shortcut
}

const (
	// shortcutReach is how far past its cell a shortcut serves: enough for a camera's boom.
	shortcutReach = 300
	// A small level has a cell for each leaf, up to cheapShortcuts, and a large one for every few.
	cheapShortcuts    = 256
	leavesPerShortcut = 8
	maxShortcuts      = 1 << 13
	minShortcutCell   = 400

	maxParts  = 64
	bandCount = 32
)

// shortcut is leaves and subtrees that between them hold every item in a region. The region is cut
// into bands along each axis, and a band has a bit for each part, so a few look-ups find those in a box.
type shortcut struct {
	start, perBand vec
	bands          [3][bandCount]band
	parts          [maxParts]child
}

// band is the parts that begin in or before a band, and those that end in or after it.
type band struct{ begun, unended partSet }

// partSet has a bit for each of some parts of a shortcut, or children of a node.
type partSet uint64

func (s partSet) first() int { return mathbits.TrailingZeros64(uint64(s)) % maxParts }

// bandAt turns a place, measured in bands, into a band's number. The first and last go on for ever.
func bandAt(place float64) int { return max(0, min(int(place), bandCount-1)) }

func (s *shortcut) inBands(p vec) vec { return p.Sub(s.start).Times(s.perBand) }

// meeting gives the parts that may meet a box.
func (s *shortcut) meeting(middle, reach vec) partSet {
	lo, hi := s.inBands(middle.Sub(reach)), s.inBands(middle.Add(reach))
	x, y, z := &s.bands[0], &s.bands[1], &s.bands[2]
	return x[bandAt(hi.X)].begun & x[bandAt(lo.X)].unended &
		y[bandAt(hi.Y)].begun & y[bandAt(lo.Y)].unended &
		z[bandAt(hi.Z)].begun & z[bandAt(lo.Z)].unended
}

// serving gives the shortcut for a box, or nil if the box is too wide.
func (s *shortcuts) serving(middle, reach vec) *shortcut {
	if reach.X < shortcutReach && reach.Y < shortcutReach {
		return &s.cells[s.row(middle.Y)*s.columns+s.column(middle.X)]
	}
	return nil
}

// addShortcuts adds them to a finished tree over some leaves.
func (ix *index) addShortcuts(leaves []member) {
	core := ix.core(leaves)
	extent := core.hi.Sub(core.lo)
	cells := float64(min(len(leaves), cheapShortcuts+len(leaves)/leavesPerShortcut, maxShortcuts))
	g := gridOver(&core, max(minShortcutCell, math.Sqrt(extent.X*extent.Y/cells), core.girth()/cells))
	ix.shortcuts = shortcuts{grid: g, cells: make([]shortcut, g.columns*g.rows)}
	var parts []part
	for k := range ix.shortcuts.cells {
		region := block{lo: vec{Z: -MaxCoordinate}, hi: vec{Z: MaxCoordinate}}
		region.lo.X, region.hi.X = served(g.west, g.size, k%g.columns, g.columns)
		region.lo.Y, region.hi.Y = served(g.south, g.size, k/g.columns, g.rows)
		parts = ix.partsIn(parts[:0], &region)
		ix.shortcuts.cells[k].fill(parts, &region)
	}
}

// served is what the nth of some cells serves along an axis. The first and last go on for ever.
func served(start, size float64, n, count int) (low, high float64) {
	const margin = shortcutReach + 1
	low, high = -MaxCoordinate, MaxCoordinate
	if n > 0 {
		low = start + float64(n)*size - margin
	}
	if n < count-1 {
		high = start + float64(n+1)*size + margin
	}
	return low, high
}

// core is the part of the map where nearly all the leaves are. A town on a vast plain has its
// cells in the town.
func (ix *index) core(leaves []member) block {
	const samples, strayShare, margin = 200, 0.02, 0.2
	span := func(axis int) (low, high float64) {
		var centres []float64
		for k := 0; k < len(leaves); k += len(leaves)/samples + 1 {
			centres = append(centres, float64(leaves[k].centre[axis])/2)
		}
		slices.Sort(centres)
		strays := int(strayShare * float64(len(centres)))
		low, high = centres[strays], centres[len(centres)-1-strays]
		return low - margin*(high-low), high + margin*(high-low)
	}
	var b block
	b.lo.X, b.hi.X = span(0)
	b.lo.Y, b.hi.Y = span(1)
	return block{ix.bounds.nearest(b.lo.Add(ix.corner)), ix.bounds.nearest(b.hi.Add(ix.corner))}
}

// part is a child with its bounds, while a shortcut is made.
type part struct {
	bounds block
	child  child
}

// partsIn appends the parts of a region. It opens subtrees, from the top down, while there is room.
func (ix *index) partsIn(parts []part, region *block) []part {
	q := ix.local(region).query()
	waiting := append(make([]part, 0, 4*maxParts), part{ix.bounds, root})
	for len(waiting) > 0 {
		p := waiting[0]
		waiting = waiting[1:]
		if p.child.isLeaf() || len(parts)+len(waiting)+width > maxParts {
			parts = append(parts, p)
			continue
		}
		n := &ix.nodes[p.child]
		for met := n.meeting(&q); met != 0; met &= met - 1 {
			k := met.first() % width
			waiting = append(waiting, part{ix.childBounds(n, k), n.children[k]})
		}
	}
	return parts
}

// fill lays the bands over what there is of some parts in a region.
func (s *shortcut) fill(parts []part, region *block) {
	all := emptyBlock()
	for k := range parts {
		all.include(parts[k].bounds)
	}
	// The first and last bands lie outside the parts, so that a search beside them finds none.
	lo, hi := highCorner(all.lo, region.lo), lowCorner(all.hi, region.hi)
	side := hi.Sub(lo).Add(vec{X: 1, Y: 1, Z: 1}).Mul(1.0 / (bandCount - 2))
	s.start, s.perBand = lo.Sub(side), vec{X: 1 / side.X, Y: 1 / side.Y, Z: 1 / side.Z}
	for k := range parts {
		s.parts[k] = parts[k].child
		first, last := s.inBands(parts[k].bounds.lo).Vec3(), s.inBands(parts[k].bounds.hi).Vec3()
		for axis := range s.bands {
			s.bands[axis][bandAt(first[axis])].begun |= 1 << k
			s.bands[axis][bandAt(last[axis])].unended |= 1 << k
		}
	}
	for axis := range s.bands {
		row := &s.bands[axis]
		for n := 1; n < bandCount; n++ {
			row[n].begun |= row[n-1].begun
			row[bandCount-1-n].unended |= row[bandCount-n].unended
		}
	}
}
