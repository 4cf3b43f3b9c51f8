package world

import (
	"math"
	mathbits "math/bits"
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

// partSet has a bit for each of some parts of a shortcut.
type partSet uint64

func (s *shortcut) first(set partSet) child {
	return s.parts[mathbits.TrailingZeros64(uint64(set))%maxParts]
}

// bandAt turns a place, measured in bands, into a band's number. The first and last go on for ever.
func bandAt(place float64) int { return max(0, min(int(place), bandCount-1)) }

func (s *shortcut) inBands(p vec) vec { return p.sub(s.start).times(s.perBand) }

// meeting gives the parts that may meet a box.
func (s *shortcut) meeting(lo, hi vec) partSet {
	lo, hi = s.inBands(lo), s.inBands(hi)
	x, y, z := &s.bands[0], &s.bands[1], &s.bands[2]
	return x[bandAt(hi.x)].begun & x[bandAt(lo.x)].unended &
		y[bandAt(hi.y)].begun & y[bandAt(lo.y)].unended &
		z[bandAt(hi.z)].begun & z[bandAt(lo.z)].unended
}

// at gives the shortcut that serves all within shortcutReach of a point.
func (s *shortcuts) at(p vec) *shortcut { return &s.cells[s.row(p.y)*s.columns+s.column(p.x)] }

// addShortcuts adds them to a finished tree.
func (ix *index) addShortcuts(leaves int) {
	lo, extent := ix.bounds.lo, ix.bounds.hi.sub(ix.bounds.lo)
	cells := float64(min(leaves, cheapShortcuts+leaves/leavesPerShortcut, maxShortcuts))
	size := max(minShortcutCell, math.Sqrt(extent.x*extent.y/cells), (extent.x+extent.y)/cells)
	g := newGrid(lo.x, lo.y, size, int(extent.x/size)+1, int(extent.y/size)+1)
	ix.shortcuts = shortcuts{g, make([]shortcut, g.columns*g.rows)}
	const margin = shortcutReach + 1
	var parts []part
	for k := range ix.shortcuts.cells {
		west := g.west + float64(k%g.columns)*size
		south := g.south + float64(k/g.columns)*size
		region := block{
			vec{west - margin, south - margin, -MaxCoordinate},
			vec{west + size + margin, south + size + margin, MaxCoordinate},
		}
		parts = ix.partsIn(parts[:0], &region)
		ix.shortcuts.cells[k].fill(parts, &region)
	}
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
			k := mathbits.TrailingZeros32(met) % width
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
	lo, hi := all.lo.highest(region.lo), all.hi.lowest(region.hi)
	side := hi.sub(lo).add(vec{1, 1, 1}).scale(1.0 / (bandCount - 2))
	s.start, s.perBand = lo.sub(side), vec{1 / side.x, 1 / side.y, 1 / side.z}
	for k := range parts {
		s.parts[k] = parts[k].child
		first, last := s.inBands(parts[k].bounds.lo).pack(), s.inBands(parts[k].bounds.hi).pack()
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
